//! What each letter is, as opposed to how it moves.

use super::lattice::Lattice;
use crate::constants::FADE_MARGIN_PX;
use bytemuck::{Pod, Zeroable};
use kit::math::lerp;
use kit::{Obstacle, Rng, Vec2};
use std::ops::Range;

pub const MASS_RANGE: [f32; 2] = [0.6, 1.2];
/// Letters this much further from an obstacle than its margin can be thrown into it.
const THROW_PX: f32 = 100.0;

/// The alphabet and the text as glyph numbers. The alphabet's glyphs are numbered first.
#[derive(Default)]
pub struct Wording {
    pub alphabet: Vec<u16>,
    /// The number of different glyphs in the alphabet.
    pub alphabet_length: usize,
    pub text: Vec<u16>,
    pub right_to_left: bool,
    /// The stretches of `text` that are written the other way, in order.
    pub opposed_runs: Vec<Range<usize>>,
}

impl Wording {
    /// The glyph at a place along a row. An opposed run breaks into rows first, and each part is then turned round.
    fn glyph_in_row(&self, row_start: usize, along_row: usize, columns: usize) -> Option<&u16> {
        let index = (row_start + along_row).checked_rem(self.text.len())?;
        let run = self.opposed_runs.get(self.opposed_runs.partition_point(|run| run.end <= index));
        self.text.get(run.filter(|run| run.contains(&index)).map_or(index, |run| {
            index + (run.end - 1 - index).min(columns - 1 - along_row) - (index - run.start).min(along_row)
        }))
    }
}

/// One texel on the GPU.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Cell {
    pub glyph: f32,
    pub mass: f32,
    /// From 0 up to 1. It picks the hue, and where in the alphabet decoding starts.
    pub variety: f32,
    /// How far a picture thickens it, from 0 to 1.
    pub boldness: f32,
}

/// What a letter carries of a picture. One texel on the GPU.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Shade {
    pub color: [u8; 3],
    pub opacity: u8,
}

impl Cell {
    /// The glyph it shows while it decodes.
    #[inline(always)]
    pub fn decoded_glyph(&self, decoded_glyphs: f32, alphabet_length: usize) -> usize {
        (decoded_glyphs + self.variety * alphabet_length as f32) as usize % alphabet_length.max(1)
    }
}

/// Deals the letters. Each row has its own generator, so a letter does not depend on the size of the lattice.
pub fn deal(cells: &mut Vec<Cell>, lattice: &Lattice, wording: &Wording, seed: u32) {
    let mut seeds = Rng::with_seed(seed.into());
    cells.clear();
    cells.reserve_exact(lattice.count());
    for row in 0..lattice.rows {
        let mut rng = Rng::with_seed(seeds.u64(..));
        for column in 0..lattice.columns {
            let [pick, weight, variety] = [rng.f32(), rng.f32(), rng.f32()];
            let along_row = if wording.right_to_left { lattice.columns - 1 - column } else { column };
            let glyph = match wording.text.len() {
                0 => wording.alphabet.get((pick * wording.alphabet.len() as f32) as usize),
                _ => wording.glyph_in_row(row * lattice.columns, along_row, lattice.columns),
            };
            let mass = lerp(MASS_RANGE[0], MASS_RANGE[1], weight);
            cells.push(Cell { glyph: glyph.map_or(0.0, |glyph| f32::from(*glyph)), mass, variety, boldness: 0.0 });
        }
    }
}

/// The nearest obstacle as seen from a home. With it, a letter that is thrown toward the obstacle fades on the way.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Clearance {
    pub outward: [f32; 2],
    /// From the edge of the letter, not its centre.
    pub distance_px: f32,
    /// Fills the texel.
    unused: f32,
}

impl Clearance {
    /// Never more than the true distance, because obstacles are convex. Moving away gains nothing, since the letter
    /// may be heading under the next one.
    #[inline(always)]
    pub fn at_offset(&self, offset: Vec2) -> f32 {
        self.distance_px + offset.dot(self.outward.into()).min(0.0)
    }
}

pub fn survey(clearances: &mut Vec<Clearance>, lattice: &Lattice, obstacles: &[Obstacle], letter_radius_px: f32) {
    let far_px = FADE_MARGIN_PX + THROW_PX;
    clearances.clear();
    clearances.resize(lattice.count(), Clearance { distance_px: far_px, ..Clearance::zeroed() });
    for obstacle in obstacles {
        let extent = obstacle.half_size + far_px + letter_radius_px;
        let [columns, rows] = lattice.covering(obstacle.center - extent, obstacle.center + extent);
        for row in rows {
            for column in columns.clone() {
                let (home, nearest) = (lattice.home(column, row), &mut clearances[row * lattice.columns + column]);
                let (distance_px, outward) = obstacle.distance_and_outward(home);
                let distance_px = distance_px - letter_radius_px;
                if distance_px < nearest.distance_px {
                    *nearest = Clearance { outward: outward.into(), distance_px, unused: 0.0 };
                }
            }
        }
    }
}
