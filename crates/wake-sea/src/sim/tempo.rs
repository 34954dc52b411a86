//! Fits the waves to the stroke.
//!
//! Hands span a thirtyfold range of speeds, and no one gravity serves them all: slow strokes would make waves smaller
//! than a cell, and fast ones a thin streak. So the water keeps a pace that eases toward the hand's speed, and gravity
//! and the hull's radius follow from that. Older waves keep their shape, and only run faster or slower.

use super::grid::Grid;
use crate::options::Options;
use kit::STEP_SECONDS;
use kit::math::{clamp, easing, lerp, smoothstep};
use std::f32::consts::TAU;

/// The sizes and speeds below are for a box this long. They grow with the square root of its length.
const REFERENCE_LENGTH_PX: f32 = 1280.0;
const HULL_RADIUS_PX: f32 = 5.2;
const ORDINARY_PX_PER_SECOND: f32 = 600.0;
/// The pace of taps, of rain and of a wake that was left behind.
const IDLE_PX_PER_SECOND: f32 = 320.0;
const SLOWEST_PX_PER_SECOND: f32 = 70.0;
const FASTEST_PX_PER_SECOND: f32 = 4000.0;
const QUICKEN_SECONDS: f32 = 0.07;
const SLACKEN_SECONDS: f32 = 0.16;
/// U/√(g·2πσ) of an ordinary stroke. Near it, both the feathers and the cross waves of a Kelvin wake show.
const ORDINARY_FROUDE: f32 = 0.62;
/// A smaller Gaussian would show the cells.
const SMALLEST_RADIUS_CELLS: f32 = 1.3;
const SMALLEST_DEFAULT_RADIUS_CELLS: f32 = 1.7;
/// `wave-speed` is that of a deep wave this long.
const RATED_WAVELENGTH_PX: f32 = 100.0;
/// The sine of a slow shallow wake's half angle.
const SHALLOW_SHARE_OF_PACE: f32 = 0.45;
/// A faster wake narrows, because each 0.7 cells that a shallow wave travels costs a pass on the GPU.
const FASTEST_AUTO_SHALLOW_PX_PER_SECOND: f32 = 450.0;

pub struct Tempo {
    pace_px_per_second: f32,
    /// A hull's Gaussian radius, σ, in px.
    pub hull_radius: f32,
    /// The smallest radius that the grid draws cleanly at the default `hull-size`.
    pub drop_radius: f32,
    /// For deep water, in px/s².
    pub gravity: f32,
    /// For shallow water, in px/s.
    pub shallow_speed: f32,
}

impl Tempo {
    /// Before the first step the sea is glass, and any radius draws it.
    pub const UNSET: Self =
        Self { pace_px_per_second: 0.0, hull_radius: 1.0, drop_radius: 1.0, gravity: 0.0, shallow_speed: 0.0 };

    /// `is_calm` says that there are no older waves for a sudden change to jolt.
    pub fn follow(&mut self, hand_px_per_second: f32, is_calm: bool, options: &Options, grid: &Grid) {
        let scale = (grid.size.max_element() / REFERENCE_LENGTH_PX).sqrt();
        let stroke = clamp(hand_px_per_second, SLOWEST_PX_PER_SECOND, FASTEST_PX_PER_SECOND);
        let wanted = lerp(IDLE_PX_PER_SECOND * scale, stroke, smoothstep(0.0, 30.0, hand_px_per_second));
        let seconds = if wanted > self.pace_px_per_second { QUICKEN_SECONDS } else { SLACKEN_SECONDS };
        let share = if is_calm { 1.0 } else { easing(STEP_SECONDS, seconds) };
        self.pace_px_per_second = lerp(self.pace_px_per_second, wanted, share);

        let (pace, cell) = (self.pace_px_per_second, grid.cell_size().max_element());
        // A fast stroke gets a broader hull and a higher Froude number, so that its waves do not race.
        let relative_pace = pace / (ORDINARY_PX_PER_SECOND * scale);
        let haste = relative_pace.sqrt().sqrt();
        self.drop_radius = (0.7 * HULL_RADIUS_PX * scale).max(SMALLEST_DEFAULT_RADIUS_CELLS * cell);
        let growth = if options.wave_speed.is_some() { 1.0 } else { haste };
        let radius = (HULL_RADIUS_PX * scale * growth).max(self.drop_radius);
        self.hull_radius = (radius * options.hull_size).max(SMALLEST_RADIUS_CELLS * cell);

        let (wave_speed, wavelength) = match options.wave_speed {
            Some(speed) => (speed, RATED_WAVELENGTH_PX),
            None => (pace / (ORDINARY_FROUDE * haste.sqrt()), TAU * TAU * self.hull_radius),
        };
        self.gravity = TAU * wave_speed * wave_speed / wavelength;
        let auto_speed =
            1.0 / (1.0 / (SHALLOW_SHARE_OF_PACE * pace) + 1.0 / (FASTEST_AUTO_SHALLOW_PX_PER_SECOND * scale));
        self.shallow_speed = options.wave_speed.unwrap_or(auto_speed);
    }
}
