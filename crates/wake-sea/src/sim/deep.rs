//! Deep water, held as cosine modes. Each is an oscillator with ω = √(g·k), so a step is a rotation and cannot blow up.

use super::cosine::{CosineTransform, Toward};
use super::grid::Grid;
use super::{Forcing, Press, Water};
use kit::{STEP_SECONDS, Vec2};
use std::f32::consts::{PI, TAU};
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
    heights: Vec<f32x4>,
    transform: CosineTransform,
    /// One factor per column of modes, for the press in hand.
    press_profile: Vec<f32x4>,
    root_gravity: f32,
    mean_square_slope: f32,
    /// Which half of `swing` the obstacles absorb next.
    absorbed_half: usize,
}

impl Deep {
    pub fn new(grid: Grid) -> Self {
        let field = || vec![f32x4::ZERO; grid.count() / 4];
        Self {
            grid,
            swing: [field(), field()],
            heights: field(),
            transform: CosineTransform::new(&grid),
            press_profile: vec![f32x4::ZERO; grid.columns() / 4],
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
        }
        self.grid = grid;
    }

    pub fn flatten(&mut self) {
        let [heights, velocities] = &mut self.swing;
        for field in [heights, velocities, &mut self.heights] {
            field.fill(f32x4::ZERO);
        }
        (self.mean_square_slope, self.absorbed_half) = (0.0, 0);
    }

    /// Takes over the shape of another water.
    pub fn copy_surface(&mut self, water: &dyn Water) {
        self.flatten();
        let columns = self.grid.columns();
        for (index, height) in bytemuck::cast_slice_mut::<_, f32>(&mut self.swing[0]).iter_mut().enumerate() {
            *height = water.height_at(self.grid.center_of(index % columns, index / columns));
        }
        self.transform.run(Toward::Modes, &mut self.swing[0]);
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

    /// Sums the modes as they will be `lead_seconds` after the last step.
    pub fn raise_heights(&mut self, lead_seconds: f32) {
        let tempo = f32x4::splat(self.root_gravity * lead_seconds);
        let ([heights, velocities], raised) = (&self.swing, &mut self.heights);
        for row in 0..self.grid.rows() {
            for_modes_in_row(&self.grid, row, self.grid.columns() / 4, |index, _, squared_wavenumber| {
                let (sin, cos) = rotation(squared_wavenumber.sqrt().sqrt() * tempo);
                raised[index] = heights[index] * cos + velocities[index] * sin;
            });
        }
        self.transform.run(Toward::Heights, raised);
    }

    /// In px, row by row, as `raise_heights` left them.
    pub fn heights(&self) -> &[f32] {
        bytemuck::cast_slice(&self.heights)
    }

    fn swing_and_fade(&mut self, retained: f32) {
        let tempo = f32x4::splat(self.root_gravity * STEP_SECONDS);
        let per_finest_wavenumber = self.grid.cell_size().max_element() / PI;
        let fineness_scale = f32x4::splat(per_finest_wavenumber * per_finest_wavenumber);
        let (retained, guard) = (f32x4::splat(retained), f32x4::splat(DENORMAL_GUARD_PX));
        let [heights, velocities] = &mut self.swing;
        let mut squared_slopes = f32x4::ZERO;
        for row in 0..self.grid.rows() {
            for_modes_in_row(&self.grid, row, self.grid.columns() / 4, |index, _, squared_wavenumber| {
                let (sin, cos) = rotation(squared_wavenumber.sqrt().sqrt() * tempo);
                let fineness = (squared_wavenumber * fineness_scale).fast_min(f32x4::ONE);
                let kept = retained * (f32x4::ONE - fineness * fineness * fineness * GRID_SCALE_LOSS);
                let (height, velocity) = (heights[index] * kept + guard, velocities[index] * kept);
                heights[index] = height * cos + velocity * sin;
                velocities[index] = velocity * cos - height * sin;
                squared_slopes += squared_wavenumber * (height * height + velocity * velocity);
            });
        }
        // A half for each axis, and a half for the mean over a swing.
        self.mean_square_slope = squared_slopes.reduce_add() / 8.0;
    }

    /// A Gaussian's spectrum is a row times a column, so a press needs no transform, and only touches the long modes.
    fn press(&mut self, press: &Press) {
        let Self { grid, swing: [heights, velocities], press_profile, .. } = self;
        let modes = grid.size * (PRESS_BANDWIDTH / PI / press.radius);
        let vectors = (modes.x as usize / 4 + 1).min(grid.columns() / 4);
        for (mode, factor) in bytemuck::cast_slice_mut(&mut press_profile[..vectors]).iter_mut().enumerate() {
            *factor = gaussian_mode(mode, grid.size.x, press.center.x, press.radius);
        }
        let tempo = f32x4::splat(self.root_gravity * press.age_seconds);
        let kick = -press.depth * press.radius.sqrt();
        for row in 0..(modes.y as usize + 1).min(grid.rows()) {
            let row_kick = f32x4::splat(kick * gaussian_mode(row, grid.size.y, press.center.y, press.radius));
            for_modes_in_row(grid, row, vectors, |index, vector, squared_wavenumber| {
                let root_wavenumber = squared_wavenumber.sqrt().sqrt();
                let (sin, cos) = rotation(root_wavenumber * tempo);
                let kick = row_kick * press_profile[vector] * root_wavenumber;
                heights[index] += kick * sin;
                velocities[index] += kick * cos;
            });
        }
    }

    /// Scaling a field cell by cell can only take energy away. The two halves take turns, which halves the cost.
    fn absorb(&mut self, openness: &[f32]) {
        self.absorbed_half ^= 1;
        let field = &mut self.swing[self.absorbed_half];
        self.transform.run(Toward::Heights, field);
        for (cells, openness) in field.iter_mut().zip(openness.as_chunks::<4>().0) {
            *cells *= f32x4::from_array(*openness);
        }
        self.transform.run(Toward::Modes, field);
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

/// Visits the first modes of a row, four at a time: their index in the field and in the row, and their k².
#[inline(always)]
fn for_modes_in_row(grid: &Grid, row: usize, vectors: usize, mut visit: impl FnMut(usize, usize, f32x4)) {
    let (spacing, first) = (PI / grid.size, row * grid.columns() / 4);
    let down = f32x4::splat(row as f32 * spacing.y);
    let mut across = f32x4::from_array([0.0, 1.0, 2.0, 3.0]) * spacing.x;
    for vector in 0..vectors {
        visit(first + vector, vector, across * across + down * down);
        across += f32x4::splat(4.0 * spacing.x);
    }
}

/// Sine and cosine from the Padé approximant of eⁱˣ. It has length one at any angle, so a step never adds energy. Its
/// phase is right to 0.1% up to two radians, by when a wave swings too fast for 60 frames a second to show.
#[inline(always)]
fn rotation(radians: f32x4) -> (f32x4, f32x4) {
    let squared = radians * radians;
    let (real, imaginary) = (f32x4::ONE - squared * 0.1, radians * (f32x4::HALF - squared * (1.0 / 120.0)));
    let scaled = (imaginary + imaginary) / (real * real + imaginary * imaginary);
    (real * scaled, f32x4::ONE - imaginary * scaled)
}

/// One cosine coefficient of a unit Gaussian along an axis.
fn gaussian_mode(mode: usize, length: f32, center: f32, radius: f32) -> f32 {
    let wavenumber = PI * mode as f32 / length;
    let weight = if mode == 0 { 1.0 } else { 2.0 } * TAU.sqrt() * radius / length;
    weight
        * kit::math::exp(-0.5 * (wavenumber * radius) * (wavenumber * radius))
        * kit::math::sin_cos(wavenumber * center).1
}
