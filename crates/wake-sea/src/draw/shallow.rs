//! Shallow water: the wave equation, stepped on the GPU between two half-float textures.

use super::field::{FIELD_SOURCE, Field, blend_patch};
use super::soundings::Soundings;
use super::variants::{OBSTACLES, Variants};
use crate::sim::{Forcing, Grid, Press};
use gl::{Filter, Format, Gl, PingPong, Program, Texture, Unsupported, shader};
use kit::STEP_SECONDS;

/// Leapfrog on a five-point stencil is stable up to 1/√2.
const MAX_CELLS_PER_PASS: f32 = 0.68;
const MAX_PASSES_PER_STEP: f32 = 12.0;
const PRESS_REACH_RADII: f32 = 11.5;

pub struct Shallow {
    gl: Gl,
    grid: Grid,
    state: PingPong,
    swing: Variants,
    press: Program,
    carry: Program,
    openness: Option<Texture>,
    speed_px_per_second: f32,
    pub soundings: Soundings,
}

impl Shallow {
    /// Fails where the context cannot draw to half floats.
    pub fn new(gl: &Gl, grid: Grid) -> Result<Self, Unsupported> {
        gl::allow_float_targets(gl);
        Ok(Self {
            gl: gl.clone(),
            grid,
            state: still_state(gl, grid)?,
            swing: Variants::new(gl, [FIELD_SOURCE, shader!("../shaders/swing.glsl")]),
            press: Program::covering(gl, &[shader!("../shaders/press.glsl")])?,
            carry: Program::covering(gl, &[FIELD_SOURCE, shader!("../shaders/carry.glsl")])?,
            openness: None,
            speed_px_per_second: 0.0,
            soundings: Soundings::new(gl, grid)?,
        })
    }

    pub fn field(&self) -> Field<'_> {
        Field { texture: &self.state.current.texture, grid: self.grid }
    }

    pub fn speed_px_per_second(&self) -> f32 {
        self.speed_px_per_second
    }

    /// Takes over the waves of another field.
    pub fn copy_field(&self, field: Field) {
        self.state.current.bind();
        field.feed(self.carry.bind()).cover();
    }

    pub fn regrid(&mut self, grid: Grid) -> Result<(), Unsupported> {
        if grid.cells != self.grid.cells {
            let old = std::mem::replace(&mut self.state, still_state(&self.gl, grid)?);
            self.copy_field(Field { texture: &old.current.texture, grid: self.grid });
        }
        self.grid = grid;
        self.soundings.regrid(grid)
    }

    /// The share of a wave that each cell lets through, or nothing where there are no obstacles.
    pub fn set_openness(&mut self, openness: &[f32]) {
        self.openness.take_if(|texture| openness.is_empty() || texture.size != self.grid.cells);
        if self.openness.is_none() && !openness.is_empty() {
            self.openness = Texture::new(&self.gl, Format::R32F, Filter::Nearest, self.grid.cells).ok();
        }
        if let Some(texture) = &self.openness {
            texture.upload(openness);
        }
    }

    pub fn flatten(&mut self) {
        self.state.clear();
        self.soundings.flatten();
    }

    pub fn step(&mut self, forcing: &Forcing) -> Result<(), Unsupported> {
        let longest_pass_px = MAX_CELLS_PER_PASS * self.grid.cell_size().min_element();
        let travel_px = (forcing.shallow_speed * STEP_SECONDS).min(MAX_PASSES_PER_STEP * longest_pass_px);
        let passes = (travel_px / longest_pass_px).ceil().max(1.0) as u32;
        self.speed_px_per_second = travel_px / STEP_SECONDS;
        for pass in (0..passes).rev() {
            let pass_of = |press: &Press| ((press.age_seconds / STEP_SECONDS * passes as f32) as u32).min(passes - 1);
            forcing.presses.iter().filter(|press| pass_of(press) == pass).for_each(|press| self.press(press));
            // All the fading comes in one pass, where half floats can resolve it.
            self.swing(travel_px / passes as f32, if pass == 0 { forcing.retained } else { 1.0 })?;
        }
        Ok(())
    }

    /// Collects the soundings that have arrived and asks for new ones. Only if told to does it wait for them.
    pub fn sound(&mut self, wait: bool) {
        self.soundings.update(Field { texture: &self.state.current.texture, grid: self.grid }, wait);
    }

    fn press(&self, press: &Press) {
        let (Press { center, radius, depth, .. }, cell) = (*press, self.grid.cell_size());
        self.state.current.bind();
        self.press.bind().set("cellPx", &cell.to_array()).set("press", &[center.x, center.y, radius, depth]);
        let reach = (PRESS_REACH_RADII * radius / cell).min(self.grid.size / cell);
        blend_patch(&self.gl, &self.press, center / cell, reach);
    }

    fn swing(&mut self, travel_px: f32, retained: f32) -> Result<(), Unsupported> {
        let program = self.swing.bind(if self.openness.is_some() { OBSTACLES } else { 0 })?;
        program.set("travelPx", &[travel_px]).set("retained", &[retained]);
        if let Some(openness) = &self.openness {
            program.set_texture("openness", 1, openness);
        }
        self.state.step(|texture| Field { texture, grid: self.grid }.feed(program).cover());
        Ok(())
    }
}

fn still_state(gl: &Gl, grid: Grid) -> Result<PingPong, Unsupported> {
    PingPong::new(gl, Format::RGBA16F, Filter::Nearest, grid.cells)
}
