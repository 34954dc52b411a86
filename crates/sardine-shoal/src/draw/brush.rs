//! How fish, birds and motes become pixels in wasm. `fish.frag.glsl` draws the same outlines.

use super::palette::{self, BACK_LIGHT, Palette, TONES};
use super::raster::{Band, Mark};
use super::sprites::{BLURS_ABOVE_SCALE, GLOWS_ABOVE_LIGHT, Sprite};
use super::water::{self, MOTE_REACH, MOTES};
use crate::lanes::{hoisted, mix, saturate, splat, whole, within};
use crate::options::Creature;
use crate::sim::Shoal;
use kit::math::lerp;
use kit::{Vec2, vec2};
use wide::f32x4;

/// Half the width of each, in lengths. A fish also needs room for its tail's swing.
const FISH_HALF_WIDTH: f32 = 0.088;
/// Half way between the furthest that the tail and the trunk swing.
const SWING_MIDDLE: f32 = 0.134;
const BIRD_HALF_WIDTH: f32 = 0.62;
const HALO_HALF_WIDTH: f32 = 0.36;
const HALO_LENGTH: f32 = 1.2;
const BLUR_PER_LENGTH: f32 = 0.1;
const HALO_OPACITY: f32 = 0.13;
/// Of 255.
const FAINTEST_ALPHA: f32 = 2.5;
/// A fish has an eye when it is longer than this many pixels.
const EYE_FROM_PIXELS: f32 = 35.0;
/// A fish is a plain spindle, which is far quicker to paint, when it is below this scale or this many pixels long.
const PLAIN_BELOW_SCALE: f32 = 0.97;
const PLAIN_BELOW_PIXELS: f32 = 7.0;
/// Its half width in lengths, and its light against a dull flank's.
const PLAIN_HALF_WIDTH: f32 = 0.062;
const PLAIN_LIGHT: f32 = 0.82;

pub struct Brush {
    /// Pixels per px.
    scale: Vec2,
    palette: Palette,
    glow: u32,
    glow_strength: f32,
    blurs_from_px: f32,
    plain_below_pixels: f32,
    is_bird: bool,
    body: Body,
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
            body: hoisted(BODY),
            plain_below_pixels: (PLAIN_BELOW_SCALE * shoal.fish_length() * scale.x).max(PLAIN_BELOW_PIXELS),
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
        if self.is_bird { BIRD_HALF_WIDTH } else { FISH_HALF_WIDTH + 0.32 * swung.abs() }
    }

    pub fn paint_fish(&self, band: &mut Band, sprite: &Sprite) {
        let ([x, y, axis_x, axis_y], [length_px, light, opacity, swung]) =
            (sprite.place.to_array(), sprite.look.to_array());
        let tones = whole(
            f32x4::from_array([light * light * BACK_LIGHT, light, light * lerp(PLAIN_LIGHT, 1.0, light * light), 0.0])
                * splat((TONES - 1) as f32),
        );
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
                (saturate(inside_bird(along, across.abs(), swung) * sharpness + splat(0.5)), None)
            });
        }
        if length < self.plain_below_pixels {
            // An outline of along · (1 - along)², whose greatest value is 4/27.
            let (girth, body) = (splat(PLAIN_HALF_WIDTH * 6.75), &self.body);
            let mark = Mark { half_width: PLAIN_HALF_WIDTH + 0.5 / length, colors: [0, tone(2)], ..mark };
            return band.paint(&mark, |along, across| {
                let ahead = body.one - along;
                let inside = (girth * along * ahead * ahead - across.abs()).fast_min(ahead);
                (body.saturate(inside * sharpness + body.half), None)
            });
        }
        // The back is the upper side. A fish that heads up or down, is flashing or is tiny shows less of it.
        let upright = within(splat(3.0 * axis_x / length_px), f32x4::ONE);
        let (tilt, pale) = (splat(22.0) * upright, splat(0.45 + 0.4 * light * light + 4.0 / length));
        // The tail swings far to one side and the trunk a little to the other, so the mark is centred between them.
        let [swing, shift] = [sprite.look.as_array()[3], SWING_MIDDLE * length / (mark.axis.length() + 1e-6)];
        let bent = Mark {
            center: mark.center + mark.axis.perp() * (swing * shift),
            half_width: mark.half_width - SWING_MIDDLE * swing.abs(),
            ..mark
        };
        band.paint(&bent, |along, across| {
            let (body, from_bend) = (&self.body, along - self.body.bend[0]);
            let across = across - swung * (from_bend * from_bend - body.bend[1]);
            let flank = (across * tilt + pale).fast_min(body.tail_shade[0] - along * body.tail_shade[1]);
            (body.saturate(body.inside(along, across.abs()) * sharpness + body.half), Some(body.saturate(flank)))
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

/// A soft ellipse. Its rim is too faint to see, and so is not painted.
#[inline(never)]
fn paint_spot(band: &mut Band, center: Vec2, axis: Vec2, radius: f32, color: u32) {
    let faintest = FAINTEST_ALPHA / (color >> 24) as f32;
    let squared_share = 1.0 - faintest.sqrt();
    if squared_share <= 0.0 {
        return;
    }
    let share = squared_share.sqrt();
    let mark = Mark { center, axis: axis * share, length: radius, half_width: share, colors: [0, color] };
    let (stretch, middle, one) = (splat(2.0 * share), splat(share), hoisted(f32x4::ONE));
    let faintest = splat(faintest);
    band.paint(&mark, |along, across| {
        let along = along * stretch - middle;
        let inside = (one - along * along - across * across).fast_max(f32x4::ZERO);
        ((inside * inside - faintest).fast_max(f32x4::ZERO), None)
    });
}

/// A fish's proportions, in lengths.
struct Body {
    /// The point that the spine bends about, and how far that lies from the middle of the mark.
    bend: [f32x4; 2],
    /// Where the trunk ends, its girth, and its girth at that end.
    trunk: [f32x4; 3],
    /// Where the tail starts, how it widens, and where it forks.
    tail: [f32x4; 3],
    /// The flank's share toward the tail is the first, less the second for each length.
    tail_shade: [f32x4; 2],
    half: f32x4,
    one: f32x4,
}

const BODY: Body = Body {
    bend: [f32x4::splat(0.385), f32x4::splat(0.0552 + SWING_MIDDLE)],
    trunk: [f32x4::splat(0.86), f32x4::splat(0.238), f32x4::splat(0.014)],
    tail: [f32x4::splat(0.78), f32x4::splat(0.42), f32x4::splat(0.9)],
    tail_shade: [f32x4::splat(3.0), f32x4::splat(2.7)],
    half: f32x4::HALF,
    one: f32x4::ONE,
};

impl Body {
    /// How far inside the outline a point is: a spindle, and a forked tail.
    #[inline(always)]
    fn inside(&self, along: f32x4, offset: f32x4) -> f32x4 {
        let ([end, girth, wrist], [tail, widening, fork]) = (self.trunk, self.tail);
        let trunk = along.fast_max(f32x4::ZERO).fast_min(end);
        let girth = girth * trunk.sqrt() * (end - trunk) + wrist * trunk;
        (girth.fast_max((along - tail) * widening) - offset).fast_min(fork + offset - along).fast_min(along)
    }

    #[inline(always)]
    fn saturate(&self, value: f32x4) -> f32x4 {
        value.fast_max(f32x4::ZERO).fast_min(self.one)
    }
}

/// How far inside a bird a point is, in lengths: a short body, and pointed wings that sweep back as they close.
#[inline(always)]
fn inside_bird(along: f32x4, offset: f32x4, flap: f32x4) -> f32x4 {
    let body = (along - splat(0.12)) * (splat(0.92) - along) * splat(0.5) - offset;
    let out = offset / mix(splat(0.45), splat(0.62), flap);
    let wing = splat(0.13) * (f32x4::ONE - out * out)
        - (along - splat(0.42) - out * out * (splat(0.2) - flap * splat(0.1))).abs();
    body.fast_max(wing)
}
