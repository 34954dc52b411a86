//! Vector maths for four fish at a time.

use glam::Vec3;
use std::ops::{Add, AddAssign, Mul, Sub};
use wide::{f32x4, i16x8, i32x4};

pub use kit::lanes::{Vec2x4, whole};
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

/// For the constants of an inner loop. V8 rebuilds a vector literal each time round, in four instructions.
#[inline(always)]
pub fn hoisted<T>(constants: T) -> T {
    std::hint::black_box(constants)
}

/// Clamps to between 0 and 1.
#[inline(always)]
pub fn saturate(value: f32x4) -> f32x4 {
    value.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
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

/// Close to a sine, once per unit.
#[inline(always)]
pub fn swing(phase: f32x4) -> f32x4 {
    smooth_wave(phase) * splat(2.0) - f32x4::ONE
}

#[inline(always)]
pub fn mix(from: f32x4, to: f32x4, share: f32x4) -> f32x4 {
    from + (to - from) * share
}

/// Clamps to within `limit` of zero.
#[inline(always)]
pub fn within(value: f32x4, limit: f32x4) -> f32x4 {
    value.fast_max(-limit).fast_min(limit)
}

/// A wrapping phase as a share of a turn.
#[inline(always)]
pub fn turns(phase: u32) -> f32 {
    phase as f32 / u32::MAX as f32
}

/// Sets a buffer's length. Wasm memory never shrinks, so it grows in small steps where `Vec` would double.
pub fn fit<T: Clone + Default>(buffer: &mut Vec<T>, length: usize) {
    buffer.reserve_exact(length.next_multiple_of(512).saturating_sub(buffer.len()));
    buffer.resize(length, T::default());
}

/// Four points or directions. `x` and `y` are on the screen, and `z` is toward the viewer.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Vec3x4 {
    pub x: f32x4,
    pub y: f32x4,
    pub z: f32x4,
}

impl Vec3x4 {
    #[inline(always)]
    pub fn new(Vec2x4 { x, y }: Vec2x4, z: f32x4) -> Self {
        Self { x, y, z }
    }

    #[inline(always)]
    pub fn splat(vector: Vec3) -> Self {
        Self { x: splat(vector.x), y: splat(vector.y), z: splat(vector.z) }
    }

    #[inline(always)]
    pub fn xy(self) -> Vec2x4 {
        Vec2x4 { x: self.x, y: self.y }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn cross(self, Self { x, y, z }: Self) -> Self {
        Self { x: self.y * z - self.z * y, y: self.z * x - self.x * z, z: self.x * y - self.y * x }
    }

    /// Never quite zero, so it is safe to divide by.
    #[inline(always)]
    pub fn length(self) -> f32x4 {
        (self.dot(self) + splat(1e-12)).sqrt()
    }

    #[inline(always)]
    pub fn no_longer_than(self, length: f32x4) -> Self {
        self * (length / self.length()).fast_min(f32x4::ONE)
    }

    #[inline(always)]
    pub fn mix(self, to: Self, share: f32x4) -> Self {
        self + (to - self) * share
    }
}

impl Add for Vec3x4 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl AddAssign for Vec3x4 {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl AddAssign<Vec2x4> for Vec3x4 {
    #[inline(always)]
    fn add_assign(&mut self, other: Vec2x4) {
        *self = Self::new(self.xy() + other, self.z);
    }
}

impl Sub for Vec3x4 {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

impl Mul<f32x4> for Vec3x4 {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32x4) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }
}
