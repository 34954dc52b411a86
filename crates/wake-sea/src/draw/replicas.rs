//! Draws the copies of the page's immersed and reflected elements.

use super::gpu::{Gpu, MAGNIFIED, MIRRORED, Pass};
use super::moment::Moment;
use super::painter::bind_lighting;
use super::scissor::Scissor;
use super::shadows::Caster;
use crate::sim::Area;
use gl::{Gl, Texture, Unsupported};
use host::{Outbox, Patch, Replica};
use kit::{Vec2, vec2};

/// However hard the water bends a picture, it shifts type by at most this share of its size, so that it can be read.
const LARGEST_SHIFT_OF_DETAIL: f32 = 0.13;
/// A reflection is thrown by the whole tilt of the water, and so several times as far as refraction shifts.
const REFLECTED_SHIFT_PX: f32 = 38.0;
const LARGEST_REFLECTED_SHIFT_OF_DETAIL: f32 = 0.4;

const SHADOW_HEIGHT_OF_DETAIL: f32 = 0.17;
const HIGHEST_SHADOW_PX: f32 = 22.0;

/// Which part of the scene a target shows.
#[derive(Clone, Copy)]
pub struct Window {
    pub origin_px: Vec2,
    pub pixels_per_px: Vec2,
    pub pixels: Vec2,
}

#[derive(Default)]
pub struct Replicas {
    all: Vec<(Replica, Texture)>,
    /// Whether what was last lifted is these copies in calm water.
    is_lifted_calm: bool,
}

impl Replicas {
    /// Uploads only those whose image is new.
    pub fn set(&mut self, gl: &Gl, replicas: &[Replica]) {
        self.forget_lift();
        let mut known = std::mem::take(&mut self.all);
        for replica in replicas {
            let kept = known.iter().position(|(old, _)| old.image == replica.image).map(|at| known.swap_remove(at).1);
            let texture = kept.or_else(|| Texture::from_canvas(gl, &replica.image, None).ok());
            self.all.extend(texture.map(|texture| (replica.clone(), texture)));
        }
    }

    pub fn forget_lift(&mut self) {
        self.is_lifted_calm = false;
    }

    /// The immersed ones.
    pub fn casters(&self) -> impl Iterator<Item = Caster<'_>> {
        self.all.iter().filter(|(one, _)| one.waterline.is_none()).map(|(one, texture)| Caster {
            center: one.origin + one.size / 2.0,
            half_size: one.size / 2.0,
            corner_radius: 0.0,
            height_px: (SHADOW_HEIGHT_OF_DETAIL * one.detail_px).min(HIGHEST_SHADOW_PX),
            image: Some(texture),
        })
    }

    /// Blends the reflections, or else the immersed copies, over the bound target.
    pub fn draw(
        &self,
        gpu: &Gpu,
        surface: &Texture,
        moment: &Moment,
        window: Window,
        are_reflections: bool,
    ) -> Result<(), Unsupported> {
        for (replica, texture) in self.all.iter().filter(|(one, _)| one.waterline.is_some() == are_reflections) {
            let (Replica { origin, size, waterline, .. }, shift_px) = (replica, shift_px(replica, moment));
            let (corner, step) =
                (window.origin_px + Vec2::Y * window.pixels / window.pixels_per_px, window.pixels_per_px.recip());
            // Type shows any facet of the surface, so this always takes the smooth filter.
            let features = MAGNIFIED | if are_reflections { MIRRORED } else { 0 };
            let program = bind_lighting(gpu, surface, Pass::Replica, features, moment)?
                .set_texture("image", 1, texture)
                .set("frame", &[origin.x, origin.y, size.x, size.y])
                .set("pixelToPx", &[corner.x, corner.y, step.x, -step.y])
                .set("boxPx", moment.view.size.as_ref())
                .set("shiftPx", &[shift_px])
                .set("waterline", &[waterline.unwrap_or_default()]);
            let center = (replica.focus() - window.origin_px) * window.pixels_per_px;
            gpu.blend_patch(
                program,
                vec2(center.x, window.pixels.y - center.y),
                (size / 2.0 + shift_px) * window.pixels_per_px,
            );
        }
        Ok(())
    }

    /// Draws the immersed copies at the screen's own resolution, a canvasful at a time, and lifts each above the page.
    /// A lift waits for the GPU, so there is none while the waves keep away. Gives the part of the canvas that it used.
    pub fn lift(
        &mut self,
        gpu: &Gpu,
        surface: &Texture,
        waves: Area,
        moment: &Moment,
        outbox: &mut dyn Outbox,
    ) -> Result<Area, Unsupported> {
        let (mut low, mut high, mut ratio) = (Vec2::MAX, Vec2::MIN, 1.0);
        for (replica, _) in self.all.iter().filter(|(one, _)| one.waterline.is_none()) {
            let margin_px = LARGEST_SHIFT_OF_DETAIL * replica.detail_px;
            (low, high) = (low.min(replica.origin - margin_px), high.max(replica.origin + replica.size + margin_px));
            ratio = replica.ratio;
        }
        let is_calm = !waves.overlaps(Area { low: low / moment.view.size, high: high / moment.view.size });
        if std::mem::replace(&mut self.is_lifted_calm, is_calm) && is_calm || low.cmpge(high).any() {
            return Ok(Area::NONE);
        }
        let (low, high) = ((low.max(Vec2::ZERO) * ratio).floor(), (high.min(moment.view.size) * ratio).ceil());
        let (area, pixels) = (Patch { origin: low, size: high - low }, super::as_vec2(moment.view.pixels));
        let tiles = (area.size / pixels).ceil().as_uvec2();
        // The pixel to spare is for rounding.
        let used = Area::NONE.including(Area { low: Vec2::ZERO, high: (area.size + 1.0) / pixels });
        let _used = Scissor::over_pixels(&gpu.gl, used, moment.view.pixels);
        for index in 0..tiles.element_product() {
            let origin = low + vec2((index % tiles.x) as f32, (index / tiles.x) as f32) * pixels;
            gl::draw_to_canvas(&gpu.gl);
            gpu.gl.clear(Gl::COLOR_BUFFER_BIT);
            self.draw(
                gpu,
                surface,
                moment,
                Window { origin_px: origin / ratio, pixels_per_px: Vec2::splat(ratio), pixels },
                false,
            )?;
            outbox.lift(area, Patch { origin, size: (high - origin).min(pixels) });
        }
        Ok(used)
    }
}

fn shift_px(replica: &Replica, moment: &Moment) -> f32 {
    match replica.waterline {
        None => moment.refraction_px().min(LARGEST_SHIFT_OF_DETAIL * replica.detail_px),
        Some(_) => REFLECTED_SHIFT_PX.min(LARGEST_REFLECTED_SHIFT_OF_DETAIL * replica.detail_px),
    }
}
