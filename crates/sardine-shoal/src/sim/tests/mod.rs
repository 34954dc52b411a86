//! What the shoal must do.
