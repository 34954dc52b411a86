//! Turns a field of heights into a picture, in three passes: once a cell, once a pixel, and once a bow.

use super::gpu::{Field, Gpu, IMAGE, MAGNIFIED, PLAIN, Pass};
use crate::options::Options;
use crate::sim::Stirring;
use gl::{Filter, Format, Gl, PingPong, Program, Texture, Unsupported};
use host::View;
use kit::math::{clamp, smoothstep};
use kit::{STEP_SECONDS, Vec2, vec2};
use web_sys::HtmlCanvasElement;

/// Beyond this, bilinear filtering starts to show the cells.
const MAGNIFIED_PIXELS_PER_CELL: f32 = 3.3;
const HALF_LIT_SLOPE: f32 = 0.1;
/// The root mean square slope that an ordinary stroke leaves, and the most agitation that a single flick causes.
const ORDINARY_SLOPE: f32 = 0.05;
const FLICK_AGITATION: f32 = 1.7;
const SHARPEST_CREST_RADIANS: f32 = 0.32;
const FOAM_SECONDS: f32 = 0.9;
const LONGEST_WASH_STEPS: f32 = 6.0;
/// These two are in radii of the hull.
const BOW_REACH_RADII: f32 = 13.0;
const REFRACTION_RADII: f32 = 2.6;
/// The moon's column is as drawn in a box of this shape, and takes a larger share of a narrower one.
const WIDE_ASPECT: f32 = 16.0 / 9.0;

/// What a drawing shows, apart from the heights.
pub struct Picture<'a> {
    pub options: &'a Options,
    pub view: View,
    pub stirring: &'a Stirring,
    pub mean_square_slope: f32,
    pub lead_seconds: f32,
    pub has_image: bool,
}

impl Picture<'_> {
    /// Under hard stirring the light eases, as an eye would adapt. That keeps a storm legible, and limits its flashes.
    fn half_lit_slope(&self) -> f32 {
        let roughness = (self.mean_square_slope.sqrt() - ORDINARY_SLOPE).max(0.0);
        let frenzy = (self.stirring.tempo.agitation - FLICK_AGITATION).max(0.0);
        // Dark water flashes least. What lies under clear water or in an image may be as bright as anything.
        let water = self.options.water_color;
        let lightness = if self.has_image { 1.0 } else { clamp(3.6 * water.green + 0.8 - water.alpha, 0.15, 1.0) };
        // A larger box has broader waves, so more of each glance is covered by them.
        let breadth =
            if !self.has_image { smoothstep(500.0, 1500.0, self.view.size.element_product().sqrt()) } else { 0.0 };
        HALF_LIT_SLOPE + lightness * (6.0 * roughness + 0.26 * frenzy + 0.13 * lightness * breadth)
    }
}

pub struct Painter {
    /// Slope, foam and curvature for each cell. The foam carries over from one drawing to the next.
    surface: PingPong,
    /// Simulated time for which the foam has yet to melt.
    pub unmelted_seconds: f32,
    image: Option<Texture>,
}

impl Painter {
    pub fn new(gl: &Gl) -> Result<Self, Unsupported> {
        Ok(Self { surface: blank_surface(gl, [1, 1])?, unmelted_seconds: 0.0, image: None })
    }

    pub fn set_image(&mut self, gl: &Gl, image: Option<&HtmlCanvasElement>) {
        self.image = image.and_then(|canvas| Texture::from_canvas(gl, canvas, Filter::Mipmapped).ok());
    }

    pub fn clear_foam(&mut self) {
        self.surface.clear();
        self.unmelted_seconds = 0.0;
    }

    /// `lead_px` is how far the field's waves have travelled since it was stepped.
    pub fn paint(&mut self, gpu: &Gpu, field: Field, lead_px: f32, picture: &Picture) -> Result<(), Unsupported> {
        self.shape_surface(gpu, field, lead_px, picture)?;
        let pixels_per_cell = (field.grid.cell_size() * picture.view.scale()).max_element();
        let filtering = if pixels_per_cell > MAGNIFIED_PIXELS_PER_CELL { MAGNIFIED } else { PLAIN };
        gl::draw_to_canvas(&gpu.gl);
        self.light_water(gpu, filtering, picture)?;
        self.light_bows(gpu, filtering, picture)
    }

    fn shape_surface(&mut self, gpu: &Gpu, field: Field, lead_px: f32, picture: &Picture) -> Result<(), Unsupported> {
        if self.surface.current.texture.size != field.grid.cells {
            self.surface = blank_surface(&gpu.gl, field.grid.cells)?;
        }
        let hull = picture.stirring.fleet.fastest();
        let astern = (hull.from - hull.to) * (1.0 + self.unmelted_seconds / STEP_SECONDS).min(LONGEST_WASH_STEPS);
        // Foam is a byte, so it melts by whole levels and the rest of the time carries over.
        let foam_seconds = FOAM_SECONDS.min(picture.options.fade / 2.0);
        let melted = (self.unmelted_seconds / foam_seconds * 255.0).floor() / 255.0;
        self.unmelted_seconds -= melted * foam_seconds;
        let program = gpu
            .bind_over(field, Pass::Surface, PLAIN)?
            .set("leadPx", &[lead_px])
            .set("halfLitSlope", &[picture.half_lit_slope()])
            .set("melted", &[melted])
            .set("radiusPx", &[picture.stirring.tempo.hull_radius])
            .set("track", &[hull.to.x, hull.to.y, astern.x, astern.y]);
        self.surface.step(|previous| program.set_texture("previous", 1, previous).cover());
        Ok(())
    }

    fn light_water(&self, gpu: &Gpu, filtering: usize, picture: &Picture) -> Result<(), Unsupported> {
        let Picture { options, view, stirring: Stirring { tempo, .. }, .. } = *picture;
        let water = options.water_color.premultiplied();
        let shade = |channel: usize| water[channel] * (water[3] - water[channel]);
        // A rim thinner than a pixel would be jagged.
        let softness = SHARPEST_CREST_RADIANS + 1.1 / (view.scale().x * tempo.hull_radius);
        let program = self
            .bind_lighting(gpu, Pass::Light, filtering | if self.image.is_some() { IMAGE } else { PLAIN }, options)?
            .set("waterColor", &water)
            .set("waterShade", &[shade(0), shade(1), shade(2)])
            .set("moonColor", &options.moon_color.premultiplied())
            .set("softness", &[softness.min(1.0)])
            .set("moon", &[options.moon_x, (view.size.x / view.size.y / WIDE_ASPECT).sqrt()]);
        if let Some(image) = &self.image {
            let image_size = as_vec2(image.size);
            let covering_size = image_size * (view.size / image_size).max_element();
            let shown = view.size / covering_size;
            let shift = REFRACTION_RADII * tempo.drop_radius * options.refraction / covering_size;
            program.set_texture("image", 1, image).set("imageFit", &[shown.x, shown.y, shift.x, shift.y]);
        }
        program.cover();
        Ok(())
    }

    fn light_bows(&self, gpu: &Gpu, filtering: usize, picture: &Picture) -> Result<(), Unsupported> {
        let Picture { options, view, stirring, lead_seconds, .. } = *picture;
        let (pixels, reach) = (as_vec2(view.pixels), BOW_REACH_RADII * stirring.tempo.hull_radius * view.scale().x);
        for hull in &stirring.fleet.hulls {
            let (bow, glow) = (hull.position_after(lead_seconds) * view.scale(), hull.glow * options.bow_glow);
            if glow > 0.0 {
                let program = self
                    .bind_lighting(gpu, Pass::Bow, filtering, options)?
                    .set("bow", &[bow.x, bow.y, reach, glow])
                    .set("heading", hull.heading.as_ref())
                    .set("pixels", pixels.as_ref());
                gpu.blend_patch(program, vec2(bow.x, pixels.y - bow.y), Vec2::splat(reach).min(pixels));
            }
        }
        Ok(())
    }

    /// Binds a pass that reads the surface, with what the two of them share.
    fn bind_lighting<'g>(
        &self,
        gpu: &'g Gpu,
        pass: Pass,
        features: usize,
        options: &Options,
    ) -> Result<&'g Program, Unsupported> {
        let surface = &self.surface.current.texture;
        Ok(gpu
            .bind(pass, features)?
            .set_texture("surface", 0, surface)
            .set("cells", as_vec2(surface.size).as_ref())
            .set("foamColor", &options.foam_color.premultiplied())
            .set("glintColor", &options.glint_color.premultiplied()))
    }
}

fn blank_surface(gl: &Gl, cells: [u32; 2]) -> Result<PingPong, Unsupported> {
    PingPong::new(gl, Format::RGBA8, Filter::Linear, cells)
}

fn as_vec2(size: [u32; 2]) -> Vec2 {
    vec2(size[0] as f32, size[1] as f32)
}
