//! A bait ball that flees the pointer.
