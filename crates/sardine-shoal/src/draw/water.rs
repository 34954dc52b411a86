//! The water behind the fish: a gradient, shafts that fan out from a sun above the box, and drifting motes.

use super::palette::{mix, premultiplied};
use crate::lanes::{GOLDEN_STRIDE, saturate, splat, splat_int};
use crate::options::Options;
use kit::{Vec2, vec2};
use wide::{f32x4, i32x4};

/// The water changes so slowly that it is shaded only once in this many steps.
pub const STEPS_PER_SHADING: u32 = 4;
pub const MOTES: usize = 96;
/// In shares of the box's width, and of its height.
const SUN: Vec2 = vec2(0.3, -0.9);
/// Each set of shafts: how many to a radian, and its phase per step, of 2³².
const SHAFTS: [(f32, i32); 3] = [(4.3, 1_500_000), (10.9, -3_300_000), (23.0, 5_100_000)];

pub struct Water {
    surface: f32x4,
    deep: f32x4,
    light: f32x4,
    sunlight: f32,
    aspect: f32,
}

impl Water {
    pub fn new(options: &Options, size: Vec2) -> Self {
        let surface = premultiplied(options.surface_color);
        Self {
            surface,
            deep: premultiplied(options.depth_color),
            // Water passes blue and green, so the light is a stronger form of the surface's colour.
            light: mix(
                (surface * splat(1.6)).fast_min(splat(surface.as_array()[3])),
                premultiplied(options.flash_color),
                0.42,
            ),
            sunlight: options.sunlight,
            aspect: size.x / size.y,
        }
    }

    /// Shades a row of premultiplied RGBA samples, four at a time. Positions are shares of the box.
    pub fn shade(&self, samples: &mut [i32x4], first: Vec2, spacing: f32, row: u32, step: u32) {
        let height = 1.0 - first.y;
        let base = (mix(self.deep, self.surface, height * (0.55 + 0.45 * height)) * splat(255.0)).to_array();
        let lift = (self.light * splat(255.0) - f32x4::from_array(base)).to_array();
        let strength = splat(self.sunlight * height * height);
        let slope_per_share = self.aspect / (first.y - SUN.y);
        let mut slope = (splat(first.x - SUN.x) + f32x4::from_array([0.0, 1.0, 2.0, 3.0]) * splat(spacing))
            * splat(slope_per_share);
        let phases = SHAFTS.map(|(_, rate)| splat(rate.wrapping_mul(step as i32) as f32 / u32::MAX as f32));
        // An ordered dither hides the gradient's steps.
        let dither =
            f32x4::from_array([0.0, 0.5, 0.25, 0.75]) + splat(GOLDEN_STRIDE.wrapping_mul(row) as f32 / u32::MAX as f32);
        let dither = dither - dither.floor();
        for sample in samples {
            let wave = |set: usize| smooth_wave(slope * splat(SHAFTS[set].0) + phases[set]);
            let shafts = (splat(0.25) + wave(0)) * (wave(1) + splat(0.45) * wave(2));
            let halo = f32x4::ONE / (f32x4::ONE + slope * slope * splat(3.5));
            let lit = saturate(strength * halo * (splat(0.2 * height * height) * halo + splat(0.1) * shafts));
            let channel =
                |index: usize| (splat(base[index]) + splat(lift[index]) * lit + dither).trunc_int().min(splat_int(255));
            *sample = channel(0) | channel(1) << 8 | channel(2) << 16 | channel(3) << 24;
            slope += splat(4.0 * spacing * slope_per_share);
        }
    }

    pub fn is_opaque(&self) -> bool {
        self.surface.as_array()[3] == 1.0 && self.deep.as_array()[3] == 1.0 && self.light.as_array()[3] >= 1.0
    }
}

/// From 0 to 1 and back, once per unit.
#[inline(always)]
fn smooth_wave(phase: f32x4) -> f32x4 {
    let rise = (phase - phase.floor() - splat(0.5)).abs();
    rise * rise * (splat(12.0) - splat(16.0) * rise)
}

/// A mote's x, y and radius in px, and its opacity. Nearer motes are larger, softer and pass more quickly.
pub fn mote(index: usize, step: u32, size: Vec2, sunlight: f32) -> f32x4 {
    let mut rng = kit::Rng::with_seed(index as u64);
    let nearness = rng.f32() * rng.f32();
    let mut drift =
        |per_step: f32| rng.u32(..).wrapping_add(step.wrapping_mul(per_step as u32)) as f32 / u32::MAX as f32;
    let (across, sway) = (drift(2.5e5 + 9e5 * nearness), kit::math::sin_cos(std::f32::consts::TAU * drift(5e6)).0);
    let down = rng.f32();
    let position = vec2(1.02 - 1.04 * across, down + 0.012 * sway) * size;
    // A small box shows fewer, so that they stay sparse.
    let is_shown = (index as f32) < size.x * size.y / 9000.0;
    let opacity = if is_shown { sunlight * (0.6 - 0.4 * down) * (1.0 - 0.7 * nearness) } else { 0.0 };
    f32x4::from_array([position.x, position.y, 1.4 + 4.0 * nearness * nearness, opacity.min(1.0)])
}
