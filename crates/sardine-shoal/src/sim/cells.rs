//! A grid through the water. Sorting the fish by cell makes the neighbours in each row one run of memory.
//!
//! Cells are numbered along rows, then down slabs, and the numbers wrap. So a table that fits the ball also holds every
//! straggler, and far fish that share a cell are told apart by their distance.

use super::school::School;
use super::tuning::Tuning;
use crate::lanes::{Vec3x4, fit, splat, splat_int, whole};
use std::ops::Range;
use wide::i32x4;

/// A row is as tall and as deep as a fish can see, and this many units of fixed point.
pub const ROW_UNITS: i32 = 1 << ROW_SHIFT;
const ROW_SHIFT: u32 = 6;
/// Columns are narrower, so that a search can trim its runs.
const COLUMN_SHIFT: u32 = 5;
const SIGHT_COLUMNS: i32 = 1 << (ROW_SHIFT - COLUMN_SHIFT);
const LEAST_CELLS: usize = 1 << 13;
/// How wide and tall the grid is before it wraps, in ball radii.
const SPAN_RADII: [f32; 2] = [2.5, 2.2];

#[derive(Default)]
pub struct Cells {
    pub units_per_px: f32,
    per_row: i32,
    per_slab: i32,
    /// The index of each cell's first fish, for a power of two of cells, and then two spare entries.
    starts: Vec<u32>,
    /// Each fish's cell, and then its new index.
    keys: Vec<i32x4>,
}

impl Cells {
    pub fn make_room(&mut self, count: usize) {
        fit(&mut self.keys, 2 * count.div_ceil(8));
        fit(&mut self.starts, (2 * count).next_power_of_two().max(LEAST_CELLS) + 2);
    }

    /// A counting sort.
    pub fn sort(&mut self, school: &mut School, tuning: &Tuning) {
        let [across, down] = SPAN_RADII.map(|radii| (radii * tuning.ball_radius / tuning.sight).min(999.0) as i32 + 3);
        self.per_row = across * SIGHT_COLUMNS;
        self.per_slab = down * self.per_row;
        self.units_per_px = ROW_UNITS as f32 / tuning.sight;
        for (index, fish) in school.blocks.iter().enumerate() {
            self.keys[index] = self.cell_of(self.units(fish.position));
        }

        // Counts go two places on. After the sum and the deal below, each cell's start is then in its own place.
        let (keys, spare) = bytemuck::cast_slice_mut::<_, u32>(&mut self.keys).split_at_mut(school.count());
        let starts = &mut self.starts[..];
        starts.fill(0);
        for key in &*keys {
            starts[*key as usize + 2] += 1;
        }
        let mut total = 0;
        for pair in starts.as_chunks_mut::<2>().0 {
            *pair = [total + pair[0], total + pair[0] + pair[1]];
            total = pair[1];
        }
        for key in keys {
            let next = &mut starts[*key as usize + 1];
            *key = *next;
            *next += 1;
        }
        spare.iter_mut().zip(total..).for_each(|(key, index)| *key = index);
        school.reorder(bytemuck::cast_slice(&self.keys));
    }

    /// Positions in fixed point. A flat shoal lies in the middle of a slab.
    #[inline(always)]
    pub fn units(&self, position: Vec3x4) -> [i32x4; 3] {
        let units = position * splat(self.units_per_px);
        [whole(units.x), whole(units.y), whole(units.z) + splat_int(ROW_UNITS / 2)]
    }

    #[inline(always)]
    pub fn cell_of(&self, [x, y, z]: [i32x4; 3]) -> i32x4 {
        let row: i32x4 = (z >> ROW_SHIFT) * splat_int(self.per_slab) + (y >> ROW_SHIFT) * splat_int(self.per_row);
        (row + (x >> COLUMN_SHIFT)) & splat_int(self.cell_count() - 1)
    }

    /// How many fish are in these cells, or within sight of them along the row.
    #[inline(always)]
    pub fn count_beside(&self, [first, last]: [i32; 2]) -> usize {
        let start = |cell: i32| self.starts[cell.max(0).min(self.cell_count()) as usize];
        (start(last + SIGHT_COLUMNS + 1) - start(first - SIGHT_COLUMNS)) as usize
    }

    /// Lists runs of fish that hold, once each, all within sight of the cells from `first` to `last`.
    #[inline(always)]
    pub fn runs_near(&self, [first, last]: [i32; 2], runs: &mut Vec<Range<u32>>) {
        let (cells, mut cell) = (self.cell_count(), first - SIGHT_COLUMNS - self.per_slab - self.per_row);
        let full_circle = cell + cells;
        runs.clear();
        for slab in [-self.per_slab, 0, self.per_slab] {
            for row in [slab - self.per_row, slab, slab + self.per_row] {
                cell = cell.max(first + row - SIGHT_COLUMNS);
                let end = full_circle.min(last + row + SIGHT_COLUMNS + 1);
                while cell < end {
                    let from = cell & (cells - 1);
                    let to = cells.min(from + end - cell);
                    runs.push(self.starts[from as usize]..self.starts[to as usize]);
                    cell += to - from;
                }
            }
        }
    }

    #[inline(always)]
    fn cell_count(&self) -> i32 {
        self.starts.len() as i32 - 2
    }
}
