//! Paints two-toned marks into a band of premultiplied pixels, four at a time.

use crate::lanes::{hoisted, splat, splat_int, splat8, whole};
use bytemuck::cast;
use kit::Vec2;
use wide::{f32x4, i32x4, u16x8, u32x4};

/// The ends of a row are counted in parts of a pixel.
const FRACTION_BITS: u32 = 6;
/// A mark that is any nearer to level is taken to slant this much, which keeps those counts in range.
const LEAST_SLANT: f32 = 0.01;

/// A slanting rectangle to paint in. Lengths are canvas pixels.
pub struct Mark {
    pub center: Vec2,
    /// From its tail to its head.
    pub axis: Vec2,
    /// The unit across it, and how many of those it reaches to each side.
    pub length: f32,
    pub half_width: f32,
    /// Premultiplied RGBA bytes.
    pub colors: [u32; 2],
}

/// A rectangle of the canvas.
pub struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub origin: Vec2,
    /// Each row has at least three spare pixels beyond this, for marks to spill into.
    pub width: usize,
    pub stride: usize,
    pub height: usize,
}

impl Band<'_> {
    /// `shade` takes places from 0 at the head to 1 at the tail, and across. It gives their coverage, and the share of
    /// that in the second colour if not all.
    #[inline(always)]
    pub fn paint(&mut self, mark: &Mark, shade: impl Fn(f32x4, f32x4) -> (f32x4, Option<f32x4>)) {
        // From here on, whole numbers are the centres of pixels. Columns count from the canvas's edge and not the
        // band's, which varies, so that a fish is always rounded to the same pixels.
        let (center, axis) = (mark.center - Vec2::Y * self.origin - 0.5, mark.axis);
        let per_axis = 1.0 / (axis.length() + 1e-6);
        let (side, reach) = (axis.perp() * per_axis, mark.half_width * mark.length);
        let extent = 0.5 * axis.abs() + side.abs() * reach;
        let least = f32x4::from_array([self.origin.x, 0.0, self.origin.x, 0.0]);
        let limits =
            least + f32x4::from_array([self.width as f32, self.height as f32, self.width as f32, self.height as f32]);
        let first_column = whole(least).as_array()[0];
        let corners =
            f32x4::from_array([center.x - extent.x, center.y - extent.y, center.x + extent.x, center.y + extent.y]);
        let [left, top, right, bottom] =
            whole((corners + f32x4::ONE).fast_max(least).fast_min(limits).floor()).to_array();
        if left >= right {
            return;
        }
        // A slanting mark crosses only part of each row. Whole numbers find it sooner than floats would.
        let per_side = 1.0 / if side.x.abs() < LEAST_SLANT { LEAST_SLANT } else { side.x };
        let (slant, half_span, y) = (-side.y * per_side, reach * per_side.abs(), top as f32 - center.y);
        let middle = center.x + y * slant + 1.0;
        let ends = f32x4::from_array([middle - half_span, middle + half_span, slant, 0.0]);
        let [mut first, mut last, slant, _] = whole(ends * splat((1 << FRACTION_BITS) as f32)).to_array();

        let (along_per_px, across_per_px) = (-axis * (per_axis * per_axis), side / mark.length);
        let [along_per_x, along_per_y, across_per_x, across_per_y] =
            [splat(along_per_px.x), splat(along_per_px.y), splat(across_per_px.x), splat(across_per_px.y)];
        let (along_per_quad, across_per_quad) = (along_per_x * splat(4.0), across_per_x * splat(4.0));
        let x = f32x4::from_array([0.0, 1.0, 2.0, 3.0]) - splat(center.x);
        let mut row_along = x * along_per_x + splat(y) * along_per_y + f32x4::HALF;
        let mut row_across = x * across_per_x + splat(y) * across_per_y;
        let blender = Blender::new([Ink::new(mark.colors[0]), Ink::new(mark.colors[1])]);
        for row in top as usize..bottom as usize {
            let (start, end) = ((first >> FRACTION_BITS).max(left), (last >> FRACTION_BITS).min(right));
            let (mut column, x) = (start, f32x4::from_i32x4(splat_int(start)));
            let (mut along, mut across) = (row_along + x * along_per_x, row_across + x * across_per_x);
            while column < end {
                let (coverage, second) = shade(along, across);
                if let Some(pixels) =
                    self.pixels[row * self.stride + (column - first_column) as usize..].first_chunk_mut()
                {
                    *pixels = blender.blend(*pixels, coverage, second);
                }
                (column, along, across) = (column + 4, along + along_per_quad, across + across_per_quad);
            }
            (first, last) = (first + slant, last + slant);
            (row_along, row_across) = (row_along + along_per_y, row_across + across_per_y);
        }
    }

    /// Converts to the straight alpha that a canvas takes.
    pub fn unpremultiply(&mut self) {
        for pixels in self.pixels.as_chunks_mut::<4>().0 {
            let packed: i32x4 = cast(*pixels);
            let channel = |shift: u32| f32x4::from_i32x4((packed >> shift) & splat_int(255));
            let gain = splat(255.0) / channel(24).fast_max(f32x4::ONE);
            let straight = |shift: u32| whole((channel(shift) * gain).fast_min(splat(255.0))) << shift;
            *pixels = cast(straight(0) | straight(8) | straight(16) | (packed & splat_int(255 << 24)));
        }
    }
}

/// A colour split for blending: two 16-bit lanes a pixel hold red and blue, and two more green and alpha.
struct Ink {
    red_blue: u16x8,
    green_alpha: u16x8,
    /// Of 128.
    opacity: u16x8,
}

impl Ink {
    #[inline(always)]
    fn new(color: u32) -> Self {
        let lanes: u16x8 = cast(splat_int(color as i32));
        let opacity = (color >> 24) * 128 / 255;
        Self {
            red_blue: lanes & const { u16x8::splat(255) },
            green_alpha: lanes >> 8,
            opacity: cast(splat8(opacity as i16)),
        }
    }
}

/// Lays two inks over pixels.
struct Blender {
    inks: [Ink; 2],
    /// Adding 2²³ to a number leaves it, rounded, in the low bits.
    to_low_bits: f32x4,
    full_coverage: f32x4,
    all: u16x8,
    low_byte: u16x8,
}

impl Blender {
    #[inline(always)]
    fn new(inks: [Ink; 2]) -> Self {
        let (to_low_bits, full_coverage, all, low_byte) =
            hoisted((splat(8_388_608.0), splat(256.0), cast(splat8(256)), cast(splat8(255))));
        Self { inks, to_low_bits, full_coverage, all, low_byte }
    }

    #[inline(always)]
    fn blend(&self, pixels: [u32; 4], coverage: f32x4, second_share: Option<f32x4>) -> [u32; 4] {
        let doubled = |coverage: f32x4| -> u16x8 {
            let high: u32x4 = cast::<_, u32x4>(coverage + self.to_low_bits) << 16;
            cast::<u32x4, _>(high | high >> 16)
        };
        let ([first, second], coverage, below): (_, _, u16x8) =
            (&self.inks, coverage * self.full_coverage, cast(pixels));
        let of_second = doubled(second_share.map_or(coverage, |share| coverage * share));
        let (mut hidden, mut red_blue, mut green_alpha) =
            (of_second * second.opacity, of_second * second.red_blue, of_second * second.green_alpha);
        if second_share.is_some() {
            let of_first = doubled(coverage) - of_second;
            hidden += of_first * first.opacity;
            red_blue += of_first * first.red_blue;
            green_alpha += of_first * first.green_alpha;
        }
        let kept: u16x8 = self.all - (hidden >> 7);
        let red_blue = ((below & self.low_byte) * kept).saturating_add(red_blue);
        let green_alpha = ((below >> 8_u32) * kept).saturating_add(green_alpha);
        cast((red_blue >> 8_u32) | (green_alpha & !self.low_byte))
    }
}
