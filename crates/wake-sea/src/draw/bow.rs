//! The foam and the lamp that ride at each hull.

use super::as_vec2;
use super::gpu::{Gpu, Pass};
use super::moment::Moment;
use super::painter::bind_lighting;
use crate::sim::Area;
use gl::{Texture, Unsupported};
use kit::{Vec2, vec2};

/// In radii of the hull.
const REACH_RADII: f32 = 13.0;

/// Lengths are canvas pixels.
pub struct Bow {
    center: Vec2,
    reach: f32,
    heading: Vec2,
    glow: f32,
}

/// Those that are alight.
pub fn bows<'a>(moment: &'a Moment) -> impl Iterator<Item = Bow> + 'a {
    let (perspective, scale) = (moment.perspective(), moment.view.scale());
    let all = moment.stirring.fleet.hulls.iter().map(move |hull| {
        let place = perspective.screen_point(hull.position_after(moment.lead_seconds));
        Bow {
            center: place * scale,
            reach: REACH_RADII * moment.stirring.tempo.hull_radius * scale.x,
            heading: hull.heading,
            glow: hull.glow * moment.options.bow_glow * perspective.relief(place),
        }
    });
    all.filter(|bow| bow.glow > 0.0)
}

impl Bow {
    pub fn area(&self, moment: &Moment) -> Area {
        let pixels = as_vec2(moment.view.pixels);
        Area { low: (self.center - self.reach) / pixels, high: (self.center + self.reach) / pixels }
    }

    /// Blends it over the canvas.
    pub fn light(&self, gpu: &Gpu, surface: &Texture, filtering: usize, moment: &Moment) -> Result<(), Unsupported> {
        let (Self { center, reach, heading, glow }, pixels) = (self, as_vec2(moment.view.pixels));
        let program = bind_lighting(gpu, surface, Pass::Bow, filtering, moment)?
            .set("bow", &[center.x, center.y, *reach, *glow])
            .set("heading", heading.as_ref())
            .set("pixels", pixels.as_ref());
        gpu.blend_patch(program, vec2(center.x, pixels.y - center.y), Vec2::splat(*reach).min(pixels));
        Ok(())
    }
}
