//! Turns a field of heights into a picture, in three passes: once a cell, once a pixel, and once a bow.

use super::as_vec2;
use super::flash_limiter::FlashLimiter;
use super::gpu::{Field, Gpu, IMAGE, MAGNIFIED, PLAIN, Pass};
use crate::options::Options;
use crate::sim::Stirring;
use gl::{Filter, Format, Gl, PingPong, Program, Texture, Unsupported};
use host::View;
use kit::{STEP_SECONDS, Vec2, vec2};
use web_sys::HtmlCanvasElement;

/// Beyond this, bilinear filtering starts to show the cells.
const MAGNIFIED_PIXELS_PER_CELL: f32 = 3.3;
const SHARPEST_CREST_RADIANS: f32 = 0.32;
/// Trilinear filtering alone would blur an image that is shown near its own size.
const IMAGE_SHARPENING_LEVELS: f32 = 0.6;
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
    pub lead_seconds: f32,
}

/// How finely the light is drawn.
struct Detail {
    pixels_per_px: f32,
    image_sharpening_levels: f32,
}

/// A probe stands for a patch of a few px, however far it is from the next.
const PROBE_DETAIL: Detail = Detail { pixels_per_px: 0.5, image_sharpening_levels: 2.4 };

pub struct Painter {
    /// Slope, foam and curvature for each cell. The foam carries over from one drawing to the next.
    surface: PingPong,
    flash_limiter: FlashLimiter,
    /// The steps since the sea was glass, and how many of them the foam and the limiter have taken in.
    steps: u32,
    gathered_steps: u32,
    image: Option<Texture>,
}

impl Painter {
    pub fn new(gl: &Gl) -> Result<Self, Unsupported> {
        let (surface, flash_limiter) = (blank_surface(gl, [1, 1])?, FlashLimiter::new(gl, Vec2::ONE)?);
        Ok(Self { surface, flash_limiter, steps: 0, gathered_steps: 0, image: None })
    }

    pub fn set_image(&mut self, gl: &Gl, image: Option<&HtmlCanvasElement>) {
        self.image = image.and_then(|canvas| Texture::from_canvas(gl, canvas, Filter::Mipmapped).ok());
    }

    pub fn count_step(&mut self) {
        self.steps = self.steps.wrapping_add(1);
    }

    pub fn clear_trails(&mut self) {
        self.surface.clear();
        self.flash_limiter.clear();
        (self.steps, self.gathered_steps) = (0, 0);
    }

    /// Shapes the surface, and takes in the steps since the last time. With none, it changes nothing that lasts.
    ///
    /// `lead_px` is how far the field's waves have travelled since it was stepped.
    pub fn gather(&mut self, gpu: &Gpu, field: Field, lead_px: f32, picture: &Picture) -> Result<(), Unsupported> {
        self.flash_limiter.fit(&gpu.gl, picture.view.size)?;
        let look_seconds = self.flash_limiter.begin_look(gpu, self.steps)?;
        self.shape_surface(gpu, field, lead_px, picture)?;
        let Some(seconds) = look_seconds else { return Ok(()) };
        self.flash_limiter.bind_probes();
        self.light_water(gpu, filtering(field, picture), &PROBE_DETAIL, picture)?;
        self.flash_limiter.end_look(gpu, seconds, kit::flash::page_grey(picture.options.moon_color.premultiplied()))
    }

    /// Lights the canvas from the surface that `gather` left.
    pub fn paint(&self, gpu: &Gpu, field: Field, picture: &Picture) -> Result<(), Unsupported> {
        let filtering = filtering(field, picture);
        let detail = Detail { pixels_per_px: picture.view.scale().x, image_sharpening_levels: IMAGE_SHARPENING_LEVELS };
        gl::draw_to_canvas(&gpu.gl);
        self.light_water(gpu, filtering, &detail, picture)?;
        self.light_bows(gpu, filtering, picture)
    }

    fn shape_surface(&mut self, gpu: &Gpu, field: Field, lead_px: f32, picture: &Picture) -> Result<(), Unsupported> {
        if self.surface.current.texture.size != field.grid.cells {
            self.surface = blank_surface(&gpu.gl, field.grid.cells)?;
        }
        let gathered_steps = std::mem::replace(&mut self.gathered_steps, self.steps);
        let new_steps = self.steps.wrapping_sub(gathered_steps) as f32;
        let hull = picture.stirring.fleet.fastest();
        let astern = (hull.from - hull.to) * (1.0 + new_steps).min(LONGEST_WASH_STEPS);
        // Foam is a byte, so it melts by whole levels.
        let levels_per_step = f64::from(255.0 * STEP_SECONDS / FOAM_SECONDS.min(picture.options.fade / 2.0));
        let levels_by = |step: u32| (f64::from(step) * levels_per_step).floor();
        let program = gpu
            .bind_over(field, Pass::Surface, PLAIN)?
            .set_texture("easing", 2, self.flash_limiter.easing())
            .set("leadPx", &[lead_px])
            .set("melted", &[(levels_by(self.steps) - levels_by(gathered_steps)).abs() as f32 / 255.0])
            .set("mostNewFoam", &[new_steps])
            .set("radiusPx", &[picture.stirring.tempo.hull_radius])
            .set("track", &[hull.to.x, hull.to.y, astern.x, astern.y]);
        self.surface.step(|previous| program.set_texture("previous", 1, previous).cover());
        Ok(())
    }

    fn light_water(&self, gpu: &Gpu, filtering: usize, detail: &Detail, picture: &Picture) -> Result<(), Unsupported> {
        let Picture { options, view, stirring: Stirring { tempo, .. }, .. } = *picture;
        let water = options.water_color.premultiplied();
        let shade = |channel: usize| water[channel] * (water[3] - water[channel]);
        // A rim thinner than a pixel would be jagged.
        let softness = SHARPEST_CREST_RADIANS + 1.1 / (detail.pixels_per_px * tempo.hull_radius);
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
            program
                .set_texture("image", 1, image)
                .set("imageFit", &[shown.x, shown.y, shift.x, shift.y])
                .set("imageSharpening", &[detail.image_sharpening_levels]);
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

fn filtering(field: Field, picture: &Picture) -> usize {
    let pixels_per_cell = (field.grid.cell_size() * picture.view.scale()).max_element();
    if pixels_per_cell > MAGNIFIED_PIXELS_PER_CELL { MAGNIFIED } else { PLAIN }
}
