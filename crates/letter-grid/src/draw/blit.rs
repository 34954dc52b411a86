//! Stamps turned and scaled glyphs into pixels, four at a time.

use super::atlas::Atlas;
use super::glyph::Glyph;
use super::look::Sprite;
use crate::constants::{BOLD_CUT, BOLD_GAIN};
use bytemuck::cast;
use kit::lanes::whole;
use kit::math::{splat, splat_int};
use kit::{Vec2, vec2};
use wide::{f32x4, i32x4, u16x8, u32x4};

pub const LANES: usize = 4;
const EVEN_BYTES: u32x4 = u32x4::splat(0x00ff_00ff);
const LOW_BYTE: u32x4 = u32x4::splat(0xff);
/// Places in the atlas are in fixed point, with this many bits of a texel.
const FRACTION_BITS: u32 = 16;
const TEXEL: f32 = (1 << FRACTION_BITS) as f32;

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
    pub fn stamp(&mut self, sprite: &Sprite, bounds: Bounds, atlas: &Atlas) {
        let Sprite { glyph, center, turn, color, boldness } = *sprite;
        let top = bounds.top.max(self.top);
        // The way from a pixel's centre back to the glyph's texels.
        let back = vec2(turn.x, -turn.y) * (TEXEL / turn.length_squared());
        let first =
            back.rotate(vec2(bounds.left.into(), top.into()) + 0.5 - center) + (Vec2::from(glyph.pivot) - 0.5) * TEXEL;
        let (across_u, across_v) = (splat_int(back.x as i32), splat_int(back.y as i32));
        let lanes = i32x4::from_array([0, 1, 2, 3]);
        let (mut row_u, mut row_v) =
            (splat_int(first.x as i32) + lanes * across_u, splat_int(first.y as i32) + lanes * across_v);
        let sampler = Sampler::new(atlas, glyph);
        let [red, green, blue, _] = whole(color * splat(255.0)).to_array();
        let tint = [cast(splat_int(red | blue << 16)), cast(splat_int(green))];
        let opacity = color.to_array()[3];
        let (regular_opacity, bold_opacity) = (splat(opacity * (1.0 - boldness)), splat(opacity * boldness));
        let width = ((bounds.right - bounds.left) as usize).next_multiple_of(LANES);

        let alpha_of = |coverages: u32x4| {
            let bold = float(coverages >> 16) * splat(BOLD_GAIN) - splat(BOLD_CUT * 255.0);
            float(coverages & LOW_BYTE) * regular_opacity
                + bold.fast_max(f32x4::ZERO).fast_min(splat(255.0)) * bold_opacity
        };
        let bottom = bounds.bottom.min(self.bottom);

        // A film repaints every letter, and nearly all are at rest, where they need no filter.
        if glyph.is_colored == 0.0 && turn == Vec2::X && center == center.floor() {
            let [left, first_row] = (first / TEXEL + Vec2::from(glyph.corner)).to_array().map(|texel| texel as usize);
            let inked_width = splat_int((bounds.right - bounds.left).into());
            for y in top..bottom {
                let start = (y - self.top) as usize * self.row_length + bounds.left as usize;
                let texels =
                    &atlas.bytes.as_chunks::<4>().0[(first_row + (y - top) as usize) * atlas.size[0] as usize + left..];
                let mut columns = lanes;
                for (pixels, texels) in
                    self.pixels[start..start + width].as_chunks_mut().0.iter_mut().zip(texels.as_chunks::<LANES>().0)
                {
                    let coverages =
                        cast::<_, u32x4>(*texels) & EVEN_BYTES & cast::<_, u32x4>(inked_width.simd_gt(columns));
                    *pixels = over(tint, alpha_of(coverages), u32x4::from_array(*pixels)).to_array();
                    columns += splat_int(LANES as i32);
                }
            }
            return;
        }

        let mut y = top;
        while y < bottom {
            let start = (y - self.top) as usize * self.row_length + bounds.left as usize;
            let (mut u, mut v) = (row_u, row_v);
            for pixels in self.pixels[start..start + width].as_chunks_mut::<LANES>().0 {
                let spot = sampler.locate(u, v);
                let (color, alpha) = if glyph.is_colored == 0.0 {
                    (tint, alpha_of(sampler.coverages(&spot)))
                } else {
                    let (color, alpha) = sampler.colors(&spot);
                    (color, alpha * splat(opacity))
                };
                *pixels = over(color, alpha, u32x4::from_array(*pixels)).to_array();
                u += across_u << 2;
                v += across_v << 2;
            }
            row_u -= across_v;
            row_v += across_u;
            y += 1;
        }
    }
}

/// Filters one glyph's texels.
struct Sampler<'a> {
    /// From the glyph's first texel, and from the one below it. They are of one length, so one check serves both.
    rows: [&'a [[u8; 4]]; 2],
    row_length: i32x4,
    last: [i32x4; 2],
}

/// Four points: the texel above and to the left of each, and its shares of the way across and down to the next.
struct Spot {
    texels: [u32; 4],
    shares: [u32x4; 2],
}

impl<'a> Sampler<'a> {
    #[inline(always)]
    fn new(atlas: &'a Atlas, glyph: &Glyph) -> Self {
        let row_length = atlas.size[0] as usize;
        let upper = &atlas.bytes.as_chunks().0[glyph.corner[1] as usize * row_length + glyph.corner[0] as usize..];
        let lower = &upper[row_length..];
        let last = |side: f32| splat_int(((side as i32 - 1) << FRACTION_BITS) - 1);
        Self {
            rows: [&upper[..lower.len()], lower],
            row_length: splat_int(row_length as i32),
            last: [last(glyph.size[0]), last(glyph.size[1])],
        }
    }

    /// A glyph's outermost texels are empty, so points outside it are clamped, which needs no branch.
    #[inline(always)]
    fn locate(&self, u: i32x4, v: i32x4) -> Spot {
        let (u, v) = (u.max(i32x4::ZERO).min(self.last[0]), v.max(i32x4::ZERO).min(self.last[1]));
        Spot {
            texels: cast((v >> FRACTION_BITS) * self.row_length + (u >> FRACTION_BITS)),
            shares: [cast::<_, u32x4>(u >> 8u32) & LOW_BYTE, cast::<_, u32x4>(v >> 8u32) & LOW_BYTE],
        }
    }

    /// The regular and the bold coverage, in the two halves of each lane.
    #[inline(always)]
    fn coverages(&self, Spot { texels, shares: [across, down] }: &Spot) -> u32x4 {
        let [left, right] = self.mix_down(*texels, *down);
        mix(left, right, *across)
    }

    /// Straight red with blue, green, and an alpha up to 255.
    #[inline(always)]
    fn colors(&self, Spot { texels, shares: [across, down] }: &Spot) -> ([u32x4; 2], f32x4) {
        let left = self.mix_down(*texels, *down);
        let right = self.mix_down(cast(u32x4::from_array(*texels) + u32x4::ONE), *down);
        let (red_blue, green_alpha) = (mix(left[0], right[0], *across), mix(left[1], right[1], *across));
        let alpha = float(green_alpha >> 16);
        let gain = splat(255.0) / alpha.fast_max(f32x4::ONE);
        let (red, blue) = (unsigned(float(red_blue & LOW_BYTE) * gain), unsigned(float(red_blue >> 16) * gain));
        ([red | blue << 16, unsigned(float(green_alpha & LOW_BYTE) * gain)], alpha)
    }

    /// Mixes four texels with those below them: their even bytes, and their odd ones.
    #[inline(always)]
    fn mix_down(&self, texels: [u32; 4], share: u32x4) -> [u32x4; 2] {
        let (upper, lower) = (gather(self.rows[0], texels), gather(self.rows[1], texels));
        [mix(upper & EVEN_BYTES, lower & EVEN_BYTES, share), mix(odd_bytes(upper), odd_bytes(lower), share)]
    }
}

#[inline(always)]
fn gather(texels: &[[u8; 4]], [a, b, c, d]: [u32; 4]) -> u32x4 {
    let texel = |index: u32| u32::from_le_bytes(texels[index as usize]);
    u32x4::from_array([texel(a), texel(b), texel(c), texel(d)])
}

/// Source-over in straight alpha, which is the form that `putImageData` takes.
#[inline(always)]
fn over([red_blue, green]: [u32x4; 2], alpha: f32x4, under: u32x4) -> u32x4 {
    if !cast::<_, i32x4>(under >> 24u32).simd_gt(i32x4::ZERO).any() {
        return red_blue | green << 8 | unsigned(alpha) << 24;
    }
    let (total, share) = if cast::<_, i32x4>(under >> 24u32).simd_eq(splat_int(255)).all() {
        (splat(255.0), unsigned(alpha * splat(256.0 / 255.0)))
    } else {
        let total = alpha + float(under >> 24) * (f32x4::ONE - alpha * splat(1.0 / 255.0));
        (total, unsigned(alpha * splat(256.0) / total.fast_max(splat(0.001))))
    };
    mix(under & EVEN_BYTES, red_blue, share) | mix((under >> 8) & LOW_BYTE, green, share) << 8 | unsigned(total) << 24
}

/// Mixes both halves of each lane by a share out of 256.
#[inline(always)]
fn mix(from: u32x4, to: u32x4, share: u32x4) -> u32x4 {
    let (from, to, share): (u16x8, u16x8, u16x8) = (cast(from), cast(to), cast(share | share << 16));
    cast(((from << 8) + (to - from) * share) >> 8)
}

#[inline(always)]
fn odd_bytes(texels: u32x4) -> u32x4 {
    cast(cast::<_, u16x8>(texels) >> 8)
}

#[inline(always)]
fn float(numbers: u32x4) -> f32x4 {
    cast::<_, i32x4>(numbers).round_float()
}

/// Rounds numbers that are not negative.
#[inline(always)]
fn unsigned(numbers: f32x4) -> u32x4 {
    cast(whole(numbers))
}
