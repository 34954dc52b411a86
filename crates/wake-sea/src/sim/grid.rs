//! How a box is divided into cells.

use kit::{Vec2, vec2};

/// The cosine transform takes this many columns at once, and the short side grows in steps of at least as many.
pub const BLOCK_CELLS: u32 = 16;

/// Cells need not be square, so a small change of the box keeps their number.
#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    /// The box, in CSS pixels.
    pub size: Vec2,
    pub cells: [u32; 2],
}

impl Grid {
    /// Each side is the nearest power of two.
    pub fn for_deep(size: Vec2, resolution: u32) -> Self {
        let nearest = |cells: f32| ((cells * std::f32::consts::FRAC_1_SQRT_2) as u32).next_power_of_two();
        Self::rounded(size, nearest(resolution as f32), &nearest)
    }

    pub fn for_shallow(size: Vec2, resolution: u32) -> Self {
        Self::rounded(size, resolution, &|cells| (cells / BLOCK_CELLS as f32 + 0.5) as u32 * BLOCK_CELLS)
    }

    fn rounded(size: Vec2, long_side: u32, round: &dyn Fn(f32) -> u32) -> Self {
        let short_side = round(long_side as f32 * size.min_element() / size.max_element()).max(BLOCK_CELLS);
        Self { size, cells: if size.x >= size.y { [long_side, short_side] } else { [short_side, long_side] } }
    }

    pub fn columns(&self) -> usize {
        self.cells[0] as usize
    }

    pub fn rows(&self) -> usize {
        self.cells[1] as usize
    }

    pub fn count(&self) -> usize {
        self.columns() * self.rows()
    }

    pub fn cell_size(&self) -> Vec2 {
        self.size / vec2(self.cells[0] as f32, self.cells[1] as f32)
    }

    pub fn center_of(&self, column: usize, row: usize) -> Vec2 {
        (vec2(column as f32, row as f32) + 0.5) * self.cell_size()
    }

    /// The column and row under a point, or the nearest.
    pub fn cell_at(&self, point: Vec2) -> [usize; 2] {
        let place = point / self.cell_size();
        [(place.x as usize).min(self.columns() - 1), (place.y as usize).min(self.rows() - 1)]
    }

    /// Blends the values of the four cells around a point. `value` takes a cell's index.
    pub fn interpolate(&self, point: Vec2, value: &dyn Fn(usize) -> f32) -> f32 {
        let half_cell = self.cell_size() / 2.0;
        let ([left, top], [right, bottom]) = (self.cell_at(point - half_cell), self.cell_at(point + half_cell));
        let share = (point - self.center_of(left, top)) / self.cell_size();
        let along = |row: usize| {
            kit::math::lerp(value(row * self.columns() + left), value(row * self.columns() + right), share.x)
        };
        kit::math::lerp(along(top), along(bottom), share.y)
    }
}
