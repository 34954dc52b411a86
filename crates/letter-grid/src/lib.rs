//! A wall of letters on springs.

pub mod options;
