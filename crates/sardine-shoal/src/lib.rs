//! A bait ball that flees the pointer.

pub mod options;
