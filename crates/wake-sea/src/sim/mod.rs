//! The sea without a browser: what stirs it, the deep solver, and what can be read from either water.

pub mod buoy;
pub mod caustics;
mod cosine;
mod deep;
mod grid;
mod hull;
mod modes;
mod perspective;
mod restless;
mod seen;
pub mod shore;
mod stirring;
pub mod swell;
mod tempo;
#[cfg(test)]
mod tests;

pub use deep::Deep;
pub use grid::Grid;
pub use perspective::Perspective;
pub use restless::{Area, LEVEL_SLOPE};
pub use seen::Seen;
pub use stirring::{FOAM_SHARE_OF_FADE, Forcing, Press, Setting, Stirring};

use kit::Vec2;

/// The readings that both waters give.
pub trait Water {
    /// The cells on which the heights are known.
    fn grid(&self) -> &Grid;

    /// In px. Outside the plane, it is the height at the nearest edge.
    fn height_at(&self, point: Vec2) -> f32;

    fn mean_square_slope(&self) -> f32;
}
