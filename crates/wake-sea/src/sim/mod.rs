//! The sea without a browser: what stirs it, the deep solver, and what can be read from either water.

pub mod buoy;
mod cosine;
mod deep;
mod grid;
mod hull;
mod modes;
pub mod shore;
mod stirring;
mod tempo;
#[cfg(test)]
mod tests;

pub use deep::Deep;
pub use grid::Grid;
pub use stirring::{Forcing, Press, Setting, Stirring};

use kit::{Vec2, vec2};

/// The root mean square slope at which `energy` reads a half.
const HALF_ENERGY_SLOPE: f32 = 0.045;

/// The readings that both waters give.
pub trait Water {
    /// The cells on which the heights are known.
    fn grid(&self) -> &Grid;

    /// In px. Outside the box, it is the height at the nearest edge.
    fn height_at(&self, point: Vec2) -> f32;

    fn mean_square_slope(&self) -> f32;
}

impl dyn Water + '_ {
    pub fn slope_at(&self, point: Vec2) -> Vec2 {
        let cell = self.grid().cell_size();
        let rise = |half_run: Vec2| self.height_at(point + half_run) - self.height_at(point - half_run);
        vec2(rise(cell * vec2(0.5, 0.0)), rise(cell * vec2(0.0, 0.5))) / cell
    }

    /// From 0 to 1.
    pub fn energy(&self) -> f32 {
        let slope = self.mean_square_slope().sqrt();
        slope / (slope + HALF_ENERGY_SLOPE)
    }
}
