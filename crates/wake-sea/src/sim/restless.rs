//! Finds the part of the water that has waves, so that only that part is drawn.

use super::grid::Grid;
use kit::math::splat;
use kit::{Vec2, vec2};
use wide::f32x4;

/// Gentler slopes are drawn as level water. They would change no colour by more than a few levels.
pub const LEVEL_SLOPE: f32 = 0.003;
/// Rows and axes are looked at apart, and only some, so the search is more sensitive.
const SEARCHED_SLOPE: f32 = 0.55 * LEVEL_SLOPE;
/// For the cells that the search skips, and for the reach of the smooth filter.
const MARGIN_CELLS: f32 = 4.0;

/// A rectangle, in shares of the water's plane or of the box.
#[derive(Clone, Copy, PartialEq)]
pub struct Area {
    pub low: Vec2,
    pub high: Vec2,
}

impl Area {
    pub const NONE: Self = Self { low: Vec2::ONE, high: Vec2::ZERO };
    pub const WHOLE: Self = Self { low: Vec2::ZERO, high: Vec2::ONE };

    pub fn is_empty(self) -> bool {
        self.low.cmpge(self.high).any()
    }

    pub fn including(self, other: Self) -> Self {
        Self { low: self.low.min(other.low).max(Vec2::ZERO), high: self.high.max(other.high).min(Vec2::ONE) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        !Self { low: self.low.max(other.low), high: self.high.min(other.high) }.is_empty()
    }
}

/// `heights` are in px, row by row.
pub fn restless_area(heights: &[f32x4], grid: &Grid) -> Area {
    let (vectors, cells) = (grid.columns() / 4, vec2(grid.columns() as f32, grid.rows() as f32));
    let [across, down] = (SEARCHED_SLOPE * grid.cell_size()).to_array().map(splat);
    let mut area = Area::NONE;
    for (pair, rows) in heights.chunks_exact(2 * vectors).enumerate() {
        let is_restless = |index: &usize| {
            let (upper, lower) = (rows[*index], rows[vectors + index]);
            let [a, b, c, _] = upper.to_array();
            let before = f32x4::from_array([a, a, b, c]);
            ((upper - before).abs().simd_gt(across) | (upper - lower).abs().simd_gt(down)).any()
        };
        if let Some((first, last)) = (0..vectors).find(is_restless).zip((0..vectors).rfind(is_restless)) {
            let (low, high) =
                (vec2(4.0 * first as f32, 2.0 * pair as f32), vec2(4.0 * last as f32 + 4.0, 2.0 * pair as f32 + 2.0));
            area = area.including(Area { low: (low - MARGIN_CELLS) / cells, high: (high + MARGIN_CELLS) / cells });
        }
    }
    area
}
