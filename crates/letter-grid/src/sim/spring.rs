//! A letter's motion, and the springs that bring it home.

use crate::options::{Mode, Options};
use bytemuck::{Pod, Zeroable};
use kit::STEP_SECONDS;
use kit::math::splat;
use wide::f32x4;

/// How far a letter's edge is from its centre, roughly. It turns an angle into a visible distance.
const LEVER_PX: f32 = 8.0;
/// A dot has no springs, so its energy is how far it would coast in this time.
const DOT_COAST_SECONDS: f32 = 0.4;
/// Enough for `f32` at the stiffest spring and the heaviest drag.
const SERIES_TERMS: u8 = 12;

/// Everything about one letter that changes. On the GPU it is two texels, and in Rust two vectors.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Motion {
    pub offset: [f32; 2],
    /// Clockwise, in radians.
    pub angle: f32,
    /// How far it could swing with the energy it has and the push it feels. Unlike the offset, this does not dip
    /// each time it passes home.
    pub swing_px: f32,
    pub velocity: [f32; 2],
    pub spin: f32,
    /// How much longer it shows other glyphs than its own.
    pub decoding_seconds: f32,
}

impl Motion {
    #[inline(always)]
    pub fn is_home(&self) -> bool {
        self.swing_px + self.decoding_seconds == 0.0
    }
}

/// One step of the damped oscillator, for x, y and the angle side by side.
///
/// It is the exact solution, not an approximation of it, so every stiffness and drag is stable.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Springs {
    pub place_from_place: f32x4,
    pub place_from_rate: f32x4,
    pub rate_from_place: f32x4,
    pub rate_from_rate: f32x4,
    /// What each squared place and rate adds to the squared swing.
    pub place_weight: f32x4,
    pub rate_weight: f32x4,
}

impl Springs {
    pub fn new(options: &Options) -> Self {
        Self::with_heft(options, 1.0)
    }

    /// For a letter that is this many times as heavy. It is slower, and overshoots a little less, so that it does not
    /// wobble on long after the others.
    pub fn with_heft(options: &Options, heft: f32) -> Self {
        let stiffness =
            f32x4::from_array([options.stiffness, options.stiffness, options.spin_stiffness, 1.0]) / splat(heft);
        let drag = f32x4::from_array([options.drag, options.drag, options.spin_drag, 1.0]) / splat(heft.sqrt().sqrt());
        let place_weight = f32x4::from_array([1.0, 1.0, LEVER_PX * LEVER_PX, 0.0]);
        // The Taylor series of the motion from a unit rate. One formula covers light, critical and heavy damping.
        let (mut place, mut rate) = (f32x4::ZERO, f32x4::ONE);
        let (mut place_term, mut rate_term) = (place, rate);
        for order in 1..=SERIES_TERMS {
            let seconds = splat(STEP_SECONDS / f32::from(order));
            (place_term, rate_term) = (rate_term * seconds, (stiffness * place_term + drag * rate_term) * -seconds);
            place += place_term;
            rate += rate_term;
        }
        let (place_weight, rate_weight) = match options.mode {
            Mode::Dots => (f32x4::ZERO, place_weight * splat(DOT_COAST_SECONDS * DOT_COAST_SECONDS)),
            _ => (place_weight, place_weight / stiffness),
        };
        Self {
            place_from_place: rate + drag * place,
            place_from_rate: place,
            rate_from_place: -stiffness * place,
            rate_from_rate: rate,
            place_weight,
            rate_weight,
        }
    }

    /// Twice the energy over the stiffness, in px², by lane.
    #[inline(always)]
    pub fn squared_swings(&self, [place, rate]: [f32x4; 2]) -> f32x4 {
        self.place_weight * place * place + self.rate_weight * rate * rate
    }
}
