//! Shallow water: the wave equation, stepped on the GPU between two float textures.

use super::cells::Cells;
use super::gpu::{Field, Gpu, OBSTACLES, PLAIN, Pass};
use super::readings::Readings;
use crate::sim::{Forcing, Grid, Press};
use gl::{Filter, Format, PingPong, Unsupported};
use kit::STEP_SECONDS;

/// Leapfrog on a five-point stencil is stable below 1.
const MAX_COURANT_NUMBER: f32 = 0.99;
const MAX_PASSES_PER_STEP: f32 = 12.0;
const PRESS_REACH_RADII: f32 = 11.5;

pub struct Shallow {
    pub grid: Grid,
    state: PingPong,
    openness: Cells,
    pub speed_px_per_second: f32,
    pub readings: Readings,
}

impl Shallow {
    /// Takes over the waves of another field. It fails where the context cannot draw to floats.
    pub fn carrying(gpu: &Gpu, waves: Field, grid: Grid) -> Result<Self, Unsupported> {
        let gl = &gpu.gl;
        gl::allow_float_targets(gl);
        // Half floats are enough, and all that phones can blend, but software renderers convert them slowly.
        let blends_full_floats = matches!(gl.get_extension("EXT_float_blend"), Ok(Some(_)));
        let state_in = |format| PingPong::new(gl, format, Filter::Nearest, grid.cells);
        let state = match blends_full_floats.then(|| state_in(Format::RG32F)) {
            Some(Ok(state)) => state,
            _ => state_in(Format::RGBA16F)?,
        };
        state.current.bind();
        gpu.bind_over(waves, Pass::Carry, PLAIN)?.cover();
        let readings = Readings::new(gl, &grid)?;
        Ok(Self { grid, state, openness: Cells::default(), speed_px_per_second: 0.0, readings })
    }

    /// Foresees the shaders that its first step and its readings need.
    pub fn warm_up(gpu: &Gpu, has_obstacles: bool) {
        gpu.foresee(Pass::Press, PLAIN);
        gpu.foresee(Pass::Swing, if has_obstacles { OBSTACLES } else { PLAIN });
        gpu.foresee(Pass::Pack, PLAIN);
    }

    pub fn field(&self) -> Field<'_> {
        Field { texture: &self.state.current.texture, grid: &self.grid, swell: None }
    }

    pub fn stretch_to(&mut self, size: kit::Vec2) {
        (self.grid.size, self.readings.grid.size) = (size, size);
    }

    /// The share of a wave that each cell lets through, or nothing where there are no obstacles.
    pub fn set_openness(&mut self, gpu: &Gpu, openness: &[f32]) {
        if openness.is_empty() || self.openness.upload(&gpu.gl, &self.grid, openness).is_err() {
            self.openness.texture = None;
        }
    }

    pub fn flatten(&mut self) {
        self.state.clear();
        self.readings.flatten();
    }

    pub fn step(&mut self, gpu: &Gpu, forcing: &Forcing) -> Result<(), Unsupported> {
        let longest_pass_px = MAX_COURANT_NUMBER / self.grid.cell_size().recip().length();
        let travel_px = (forcing.shallow_speed * STEP_SECONDS).min(MAX_PASSES_PER_STEP * longest_pass_px);
        let passes = (travel_px / longest_pass_px).ceil().max(1.0) as u32;
        let pass_px = travel_px / passes as f32;
        self.speed_px_per_second = travel_px / STEP_SECONDS;
        for passes_left in (0..passes).rev() {
            for press in forcing.presses {
                let age_passes = press.age_seconds / STEP_SECONDS * passes as f32;
                if age_passes as u32 == passes_left {
                    self.press(gpu, press, (passes_left as f32 + 1.0 - age_passes) * pass_px)?;
                }
            }
            // All the fading comes in one pass, where half floats can resolve it.
            self.swing(gpu, pass_px, if passes_left == 0 { forcing.retained } else { 1.0 })?;
        }
        Ok(())
    }

    /// Collects the readings that have arrived and asks for new ones. Only if told to does it wait for them.
    pub fn update_readings(&mut self, gpu: &Gpu, wait: bool) {
        self.readings.update(gpu, Field { texture: &self.state.current.texture, grid: &self.grid, swell: None }, wait);
    }

    fn press(&self, gpu: &Gpu, press: &Press, early_px: f32) -> Result<(), Unsupported> {
        let (Press { center, radius, depth, .. }, cell) = (*press, self.grid.cell_size());
        let program = gpu.bind(Pass::Press, PLAIN)?;
        program
            .set("cellPx", cell.as_ref())
            .set("press", &[center.x, center.y, radius, depth])
            .set("earlyPx", &[early_px]);
        self.state.current.bind();
        gpu.blend_patch(program, center / cell, (PRESS_REACH_RADII * radius / cell).min(self.grid.size / cell));
        Ok(())
    }

    fn swing(&mut self, gpu: &Gpu, travel_px: f32, retained: f32) -> Result<(), Unsupported> {
        let features = if self.openness.texture.is_some() { OBSTACLES } else { PLAIN };
        let program = gpu.bind_over(self.field(), Pass::Swing, features)?;
        let stiffness = travel_px / (self.grid.cell_size() * self.grid.cell_size());
        program.set("travelPx", &[travel_px]).set("retained", &[retained]).set("stiffness", stiffness.as_ref());
        if let Some(openness) = &self.openness.texture {
            program.set_texture("openness", 1, openness);
        }
        self.state.step(|_| program.cover());
        Ok(())
    }
}
