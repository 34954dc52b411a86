//! Turns a glyph as the browser drew it into the form that both engines sample.

use super::glyph::Glyph;
use crate::constants::{BOLD_CUT, BOLD_GAIN};
use kit::math::clamp;

const REGULAR: usize = 0;
const BOLD: usize = 2;
const ALPHA: usize = 3;
/// Reading a canvas back moves colours a little, and some browsers add noise on purpose.
const COLOR_TOLERANCE: u8 = 24;

/// `pen_level` is the grey in which the glyph was written. A glyph that shows any other colour has its own.
pub fn prepare(glyph: &mut Glyph, texels: &mut [[u8; 4]], row_length: usize, pen_level: u8, boldness_px: f32) {
    let ([left, top], [width, height]) = (glyph.corner.map(|px| px as usize), glyph.size.map(|px| px as usize));
    let corner = top * row_length + left;
    let mut each_texel = |visit: &mut dyn FnMut(&mut [u8; 4])| {
        for row in 0..height {
            texels[corner + row * row_length..][..width].iter_mut().for_each(&mut *visit);
        }
    };
    let mut is_colored = false;
    each_texel(&mut |[color @ .., alpha]| {
        is_colored |= *alpha > 127 && color.iter().any(|level| level.abs_diff(pen_level) > COLOR_TOLERANCE);
    });
    each_texel(&mut |[color @ .., alpha]| {
        for level in color {
            *level = if is_colored { (u32::from(*level) * u32::from(*alpha) / 255) as u8 } else { *alpha };
        }
    });
    if is_colored {
        glyph.is_colored = 1.0;
        return;
    }
    let mut left_to_grow = boldness_px;
    while left_to_grow > 0.0 {
        let share = (left_to_grow.min(1.0) * 256.0) as u32;
        for row in 0..height {
            thicken(&mut texels[corner + row * row_length..], 1, width, share);
        }
        for column in 0..width {
            thicken(&mut texels[corner + column..], row_length, height, share);
        }
        left_to_grow -= 1.0;
    }
    for row in 0..height {
        let line = &mut texels[corner + row * row_length..][..width];
        for index in 1..width {
            [line[index - 1][REGULAR + 1], line[index - 1][BOLD + 1]] = [line[index][REGULAR], line[index][BOLD]];
        }
    }
}

/// How many texels a prepared glyph covers, when regular and when bold.
pub fn ink(glyph: &Glyph, texels: &[[u8; 4]], row_length: usize) -> [f32; 2] {
    let ([left, top], [width, height]) = (glyph.corner.map(|px| px as usize), glyph.size.map(|px| px as usize));
    let [mut regular, mut bold] = [0.0; 2];
    for row in top..top + height {
        for texel in &texels[row * row_length + left..][..width] {
            let share = |channel: usize| f32::from(texel[channel]) / 255.0;
            let is_colored = glyph.is_colored > 0.0;
            regular += share(if is_colored { ALPHA } else { REGULAR });
            bold += if is_colored { share(ALPHA) } else { clamp(share(BOLD) * BOLD_GAIN - BOLD_CUT, 0.0, 1.0) };
        }
    }
    [regular, bold]
}

/// Moves the edges along one line of the bold coverage outward, by `share` 256ths of a texel.
fn thicken(texels: &mut [[u8; 4]], stride: usize, length: usize, share: u32) {
    let mut before = 0;
    for index in 1..length - 1 {
        let (here, after) = (texels[index * stride][BOLD], texels[(index + 1) * stride][BOLD]);
        let gain = u32::from(before.max(after).saturating_sub(here)) * share / 256;
        texels[index * stride][BOLD] = here + gain as u8;
        before = here;
    }
}
