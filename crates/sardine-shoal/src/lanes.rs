//! Vector maths for four fish at a time.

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
