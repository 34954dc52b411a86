//! Arithmetic on cosine modes, four at a time.

use super::grid::Grid;
use kit::math::splat;
use std::f32::consts::{PI, TAU};
use wide::f32x4;

const LANES: f32x4 = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);

/// Four neighbouring modes.
pub struct Mode<'a> {
    pub height: &'a mut f32x4,
    pub velocity: &'a mut f32x4,
    pub squared_wavenumber: f32x4,
    pub wavenumber: f32x4,
    pub root_wavenumber: f32x4,
}

/// The longest modes of one row. Their wavenumbers are not tabled, so a resize costs nothing.
#[derive(Clone, Copy)]
pub struct Modes {
    /// The index of the first four in a field.
    pub first: usize,
    vectors: usize,
    wavenumber_step: f32,
    wavenumber_down: f32,
}

impl Modes {
    pub fn in_row(grid: &Grid, row: usize, vectors: usize) -> Self {
        let (step, first) = (PI / grid.size, row * grid.columns() / 4);
        Self { first, vectors, wavenumber_step: step.x, wavenumber_down: row as f32 * step.y }
    }

    /// Walks along the row, and along `beside` with it.
    #[inline(always)]
    pub fn visit(&self, swing: &mut [Vec<f32x4>; 2], beside: &mut [f32x4], mut visit: impl FnMut(Mode, &mut f32x4)) {
        let ([heights, velocities], Self { first, vectors, .. }) = (swing, *self);
        let (heights, velocities) = (&mut heights[first..][..vectors], &mut velocities[first..][..vectors]);
        let (beside, down) = (&mut beside[..vectors], splat(self.wavenumber_down));
        let mut across = LANES * splat(self.wavenumber_step);
        for index in 0..vectors {
            let squared_wavenumber = across * across + down * down;
            let (height, velocity) = (&mut heights[index], &mut velocities[index]);
            let wavenumber = squared_wavenumber.sqrt();
            visit(
                Mode { height, velocity, squared_wavenumber, wavenumber, root_wavenumber: wavenumber.sqrt() },
                &mut beside[index],
            );
            across += splat(4.0 * self.wavenumber_step);
        }
    }
}

/// The angle through which each mode swings in a given time, from the Padé approximant of eⁱˣ.
///
/// That has length one at any angle, so a step never adds energy. Its phase is right to 0.1% up to two radians, by
/// when a wave swings too fast for 60 frames a second to show.
pub struct Rotation {
    /// The approximant's terms in √k, k and k√k.
    terms: [f32x4; 3],
}

impl Rotation {
    pub fn new(root_gravity: f32, seconds: f32) -> Self {
        let rate = root_gravity * seconds;
        Self { terms: [splat(rate / 2.0), splat(rate * rate / 10.0), splat(rate * rate * rate / 120.0)] }
    }

    #[inline(always)]
    pub fn sin_cos(&self, mode: &Mode) -> (f32x4, f32x4) {
        let [first, second, third] = self.terms;
        let real = f32x4::ONE - second * mode.wavenumber;
        let imaginary = mode.root_wavenumber * (first - third * mode.wavenumber);
        let scaled = (imaginary + imaginary) / (real * real + imaginary * imaginary);
        (real * scaled, f32x4::ONE - imaginary * scaled)
    }
}

/// The cosine coefficients, along one axis, of a Gaussian of height one.
pub fn gaussian_modes(modes: &mut [f32x4], length: f32, center: f32, radius: f32) {
    // Between walls closer than its width, a Gaussian's mirror images would pile up. It is lowered to stay at one.
    let mean_height = (TAU.sqrt() * radius / length).min(1.0);
    for (mode, coefficient) in bytemuck::cast_slice_mut::<_, f32>(modes).iter_mut().enumerate() {
        let wavenumber = PI * mode as f32 / length;
        let (weight, spread) = (if mode == 0 { 1.0 } else { 2.0 } * mean_height, wavenumber * radius);
        *coefficient = weight * kit::math::exp(-0.5 * spread * spread) * kit::math::sin_cos(wavenumber * center).1;
    }
}
