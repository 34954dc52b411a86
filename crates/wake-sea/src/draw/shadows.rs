//! The soft shadows that floating and immersed things cast on a sunlit bed.

use super::gpu::{Gpu, IMAGE, PLAIN, Pass};
use super::moment::Moment;
use super::painter::bind_lighting;
use gl::{Texture, Unsupported};
use kit::{Vec2, vec2};

/// Where a shadow falls, and how far its edge is blurred, in units of its caster's height above the bed.
const FALL: Vec2 = vec2(0.55, 1.0);
const BLUR: f32 = 0.55;
const DARKNESS: f32 = 0.34;
const BUOY_HEIGHT_PX: f32 = 18.0;

/// A rounded box, or the ink of an image that fills it.
pub struct Caster<'a> {
    pub center: Vec2,
    pub half_size: Vec2,
    pub corner_radius: f32,
    pub height_px: f32,
    pub image: Option<&'a Texture>,
}

impl Caster<'_> {
    pub fn buoy(mark: &host::MarkedBox) -> Self {
        let (center, half_size) = (mark.center, mark.half_size);
        Self { center, half_size, corner_radius: mark.corner_radius, height_px: BUOY_HEIGHT_PX, image: None }
    }

    /// Blends its shadow over the canvas.
    pub fn cast(&self, gpu: &Gpu, surface: &Texture, moment: &Moment) -> Result<(), Unsupported> {
        let (center, view) = (self.center + FALL * self.height_px, moment.view);
        let features = if self.image.is_some() { IMAGE } else { PLAIN };
        let program = bind_lighting(gpu, surface, Pass::Shadow, features, moment)?
            .set("frame", &[center.x, center.y, self.half_size.x, self.half_size.y])
            .set("boxPx", view.size.as_ref())
            .set("pixels", super::as_vec2(view.pixels).as_ref())
            .set("shadow", &[self.corner_radius, BLUR * self.height_px, DARKNESS * moment.options.caustics.min(1.0)]);
        self.image.inspect(|image| _ = program.set_texture("image", 1, image));
        let reach = self.half_size + 3.0 * BLUR * self.height_px;
        gpu.blend_patch(program, vec2(center.x, view.size.y - center.y) * view.scale(), reach * view.scale());
        Ok(())
    }
}
