//! Dark water that a pointer cuts like a hull.
