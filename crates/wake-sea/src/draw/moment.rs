//! What a drawing shows, apart from the heights.

use super::as_vec2;
use super::gpu::{HORIZON, PLAIN};
use super::replicas::Window;
use super::shadows::Caster;
use crate::options::Options;
use crate::sim::swell::Swell;
use crate::sim::{Area, Perspective, Stirring};
use host::View;
use kit::Vec2;

/// In radii of a raindrop.
const REFRACTION_RADII: f32 = 2.6;

pub struct Moment<'a> {
    pub options: &'a Options,
    pub view: View,
    pub stirring: &'a Stirring,
    pub swell: &'a Swell,
    /// The caustics on each cell, or nothing.
    pub sunlight: &'a [u8],
    pub buoys: &'a [Caster<'a>],
    /// The part of the plane that has waves now.
    pub restless: Area,
    pub lead_seconds: f32,
}

impl Moment<'_> {
    /// How far a full tilt shifts what lies under the water.
    pub fn refraction_px(&self) -> f32 {
        REFRACTION_RADII * self.stirring.tempo.drop_radius * self.options.refraction
    }

    /// All of the box below the horizon.
    pub fn water(&self) -> Area {
        Area { low: Vec2::Y * self.options.horizon, ..Area::WHOLE }
    }

    pub fn has_caustics(&self) -> bool {
        !self.sunlight.is_empty()
    }

    pub fn perspective(&self) -> Perspective {
        Perspective { size: self.view.size, horizon: self.options.horizon }
    }

    pub fn obliqueness(&self) -> usize {
        if self.perspective().is_oblique() { HORIZON } else { PLAIN }
    }

    pub fn window(&self, pixels: [u32; 2]) -> Window {
        Window { origin_px: Vec2::ZERO, pixels_per_px: as_vec2(pixels) / self.view.size, pixels: as_vec2(pixels) }
    }
}
