//! At this optimisation level `wide`'s own `splat` is a loop through memory, which costs a hot loop most of its time.

use wide::{f32x4, i32x4};

#[inline(always)]
pub fn splat(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

#[inline(always)]
pub fn splat_int(value: i32) -> i32x4 {
    i32x4::from_array([value, value, value, value])
}
