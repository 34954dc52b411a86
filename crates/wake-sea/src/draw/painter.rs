//! Turns a field of heights into a picture, in three passes: once a cell, once a pixel, and once a bow.

use super::field::{FIELD_SOURCE, Field, blend_patch};
use super::variants::{IMAGE, MAGNIFIED, Variants};
use crate::options::Options;
use crate::sim::{Deep, Stirring, Water};
use gl::{Filter, Format, Gl, PingPong, Program, Texture, Unsupported, shader};
use host::View;
use kit::{STEP_SECONDS, Vec2, vec2};
use web_sys::HtmlCanvasElement;

const SURFACE_READER: &str = shader!("../shaders/read_surface.glsl");
/// Beyond this, bilinear filtering starts to show the cells.
const MAGNIFIED_PIXELS_PER_CELL: f32 = 3.3;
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
    pub lead_seconds: f32,
}

pub struct Painter {
    pub gl: Gl,
    /// Slope, foam and curvature for each cell. The foam carries over from one drawing to the next.
    surface: PingPong,
    /// Simulated time for which the foam has yet to melt.
    unmelted_seconds: f32,
    deep_heights: Option<Texture>,
    image: Option<Texture>,
    shape: Program,
    light: Variants,
    bow: Variants,
}

impl Painter {
    pub fn new(gl: Gl) -> Result<Self, Unsupported> {
        Ok(Self {
            surface: PingPong::new(&gl, Format::RGBA8, Filter::Linear, [1, 1])?,
            unmelted_seconds: 0.0,
            deep_heights: None,
            image: None,
            shape: Program::covering(&gl, &[FIELD_SOURCE, shader!("../shaders/surface.glsl")])?,
            light: Variants::new(&gl, [SURFACE_READER, shader!("../shaders/light.glsl")]),
            bow: Variants::new(&gl, [SURFACE_READER, shader!("../shaders/bow.glsl")]),
            gl,
        })
    }

    pub fn set_image(&mut self, image: Option<&HtmlCanvasElement>) {
        self.image = image.and_then(|canvas| Texture::from_canvas(&self.gl, canvas, Filter::Mipmapped).ok());
    }

    pub fn melt_foam(&mut self, seconds: f32) {
        self.unmelted_seconds += seconds;
    }

    pub fn clear_foam(&mut self) {
        self.unmelted_seconds = FOAM_SECONDS;
    }

    pub fn upload<'a>(&'a mut self, deep: &Deep) -> Result<Field<'a>, Unsupported> {
        let grid = *deep.grid();
        let texture = match self.deep_heights.take() {
            Some(texture) if texture.size == grid.cells => texture,
            _ => Texture::new(&self.gl, Format::R32F, Filter::Nearest, grid.cells)?,
        };
        texture.upload(deep.heights());
        Ok(Field { texture: self.deep_heights.insert(texture), grid })
    }

    pub fn paint_deep(&mut self, deep: &Deep, picture: &Picture) -> Result<(), Unsupported> {
        self.upload(deep)?;
        let texture = self.deep_heights.take();
        let painted =
            texture.iter().try_for_each(|texture| self.paint(Field { texture, grid: *deep.grid() }, 0.0, picture));
        self.deep_heights = texture;
        painted
    }

    /// `lead_px` is how far the field's waves have travelled since it was stepped.
    pub fn paint(&mut self, field: Field, lead_px: f32, picture: &Picture) -> Result<(), Unsupported> {
        self.shape_surface(field, lead_px, picture.stirring)?;
        let pixels_per_cell = (field.grid.cell_size() * picture.view.scale()).max_element();
        let filtering = if pixels_per_cell > MAGNIFIED_PIXELS_PER_CELL { MAGNIFIED } else { 0 };
        gl::draw_to_canvas(&self.gl);
        self.light_water(filtering, picture)?;
        self.light_bows(filtering, picture)
    }

    fn shape_surface(&mut self, field: Field, lead_px: f32, stirring: &Stirring) -> Result<(), Unsupported> {
        if self.surface.current.texture.size != field.grid.cells {
            self.surface = PingPong::new(&self.gl, Format::RGBA8, Filter::Linear, field.grid.cells)?;
        }
        // Foam is a byte, so it melts by whole levels and the rest of the time carries over.
        let melted = (self.unmelted_seconds / FOAM_SECONDS * 255.0).floor() / 255.0;
        let hull = stirring.fleet.fastest();
        let astern = (hull.from - hull.to) * (1.0 + self.unmelted_seconds / STEP_SECONDS).min(LONGEST_WASH_STEPS);
        self.unmelted_seconds -= melted * FOAM_SECONDS;
        let program = field.feed(self.shape.bind());
        program.set("leadPx", &[lead_px]).set("melted", &[melted]).set("radiusPx", &[stirring.tempo.hull_radius]);
        program.set("track", &[hull.to.x, hull.to.y, astern.x, astern.y]);
        self.surface.step(|previous| program.set_texture("previous", 1, previous).cover());
        Ok(())
    }

    fn light_water(&mut self, filtering: usize, picture: &Picture) -> Result<(), Unsupported> {
        let Picture { options, view, stirring, .. } = *picture;
        // A rim thinner than a pixel would be jagged.
        let (size, softness) =
            (view.size, SHARPEST_CREST_RADIANS + 1.1 / (view.scale().x * stirring.tempo.hull_radius));
        let program = self.light.bind(filtering | if self.image.is_some() { IMAGE } else { 0 })?;
        feed_surface(program, &self.surface.current.texture, options)
            .set("waterColor", &options.water_color.premultiplied())
            .set("moonColor", &options.moon_color.premultiplied())
            .set("softness", &[softness.min(1.0)])
            .set("moon", &[options.moon_x, (size.x / size.y / WIDE_ASPECT).sqrt()]);
        if let Some(image) = &self.image {
            let image_size = as_vec2(image.size);
            let covering_size = image_size * (size / image_size).max_element();
            let shown = size / covering_size;
            let shift = REFRACTION_RADII * stirring.tempo.drop_radius * options.refraction / covering_size;
            program.set_texture("image", 1, image).set("imageFit", &[shown.x, shown.y, shift.x, shift.y]);
        }
        program.cover();
        Ok(())
    }

    fn light_bows(&mut self, filtering: usize, picture: &Picture) -> Result<(), Unsupported> {
        let Picture { options, view, stirring, lead_seconds } = *picture;
        let (pixels, reach) = (as_vec2(view.pixels), BOW_REACH_RADII * stirring.tempo.hull_radius * view.scale().x);
        for hull in &stirring.fleet.hulls {
            let (bow, glow) = (hull.position_after(lead_seconds) * view.scale(), hull.glow * options.bow_glow);
            if glow > 0.0 {
                let program = self.bow.bind(filtering)?;
                feed_surface(program, &self.surface.current.texture, options)
                    .set("bow", &[bow.x, bow.y, reach, glow])
                    .set("heading", &hull.heading.to_array())
                    .set("pixels", &pixels.to_array());
                blend_patch(&self.gl, program, vec2(bow.x, pixels.y - bow.y), Vec2::splat(reach).min(pixels));
            }
        }
        Ok(())
    }
}

/// Sets what the two lighting passes share.
fn feed_surface<'p>(program: &'p Program, surface: &Texture, options: &Options) -> &'p Program {
    program
        .set_texture("surface", 0, surface)
        .set("cells", &as_vec2(surface.size).to_array())
        .set("foamColor", &options.foam_color.premultiplied())
        .set("glintColor", &options.glint_color.premultiplied())
}

fn as_vec2(size: [u32; 2]) -> Vec2 {
    vec2(size[0] as f32, size[1] as f32)
}
