//! Scalar maths for code that ships as wasm.
//!
//! `f32::sin`, `exp` and `powf` each link kilobytes of libm. These borrow one lane of `wide`'s short polynomials.

use wide::f32x4;

#[inline(never)]
pub fn exp(power: f32) -> f32 {
    f32x4::splat(power).exp().to_array()[0]
}

#[inline(never)]
pub fn sin_cos(radians: f32) -> (f32, f32) {
    let (sin, cos) = f32x4::splat(radians).sin_cos();
    (sin.to_array()[0], cos.to_array()[0])
}

/// `f32::clamp` without its panic, whose message links float formatting. NaN gives `low`.
#[inline]
pub fn clamp(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

#[inline]
pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

#[inline]
pub fn smoothstep(low: f32, high: f32, value: f32) -> f32 {
    let share = clamp((value - low) / (high - low), 0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The share of a gap that exponential easing closes in `seconds`.
#[inline]
pub fn easing(seconds: f32, time_constant_seconds: f32) -> f32 {
    1.0 - exp(-seconds / time_constant_seconds)
}
