//! The colour of a fish, by how much light it catches.

use crate::lanes::{splat, whole};
use crate::options::Options;
use kit::Color;
use wide::f32x4;

pub const TONES: usize = 64;
/// The light at which a flank is just `fish-color`. With less it sinks into shadow, and with more it turns to `flash-color`.
const PLAIN_LIGHT: f32 = 0.52;
/// How much of an unlit flank is the deep water's colour, in full haze. It is then a silhouette against the surface.
const DEEPEST_SHADOW: f32 = 0.97;
/// A back has this share of its flank's light.
pub const BACK_LIGHT: f32 = 0.26;

/// Premultiplied RGBA bytes, from no light to full.
pub type Palette = [u32; TONES];

pub fn palette(options: &Options) -> Palette {
    let (flank, flash) = (premultiplied(options.fish_color), premultiplied(options.flash_color));
    let shadow = mix(premultiplied(options.surface_color), premultiplied(options.depth_color), 0.86);
    // Water that is lighter than the fish, or clear, casts no colour on them.
    let brightness = |color: f32x4| color.reduce_add() - color.as_array()[3];
    let is_shadow = brightness(shadow) < brightness(flank) && shadow.as_array()[3] > 0.5;
    let unlit = mix(flank, shadow, if is_shadow { DEEPEST_SHADOW * options.haze.sqrt() } else { 0.1 * options.haze });
    // A dim flank mirrors the water, which keeps it from going grey.
    let dim = mix(
        mix(unlit, flank, 0.5),
        premultiplied(options.surface_color),
        if is_shadow { 0.6 * options.haze } else { 0.0 },
    );
    let mut palette = [0; TONES];
    for (tone, color) in palette.iter_mut().enumerate() {
        let light = tone as f32 / (TONES - 1) as f32;
        let share = (light / PLAIN_LIGHT).min(1.0);
        let plain = mix(mix(unlit, dim, share), mix(dim, flank, share), share);
        *color = bytes(mix(plain, flash, (light - PLAIN_LIGHT).max(0.0) / (1.0 - PLAIN_LIGHT)));
    }
    palette
}

/// The colour of halos: the flash, seen through water.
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
