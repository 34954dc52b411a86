//! The water behind the fish: a gradient, shafts that fan out from a sun above the box, and drifting motes.

use super::palette::{mix, premultiplied};
use super::sprites::Sprites;
use crate::lanes::{GOLDEN_STRIDE, saturate, smooth_wave, splat, turns, whole};
use crate::sim::{Murk, Shoal};
use kit::math::lerp;
use kit::{Vec2, vec2};
use wide::{f32x4, i32x4};

/// The water changes so slowly that it is shaded only once in this many steps.
pub const STEPS_PER_SHADING: u32 = 4;
/// Any more of the murk would box a word in.
const TEXT_GLOOM: f32 = 0.3;
pub const MOTES: usize = 96;
/// The radius of the nearest mote, in px.
pub const MOTE_REACH: f32 = 6.7;
/// In shares of the box's width, and of its height.
const SUN: Vec2 = vec2(0.3, -0.9);
/// Each set of shafts: how many to a radian, and its phase per step, of 2³².
const SHAFTS: [(f32, i32); 3] = [(4.3, 1_500_000), (10.9, -3_300_000), (23.0, 5_100_000)];

pub struct Water<'a> {
    murk: &'a Murk,
    /// How much of the murk shows.
    gloom: f32,
    surface: f32x4,
    deep: f32x4,
    light: f32x4,
    pub mote_color: f32x4,
    sunlight: f32,
    aspect: f32,
}

impl<'a> Water<'a> {
    pub fn new(shoal: &'a Shoal, sprites: &Sprites) -> Self {
        let (options, size) = (shoal.options(), shoal.tuning().size);
        let (surface, flash) = (premultiplied(options.surface_color), premultiplied(options.flash_color).to_array());
        // The sun is as bright as a flash, but takes its colour only from the water.
        let brightest = flash[0].max(flash[1]).max(flash[2]);
        let sun = f32x4::from_array([brightest, brightest, brightest, flash[3]]);
        let light = mix((surface * splat(1.6)).fast_min(splat(surface.as_array()[3])), sun, 0.4);
        let shown = splat(if sprites.has_picture { 0.0 } else { 1.0 });
        Self {
            murk: shoal.murk(),
            gloom: options.sunlight.min(1.0) * options.haze * lerp(1.0, TEXT_GLOOM, shoal.text_share()),
            surface: surface * shown,
            deep: premultiplied(options.depth_color) * shown,
            light: light * shown,
            mote_color: mix(sun, surface, 0.3),
            sunlight: options.sunlight,
            aspect: size.x / size.y,
        }
    }

    /// Without the shafts, at a share of the way down the box.
    pub fn color_at(&self, down: f32) -> f32x4 {
        let height = 1.0 - down;
        mix(self.deep, self.surface, height * (0.55 + 0.45 * height))
    }

    /// Shades a row of premultiplied RGBA samples, four at a time. Positions are shares of the box.
    pub fn shade(&self, samples: &mut [i32x4], first: Vec2, spacing: f32, row: u32, step: u32) {
        let height = 1.0 - first.y;
        let base = (self.color_at(first.y) * splat(255.0)).to_array();
        let lift = (self.light * splat(255.0) - f32x4::from_array(base)).to_array();
        let strength = splat(self.sunlight * height * height);
        let slope_per_share = self.aspect / (first.y - SUN.y);
        let mut slope = (splat(first.x - SUN.x) + f32x4::from_array([0.0, 1.0, 2.0, 3.0]) * splat(spacing))
            * splat(slope_per_share);
        let phases = SHAFTS.map(|(_, rate)| splat(turns(step.wrapping_mul(rate as u32))));
        // An ordered dither hides the gradient's steps.
        let dither = f32x4::from_array([0.0, 0.5, 0.25, 0.75]) + splat(turns(GOLDEN_STRIDE.wrapping_mul(row)));
        let dither = (dither - dither.floor() - splat(0.5)) * splat(0.99);
        let (murk, deep) = (self.murk.row(first.y, step), (self.deep * splat(255.0)).to_array());
        let last = (murk.len() - 1) as f32;
        let murk_at = |across: f32| {
            let place = (across * last).min(last - 1e-3);
            let column = place as usize % (murk.len() - 1);
            lerp(murk[column], murk[column + 1], place - place.floor()) * self.gloom
        };
        let (mut across, mut murk_before) = (first.x, murk_at(first.x));
        for sample in samples {
            across += 4.0 * spacing;
            let murk_after = murk_at(across);
            let murk = splat(murk_before) + splat(murk_after - murk_before) * f32x4::from_array([0.0, 0.25, 0.5, 0.75]);
            murk_before = murk_after;
            let wave = |set: usize| smooth_wave(slope * splat(SHAFTS[set].0) + phases[set]);
            let shafts = (splat(0.25) + wave(0)) * (wave(1) + splat(0.45) * wave(2));
            let halo = f32x4::ONE / (f32x4::ONE + slope * slope * splat(3.5));
            let lit = saturate(strength * halo * (splat(0.2 * height * height) * halo + splat(0.1) * shafts));
            let channel = |index: usize| {
                let clear = splat(base[index]) + splat(lift[index]) * lit;
                whole(clear + (splat(deep[index]) - clear) * murk + dither)
            };
            *sample = channel(0) | channel(1) << 8 | channel(2) << 16 | channel(3) << 24;
            slope += splat(4.0 * spacing * slope_per_share);
        }
    }

    pub fn is_opaque(&self) -> bool {
        self.surface.fast_min(self.deep).fast_min(self.light).as_array()[3] > 0.999
    }
}

/// A mote's x, y and radius in px, and its opacity. Nearer motes are larger, softer and pass more quickly.
///
/// Motes run from top to bottom, and each stays within one place of its own height.
pub fn mote(index: usize, step: u32, size: Vec2, sunlight: f32) -> f32x4 {
    let character = GOLDEN_STRIDE.wrapping_mul((index * index + 7 * index) as u32);
    let nearness = turns(character << 7) * turns(character << 13);
    let across = turns(character.wrapping_add(step.wrapping_mul((2.5e5 + 9e5 * nearness) as u32)));
    let down = (index as f32 + 2.0 * smooth_wave(splat(7.0 * across)).as_array()[0] - 1.0) / MOTES as f32;
    // A small box shows fewer, so that they stay sparse.
    let is_shown = turns(GOLDEN_STRIDE.wrapping_mul(index as u32)) < size.x * size.y / 800_000.0;
    let opacity = if is_shown { sunlight * (0.75 - 0.45 * down) * (1.0 - 0.7 * nearness) } else { 0.0 };
    f32x4::from_array([
        (1.02 - 1.04 * across) * size.x,
        down * size.y,
        lerp(1.7, MOTE_REACH, nearness * nearness),
        opacity.min(1.0),
    ])
}
