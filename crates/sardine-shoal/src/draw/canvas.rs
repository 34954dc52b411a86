//! The Canvas2D renderer. It rasterises in wasm, which costs a fraction of having the browser stroke the same paths.
//!
//! The canvas is cut into bands, so the pixel buffer stays small. A band is repainted only where fish are or just
//! were, except when its turn comes for new water.

use super::brush::Brush;
use super::palette;
use super::raster::Band;
use super::sprites::Sprites;
use super::water::{STEPS_PER_SHADING, Water};
use crate::lanes::{fit, splat_int};
use crate::sim::Shoal;
use host::{Context2d, View};
use kit::vec2;
use wasm_bindgen::Clamped;
use web_sys::ImageData;
use wide::{f32x4, i32x4};

const BANDS: usize = 8;
/// The water is sampled once in 4 × 2 pixels, four samples at a time.
const CHUNK_PIXELS: usize = 16;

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
    /// The whole canvas's water, each band as of its own step.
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
        let words = sprites.far_to_near.len().div_ceil(32);
        fit(&mut self.pixels, band_height * (4 * chunks + 1));
        let band_samples = band_height.div_ceil(2) * chunks;
        fit(&mut self.samples, BANDS * band_samples);
        self.members.clear();
        fit(&mut self.members, BANDS * words);

        let (water, brush) = (Water::new(shoal, sprites), Brush::new(shoal, view.scale()));
        let spans = self.assign(sprites, &brush, band_height, words);
        for (index, &fish_span) in spans.iter().enumerate() {
            let top = index * band_height;
            // Bands take turns, so that every frame costs the same.
            let water_step = shoal.steps().wrapping_sub(shoal.steps().wrapping_add(index as u32) % STEPS_PER_SHADING);
            let samples = &mut self.samples[index * band_samples..][..band_samples];
            let span = match self.shown[index].replace((fish_span, water_step)) {
                Some((old_span, old_step)) if old_step == water_step || shoal.options().sunlight == 0.0 => {
                    old_span.including(fish_span)
                }
                _ => {
                    for (pair, samples) in samples.chunks_exact_mut(chunks).enumerate() {
                        let row = (top + 2 * pair).min(height - 1);
                        let first = vec2(2.0, row as f32 + 1.0) / vec2(width as f32, height as f32);
                        water.shade(samples, first, 4.0 / width as f32, row as u32 / 2, water_step);
                    }
                    Span { start: 0, end: chunks }
                }
            };
            let (start, end) = (span.start, span.end.min(chunks));
            if start >= end || top >= height {
                continue;
            }

            let (rows, quads) = (band_height.min(height - top), 4 * (end - start) + 1);
            let pixels = &mut self.pixels[..rows * quads];
            let origin = vec2((start * CHUNK_PIXELS) as f32, top as f32);
            for row in 0..rows {
                let samples = &samples[row / 2 * chunks..][start..end];
                for (chunk, four) in pixels[row * quads..].as_chunks_mut().0.iter_mut().zip(samples) {
                    let [a, b, c, d] = four.to_array();
                    *chunk = [splat_int(a), splat_int(b), splat_int(c), splat_int(d)];
                }
            }
            let pixels = bytemuck::cast_slice_mut(pixels);
            let mut band = Band { pixels, origin, width: 4 * (quads - 1), stride: 4 * quads, height: rows };
            brush.paint_motes(&mut band, shoal, palette::bytes(water.mote_color), water_step);
            for (word, &members) in self.members[index * words..][..words].iter().enumerate() {
                let mut members = members;
                while members != 0 {
                    let slot = 32 * word + members.trailing_zeros() as usize;
                    brush.paint_fish(&mut band, &sprites.far_to_near[slot]);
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
        let per_cell = f32x4::from_array([chunk, band, chunk, band]);
        for (slot, sprite) in sprites.far_to_near.iter().enumerate() {
            let corners =
                (brush.bounds(sprite) * per_cell + f32x4::from_array([0.0, 0.0, 1.0, 1.0])).fast_max(f32x4::ZERO);
            let [start, top, end, bottom] = corners.trunc_int().to_array();
            for (band, span) in (top as usize..bottom as usize).zip(&mut spans[(top as usize).min(BANDS)..]) {
                self.members[band * words + slot / 32] |= 1 << (slot % 32);
                *span = span.including(Span { start: start as usize, end: end as usize });
            }
        }
        spans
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
