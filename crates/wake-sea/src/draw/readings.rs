//! Shallow water's readings, packed into bytes on the GPU and fetched without waiting for it.

use super::gpu::{Field, Gpu, PLAIN, Pass};
use crate::sim::{Grid, Water};
use gl::{Filter, Format, Gl, Readback, Target, Unsupported};
use kit::Vec2;

const CELLS_PER_READING: u32 = 3;
const HIGHEST_PX: f32 = 64.0;
const STEEPEST_SLOPE: f32 = 2.0;

pub struct Readings {
    pub grid: Grid,
    packed: Target,
    readback: Readback,
    pub mean_square_slope: f32,
}

impl Readings {
    pub fn new(gl: &Gl, field: &Grid) -> Result<Self, Unsupported> {
        let cells = [field.cells[0] / CELLS_PER_READING, field.cells[1] / CELLS_PER_READING];
        let (packed, readback) = (Target::new(gl, Format::RGBA8, Filter::Nearest, cells)?, Readback::new(gl, cells)?);
        Ok(Self { grid: Grid { cells, ..*field }, packed, readback, mean_square_slope: 0.0 })
    }

    pub fn flatten(&mut self) {
        self.readback.cancel();
        self.readback.texels.fill([0; 4]);
        self.mean_square_slope = 0.0;
    }

    pub fn update(&mut self, gpu: &Gpu, field: Field, wait: bool) {
        let arrived = self.readback.collect();
        if (wait || !self.readback.is_waiting())
            && let Ok(pack) = gpu.bind_over(field, Pass::Pack, PLAIN)
        {
            self.packed.bind();
            pack.set("range", &[HIGHEST_PX, STEEPEST_SLOPE]).cover();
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

impl Water for Readings {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn height_at(&self, point: Vec2) -> f32 {
        self.grid.interpolate(point, &|index| {
            let [low, high, ..] = self.readback.texels[index];
            f32::from(i16::from_le_bytes([low, high])) * (HIGHEST_PX / 32767.0)
        })
    }

    fn mean_square_slope(&self) -> f32 {
        self.mean_square_slope
    }
}
