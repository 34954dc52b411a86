//! The gloom that a dense shoal makes in the water round and below it.

use super::school::FourFish;
use super::tuning::Tuning;
use crate::lanes::{fit, splat, whole};
use kit::math::lerp;

/// Points across the box and down it, from edge to edge.
pub const COLUMNS: usize = 33;
const ROWS: usize = 21;
/// So many fish, or all of a smaller shoal, stand for the rest.
const SAMPLED_BLOCKS: usize = 512;
/// How much of the light the middle of a full ball takes, as a ratio to what it leaves.
const BALL_OPACITY: f32 = 1.4;
/// Each point takes this share from its neighbours on the left, right and above, so shadows soften and fall.
const SIDEWAYS_SHARE: f32 = 0.3;
const DOWNWARD_SHARE: f32 = 0.35;

/// The last two states. Parts of a picture may be a few steps old.
#[derive(Default)]
pub struct Murk {
    counts: Vec<f32>,
    states: [Vec<f32>; 2],
    /// The step that made the second.
    step: u32,
}

impl Murk {
    pub fn gather(&mut self, school: &[FourFish], tuning: &Tuning, easing: f32, step: u32) {
        self.counts.clear();
        fit(&mut self.counts, COLUMNS * ROWS);
        let (counts, per_px) = (&mut self.counts[..], kit::vec2((COLUMNS - 1) as f32, (ROWS - 1) as f32) / tuning.size);
        let stride = school.len().div_ceil(SAMPLED_BLOCKS);
        let points_in_ball = 2.5 * tuning.ball_radius * tuning.ball_radius * per_px.element_product();
        let weight = BALL_OPACITY * tuning.fullness * points_in_ball * stride as f32 / tuning.count;
        for fish in school.iter().step_by(stride) {
            let (columns, rows) = (whole(fish.position.x * splat(per_px.x)), whole(fish.position.y * splat(per_px.y)));
            for (column, row) in columns.as_array().iter().zip(rows.as_array()) {
                if (*column as usize) < COLUMNS && (*row as usize) < ROWS {
                    counts[*row as usize * COLUMNS + *column as usize] += weight;
                }
            }
        }

        self.states.swap(0, 1);
        self.states.iter_mut().for_each(|state| fit(state, COLUMNS * ROWS));
        let [old, new] = &mut self.states;
        for point in 0..COLUMNS * ROWS {
            let (column, above) = (point % COLUMNS, point.checked_sub(COLUMNS).unwrap_or(point));
            let beside = counts[point - usize::from(column > 0)] + counts[point + usize::from(column < COLUMNS - 1)];
            let opacity = lerp(counts[point], 0.5 * beside, 2.0 * SIDEWAYS_SHARE);
            // Squared, so that it keeps within the shoal's outline.
            let opacity = opacity * opacity;
            // The offset keeps an empty point from decaying into slow denormals.
            new[point] = lerp(opacity / (1.0 + opacity) + 1e-6, new[above] * f32::from(above < point), DOWNWARD_SHARE);
        }
        for (new, old) in new.iter_mut().zip(old) {
            *new = lerp(*old, *new, easing);
            if easing == 1.0 {
                *old = *new;
            }
        }
        self.step = step;
    }

    /// The share of the light that is lost at each column, a share of the way down the box, as of a recent step.
    pub fn row(&self, down: f32, step: u32) -> [f32; COLUMNS] {
        let state = &self.states[usize::from(step.wrapping_sub(self.step) as i32 >= 0)];
        let place = down * (ROWS - 1) as f32;
        let above = (place as usize).min(ROWS - 2);
        let (mut row, points) = ([0.0; COLUMNS], &state[above * COLUMNS..][..2 * COLUMNS]);
        for (column, murk) in row.iter_mut().enumerate() {
            *murk = lerp(points[column], points[column + COLUMNS], place - above as f32);
        }
        row
    }
}
