//! Keeps the sea within WCAG 2.3.1 by watching its picture, so the limit holds whatever the light shader shows.
//!
//! Thirty times a second the water is lit at a sparse grid of probes. One pass counts each probe's flashes, and a
//! second turns the flashing share of each glance into an easing of the waves' light. Nothing is read back.

use super::gpu::{Gpu, PLAIN, Pass};
use gl::{Filter, Format, Gl, PingPong, Target, Texture, Unsupported};
use kit::flash::GLANCE_PX;
use kit::math::exp;
use kit::{STEP_SECONDS, Vec2};

const STEPS_PER_LOOK: u32 = 2;
/// A glance holds 24 × 18 probes, and 4 × 3 texels of easing.
const PROBE_SPACING_PX: f32 = GLANCE_PX.x / 24.0;
const EASING_SPACING_PX: f32 = GLANCE_PX.x / 4.0;
const MAX_TEXELS_A_SIDE: f32 = 512.0;
/// Long enough that slow waves, which take most of a second over their seven turns, still count fully.
const TURN_MEMORY_SECONDS: f32 = 1.4;

pub struct FlashLimiter {
    size: Vec2,
    probes: Target,
    turns: PingPong,
    easing: PingPong,
    looked_at_step: u32,
}

impl FlashLimiter {
    pub fn new(gl: &Gl, size: Vec2) -> Result<Self, Unsupported> {
        let (probes, easing) = (texels(size, PROBE_SPACING_PX), texels(size, EASING_SPACING_PX));
        Ok(Self {
            size,
            probes: Target::new(gl, Format::RGBA8, Filter::Nearest, probes)?,
            turns: PingPong::new(gl, Format::RGBA8, Filter::Linear, probes)?,
            easing: PingPong::new(gl, Format::R8, Filter::Linear, easing)?,
            looked_at_step: 0,
        })
    }

    /// It starts afresh if the box needs other probes.
    pub fn fit(&mut self, gl: &Gl, size: Vec2) -> Result<(), Unsupported> {
        if texels(size, PROBE_SPACING_PX) != self.probes.texture.size {
            *self = Self::new(gl, size)?;
        }
        self.size = size;
        Ok(())
    }

    pub fn clear(&mut self) {
        self.turns.clear();
        self.easing.clear();
        self.looked_at_step = 0;
    }

    /// From 0 to 1, over the box from its top left.
    pub fn easing(&self) -> &Texture {
        &self.easing.current.texture
    }

    /// Starts a look if one is due, by answering what the last one saw. Gives the time since then.
    pub fn begin_look(&mut self, gpu: &Gpu, step: u32) -> Result<Option<f32>, Unsupported> {
        if step / STEPS_PER_LOOK == self.looked_at_step / STEPS_PER_LOOK {
            return Ok(None);
        }
        let seconds = step.wrapping_sub(std::mem::replace(&mut self.looked_at_step, step)) as f32 * STEP_SECONDS;
        let glance = GLANCE_PX.min(self.size);
        let program = gpu
            .bind(Pass::FlashEasing, PLAIN)?
            .set_texture("turns", 0, &self.turns.current.texture)
            .set("glance", (glance / self.size).as_ref())
            .set("texelShare", super::as_vec2(self.easing().size).recip().as_ref())
            .set("glanceFilled", &[(glance / GLANCE_PX).element_product()])
            .set("seconds", &[seconds]);
        self.easing.step(|previous| program.set_texture("previous", 1, previous).cover());
        Ok(Some(seconds))
    }

    /// Sends the next draws to the probes, and says how many there are.
    pub fn bind_probes(&self) -> [u32; 2] {
        self.probes.bind();
        self.probes.texture.size
    }

    /// Counts the flashes at the probes, once they are lit. `page_grey` is what shows through clear water.
    pub fn end_look(&mut self, gpu: &Gpu, seconds: f32, page_grey: f32) -> Result<(), Unsupported> {
        let program = gpu
            .bind(Pass::FlashTurns, PLAIN)?
            .set_texture("probes", 0, &self.probes.texture)
            .set("page", &[page_grey])
            .set("remembered", &[exp(-seconds / TURN_MEMORY_SECONDS)]);
        self.turns.step(|previous| program.set_texture("previous", 1, previous).cover());
        Ok(())
    }
}

fn texels(size: Vec2, spacing_px: f32) -> [u32; 2] {
    (size / spacing_px).ceil().min(Vec2::splat(MAX_TEXELS_A_SIDE)).to_array().map(|side| side as u32)
}
