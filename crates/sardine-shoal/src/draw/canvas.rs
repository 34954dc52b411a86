//! The Canvas2D renderer. It rasterises in wasm, which costs a fraction of having the browser stroke the same paths.
//!
//! The canvas is cut into bands, so the pixel buffer stays small. A band is repainted only where fish are or just
//! were, except when its turn comes for new water.

use super::easing::STREAK_PX;
use super::palette::{self, BUCKETS, Palette};
use super::raster::{Band, Stroke};
use super::sprites::{GLOWS_ABOVE_LIGHT, LAYERS, Sprites, light_and_fading};
use super::water::{self, MOTE_REACH, MOTES, STEPS_PER_SHADING, Water};
use crate::lanes::{fit, splat, splat_int};
use crate::sim::Shoal;
use host::{Context2d, View};

use kit::{Vec2, vec2};
use wasm_bindgen::Clamped;
use web_sys::ImageData;
use wide::{f32x4, i32x4};

const BANDS: usize = 16;
/// The water is sampled once in four pixels, four samples at a time.
const CHUNK_PIXELS: usize = 16;
/// In fish lengths.
const BODY_RADIUS: f32 = 0.066;
const HALO_FEATHER: f32 = 0.3;
const ANTIALIAS_PIXELS: f32 = 0.9;

/// Columns of the canvas, in chunks.
#[derive(Clone, Copy, Default)]
struct Span {
    start: usize,
    end: usize,
}

impl Span {
    const EMPTY: Self = Self { start: usize::MAX, end: 0 };

    fn including(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

/// Turns a view of the shoal into bands of pixels.
#[derive(Default)]
pub struct Painter {
    pixels: Vec<i32x4>,
    samples: Vec<i32x4>,
    /// For each band, one bit a sprite: whether it reaches into the band.
    members: Vec<u32>,
    /// What each band shows now: where its fish are, and the step of its water.
    shown: [Option<(Span, u32)>; BANDS],
}

impl Painter {
    /// Hands each changed rectangle to `show`, with straight alpha.
    pub fn paint(&mut self, shoal: &Shoal, sprites: &Sprites, view: &View, show: &mut dyn FnMut(&Band)) {
        let [width, height] = view.pixels.map(|pixels| pixels as usize);
        let (band_height, chunks) = (height.div_ceil(BANDS), width.div_ceil(CHUNK_PIXELS));
        let words = sprites.slots.len().div_ceil(32);
        fit(&mut self.pixels, band_height * (4 * chunks + 1));
        fit(&mut self.samples, chunks);
        self.members.clear();
        fit(&mut self.members, BANDS * words);

        let (water, brush) = (Water::new(shoal.options(), view.size), Brush::new(shoal, sprites, view.scale()));
        let spans = self.assign(sprites, &brush, band_height, words);
        for (index, &fish_span) in spans.iter().enumerate() {
            let top = index * band_height;
            // Bands take turns, so that every frame costs the same.
            let water_step = shoal.steps().wrapping_sub(shoal.steps().wrapping_add(index as u32) % STEPS_PER_SHADING);
            let span = match self.shown[index].replace((fish_span, water_step)) {
                Some((old_span, old_step)) if old_step == water_step || shoal.options().sunlight == 0.0 => {
                    old_span.including(fish_span)
                }
                _ => Span { start: 0, end: chunks },
            };
            let (start, end) = (span.start, span.end.min(chunks));
            if start >= end || top >= height {
                continue;
            }

            let (rows, quads) = (band_height.min(height - top), 4 * (end - start) + 1);
            let (pixels, samples) = (&mut self.pixels[..rows * quads], &mut self.samples[start..end]);
            let origin = vec2((start * CHUNK_PIXELS) as f32, top as f32);
            for row in 0..rows {
                let first = (origin + vec2(2.0, row as f32 + 0.5)) / vec2(width as f32, height as f32);
                water.shade(samples, first, 4.0 / width as f32, (top + row) as u32, water_step);
                for (quad, sample) in pixels[row * quads..].iter_mut().zip(bytemuck::cast_slice(samples)) {
                    *quad = splat_int(*sample);
                }
            }
            let pixels = bytemuck::cast_slice_mut(pixels);
            let mut band = Band { pixels, origin, width: 4 * (quads - 1), stride: 4 * quads, height: rows };
            brush.paint_motes(&mut band, shoal, water_step);
            for (word, &members) in self.members[index * words..][..words].iter().enumerate() {
                let mut members = members;
                while members != 0 {
                    let slot = 32 * word + members.trailing_zeros() as usize;
                    brush.paint_fish(&mut band, sprites.slots[slot], slot / sprites.slots_per_layer);
                    members &= members - 1;
                }
            }
            if !water.is_opaque() {
                band.unpremultiply();
            }
            show(&band);
        }
    }

    /// Notes which bands each fish reaches into, and returns the columns that the fish take up in each.
    fn assign(&mut self, sprites: &Sprites, brush: &Brush, band_height: usize, words: usize) -> [Span; BANDS] {
        let mut spans = [Span::EMPTY; BANDS];
        let (chunk, band) = (1.0 / CHUNK_PIXELS as f32, 1.0 / band_height as f32);
        let (reach, cell) = (brush.reach(), f32x4::from_array([chunk, band, chunk, band]));
        let scale = f32x4::from_array([brush.scale.x, brush.scale.y, brush.scale.x, brush.scale.y]) * cell;
        let margins =
            f32x4::from_array([-reach, -reach, reach, reach]) * cell + f32x4::from_array([0.0, 0.0, 1.0, 1.0]);
        for (slot, sprite) in sprites.slots.iter().enumerate() {
            let [x, y, ..] = sprite.to_array();
            let corners = (f32x4::from_array([x, y, x, y]) * scale + margins).fast_max(f32x4::ZERO);
            let [start, top, end, bottom] = corners.trunc_int().to_array();
            for (band, span) in (top as usize..bottom as usize).zip(&mut spans[(top as usize).min(BANDS)..]) {
                self.members[band * words + slot / 32] |= 1 << (slot % 32);
                *span = span.including(Span { start: start as usize, end: end as usize });
            }
        }
        spans
    }
}

/// How fish and motes become strokes.
pub struct Brush {
    scale: Vec2,
    /// For each layer, in px.
    lengths: [f32; LAYERS],
    longest_streak_px: f32,
    palette: Palette,
    glow: f32x4,
    /// For the two brightest buckets.
    halos: [u32; 2],
}

impl Brush {
    pub fn new(shoal: &Shoal, sprites: &Sprites, scale: Vec2) -> Self {
        let options = shoal.options();
        let glow = palette::glow(options);
        let halo = |strength: f32| palette::bytes(glow * splat((strength * options.glow).min(1.0)));
        let longest_streak_px = if sprites.easing.is_any() { STREAK_PX } else { 0.0 };
        Self {
            scale,
            lengths: sprites.lengths,
            longest_streak_px,
            palette: sprites.palette,
            glow,
            halos: [halo(0.07), halo(0.15)],
        }
    }

    /// How far from its centre a fish can mark the canvas.
    pub fn reach(&self) -> f32 {
        (self.lengths[LAYERS - 1] * (0.3 + BODY_RADIUS + HALO_FEATHER) + self.longest_streak_px / 2.0) * self.scale.x
            + ANTIALIAS_PIXELS
            + 1.0
    }

    pub fn paint_fish(&self, band: &mut Band, sprite: f32x4, layer: usize) {
        let [x, y, heading_x, heading_y] = sprite.to_array();
        let magnitude = vec2(heading_x, heading_y).length();
        if magnitude == 0.0 {
            return;
        }
        let (center, (light, fading)) = (vec2(x, y) * self.scale, light_and_fading(magnitude));
        let length = self.lengths[layer % LAYERS] * self.scale.x;
        let to_tail = vec2(heading_x, heading_y) * (-0.86 * (length + fading * STREAK_PX * self.scale.x) / magnitude);
        // Rounded up, because a stroke stands for the bright flank.
        let bucket = ((light * (BUCKETS - 1) as f32 + 0.8) as usize).min(BUCKETS - 1);
        let color = palette::faded(self.palette[layer % LAYERS][bucket], 1.0 - fading);
        let radius = BODY_RADIUS * length;
        let body = Stroke {
            head: center - 0.5 * to_tail,
            to_tail,
            radius,
            feather: ANTIALIAS_PIXELS,
            color,
            is_additive: false,
        };
        band.paint(&body);
        let color = palette::faded(self.halos[bucket / (BUCKETS - 1)], 1.0 - fading);
        if light > GLOWS_ABOVE_LIGHT && color != 0 {
            let (head, to_tail) = (center - 0.35 * to_tail, 0.6 * to_tail);
            band.paint(&Stroke { head, to_tail, feather: HALO_FEATHER * length, color, is_additive: true, ..body });
        }
    }

    fn paint_motes(&self, band: &mut Band, shoal: &Shoal, step: u32) {
        let (size, top) = (shoal.tuning().size, band.origin.y / self.scale.y);
        let place = |y: f32| y * MOTES as f32 / size.y;
        let (first, last) =
            (place(top - MOTE_REACH) - 1.0, place(top + band.height as f32 / self.scale.y + MOTE_REACH) + 2.0);
        for index in first as usize..(last as usize).min(MOTES) {
            let [x, y, radius, opacity] = water::mote(index, step, size, shoal.options().sunlight).to_array();
            let (head, color) = (vec2(x, y) * self.scale, palette::bytes(self.glow * splat(opacity)));
            band.paint(&Stroke {
                head,
                to_tail: Vec2::ZERO,
                radius: 0.0,
                feather: radius * self.scale.x,
                color,
                is_additive: false,
            });
        }
    }
}

pub struct CanvasRenderer {
    context: Context2d,
    painter: Painter,
}

impl CanvasRenderer {
    pub fn new(context: Context2d) -> Self {
        Self { context, painter: Painter::default() }
    }

    pub fn invalidate(&mut self) {
        self.painter.shown = [None; BANDS];
    }

    pub fn draw(&mut self, shoal: &Shoal, sprites: &Sprites, view: &View) {
        self.painter.paint(shoal, sprites, view, &mut |band| {
            let bytes = Clamped(bytemuck::cast_slice(band.pixels));
            if let Ok(image) = ImageData::new_with_u8_clamped_array(bytes, band.stride as u32) {
                let _ = self.context.put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
                    &image,
                    band.origin.x.into(),
                    band.origin.y.into(),
                    0.0,
                    0.0,
                    band.width as f64,
                    band.height as f64,
                );
            }
        });
    }
}
