//! Reads a picture's pixels as what letters must add to their ground: light on a dark one, and ink on a light one.

use kit::math::splat;
use wide::f32x4;

/// This share of the pixels at each end may be clipped, so that one glint or speck does not set the range.
const CLIPPED_SHARE: f32 = 0.015;
/// A narrower range of tones is not stretched all the way, so a film can fade to black.
const LEAST_RANGE: f32 = 0.55;
/// A cut-out with a narrower range than this is a silhouette, and its alpha carries the shape.
const SILHOUETTE_RANGE: f32 = 0.3;
/// How far a pixel is pushed from the mean of its neighbours. It keeps eyes and outlines that are a letter wide.
const SHARPENING: f32 = 0.7;

pub struct Tones<'a> {
    pixels: &'a [[u8; 4]],
    columns: usize,
    /// Flips the colours' bits for dark letters.
    inversion: u32,
    floor: f32,
    gain: f32,
}

impl<'a> Tones<'a> {
    /// `pixels` are straight RGBA in rows.
    pub fn new(pixels: &'a [[u8; 4]], columns: usize, light_letters: bool) -> Self {
        let inversion = if light_letters { 0 } else { 0x00ff_ffff };
        let mut tones = Self { pixels, columns, inversion, floor: 0.0, gain: 1.0 };
        let (mut counts, mut opaque) = ([0u32; 256], 0);
        for index in 0..pixels.len() {
            let [red, green, blue, alpha] = tones.raw(index).to_array();
            if alpha > 0.5 {
                counts[usize::from((lightness([red, green, blue]) * 255.0 + 0.5) as u8)] += 1;
                opaque += 1;
            }
        }
        let [low, high] = [CLIPPED_SHARE, 1.0 - CLIPPED_SHARE].map(|share| level_at(&counts, share * opaque as f32));
        let (range, is_cut_out) = (high - low, opaque as f32 <= pixels.len() as f32 * (1.0 - CLIPPED_SHARE));
        let stretched = range.max(LEAST_RANGE);
        tones.gain = stretched.recip();
        tones.floor = match range {
            ..SILHOUETTE_RANGE if is_cut_out => high - stretched,
            ..LEAST_RANGE => low * (1.0 - stretched) / (1.0 - range),
            _ => low,
        };
        tones
    }

    /// Red, green, blue and alpha, each from 0 to 1.
    #[inline(always)]
    pub fn at(&self, column: usize, row: usize) -> [f32; 4] {
        let index = row * self.columns + column;
        let own = self.raw(index);
        let neighbour = |is_there: bool, index: usize| match self.pixels.get(index) {
            Some([.., 255]) if is_there => self.raw(index),
            _ => own,
        };
        let around = neighbour(column > 0, index.wrapping_sub(1))
            + neighbour(column + 1 < self.columns, index + 1)
            + neighbour(true, index.wrapping_sub(self.columns))
            + neighbour(true, index + self.columns);
        let sharp = own + (own - around * splat(0.25)) * splat(SHARPENING);
        let stretched = ((sharp - splat(self.floor)) * splat(self.gain)).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
        let [red, green, blue, _] = stretched.to_array();
        [red, green, blue, own.to_array()[3]]
    }

    #[inline(always)]
    fn raw(&self, index: usize) -> f32x4 {
        let [red, green, blue, alpha] = (u32::from_le_bytes(self.pixels[index]) ^ self.inversion).to_le_bytes();
        f32x4::from_array([red.into(), green.into(), blue.into(), alpha.into()]) * splat(1.0 / 255.0)
    }
}

/// The level, from 0 to 1, that this many of the counted pixels are below.
fn level_at(counts: &[u32; 256], rank: f32) -> f32 {
    let mut below = 0;
    let level = counts.iter().position(|count| {
        below += count;
        below as f32 > rank
    });
    level.unwrap_or_default() as f32 / 255.0
}

/// Rec. 709 luma.
#[inline(always)]
pub fn lightness([red, green, blue]: [f32; 3]) -> f32 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
