//! Vector maths for four fish at a time.

use kit::Vec2;
use std::ops::{Add, AddAssign, Mul, Sub};
use wide::{f32x4, i16x8, i32x4};

pub use kit::math::{splat, splat_int};

/// 2³² over the golden ratio. Its multiples spread evenly round the integers, however many are taken.
pub const GOLDEN_STRIDE: u32 = 0x9e37_79b9;

/// Like `splat`, for eight lanes.
#[inline(always)]
pub fn splat8(value: i16) -> i16x8 {
    // Eight in one list would be folded back into a loop.
    let halves = [[value, value, value, value], [value, value, value, value]];
    // SAFETY: both are eight `i16`. The checks in `bytemuck::cast` make a debug build's search ten times slower.
    unsafe { std::mem::transmute(halves) }
}

/// Clamps to between 0 and 1.
#[inline(always)]
pub fn saturate(value: f32x4) -> f32x4 {
    value.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
}

/// Rounds numbers within ±4 million. Adding 1.5 × 2²³ leaves them in the low bits, which is quicker in wasm than
/// converting.
#[inline(always)]
pub fn whole(value: f32x4) -> i32x4 {
    let bias = splat(12_582_912.0);
    bytemuck::cast::<_, i32x4>(value + bias) - bytemuck::cast::<_, i32x4>(bias)
}

/// Goes from 1 to -1 and back as a wrapping phase goes round the integers.
#[inline(always)]
pub fn triangle_wave(phase: i32x4) -> f32x4 {
    f32x4::from_i32x4(phase).abs() * splat(1.0 / (1 << 30) as f32) - f32x4::ONE
}

/// Like `triangle_wave` with its corners rounded off, from 0 to 1, and once per unit.
#[inline(always)]
pub fn smooth_wave(phase: f32x4) -> f32x4 {
    let rise = (phase - phase.floor() - splat(0.5)).abs();
    rise * rise * (splat(12.0) - splat(16.0) * rise)
}

/// A wrapping phase as a share of a turn.
#[inline(always)]
pub fn turns(phase: u32) -> f32 {
    phase as f32 / u32::MAX as f32
}

/// Four points or directions.
#[derive(Clone, Copy, Default)]
pub struct Vec2x4 {
    pub x: f32x4,
    pub y: f32x4,
}

impl Vec2x4 {
    #[inline(always)]
    pub fn splat(vector: Vec2) -> Self {
        Self { x: splat(vector.x), y: splat(vector.y) }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    /// Never quite zero, so it is safe to divide by.
    #[inline(always)]
    pub fn length(self) -> f32x4 {
        (self.dot(self) + splat(1e-12)).sqrt()
    }

    /// A quarter turn, clockwise on the screen.
    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self { x: self.x.fast_min(other.x), y: self.y.fast_min(other.y) }
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self { x: self.x.fast_max(other.x), y: self.y.fast_max(other.y) }
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, vector: Vec2) {
        self.x.as_mut_array()[lane] = vector.x;
        self.y.as_mut_array()[lane] = vector.y;
    }
}

impl Add for Vec2x4 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl AddAssign for Vec2x4 {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2x4 {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Vec2x4 {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32x4) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Sets a buffer's length. Wasm memory never shrinks, so it grows in small steps where `Vec` would double.
pub fn fit<T: Clone + Default>(buffer: &mut Vec<T>, length: usize) {
    buffer.reserve_exact(length.next_multiple_of(512).saturating_sub(buffer.len()));
    buffer.resize(length, T::default());
}
