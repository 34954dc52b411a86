//! A wall of letters on springs.
