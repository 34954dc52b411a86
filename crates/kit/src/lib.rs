//! What every scene needs that needs no browser: geometry, pointers, and the tables that declare an element's
//! interface.
//!
//! Lengths are CSS pixels from the element's top left, and times are seconds.

mod color;
pub mod common;
pub mod flash;
pub mod lanes;
pub mod math;
mod obstacle;
mod pointer;
pub mod table;

pub use color::Color;
pub use fastrand::Rng;
pub use glam::{Vec2, vec2};
pub use obstacle::{MAX_OBSTACLES, Obstacle};
pub use pointer::{MAX_POINTERS, Pointer, PointerSource};

pub const STEPS_PER_SECOND: f64 = 60.0;
pub const STEP_SECONDS: f32 = (1.0 / STEPS_PER_SECOND) as f32;

/// Why a canvas cannot do what a scene needs, as a clause for the `fallback` message.
#[derive(Clone, Copy, Debug)]
pub struct Unsupported(pub &'static str);
