//! The two-dimensional cosine transform, by Lee's factorisation, in place and on sixteen columns at once.
//!
//! A height is the plain sum of its modes: `h(x, y) = Σ a(i, j) · cos(πi(x + ½) / columns) · cos(πj(y + ½) / rows)`.

use super::grid::{BLOCK_CELLS, Grid};
use kit::math::splat;
use std::f32::consts::PI;
use wide::f32x4;

const BLOCK_VECTORS: usize = BLOCK_CELLS as usize / 4;

/// One row of a strip of columns. A whole strip fits in the processor's first cache.
type Row = [f32x4; BLOCK_VECTORS];

#[derive(Clone, Copy, PartialEq)]
enum Toward {
    Heights,
    Modes,
}

pub struct CosineTransform {
    down: Axis,
    across: Axis,
    transposed: Vec<f32x4>,
}

impl CosineTransform {
    pub fn new(grid: &Grid) -> Self {
        let transposed = zeros(grid.count());
        Self { down: Axis::new(grid.rows()), across: Axis::new(grid.columns()), transposed }
    }

    /// Modes beyond the first `columns` must be zero.
    pub fn sum_into_heights(&mut self, field: &mut [f32x4], columns: usize) {
        let filled = columns.next_multiple_of(BLOCK_CELLS as usize) * self.down.strip.len() / 4;
        let (stirred, still) = self.transposed.split_at_mut(filled);
        self.down.transform_and_transpose(Toward::Heights, field, stirred);
        still.fill(f32x4::ZERO);
        self.across.transform_and_transpose(Toward::Heights, &self.transposed, field);
    }

    pub fn split_into_modes(&mut self, field: &mut [f32x4]) {
        self.down.transform_and_transpose(Toward::Modes, field, &mut self.transposed);
        self.across.transform_and_transpose(Toward::Modes, &self.transposed, field);
    }
}

pub fn zeros(count: usize) -> Vec<f32x4> {
    vec![f32x4::ZERO; count / 4]
}

struct Axis {
    /// The stage that joins `n` pairs finds its factors at `n..2n`.
    factors: Vec<f32>,
    /// The butterflies leave the heights shuffled. This is the row of the strip that holds each.
    row_of_height: Vec<usize>,
    strip: Vec<Row>,
}

impl Axis {
    fn new(length: usize) -> Self {
        // Each node of this binary tree, stored by levels, names the height that its row holds at that stage.
        let mut height_at = vec![0; 2 * length];
        let (mut factors, mut row_of_height) = (vec![0.0; length], vec![0; length]);
        for node in 1..length {
            let (pairs, height) = (1 << node.ilog2(), height_at[node]);
            let mirrored = 2 * pairs - 1 - height;
            // The sine of the complement keeps its precision where the cosine nears zero.
            factors[node] = 0.5 / kit::math::sin_cos(PI * (mirrored - height) as f32 / (4 * pairs) as f32).0;
            (height_at[2 * node], height_at[2 * node + 1]) = (height, mirrored);
        }
        for row in 0..length {
            row_of_height[height_at[length + row]] = row;
        }
        Self { factors, row_of_height, strip: vec![[f32x4::ZERO; BLOCK_VECTORS]; length] }
    }

    /// Transforms columns of `source` into rows of `target`, until that is full.
    fn transform_and_transpose(&mut self, toward: Toward, source: &[f32x4], target: &mut [f32x4]) {
        let length = self.strip.len();
        let source: &[Row] = bytemuck::cast_slice(source);
        let strips = source.len() / length;
        for (strip, target) in target.chunks_exact_mut(length * BLOCK_VECTORS).enumerate() {
            for (index, &shuffled) in self.row_of_height.iter().enumerate() {
                // Copied whole, a row would cost a call into the browser's `memory.copy`.
                let [a, b, c, d] = &mut self.strip[if toward == Toward::Modes { shuffled } else { index }];
                [*a, *b, *c, *d] = source[index * strips + strip];
            }
            match toward {
                Toward::Heights => self.sum_modes(),
                Toward::Modes => self.find_modes(),
            }
            for (quad, shuffled) in self.row_of_height.as_chunks::<4>().0.iter().enumerate() {
                let [a, b, c, d] = if toward == Toward::Heights {
                    *shuffled
                } else {
                    [4 * quad, 4 * quad + 1, 4 * quad + 2, 4 * quad + 3]
                };
                let (a, b, c, d) = (&self.strip[a], &self.strip[b], &self.strip[c], &self.strip[d]);
                for vector in 0..BLOCK_VECTORS {
                    let [a, b, c, d] = f32x4::transpose([a[vector], b[vector], c[vector], d[vector]]);
                    let (first, stride) = (vector * length + quad, length / 4);
                    (target[first], target[first + stride]) = (a, b);
                    (target[first + 2 * stride], target[first + 3 * stride]) = (c, d);
                }
            }
        }
    }

    fn sum_modes(&mut self) {
        let (strip, stages) = (&mut self.strip[..], self.factors.len().ilog2());
        for stage in 0..stages {
            let span = 1 << stage;
            let mut odd = strip.len() - span;
            while odd > span {
                pair_rows(strip, odd - 2 * span, odd, span, |earlier, later| *later += *earlier);
                odd -= 2 * span;
            }
        }
        for stage in 0..stages {
            let (pairs, span) = (1 << stage, strip.len() >> (stage + 1));
            for pair in 0..pairs {
                let factor = splat(self.factors[pairs + pair]);
                pair_rows(strip, 2 * pair * span, (2 * pair + 1) * span, span, |even, odd| {
                    let scaled = *odd * factor;
                    (*even, *odd) = (*even + scaled, *even - scaled);
                });
            }
        }
    }

    /// The transpose of `sum_modes`, which with a scaling is its inverse.
    fn find_modes(&mut self) {
        let (strip, stages) = (&mut self.strip[..], self.factors.len().ilog2());
        for stage in (0..stages).rev() {
            let (pairs, span) = (1 << stage, strip.len() >> (stage + 1));
            // Halving at every stage divides by the length.
            for pair in 0..pairs {
                let factor = splat(0.5 * self.factors[pairs + pair]);
                pair_rows(strip, 2 * pair * span, (2 * pair + 1) * span, span, |even, odd| {
                    (*even, *odd) = ((*even + *odd) * f32x4::HALF, (*even - *odd) * factor);
                });
            }
        }
        for stage in (0..stages).rev() {
            let span = 1 << stage;
            let mut odd = 3 * span;
            while odd < strip.len() {
                pair_rows(strip, odd - 2 * span, odd, span, |earlier, later| *earlier += *later);
                odd += 2 * span;
            }
        }
        // Every cosine but the constant one has a mean square of a half.
        strip[1..].as_flattened_mut().iter_mut().for_each(|mode| *mode += *mode);
    }
}

/// Combines `span` rows from `first` with as many from `second`, which lies beyond them.
#[inline(always)]
fn pair_rows(strip: &mut [Row], first: usize, second: usize, span: usize, combine: impl Fn(&mut f32x4, &mut f32x4)) {
    let (before, after) = strip.split_at_mut(second);
    let (firsts, seconds) = (&mut before[first..first + span], &mut after[..span]);
    for row in 0..span {
        // Unrolled by hand, because the release build optimises for size.
        let ([a, b, c, d], [e, f, g, h]) = (&mut firsts[row], &mut seconds[row]);
        combine(a, e);
        combine(b, f);
        combine(c, g);
        combine(d, h);
    }
}
