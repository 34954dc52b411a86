//! Sunlight on the bed. One ray falls through each cell, bends with its slope and lands, so no light is made or lost.

use super::swell::Swell;
use super::{Deep, Grid, Water};
use kit::math::splat;
use wide::f32x4;

/// How far a slope of one would throw a ray. At this depth, a swell of 1 comes to a focus.
const THROW_PER_WAVELENGTH: f32 = 3.5;
/// A wake is short and steep, and would focus far above the bed. It counts at this share of its height, which brings
/// its focus down to the swell's.
const WAKE_SHARE: f32 = 0.11;
/// The light of level water, in the bytes that `bytes` gives.
pub const LEVEL_BYTE: f32 = 28.0;
/// In the blur, a cell's own weight against each neighbour's. At 2, stripes a cell wide cancel.
const BLUR_MIDDLE: f32 = 2.0;

#[derive(Default)]
pub struct Caustics {
    lens: Vec<f32x4>,
    /// With a cell's margin all round, for the blur.
    landed: Vec<f32>,
    /// The light on each cell, row by row.
    pub bytes: Vec<u8>,
}

impl Caustics {
    /// Lights the bed as it will be `lead_seconds` after the last step.
    pub fn focus(&mut self, deep: &mut Deep, swell: &Swell, lead_seconds: f32) {
        let mut lens = std::mem::take(&mut self.lens);
        // A higher swell focuses sooner, so the bed rises to meet it.
        let rise = swell.strength.max(1.0);
        deep.raise_into(&mut lens, lead_seconds, WAKE_SHARE * rise, swell);
        self.throw(bytemuck::cast_slice(&lens), deep.grid(), THROW_PER_WAVELENGTH * swell.wavelength_px / rise);
        self.lens = lens;
    }

    fn throw(&mut self, heights: &[f32], grid: &Grid, px_per_slope: f32) {
        let (columns, rows, stride) = (grid.columns(), grid.rows(), grid.columns() + 2);
        self.landed.clear();
        self.landed.resize(stride * (rows + 2), 0.0);
        let cell = grid.cell_size();
        let [throw_x, throw_y] = (0.5 * px_per_slope / (cell * cell)).to_array().map(splat);
        let [last_x, last_y] = [columns, rows].map(|cells| splat(cells as f32 - 1.001));
        let lanes = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let mut line = vec![0.0; stride];
        for row in 0..rows {
            let line_at = |row: usize| &heights[row.min(rows - 1) * columns..][..columns];
            let (above, below) = (line_at(row.saturating_sub(1)), line_at(row + 1));
            line[1..=columns].copy_from_slice(line_at(row));
            (line[0], line[columns + 1]) = (line[1], line[columns]);
            for column in (0..columns).step_by(4) {
                let x = splat(column as f32) + lanes + (four(&line, column + 2) - four(&line, column)) * throw_x;
                let y = splat(row as f32) + (four(below, column) - four(above, column)) * throw_y;
                self.land(x.fast_max(f32x4::ZERO).fast_min(last_x), y.fast_max(f32x4::ZERO).fast_min(last_y), stride);
            }
        }
        self.soften(columns, rows);
    }

    /// Shares each of four rays among the four cells around it.
    #[inline(always)]
    fn land(&mut self, x: f32x4, y: f32x4, stride: usize) {
        let (left, top) = (x.floor(), y.floor());
        let (across, down) = (x - left, y - top);
        let corners = ((top + f32x4::ONE) * splat(stride as f32) + left + f32x4::ONE).trunc_int().to_array();
        let (back, up) = (f32x4::ONE - across, f32x4::ONE - down);
        let shares = f32x4::transpose([back * up, across * up, back * down, across * down]);
        for (corner, shares) in corners.into_iter().zip(shares) {
            let (cells, shares) = (&mut self.landed[corner as usize..][..stride + 2], shares.to_array());
            cells[0] += shares[0];
            cells[1] += shares[1];
            cells[stride] += shares[2];
            cells[stride + 1] += shares[3];
        }
    }

    /// The sun is no point. Its blur also hides the pattern of the rays, where they are sparse.
    fn soften(&mut self, columns: usize, rows: usize) {
        let stride = columns + 2;
        self.landed.copy_within(stride..2 * stride, 0);
        self.landed.copy_within(rows * stride..(rows + 1) * stride, (rows + 1) * stride);
        for line in self.landed.chunks_exact_mut(stride) {
            (line[0], line[columns + 1]) = (line[1], line[columns]);
        }
        self.bytes.resize(columns * rows, 0);
        let (scale, brightest) = (splat(LEVEL_BYTE / ((2.0 + BLUR_MIDDLE) * (2.0 + BLUR_MIDDLE))), splat(255.0));
        for (row, bytes) in self.bytes.chunks_exact_mut(columns).enumerate() {
            let lines = &self.landed[row * stride..][..3 * stride];
            for (column, bytes) in (0..).step_by(4).zip(bytes.as_chunks_mut::<4>().0) {
                let (above, middle) = (blurred(lines, column), blurred(lines, column + stride));
                let light = (above + middle * splat(BLUR_MIDDLE) + blurred(lines, column + 2 * stride)) * scale;
                let [first, second, third, fourth] = light.fast_min(brightest).round_int().to_array();
                *bytes = [first as u8, second as u8, third as u8, fourth as u8];
            }
        }
    }
}

#[inline(always)]
fn four(values: &[f32], start: usize) -> f32x4 {
    let values = &values[start..start + 4];
    f32x4::from_array([values[0], values[1], values[2], values[3]])
}

#[inline(always)]
fn blurred(values: &[f32], start: usize) -> f32x4 {
    four(values, start) + four(values, start + 1) * splat(BLUR_MIDDLE) + four(values, start + 2)
}
