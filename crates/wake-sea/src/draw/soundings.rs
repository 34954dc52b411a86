//! Shallow water's readings, packed into bytes on the GPU and fetched without waiting for it.

use super::field::{FIELD_SOURCE, Field};
use crate::sim::{Grid, Water};
use gl::{Filter, Format, Gl, Program, Readback, Target, Unsupported, shader};
use kit::Vec2;

/// An odd number, so that a sounding lies on a cell's centre.
const CELLS_PER_SOUNDING: u32 = 3;
const HIGHEST_PX: f32 = 64.0;
const STEEPEST_SLOPE: f32 = 2.0;
const LEVEL: [u8; 4] = [128, 0, 0, 0];

pub struct Soundings {
    gl: Gl,
    grid: Grid,
    pack: Program,
    packed: Target,
    readback: Readback,
    mean_square_slope: f32,
}

impl Soundings {
    pub fn new(gl: &Gl, field: Grid) -> Result<Self, Unsupported> {
        let (grid, pack) = (coarsened(field), Program::covering(gl, &[FIELD_SOURCE, shader!("../shaders/pack.glsl")])?);
        let (packed, readback) = level_buffers(gl, grid)?;
        Ok(Self { gl: gl.clone(), grid, pack, packed, readback, mean_square_slope: 0.0 })
    }

    pub fn regrid(&mut self, field: Grid) -> Result<(), Unsupported> {
        let grid = coarsened(field);
        if grid.cells != self.grid.cells {
            (self.packed, self.readback) = level_buffers(&self.gl, grid)?;
        }
        self.grid = grid;
        Ok(())
    }

    pub fn flatten(&mut self) {
        self.readback.cancel();
        self.readback.texels.fill(LEVEL);
        self.mean_square_slope = 0.0;
    }

    pub fn update(&mut self, field: Field, wait: bool) {
        let arrived = self.readback.collect();
        if wait || !self.readback.is_waiting() {
            self.packed.bind();
            field.feed(self.pack.bind()).set("range", &[HIGHEST_PX, STEEPEST_SLOPE]).cover();
            if wait { self.readback.read_blocking(&self.packed) } else { self.readback.request(&self.packed) }
        }
        if wait || arrived {
            // Each byte is the square root of a slope.
            let sum: u64 = self.readback.texels.iter().map(|texel| u64::from(u32::from(texel[2]).pow(4))).sum();
            let scale = STEEPEST_SLOPE * STEEPEST_SLOPE / 255u32.pow(4) as f32;
            self.mean_square_slope = sum as f32 * scale / self.grid.count() as f32;
        }
    }
}

impl Water for Soundings {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn height_at(&self, point: Vec2) -> f32 {
        self.grid.interpolate(point, &|index| {
            let [high, low, ..] = self.readback.texels[index];
            (f32::from(u16::from_be_bytes([high, low])) - 32768.0) * (HIGHEST_PX / 32767.0)
        })
    }

    fn mean_square_slope(&self) -> f32 {
        self.mean_square_slope
    }
}

fn coarsened(field: Grid) -> Grid {
    Grid { cells: field.cells.map(|cells| cells / CELLS_PER_SOUNDING), ..field }
}

fn level_buffers(gl: &Gl, grid: Grid) -> Result<(Target, Readback), Unsupported> {
    let mut readback = Readback::new(gl, grid.cells)?;
    readback.texels.fill(LEVEL);
    Ok((Target::new(gl, Format::RGBA8, Filter::Nearest, grid.cells)?, readback))
}
