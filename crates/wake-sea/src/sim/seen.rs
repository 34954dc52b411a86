//! The water as the page reads it, in the box's own coordinates.

use super::{Grid, Perspective, Water};
use kit::Vec2;

pub struct Seen<'a> {
    pub waves: &'a dyn Water,
    /// The swell, where the waves do not hold it themselves.
    pub swell: Option<&'a dyn Water>,
    pub perspective: Perspective,
}

impl Seen<'_> {
    /// In px. Outside the box, it is the height at the nearest edge.
    pub fn height_at(&self, point: Vec2) -> f32 {
        let on_plane = self.perspective.plane_point(point);
        let swell = self.swell.map_or(0.0, |swell| swell.height_at(on_plane));
        (self.waves.height_at(on_plane) + swell) * self.perspective.relief(point)
    }

    pub fn slope_at(&self, point: Vec2) -> Vec2 {
        let cell = Grid { size: self.perspective.size, ..*self.waves.grid() }.cell_size();
        let rise = |half_run: Vec2| self.height_at(point + half_run) - self.height_at(point - half_run);
        Vec2::new(rise(cell * Vec2::X / 2.0), rise(cell * Vec2::Y / 2.0)) / cell
    }

    /// From 0 to 1. The swell has no part in it, so that it still tells how much the sea was stirred.
    pub fn energy(&self) -> f32 {
        let slope = self.waves.mean_square_slope().sqrt();
        slope / (slope + HALF_ENERGY_SLOPE)
    }
}

/// The root mean square slope at which `energy` reads a half.
const HALF_ENERGY_SLOPE: f32 = 0.045;
