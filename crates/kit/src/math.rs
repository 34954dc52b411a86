//! Maths for code that ships as wasm. `f32::sin`, `exp` and `powf` each link kilobytes of libm.

use wide::{f32x4, i32x4};

/// Takes a small power by its series, and squares its way up. Exact to `f32`.
#[inline(never)]
pub fn exp(power: f32) -> f32 {
    let small = f64::from(clamp(power, -110.0, 110.0)) / 4096.0;
    let series = 1.0 + small * (1.0 + small * (1.0 / 2.0 + small * (1.0 / 6.0 + small * (1.0 / 24.0 + small / 120.0))));
    (0..12).fold(series, |value, _| value * value) as f32
}

#[inline(never)]
pub fn sin_cos(radians: f32) -> (f32, f32) {
    let turns = f64::from(radians) / std::f64::consts::TAU;
    (sin_of_turns(turns), sin_of_turns(turns + 0.25))
}

/// Folds the angle into a quarter turn either way, where a short series is exact to `f32`.
fn sin_of_turns(turns: f64) -> f32 {
    let turns = turns - (turns + 0.5).floor();
    let radians = (0.25 - (turns.abs() - 0.25).abs()).copysign(turns) * std::f64::consts::TAU;
    let series = [1.0 / 156.0, 1.0 / 110.0, 1.0 / 72.0, 1.0 / 42.0, 1.0 / 20.0, 1.0 / 6.0];
    (radians * series.iter().fold(1.0, |sum, factor| 1.0 - radians * radians * factor * sum)) as f32
}

/// Written out, because in a build for size `wide`'s own `splat` is a loop through memory.
#[inline(always)]
pub fn splat(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

#[inline(always)]
pub fn splat_int(value: i32) -> i32x4 {
    i32x4::from_array([value, value, value, value])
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_library() {
        for value in (-8000..8000).map(|index| index as f32 * 0.01) {
            let (sin, cos) = sin_cos(value);
            assert!((sin - value.sin()).abs() < 2e-7 && (cos - value.cos()).abs() < 2e-7, "{value}");
            assert!((exp(value) / value.exp() - 1.0).abs() < 3e-7, "{value}");
        }
        assert_eq!((exp(0.0), exp(f32::NEG_INFINITY), sin_cos(0.0)), (1.0, 0.0, (0.0, 1.0)));
    }
}
