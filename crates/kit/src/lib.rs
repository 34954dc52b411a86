//! What every scene needs that needs no browser: time, pointers, geometry, readings and the tables
//! that declare an element's interface.
//!
//! Lengths are CSS pixels from the element's top left, and times are seconds.

pub mod activity;
pub mod clock;
mod color;
pub mod common;
pub mod math;
mod obstacle;
pub mod pacer;
pub mod pointers;
pub mod quality;
pub mod sizing;
pub mod table;
mod track;

pub use clock::STEP_SECONDS;
pub use color::Color;
pub use fastrand::Rng;
pub use glam::{Vec2, vec2};
pub use obstacle::{MAX_OBSTACLES, Obstacle};
pub use pointers::{MAX_POINTERS, Pointer, PointerSource};
