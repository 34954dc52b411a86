//! Everything on the GPU: the shallow solver, and the one look that both waters share.

mod bow;
mod cells;
mod flash_limiter;
mod gpu;
mod moment;
mod painter;
mod readings;
mod replicas;
mod scissor;
mod shadows;
mod shallow;

pub use moment::Moment;
pub use shadows::Caster;

use crate::sim::{Deep, Grid, Water};
use cells::Cells;
use gl::{Gl, Unsupported};
use gpu::{Field, Gpu};
use host::Outbox;
use kit::{Vec2, vec2};
use painter::Painter;
use shallow::Shallow;

/// All that lives in one context, and is lost with it.
pub struct Stage {
    pub gpu: Gpu,
    pub painter: Painter,
    /// The water in use, if there is one. Otherwise the water is deep.
    pub shallow: Option<Shallow>,
    deep_heights: Cells,
}

impl Stage {
    pub fn new(gl: Gl) -> Result<Self, Unsupported> {
        Ok(Self { painter: Painter::new(&gl)?, gpu: Gpu::new(gl), shallow: None, deep_heights: Cells::default() })
    }

    /// Moves the waves of the water in use into shallow water on a new grid.
    pub fn make_shallow(&mut self, deep: &Deep, grid: Grid) -> Result<(), Unsupported> {
        let old = self.shallow.take();
        let waves = field_in_use(&self.gpu, &old, &mut self.deep_heights, deep, false)?;
        let shallow = self.shallow.insert(Shallow::carrying(&self.gpu, waves, grid)?);
        // The first readings take a few frames, and `energy` must not drop to zero meanwhile.
        shallow.readings.mean_square_slope = old.map_or(deep.mean_square_slope(), |old| old.readings.mean_square_slope);
        Ok(())
    }

    /// Starts to compile what a first stroke needs, which would otherwise hold up its first frame.
    pub fn warm_up(&self, deep: &Deep, moment: &Moment, has_obstacles: bool) {
        if self.shallow.is_some() {
            Shallow::warm_up(&self.gpu, has_obstacles);
        }
        self.painter.warm_up(&self.gpu, self.shallow.as_ref().map_or(deep.grid(), |shallow| &shallow.grid), moment);
        self.gpu.gl.flush();
    }

    /// Takes in the last step without drawing it.
    pub fn gather(&mut self, deep: &Deep, moment: &Moment) -> Result<(), Unsupported> {
        let field = field_in_use(&self.gpu, &self.shallow, &mut self.deep_heights, deep, moment.swell.is_running())?;
        self.painter.gather(&self.gpu, field, 0.0, moment)
    }

    /// `stand_ins` is where the immersed elements go, while the sea replaces them.
    pub fn paint(
        &mut self,
        deep: &Deep,
        moment: &Moment,
        stand_ins: Option<&mut dyn Outbox>,
    ) -> Result<(), Unsupported> {
        let mut lead_px = 0.0;
        if let Some(shallow) = self.shallow.as_mut().filter(|_| !moment.stirring.is_glass()) {
            shallow.update_readings(&self.gpu, false);
            lead_px = shallow.speed_px_per_second * moment.lead_seconds;
        }
        let field = field_in_use(&self.gpu, &self.shallow, &mut self.deep_heights, deep, moment.swell.is_running())?;
        self.painter.gather(&self.gpu, field, lead_px, moment)?;
        stand_ins.map_or(Ok(()), |outbox| self.painter.lift(&self.gpu, moment, outbox))?;
        self.painter.paint(&self.gpu, field, moment)?;
        // The GPU can then work during the rest of the task.
        self.gpu.gl.flush();
        Ok(())
    }
}

fn field_in_use<'a>(
    gpu: &Gpu,
    shallow: &'a Option<Shallow>,
    deep_heights: &'a mut Cells,
    deep: &'a Deep,
    has_swell: bool,
) -> Result<Field<'a>, Unsupported> {
    if let Some(shallow) = shallow.as_ref().filter(|_| !has_swell) {
        return Ok(shallow.field());
    }
    let texture = deep_heights.upload(&gpu.gl, deep.grid(), deep.heights())?;
    Ok(match shallow {
        Some(shallow) => Field { swell: Some(texture), ..shallow.field() },
        None => Field { texture, grid: deep.grid(), swell: None },
    })
}

fn as_vec2(size: [u32; 2]) -> Vec2 {
    vec2(size[0] as f32, size[1] as f32)
}
