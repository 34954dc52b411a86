//! The WebGL2 renderer: the water from a small texture, then the motes, then every fish in one draw.

use super::palette::{self, BACK_LIGHT, TONES};
use super::sprites::{BLURS_ABOVE_SCALE, GLOWS_ABOVE_LIGHT, Sprites};
use super::water::{self, MOTES, STEPS_PER_SHADING, Water};
use crate::options::Creature;
use crate::sim::Shoal;
use gl::{Filter, Format, Gl, Program, Texture, Unsupported};
use host::View;
use kit::vec2;
use wide::{f32x4, i32x4};

const SPRITE: &str = gl::shader!("../shaders/sprite.glsl");
const WATER_TEXELS: [u32; 2] = [256, 96];

pub struct GlRenderer {
    gl: Gl,
    water_program: Program,
    mote_program: Program,
    fish_program: Option<(Creature, Program)>,
    water: Texture,
    water_texels: Vec<i32x4>,
    /// The step that `water` shows.
    water_step: Option<u32>,
    palette: Texture,
    /// Two texels for each.
    sprites: Option<Texture>,
}

/// Every device allows textures this wide.
const SPRITE_COLUMNS: usize = 2048;

impl GlRenderer {
    pub fn new(gl: Gl) -> Result<Self, Unsupported> {
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        Ok(Self {
            water_program: Program::covering(&gl, &[gl::shader!("../shaders/water.frag.glsl")])?,
            mote_program: Program::new(
                &gl,
                &[SPRITE, gl::shader!("../shaders/mote.vert.glsl")],
                &[gl::shader!("../shaders/mote.frag.glsl")],
            )?,
            fish_program: Some((Creature::Fish, fish_program(&gl, Creature::Fish)?)),
            water: Texture::new(&gl, Format::RGBA8, Filter::Linear, WATER_TEXELS)?,
            water_texels: vec![i32x4::ZERO; (WATER_TEXELS[0] * WATER_TEXELS[1] / 4) as usize],
            water_step: None,
            palette: Texture::new(&gl, Format::RGBA8, Filter::Linear, [TONES as u32, 1])?,
            sprites: None,
            gl,
        })
    }

    pub fn invalidate(&mut self) {
        self.water_step = None;
    }

    pub fn draw(&mut self, shoal: &Shoal, sprites: &Sprites, view: &View) {
        let water = Water::new(shoal, sprites);
        gl::draw_to_canvas(&self.gl);
        self.gl.disable(Gl::BLEND);
        self.draw_water(shoal, &water);
        self.gl.enable(Gl::BLEND);
        self.draw_motes(shoal, &water, view);
        self.draw_fish(shoal, sprites, view);
    }

    fn draw_water(&mut self, shoal: &Shoal, water: &Water) {
        let step = shoal.steps() - shoal.steps() % STEPS_PER_SHADING;
        if self.water_step.replace(step) != Some(step) {
            let texel = 1.0 / vec2(WATER_TEXELS[0] as f32, WATER_TEXELS[1] as f32);
            for (row, texels) in self.water_texels.chunks_mut(WATER_TEXELS[0] as usize / 4).enumerate() {
                water.shade(texels, vec2(0.5, row as f32 + 0.5) * texel, texel.x, row as u32, step);
            }
            self.water.upload(&self.water_texels);
        }
        self.water_program.bind().set_texture("water", 0, &self.water).cover();
    }

    fn draw_motes(&self, shoal: &Shoal, water: &Water, view: &View) {
        let mut motes = [f32x4::ZERO; MOTES];
        for (index, mote) in motes.iter_mut().enumerate() {
            *mote = water::mote(index, shoal.steps(), view.size, shoal.options().sunlight);
        }
        self.mote_program
            .bind()
            .set("box", &view.size.to_array())
            .set("glow", water.mote_color.as_array())
            .set("motes", bytemuck::cast_slice(&motes));
        self.gl.draw_arrays(Gl::TRIANGLES, 0, 3 * MOTES as i32);
    }

    fn draw_fish(&mut self, shoal: &Shoal, sprites: &Sprites, view: &View) {
        let texels: &[f32x4] = bytemuck::cast_slice(&sprites.far_to_near);
        let rows = texels.len().div_ceil(SPRITE_COLUMNS) as u32;
        if self.sprites.as_ref().is_none_or(|texture| texture.size[1] < rows) {
            self.sprites = Texture::new(&self.gl, Format::RGBA32F, Filter::Nearest, [SPRITE_COLUMNS as u32, rows]).ok();
        }
        let Some(texture) = &self.sprites else { return };
        let (whole_rows, rest) = texels.as_chunks::<SPRITE_COLUMNS>();
        texture.upload_region([0, 0], [SPRITE_COLUMNS as u32, whole_rows.len() as u32], whole_rows.as_flattened());
        texture.upload_region([0, whole_rows.len() as u32], [rest.len() as u32, u32::from(!rest.is_empty())], rest);

        let options = shoal.options();
        if self.fish_program.as_ref().is_none_or(|(creature, _)| *creature != options.creature) {
            self.fish_program = fish_program(&self.gl, options.creature).ok().map(|one| (options.creature, one));
        }
        let Some((_, program)) = &self.fish_program else { return };
        let colors = palette::palette(options);
        self.palette.upload(&colors);
        program
            .bind()
            .set_texture("sprites", 0, texture)
            .set_texture("palette", 1, &self.palette)
            .set("box", &view.size.to_array())
            .set("glow", palette::glow(options).as_array())
            .set("unlit", palette::from_bytes(colors[0]).as_array())
            .set("halo", &[GLOWS_ABOVE_LIGHT, options.glow])
            .set("focus", &[view.scale().x, BLURS_ABOVE_SCALE * shoal.fish_length()])
            .set("backLight", &[BACK_LIGHT]);
        // Not instanced: drivers, and software most of all, are slow with instances as small as one fish.
        self.gl.draw_arrays(Gl::TRIANGLES, 0, 3 * sprites.far_to_near.len() as i32);
    }
}

/// Software renderers run both sides of a branch, so each creature has a program of its own.
fn fish_program(gl: &Gl, creature: Creature) -> Result<Program, Unsupported> {
    let define = if creature == Creature::Bird { "#define BIRD\n" } else { "" };
    let vertex = [define, SPRITE, gl::shader!("../shaders/fish.vert.glsl")];
    Program::new(gl, &vertex, &[define, gl::shader!("../shaders/fish.frag.glsl")])
}
