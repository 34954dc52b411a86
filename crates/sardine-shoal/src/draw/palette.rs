//! The colour of a fish, by its depth and by how much light it catches.

use super::sprites::LAYERS;
use crate::lanes::{splat, whole};
use crate::options::Options;
use kit::Color;
use kit::math::lerp;
use wide::f32x4;

pub const BUCKETS: usize = 7;
/// For each bucket: how far the flank sinks into the deep water's colour, and how far it turns to `flash-color`.
const RAMP: [[f32; 2]; BUCKETS] =
    [[0.72, 0.0], [0.4, 0.0], [0.12, 0.0], [0.0, 0.25], [0.0, 0.55], [0.0, 0.82], [0.0, 1.0]];
/// How much of the furthest fish's colour is the water between: when dull, and at full flash.
const HAZE: [f32; 2] = [0.95, 0.5];

/// Premultiplied RGBA bytes, from the furthest layer to the nearest.
pub type Palette = [[u32; BUCKETS]; LAYERS];

pub fn palette(options: &Options, nearness: &[f32; LAYERS]) -> Palette {
    let (surface, deep) = (premultiplied(options.surface_color), premultiplied(options.depth_color));
    let (flank, flash) = (premultiplied(options.fish_color), premultiplied(options.flash_color));
    let (haze, shadow) = (mix(surface, deep, 0.7), mix(surface, deep, 0.78));
    let mut palette = [[0; BUCKETS]; LAYERS];
    for (colors, nearness) in palette.iter_mut().zip(nearness) {
        let distance = (1.0 - nearness) * options.haze;
        for (color, [shade, shine]) in colors.iter_mut().zip(&RAMP) {
            let near = mix(mix(flank, shadow, shade * options.haze), flash, *shine);
            *color = bytes(mix(near, haze, distance * lerp(HAZE[0], HAZE[1], *shine)));
        }
    }
    palette
}

/// The colour of halos and motes: the flash, seen through water.
pub fn glow(options: &Options) -> f32x4 {
    mix(premultiplied(options.flash_color), premultiplied(options.surface_color), 0.25)
}

pub fn premultiplied(color: Color) -> f32x4 {
    f32x4::from_array(color.premultiplied())
}

pub fn mix(from: f32x4, to: f32x4, share: f32) -> f32x4 {
    from + (to - from) * splat(share)
}

pub fn bytes(color: f32x4) -> u32 {
    let [red, green, blue, alpha] = whole(color * splat(255.0)).to_array();
    u32::from_le_bytes([red as u8, green as u8, blue as u8, alpha as u8])
}

pub fn from_bytes(color: u32) -> f32x4 {
    f32x4::from_array(color.to_le_bytes().map(f32::from)) * splat(1.0 / 255.0)
}

/// Scales all four bytes at once. `opacity` runs from 0 to 1.
pub fn faded(color: u32, opacity: f32) -> u32 {
    let scale = |pair: u32| ((pair & 0x00ff_00ff) * (opacity * 256.0) as u32) & 0xff00_ff00;
    scale(color) >> 8 | scale(color >> 8)
}
