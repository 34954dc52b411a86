//! Where the letters' homes are.

use kit::{Vec2, math::clamp, vec2};
use std::ops::Range;

const MAX_LETTERS: f32 = 250_000.0;
/// A letter's motion takes two texels, and every WebGL2 device has textures of 2,048 a side.
const MAX_COLUMNS_AND_ROWS: Vec2 = vec2(1024.0, 2048.0);

/// Whole cells, centred in a box. Letters are numbered in rows from the top left.
#[derive(Clone, Copy, Default)]
pub struct Lattice {
    pub columns: usize,
    pub rows: usize,
    pub spacing: f32,
    pub first_home: Vec2,
    /// Whether the spacing is wider than was asked for.
    pub was_widened: bool,
}

impl Lattice {
    pub fn new(size: Vec2, wanted_spacing: f32) -> Self {
        let densest = (size.x * size.y / MAX_LETTERS).sqrt().max((size / MAX_COLUMNS_AND_ROWS).max_element());
        let spacing = wanted_spacing.max(densest);
        let counts = (size / spacing).floor().max(Vec2::ONE);
        let first_home = (size - (counts - 1.0) * spacing) / 2.0;
        Self {
            columns: counts.x as usize,
            rows: counts.y as usize,
            spacing,
            first_home,
            was_widened: spacing > wanted_spacing,
        }
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    pub fn shape(&self) -> [u32; 2] {
        [self.columns as u32, self.rows as u32]
    }

    #[inline(always)]
    pub fn home(&self, column: usize, row: usize) -> Vec2 {
        self.first_home + vec2(column as i32 as f32, row as i32 as f32) * self.spacing
    }

    /// The column and row of the home nearest to a point.
    pub fn nearest(&self, point: Vec2) -> [usize; 2] {
        let cell = (point - self.first_home) / self.spacing + 0.5;
        [clamp(cell.x, 0.0, self.columns as f32 - 1.0) as usize, clamp(cell.y, 0.0, self.rows as f32 - 1.0) as usize]
    }

    /// Columns and rows that include every home in a rectangle.
    pub fn covering(&self, top_left: Vec2, bottom_right: Vec2) -> [Range<usize>; 2] {
        let ([left, top], [right, bottom]) = (self.nearest(top_left), self.nearest(bottom_right));
        [left..right + 1, top..bottom + 1]
    }
}
