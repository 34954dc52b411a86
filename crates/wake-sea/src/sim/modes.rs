//! Arithmetic on cosine modes, four at a time.

use super::grid::Grid;
use std::f32::consts::{PI, TAU};
use wide::f32x4;

const LANES: f32x4 = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);

/// Four neighbouring modes.
pub struct Mode<'a> {
    pub height: &'a mut f32x4,
    pub velocity: &'a mut f32x4,
    pub squared_wavenumber: f32x4,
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
        let (beside, down) = (&mut beside[..vectors], f32x4::splat(self.wavenumber_down));
        let mut across = LANES * self.wavenumber_step;
        for index in 0..vectors {
            let squared_wavenumber = across * across + down * down;
            let (height, velocity) = (&mut heights[index], &mut velocities[index]);
            let root_wavenumber = squared_wavenumber.sqrt().sqrt();
            visit(Mode { height, velocity, squared_wavenumber, root_wavenumber }, &mut beside[index]);
            across += f32x4::splat(4.0 * self.wavenumber_step);
        }
    }
}

/// Sine and cosine from the Padé approximant of eⁱˣ. It has length one at any angle, so a step never adds energy. Its
/// phase is right to 0.1% up to two radians, by when a wave swings too fast for 60 frames a second to show.
#[inline(always)]
pub fn rotation(radians: f32x4) -> (f32x4, f32x4) {
    let squared = radians * radians;
    let (real, imaginary) = (f32x4::ONE - squared * 0.1, radians * (f32x4::HALF - squared * (1.0 / 120.0)));
    let scaled = (imaginary + imaginary) / (real * real + imaginary * imaginary);
    (real * scaled, f32x4::ONE - imaginary * scaled)
}

/// The cosine coefficients, along one axis, of a Gaussian of height one.
pub fn gaussian_modes(modes: &mut [f32x4], length: f32, center: f32, radius: f32) {
    for (mode, coefficient) in bytemuck::cast_slice_mut::<_, f32>(modes).iter_mut().enumerate() {
        let wavenumber = PI * mode as f32 / length;
        let (weight, spread) = (if mode == 0 { 1.0 } else { 2.0 } * TAU.sqrt() * radius / length, wavenumber * radius);
        *coefficient = weight * kit::math::exp(-0.5 * spread * spread) * kit::math::sin_cos(wavenumber * center).1;
    }
}
