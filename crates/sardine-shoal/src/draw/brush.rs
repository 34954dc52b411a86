//! How fish, birds and motes become pixels in wasm. `fish.frag.glsl` draws the same outlines.

use super::palette::{self, BACK_LIGHT, Palette, TONES};
use super::raster::{Band, Mark};
use super::sprites::{BLURS_ABOVE_SCALE, GLOWS_ABOVE_LIGHT, Sprite};
use super::water::{self, MOTE_REACH, MOTES};
use crate::lanes::{mix, saturate, splat, whole, within};
use crate::options::Creature;
use crate::sim::Shoal;
use kit::{Vec2, vec2};
use wide::f32x4;

/// Half the width of each, in lengths. A fish also needs room for its tail's swing.
const FISH_HALF_WIDTH: f32 = 0.09;
const BIRD_HALF_WIDTH: f32 = 0.62;
const HALO_HALF_WIDTH: f32 = 0.36;
const HALO_LENGTH: f32 = 1.2;
const BLUR_PER_LENGTH: f32 = 0.1;
const HALO_OPACITY: f32 = 0.13;
/// A fish has an eye when it is longer than this many pixels.
const EYE_FROM_PIXELS: f32 = 30.0;

pub struct Brush {
    /// Pixels per px.
    scale: Vec2,
    palette: Palette,
    glow: u32,
    glow_strength: f32,
    blurs_from_px: f32,
    is_bird: bool,
}

impl Brush {
    pub fn new(shoal: &Shoal, scale: Vec2) -> Self {
        let options = shoal.options();
        Self {
            scale,
            palette: palette::palette(options),
            glow: palette::bytes(palette::glow(options)),
            glow_strength: options.glow,
            blurs_from_px: BLURS_ABOVE_SCALE * shoal.fish_length(),
            is_bird: options.creature == Creature::Bird,
        }
    }

    /// The left, top, right and bottom of the pixels that a sprite can mark.
    #[inline(always)]
    pub fn bounds(&self, sprite: &Sprite) -> f32x4 {
        let ([x, y, axis_x, axis_y], [length, light, _, swung]) = (sprite.place.to_array(), sprite.look.to_array());
        let (mut width, mut along) = (self.half_width(swung), 0.5);
        if light > GLOWS_ABOVE_LIGHT && self.glow_strength > 0.0 {
            (width, along) = (width.max(HALO_HALF_WIDTH), 0.5 * HALO_LENGTH);
        }
        let width = width * length + 0.5 * self.blur_px(length);
        let half_axis = f32x4::from_array([axis_x, axis_y, axis_x, axis_y]).abs() * splat(along);
        let scale = f32x4::from_array([self.scale.x, self.scale.y, self.scale.x, self.scale.y]);
        let reach = (half_axis + splat(width)) * scale + f32x4::ONE;
        f32x4::from_array([x, y, x, y]) * scale + reach * f32x4::from_array([-1.0, -1.0, 1.0, 1.0])
    }

    #[inline(always)]
    fn blur_px(&self, length_px: f32) -> f32 {
        if length_px > self.blurs_from_px { BLUR_PER_LENGTH * (length_px - self.blurs_from_px) } else { 0.0 }
    }

    #[inline(always)]
    fn half_width(&self, swung: f32) -> f32 {
        if self.is_bird { BIRD_HALF_WIDTH } else { FISH_HALF_WIDTH + 0.5 * swung.abs() }
    }

    pub fn paint_fish(&self, band: &mut Band, sprite: &Sprite) {
        let ([x, y, axis_x, axis_y], [length_px, light, opacity, swung]) =
            (sprite.place.to_array(), sprite.look.to_array());
        let tones = whole(f32x4::from_array([light * light * BACK_LIGHT, light, 0.0, 0.0]) * splat((TONES - 1) as f32));
        let tone = |lane: usize| palette::faded(self.palette[tones.as_array()[lane] as usize % TONES], opacity);
        let (length, blur) = (length_px * self.scale.x, 1.0 + self.blur_px(length_px) * self.scale.x);
        let mark = Mark {
            center: vec2(x, y) * self.scale,
            axis: vec2(axis_x, axis_y) * self.scale,
            length,
            half_width: self.half_width(swung) + 0.5 * blur / length,
            colors: [tone(0), tone(1)],
        };
        if light > GLOWS_ABOVE_LIGHT && self.glow_strength > 0.0 {
            let strength = (light - GLOWS_ABOVE_LIGHT) / (1.0 - GLOWS_ABOVE_LIGHT) * self.glow_strength;
            let color = palette::faded(self.glow, (HALO_OPACITY * strength * opacity).min(1.0));
            paint_spot(band, mark.center, mark.axis * HALO_LENGTH, HALO_HALF_WIDTH * length, color);
        }

        let (sharpness, swung) = (splat(length / blur), splat(swung));
        if self.is_bird {
            return band.paint(&mark, |along, across| {
                (saturate(inside_bird(along, across.abs(), swung) * sharpness + splat(0.5)), f32x4::ONE)
            });
        }
        // The back is the upper side. A fish that heads up or down, is flashing or is tiny shows less of it.
        let upright = within(splat(3.0 * axis_x / length_px), f32x4::ONE);
        let (tilt, pale) = (splat(22.0) * upright, splat(0.45 + 0.4 * light * light + 4.0 / length));
        band.paint(&mark, |along, across| {
            let aft = along - splat(0.3);
            let across = across - swung * aft * aft;
            let inside = inside_fish(along, across.abs());
            let flank = saturate(across * tilt + pale) * saturate(splat(3.0) - along * splat(2.7));
            (saturate(inside * sharpness + splat(0.5)), flank)
        });
        if length > EYE_FROM_PIXELS {
            let radius = 0.028 * length * blur.sqrt();
            let color = palette::faded(self.palette[0], opacity / blur);
            paint_spot(band, mark.center + 0.41 * mark.axis, vec2(2.0 * radius, 0.0), radius, color);
        }
    }

    pub fn paint_motes(&self, band: &mut Band, shoal: &Shoal, light: u32, step: u32) {
        let (size, top) = (shoal.tuning().size, band.origin.y / self.scale.y);
        let place = |y: f32| y * MOTES as f32 / size.y;
        let (first, last) =
            (place(top - MOTE_REACH) - 1.0, place(top + band.height as f32 / self.scale.y + MOTE_REACH) + 2.0);
        for index in first as usize..(last as usize).min(MOTES) {
            let [x, y, radius, opacity] = water::mote(index, step, size, shoal.options().sunlight).to_array();
            let radius = 0.8 * radius * self.scale.x;
            paint_spot(
                band,
                vec2(x, y) * self.scale,
                vec2(2.0 * radius, 0.0),
                radius,
                palette::faded(light, 0.7 * opacity),
            );
        }
    }
}

/// A soft ellipse.
#[inline(never)]
fn paint_spot(band: &mut Band, center: Vec2, axis: Vec2, radius: f32, color: u32) {
    band.paint(&Mark { center, axis, length: radius, half_width: 1.0, colors: [0, color] }, |along, across| {
        let along = along + along - f32x4::ONE;
        let inside = saturate(f32x4::ONE - along * along - across * across);
        (inside * inside, f32x4::ONE)
    });
}

/// How far inside the outline a point is, in lengths: a spindle, and a forked tail.
#[inline(always)]
fn inside_fish(along: f32x4, offset: f32x4) -> f32x4 {
    let trunk = saturate(along * splat(1.0 / 0.86));
    let girth = splat(0.19) * trunk.sqrt() * (f32x4::ONE - trunk) + splat(0.012) * trunk;
    let fork = (splat(0.9) + offset - along) * splat(0.7);
    (girth.fast_max((along - splat(0.78)) * splat(0.42)) - offset).fast_min(fork).fast_min(along)
}

/// Likewise: a short body, and pointed wings that sweep back as they close.
#[inline(always)]
fn inside_bird(along: f32x4, offset: f32x4, flap: f32x4) -> f32x4 {
    let body = (along - splat(0.12)) * (splat(0.92) - along) * splat(0.5) - offset;
    let out = offset / mix(splat(0.45), splat(0.62), flap);
    let wing = splat(0.13) * (f32x4::ONE - out * out)
        - (along - splat(0.42) - out * out * (splat(0.2) - flap * splat(0.1))).abs();
    body.fast_max(wing)
}
