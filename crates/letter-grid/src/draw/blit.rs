//! Stamps turned and scaled glyphs into pixels, four at a time.

use super::atlas::Atlas;
use super::look::Sprite;
use bytemuck::cast;
use kit::{Vec2, vec2};
use wide::{f32x4, i32x4, u16x8, u32x4};

pub const LANES: usize = 4;
const EVEN_BYTES: u32x4 = u32x4::splat(0x00ff_00ff);
const LOW_BYTE: u32x4 = u32x4::splat(0xff);

/// Pixels from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub left: i16,
    pub top: i16,
    pub right: i16,
    pub bottom: i16,
}

impl Bounds {
    /// The pixels of a canvas that a sprite may touch.
    #[inline(always)]
    pub fn of(sprite: &Sprite, canvas_size: Vec2) -> Self {
        let half_size = Vec2::from(sprite.glyph.size) / 2.0;
        let middle = sprite.center + sprite.turn.rotate(half_size - Vec2::from(sprite.glyph.pivot));
        let (turn, half_ink) = (sprite.turn.abs(), half_size - 0.5);
        let extent = vec2(turn.dot(half_ink), turn.y * half_ink.x + turn.x * half_ink.y) - 0.01;
        let edges =
            f32x4::from_array([middle.x - extent.x, middle.y - extent.y, middle.x + extent.x, middle.y + extent.y]);
        let limits = f32x4::from_array([canvas_size.x, canvas_size.y, canvas_size.x, canvas_size.y]);
        let [left, top, right, bottom] = whole(edges.fast_max(f32x4::ZERO).fast_min(limits)).to_array();
        Self { left: left as i16, top: top as i16, right: right as i16, bottom: bottom as i16 }
    }
}

/// Some rows of the canvas, as straight RGBA. Each has `LANES` spare pixels at its end.
pub struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub row_length: usize,
    pub top: i16,
    pub bottom: i16,
}

impl Band<'_> {
    #[inline(always)]
    pub fn stamp(&mut self, sprite: &Sprite, bounds: Bounds, atlas: &Atlas) {
        let Sprite { glyph, center, turn, color, boldness } = *sprite;
        let top = bounds.top.max(self.top);
        // From a pixel's centre back to the atlas, in 256ths of a texel from the glyph's first.
        let back = vec2(turn.x, -turn.y) * (256.0 / turn.length_squared());
        let first =
            back.rotate(vec2(bounds.left.into(), top.into()) + 0.5 - center) + (Vec2::from(glyph.pivot) - 0.5) * 256.0;
        let lanes = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let (mut row_u, mut row_v) = (lanes * back.x + first.x, lanes * back.y + first.y);
        // The glyph's outermost texels are empty, so clamping to them needs no branch.
        let [last_u, last_v] = glyph.size.map(|side| f32x4::splat(side * 256.0 - 257.0));
        let atlas_width = atlas.size[0] as usize;
        let texels = &atlas.bytes[4 * (glyph.corner[1] as usize * atlas_width + glyph.corner[0] as usize)..];
        let [red, green, blue, _] = whole(color * 255.0).to_array();
        let (tint, opacity) = ([u32x4::splat(red | blue << 16), u32x4::splat(green)], color.to_array()[3]);
        let (regular_opacity, bold_opacity) = (opacity * (1.0 - boldness), opacity * boldness);

        for y in top..bounds.bottom.min(self.bottom) {
            let row = &mut self.pixels[(y - self.top) as usize * self.row_length..];
            let (mut u, mut v) = (row_u, row_v);
            let mut x = bounds.left as usize;
            while x < bounds.right as usize {
                let Some(pixels) = row[x..].first_chunk_mut::<LANES>() else { break };
                let [at_u, at_v] = [u.fast_max(f32x4::ZERO).fast_min(last_u), v.fast_max(f32x4::ZERO).fast_min(last_v)];
                let around = Around::new(texels, atlas_width, whole(at_u), whole(at_v));
                let even = around.even_bytes(0);
                let (color, alpha) = if glyph.is_colored == 0.0 {
                    (tint, float(even & LOW_BYTE) * regular_opacity + float(even >> 16) * bold_opacity)
                } else {
                    straighten(even, around.even_bytes(8), opacity)
                };
                *pixels = over(color, alpha, u32x4::from_array(*pixels)).to_array();
                u += back.x * LANES as f32;
                v += back.y * LANES as f32;
                x += LANES;
            }
            row_u -= back.y;
            row_v += back.x;
        }
    }
}

/// The four texels around each of four points, and how far each point lies between them.
struct Around {
    upper: [u32x4; 2],
    lower: [u32x4; 2],
    shares: [u32x4; 2],
}

impl Around {
    #[inline(always)]
    fn new(texels: &[u8], row_length: usize, u: u32x4, v: u32x4) -> Self {
        let starts = (((v >> 8u32) * u32x4::splat(row_length as u32) + (u >> 8u32)) << 2u32).to_array();
        Self {
            upper: neighbours(texels, starts, 0),
            lower: neighbours(texels, starts, 4 * row_length),
            shares: [u & LOW_BYTE, v & LOW_BYTE],
        }
    }

    /// Filters red and blue, or after a shift of 8, green and alpha.
    #[inline(always)]
    fn even_bytes(&self, shift: u32) -> u32x4 {
        let Self { upper, lower, shares: [across, down] } = *self;
        let upper = mix((upper[0] >> shift) & EVEN_BYTES, (upper[1] >> shift) & EVEN_BYTES, across);
        let lower = mix((lower[0] >> shift) & EVEN_BYTES, (lower[1] >> shift) & EVEN_BYTES, across);
        mix(upper, lower, down)
    }
}

/// Four texels, and the four to their right.
#[inline(always)]
fn neighbours(texels: &[u8], [a, b, c, d]: [u32; 4], skip: usize) -> [u32x4; 2] {
    let [a, b, c, d] = [
        pair(texels, a as usize + skip),
        pair(texels, b as usize + skip),
        pair(texels, c as usize + skip),
        pair(texels, d as usize + skip),
    ];
    let ([a, a_right, b, b_right], [c, c_right, d, d_right]): ([u32; 4], [u32; 4]) = (cast([a, b]), cast([c, d]));
    [u32x4::from_array([a, b, c, d]), u32x4::from_array([a_right, b_right, c_right, d_right])]
}

#[inline(always)]
fn pair(texels: &[u8], start: usize) -> u64 {
    texels.get(start..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u64::from_le_bytes(*bytes))
}

/// Splits premultiplied texels into straight red with blue, green, and an alpha up to 255.
#[inline(always)]
fn straighten(red_blue: u32x4, green_alpha: u32x4, opacity: f32) -> ([u32x4; 2], f32x4) {
    let alpha = float(green_alpha >> 16);
    let gain = f32x4::splat(255.0) / alpha.fast_max(f32x4::ONE);
    let (red, blue) = (whole(float(red_blue & LOW_BYTE) * gain), whole(float(red_blue >> 16) * gain));
    ([red | blue << 16, whole(float(green_alpha & LOW_BYTE) * gain)], alpha * opacity)
}

/// Source-over in straight alpha, which is the form that `putImageData` takes.
#[inline(always)]
fn over([red_blue, green]: [u32x4; 2], alpha: f32x4, under: u32x4) -> u32x4 {
    let total = alpha + float(under >> 24) * (1.0 - alpha * (1.0 / 255.0));
    let share = whole(alpha * 256.0 / total.fast_max(f32x4::splat(0.001)));
    mix(under & EVEN_BYTES, red_blue, share) | mix((under >> 8) & LOW_BYTE, green, share) << 8 | whole(total) << 24
}

/// Mixes both halves of each lane by a share out of 256.
#[inline(always)]
fn mix(from: u32x4, to: u32x4, share: u32x4) -> u32x4 {
    let (from, to, share): (u16x8, u16x8, u16x8) = (cast(from), cast(to), cast(share | share << 16));
    cast(((from << 8) + (to - from) * share) >> 8)
}

#[inline(always)]
fn float(numbers: u32x4) -> f32x4 {
    cast::<_, i32x4>(numbers).round_float()
}

/// Rounds numbers from 0 to 2²². Adding 2²³ leaves the integer in the low bits, and beats wasm's checked conversion.
#[inline(always)]
fn whole(numbers: f32x4) -> u32x4 {
    cast::<_, u32x4>(numbers + 8_388_608.0) & u32x4::splat(0x3f_ffff)
}
