//! Paints round-capped strokes into a band of premultiplied pixels, four at a time.

use crate::lanes::{saturate, splat, splat_int, splat8, whole};
use bytemuck::cast;
use kit::Vec2;
use wide::{f32x4, i32x4, u16x8};

/// Lengths are canvas pixels.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub head: Vec2,
    pub to_tail: Vec2,
    /// At the widest, behind the head. It narrows to a waist, then swells a little for the tail.
    pub radius: f32,
    /// The width of the soft edge, outside the radius.
    pub feather: f32,
    /// Premultiplied RGBA bytes.
    pub color: u32,
    /// Whether it adds its light to what is below, rather than covering it.
    pub is_additive: bool,
}

/// A rectangle of the canvas.
pub struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub origin: Vec2,
    /// Each row has at least three spare pixels beyond this, for strokes to spill into.
    pub width: usize,
    pub stride: usize,
    pub height: usize,
}

impl Band<'_> {
    pub fn paint(&mut self, stroke: &Stroke) {
        let Stroke { to_tail, radius, feather, color, .. } = *stroke;
        // From here on, whole numbers are the centres of pixels.
        let head = stroke.head - self.origin - 0.5;
        // Beyond this, the coverage is under two levels.
        let reach = radius + 0.92 * feather;
        let low = head + to_tail.min(Vec2::ZERO) - reach + 1.0;
        let high = head + to_tail.max(Vec2::ZERO) + reach + 1.0;
        let (left, right) = (low.x.max(0.0), high.x.min(self.width as f32));
        // A slanting stroke crosses only part of each row.
        let length_squared = to_tail.length_squared() + 1e-6;
        let rise = if to_tail.y.abs() < 1e-3 { 1e-3 } else { to_tail.y };
        let (slant, half_span) = (to_tail.x / rise, reach * (length_squared.sqrt() + 1e-3) / rise.abs());

        let along_per_px = to_tail / length_squared;
        let (tail_x, tail_y, along_per_x) = (splat(to_tail.x), splat(to_tail.y), splat(along_per_px.x));
        let (girth, sharpness) = (splat(radius / feather), splat(1.0 / feather));
        let ink = Ink::new(color, stroke.is_additive);
        for row in low.y as usize..(high.y as usize).min(self.height) {
            let y = row as f32 - head.y;
            let middle = head.x + y * slant + 1.0;
            let (from, to) = (middle - half_span, middle + half_span);
            let (mut column, end) =
                (if from > left { from } else { left } as usize, if to < right { to } else { right } as usize);
            let mut x = splat(column as f32 - head.x) + f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
            let (along_at_head, y) = (splat(y * along_per_px.y), splat(y));
            while column < end {
                let along = saturate(x * along_per_x + along_at_head);
                let (off_x, off_y) = (x - along * tail_x, y - along * tail_y);
                let taper = splat(0.4) + along * (splat(5.0) + along * (splat(-12.4) + along * splat(7.7)));
                let inside = saturate(f32x4::ONE + girth * taper - (off_x * off_x + off_y * off_y).sqrt() * sharpness);
                if let Some(pixels) = self.pixels[row * self.stride + column..].first_chunk_mut() {
                    *pixels = ink.over(*pixels, inside * inside);
                }
                (column, x) = (column + 4, x + splat(4.0));
            }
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
    fn new(color: u32, is_additive: bool) -> Self {
        let lanes: u16x8 = cast(splat_int(color as i32));
        let opacity = if is_additive { 0 } else { (color >> 24) * 128 / 255 };
        Self {
            red_blue: lanes & const { u16x8::splat(255) },
            green_alpha: lanes >> 8,
            opacity: cast(splat8(opacity as i16)),
        }
    }

    #[inline(always)]
    fn over(&self, pixels: [u32; 4], coverage: f32x4) -> [u32; 4] {
        let coverage = whole(coverage * splat(256.0));
        let (coverage, below): (u16x8, u16x8) = (cast(coverage | coverage << 16), cast(pixels));
        let kept: u16x8 = const { u16x8::splat(256) } - ((coverage * self.opacity) >> 7);
        let red_blue = ((below & const { u16x8::splat(255) }) * kept).saturating_add(self.red_blue * coverage);
        let green_alpha = ((below >> 8_u32) * kept).saturating_add(self.green_alpha * coverage);
        cast((red_blue >> 8_u32) | (green_alpha & const { u16x8::splat(0xff00) }))
    }
}
