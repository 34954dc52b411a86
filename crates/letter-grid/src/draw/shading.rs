//! Gives each letter the glyph, weight, opacity and colour with which its cell averages to the picture's pixel.

use super::atlas::Atlas;
use super::look::has_light_letters;
use super::tones::{Tones, lightness};
use crate::options::{Mode, Options};
use crate::sim::Grid;
use crate::sim::cells::Shade;
use kit::lanes::whole;
use kit::math::{lerp, splat};
use wide::f32x4;

/// The share of the alphabet, by ink, from which a tone picks at random. One glyph to a tone would show as bands.
const CHOICE: f32 = 0.2;
/// The ink of the glyph for the faintest tone, as a share of that for the fullest. Opacity does the rest, because a
/// dim, whole letter hides less of the picture than a bright speck.
const LEAST_INK: f32 = 0.5;
/// Letters never cover their cells, so on a dark ground middle tones get extra, or the picture would be murky.
const MIDTONE_LIFT: f32 = 0.3;
/// Letters begin to thicken at this tone.
const THICKENING_TONE: f32 = 0.1;

pub fn shade(grid: &mut Grid, pixels: &[[u8; 4]], atlas: &Atlas, options: &Options) {
    let Grid { cells, shades, wording, lattice, .. } = grid;
    shades.clear();
    shades.resize(cells.len(), Shade::default());
    let has_dots = options.mode == Mode::Dots;
    let picks_glyphs = !has_dots && wording.text.is_empty();
    let glyphs: &[u16] = match () {
        () if has_dots => &[0],
        () if picks_glyphs => &wording.alphabet,
        () => &wording.text,
    };
    let ramp = by_ink(glyphs, atlas);
    if pixels.len() != cells.len() || ramp.is_empty() {
        return;
    }
    let choice = ramp.len() as f32 * CHOICE;
    let fullest = ramp.len() - 1 - choice as usize;
    let [full_ink, full_bold_ink] = atlas.inks[ramp[fullest].1];
    let light_letters = has_light_letters(options);
    let lift = if light_letters { MIDTONE_LIFT } else { 0.0 };
    let tones = Tones::new(pixels, lattice.columns, light_letters);
    for (index, (cell, shade)) in cells.iter_mut().zip(shades).enumerate() {
        let [red, green, blue, alpha] = tones.at(index % lattice.columns, index / lattice.columns);
        // A letter takes the pixel's colour at its purest, and its ink makes up the amount.
        let strongest = red.max(green).max(blue);
        let tone = lerp(lightness([red, green, blue]), strongest, options.tint);
        let tone = tone * (1.0 + lift * (1.0 - tone)) * alpha;
        if picks_glyphs {
            let least_ink = full_ink * lerp(LEAST_INK, 1.0, tone);
            let first = ramp.partition_point(|(ink, _)| *ink < least_ink).min(fullest);
            cell.glyph = ramp[first + (cell.variety * choice) as usize].1 as f32;
        }
        cell.boldness = ((tone - THICKENING_TONE) / (1.0 - THICKENING_TONE)).max(0.0);
        let [ink, bold_ink] = atlas.inks[if has_dots { 0 } else { cell.glyph as usize }];
        let opacity = (tone * full_bold_ink / lerp(ink, bold_ink, cell.boldness).max(f32::EPSILON)).min(1.0);
        // Black has no hue, so the addition makes it a grey.
        let pure = (f32x4::from_array([red, green, blue, 0.0]) + splat(0.01)) / splat(strongest + 0.01);
        let [red, green, blue, _] =
            whole(if light_letters { pure } else { f32x4::ONE - pure } * splat(255.0)).to_array();
        *shade = Shade { color: [red as u8, green as u8, blue as u8], opacity: (opacity * 255.0 + 0.5) as u8 };
    }
}

/// The different glyphs that have ink, each after its ink, from the lightest.
fn by_ink(glyphs: &[u16], atlas: &Atlas) -> Vec<(f32, usize)> {
    let mut ramp = Vec::new();
    for glyph in glyphs.iter().map(|glyph| usize::from(*glyph)) {
        let entry = (atlas.inks.get(glyph).map_or(0.0, |inks| inks[0]), glyph);
        // Inserted in order, because a sort links kilobytes.
        let place = ramp.partition_point(|other| *other < entry);
        if entry.0 > 0.0 && ramp.get(place) != Some(&entry) {
            ramp.insert(place, entry);
        }
    }
    ramp
}
