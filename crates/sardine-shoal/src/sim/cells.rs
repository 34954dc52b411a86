//! A grid over the shoal. Sorting the fish by cell makes the neighbours in each row one run of memory.

use super::school::School;
use crate::lanes::{Vec2x4, fit, splat, splat_int};
use kit::Vec2;
use std::ops::Range;
use wide::i32x4;

/// A row is as tall as a fish can see, and this many units of fixed point.
pub const ROW_UNITS: i32 = 1 << ROW_SHIFT;
const ROW_SHIFT: u32 = 6;
const COLUMN_SHIFT: u32 = 4;
/// Columns are narrow, so that a search can trim its runs closely.
pub const SIGHT_COLUMNS: usize = 1 << (ROW_SHIFT - COLUMN_SHIFT);
/// Empty columns on the right, so that no search has to check for the edge.
const SPARE_COLUMNS: usize = 3 * SIGHT_COLUMNS;
const LEAST_CELL_BUDGET: usize = 1 << 15;

#[derive(Default)]
pub struct Cells {
    origin: Vec2,
    pub units_per_px: f32,
    pub columns: usize,
    /// The index of each cell's first fish, row by row. The first row and the last are empty.
    pub starts: Vec<u32>,
    /// Each fish's cell, before the sort.
    keys: Vec<i32x4>,
}

impl Cells {
    pub fn make_room(&mut self, count: usize) {
        fit(&mut self.keys, count.div_ceil(4));
        fit(&mut self.starts, cell_budget(count));
    }

    /// A counting sort.
    pub fn sort(&mut self, school: &mut School, sight: f32) {
        let count = school.count();
        self.cover(school.bounds(), sight, cell_budget(count));
        for (index, fish) in school.blocks.iter().enumerate() {
            self.keys[index] = self.cell_of(fish.position);
        }

        // Counts go two places on. After the sum and the deal below, each cell's start is then in its own place.
        let (keys, starts) = (&bytemuck::cast_slice::<_, u32>(&self.keys)[..count], &mut self.starts[..]);
        for &key in keys {
            starts[key as usize + 2] += 1;
        }
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        for (block, keys) in school.blocks.iter().zip(keys.chunks(4)) {
            for (fish, &key) in block.split().iter().zip(keys) {
                let next = &mut starts[key as usize + 1];
                school.line[*next as usize] = *fish;
                *next += 1;
            }
        }
        school.regroup(count);
    }

    /// Positions in fixed point.
    #[inline(always)]
    pub fn units(&self, position: Vec2x4) -> [i32x4; 2] {
        let units = (position - Vec2x4::splat(self.origin)) * splat(self.units_per_px);
        [units.x.trunc_int(), units.y.trunc_int()]
    }

    #[inline(always)]
    fn cell_of(&self, position: Vec2x4) -> i32x4 {
        let [x, y] = self.units(position);
        (y >> ROW_SHIFT) * splat_int(self.columns as i32) + (x >> COLUMN_SHIFT)
    }

    /// The blocks that hold every fish between two heights.
    pub fn blocks_between(&self, top: f32, bottom: f32) -> Range<usize> {
        let start_of_row = |y: f32, rows_on: f32| {
            let row = ((y - self.origin.y) * self.units_per_px / ROW_UNITS as f32 + rows_on) as usize;
            self.starts[row.saturating_mul(self.columns).min(self.starts.len() - 1)] as usize
        };
        start_of_row(top, 0.0) / 4..start_of_row(bottom, 1.0).div_ceil(4)
    }

    /// Lays empty cells over a box. They grow if a thinly scattered shoal would need too many.
    fn cover(&mut self, [low, high]: [Vec2; 2], sight: f32, budget: usize) {
        let mut row_height = sight;
        let rows = loop {
            let extent = (high - low) / row_height;
            self.columns = ((extent.x + 2.0) * SIGHT_COLUMNS as f32) as usize + SPARE_COLUMNS;
            let rows = extent.y as usize + 4;
            if rows.saturating_mul(self.columns) <= budget {
                break rows;
            }
            row_height *= 1.25;
        };
        self.origin = low - 1.25 * row_height;
        self.units_per_px = ROW_UNITS as f32 / row_height;
        self.starts.clear();
        self.starts.resize(rows * self.columns, 0);
    }
}

fn cell_budget(count: usize) -> usize {
    count + LEAST_CELL_BUDGET
}
