//! Deep water, held as cosine modes. Each is an oscillator with ω = √(g·k), so a step is a rotation and cannot blow up.

use super::cosine::{CosineTransform, zeros};
use super::grid::Grid;
use super::modes::{Modes, Rotation, gaussian_modes};
use super::restless::{Area, restless_area};
use super::swell::Swell;
use super::{Forcing, Press, Water};
use kit::math::splat;
use kit::{STEP_SECONDS, Vec2};
use std::f32::consts::PI;
use wide::f32x4;

/// Beyond this wavenumber times its radius, a Gaussian's spectrum is under a thousandth of its peak.
const PRESS_BANDWIDTH: f32 = 3.8;
/// A wave two cells long loses this share a step. The grid could only show it as noise.
const GRID_SCALE_LOSS: f32 = 0.25;
/// Wasm has no flush-to-zero. This keeps a fading mode, and its square, above the slow denormal range.
const DENORMAL_GUARD_PX: f32 = 1e-12;

pub struct Deep {
    grid: Grid,
    /// Each mode's height, and its velocity divided by ω. A change of gravity is then only a change of tempo.
    swing: [Vec<f32x4>; 2],
    /// The columns, in fours, and the rows of the modes that anything has stirred. A hull reaches under half of them.
    band: [usize; 2],
    heights: Vec<f32x4>,
    transform: CosineTransform,
    /// The spectrum of the press in hand, along each axis.
    press_profiles: [Vec<f32x4>; 2],
    root_gravity: f32,
    mean_square_slope: f32,
    /// Which half of `swing` the obstacles absorb next.
    absorbed_half: usize,
}

impl Deep {
    pub fn new(grid: Grid) -> Self {
        let field = || zeros(grid.count());
        Self {
            grid,
            swing: [field(), field()],
            band: [0; 2],
            heights: field(),
            transform: CosineTransform::new(&grid),
            press_profiles: [zeros(grid.columns()), zeros(grid.rows())],
            root_gravity: 0.0,
            mean_square_slope: 0.0,
            absorbed_half: 0,
        }
    }

    /// Keeps every mode that both grids have, so the waves stretch with the box.
    pub fn regrid(&mut self, grid: Grid) {
        if grid.cells != self.grid.cells {
            let old = std::mem::replace(self, Self::new(grid));
            let (old_width, width) = (old.grid.columns() / 4, grid.columns() / 4);
            for (old, new) in old.swing.iter().zip(&mut self.swing) {
                for row in 0..grid.rows().min(old.len() / old_width) {
                    let shared = width.min(old_width);
                    new[row * width..][..shared].copy_from_slice(&old[row * old_width..][..shared]);
                }
            }
            self.mean_square_slope = old.mean_square_slope;
            self.widen_band(old.band);
        }
        self.grid = grid;
    }

    pub fn flatten(&mut self) {
        let [heights, velocities] = &mut self.swing;
        for field in [heights, velocities, &mut self.heights] {
            field.fill(f32x4::ZERO);
        }
        (self.band, self.mean_square_slope, self.absorbed_half) = ([0; 2], 0.0, 0);
    }

    /// Takes over the shape of another water.
    pub fn copy_surface(&mut self, water: &dyn Water) {
        self.flatten();
        let columns = self.grid.columns();
        for (index, height) in bytemuck::cast_slice_mut::<_, f32>(&mut self.swing[0]).iter_mut().enumerate() {
            *height = water.height_at(self.grid.center_of(index % columns, index / columns));
        }
        self.transform.split_into_modes(&mut self.swing[0]);
        // Shorter modes than the other water's cells can hold are only the creases between them.
        let [vectors, rows] = self.widen_band([water.grid().columns() / 4, water.grid().rows()]);
        for (index, mode) in self.swing[0].iter_mut().enumerate() {
            if index % (columns / 4) >= vectors || index / (columns / 4) >= rows {
                *mode = f32x4::ZERO;
            }
        }
        self.mean_square_slope = water.mean_square_slope();
    }

    /// `openness` is the share of a wave that each cell lets through, or empty where there are no obstacles.
    pub fn step(&mut self, forcing: &Forcing, openness: &[f32]) {
        self.root_gravity = forcing.gravity.sqrt();
        self.swing_and_fade(forcing.retained);
        forcing.presses.iter().for_each(|press| self.press(press));
        if !openness.is_empty() {
            self.absorb(openness);
        }
    }

    /// Sums the modes and the swell as they will be `lead_seconds` after the last step.
    pub fn raise_heights(&mut self, lead_seconds: f32, swell: &Swell) {
        let mut heights = std::mem::take(&mut self.heights);
        self.raise_into(&mut heights, lead_seconds, 1.0, swell);
        self.heights = heights;
    }

    /// The same, with the stirred waves at a share of their height.
    pub fn raise_into(&mut self, heights: &mut Vec<f32x4>, lead_seconds: f32, share: f32, swell: &Swell) {
        let (rotation, share) = (Rotation::new(self.root_gravity, lead_seconds), splat(share));
        heights.clear();
        heights.resize(self.grid.count() / 4, f32x4::ZERO);
        for row in 0..self.band[1] {
            let modes = Modes::in_row(&self.grid, row, self.band[0]);
            modes.visit(&mut self.swing, &mut heights[modes.first..], |mode, raised| {
                let (sin, cos) = rotation.sin_cos(&mode);
                *raised = (*mode.height * cos + *mode.velocity * sin) * share;
            });
        }
        let columns = swell.add_to(bytemuck::cast_slice_mut(heights), &self.grid, lead_seconds);
        self.transform.sum_into_heights(heights, columns.max(4 * self.band[0]));
    }

    /// In px, row by row, as `raise_heights` left them.
    pub fn heights(&self) -> &[f32] {
        bytemuck::cast_slice(&self.heights)
    }

    /// Where `heights` has waves.
    pub fn restless_area(&self) -> Area {
        restless_area(&self.heights, &self.grid)
    }

    /// Gives the part of `band` that the grid has.
    fn widen_band(&mut self, band: [usize; 2]) -> [usize; 2] {
        let [vectors, rows] = [band[0].min(self.grid.columns() / 4), band[1].min(self.grid.rows())];
        self.band = [self.band[0].max(vectors), self.band[1].max(rows)];
        [vectors, rows]
    }

    fn swing_and_fade(&mut self, retained: f32) {
        let rotation = Rotation::new(self.root_gravity, STEP_SECONDS);
        let fineness_per_wavenumber = self.grid.cell_size().max_element() / PI;
        let fineness_scale = splat(fineness_per_wavenumber * fineness_per_wavenumber);
        let (retained, loss) = (splat(retained), splat(retained * GRID_SCALE_LOSS));
        let (guard, mut squared_slopes) = (splat(DENORMAL_GUARD_PX), f32x4::ZERO);
        for row in 0..self.band[1] {
            Modes::in_row(&self.grid, row, self.band[0]).visit(&mut self.swing, &mut self.heights, |mode, _| {
                let (sin, cos) = rotation.sin_cos(&mode);
                let fineness = (mode.squared_wavenumber * fineness_scale).fast_min(f32x4::ONE);
                let kept = retained - loss * fineness * fineness * fineness;
                let (height, velocity) = (*mode.height * kept + guard, *mode.velocity * kept);
                (*mode.height, *mode.velocity) = (height * cos + velocity * sin, velocity * cos - height * sin);
                squared_slopes += mode.squared_wavenumber * (height * height + velocity * velocity);
            });
        }
        // A half for each axis, and a half for the mean over a swing.
        self.mean_square_slope = squared_slopes.reduce_add() / 8.0;
    }

    /// A Gaussian's spectrum is a row times a column, so a press needs no transform, and only touches the long modes.
    fn press(&mut self, press: &Press) {
        let reach = self.grid.size * (PRESS_BANDWIDTH / PI / press.radius);
        let [vectors, rows] = self.widen_band([reach.x as usize / 4 + 1, reach.y as usize + 1]);
        let [across, down] = &mut self.press_profiles;
        gaussian_modes(&mut across[..vectors], self.grid.size.x, press.center.x, press.radius);
        gaussian_modes(&mut down[..rows.div_ceil(4)], self.grid.size.y, press.center.y, press.radius);
        let rotation = Rotation::new(self.root_gravity, press.age_seconds);
        for (row, down) in bytemuck::cast_slice::<_, f32>(down)[..rows].iter().enumerate() {
            let row_kick = splat(-press.depth * press.radius.sqrt() * down);
            // The spectrum is round, so the corners of its rectangle are empty.
            let share_down = row as f32 / reach.y;
            let vectors = vectors.min((reach.x * (1.0 - share_down * share_down).sqrt()) as usize / 4 + 1);
            Modes::in_row(&self.grid, row, vectors).visit(&mut self.swing, across, |mode, across| {
                let (sin, cos) = rotation.sin_cos(&mode);
                let kick = row_kick * *across * mode.root_wavenumber;
                *mode.height += kick * sin;
                *mode.velocity += kick * cos;
            });
        }
    }

    /// Scaling a field cell by cell can only take energy away. The two halves take turns, which halves the cost.
    fn absorb(&mut self, openness: &[f32]) {
        self.widen_band([usize::MAX; 2]);
        self.absorbed_half ^= 1;
        let field = &mut self.swing[self.absorbed_half];
        self.transform.sum_into_heights(field, self.grid.columns());
        for (cells, openness) in field.iter_mut().zip(openness.as_chunks::<4>().0) {
            *cells *= f32x4::from_array(*openness);
        }
        self.transform.split_into_modes(field);
    }
}

impl Water for Deep {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn height_at(&self, point: Vec2) -> f32 {
        self.grid.interpolate(point, &|index| self.heights()[index])
    }

    fn mean_square_slope(&self) -> f32 {
        self.mean_square_slope
    }
}
