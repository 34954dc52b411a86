//! Vector maths, four numbers or points at a time.

use glam::Vec2;
use std::ops::{Add, AddAssign, Mul, Sub};
use wide::{f32x4, i32x4};

use crate::math::splat;

/// Rounds numbers within ±4 million. Adding 1.5 × 2²³ leaves them in the low bits, which is quicker in wasm than
/// converting.
#[inline(always)]
pub fn whole(value: f32x4) -> i32x4 {
    let bias = splat(12_582_912.0);
    bytemuck::cast::<_, i32x4>(value + bias) - bytemuck::cast::<_, i32x4>(bias)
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
