//! The shadow that the shoal casts on itself. Fish are counted down coarse shafts from the sun.

use super::school::{FourFish, Habit};
use super::tuning::Tuning;
use crate::lanes::{fit, mix, saturate, splat, splat_int, whole};
use kit::math::lerp;
use wide::{f32x4, i32x4};

/// Shafts wrap round, across the screen and into it.
const SHAFTS: [i32; 2] = [32, 8];
const SHAFT_RADII: [f32; 2] = [0.25, 0.5];
const LEVELS: i32 = 24;
const SHAFTS_PER_LEVEL: usize = (SHAFTS[0] * SHAFTS[1]) as usize;
/// How far a ray goes right and away for each px down.
const RAY_SLOPE: [f32; 2] = [0.35, 0.2];
/// Under the whole depth of a full ball, the light is about one part in this many.
const BALL_OPACITY: f32 = 8.0;
/// The share of the sun that the water takes by the foot of the box. Stragglers there would otherwise shine like confetti.
const LOST_TO_DEPTH: f32 = 0.6;
/// A throng hides its dark core. So its shadow is deeper, and the sun moves behind it to shade the side that shows.
const THRONG_OPACITY: f32 = 20.0;
const THRONG_RAY_SLOPE: f32 = -0.3;

#[derive(Default)]
pub struct Shade {
    /// For each level of each shaft, the fish in it, and then those above its middle.
    counts: Vec<f32>,
}

impl Shade {
    pub fn cast(&mut self, school: &mut [FourFish], tuning: &Tuning, easing: f32) {
        self.counts.clear();
        fit(&mut self.counts, LEVELS as usize * SHAFTS_PER_LEVEL);
        let counts = &mut self.counts[..];
        for fish in &*school {
            cells_of(fish, tuning).as_array().iter().for_each(|cell| counts[*cell as usize] += 1.0);
        }
        let mut above = [f32x4::ZERO; SHAFTS_PER_LEVEL / 4];
        for level in counts.as_chunks_mut::<SHAFTS_PER_LEVEL>().0 {
            for (four, above) in level.as_chunks_mut::<4>().0.iter_mut().zip(&mut above) {
                let here = f32x4::from_array(*four);
                *four = (*above + here * splat(0.5)).to_array();
                *above += here;
            }
        }

        // The share of the ball's fish that are in one shaft through its middle. A flat ball is one shaft deep.
        let shaft_share = 0.5 * SHAFT_RADII[0] * lerp(1.0, 0.6 * SHAFT_RADII[1], tuning.depth);
        let opacity = splat(
            lerp(BALL_OPACITY, THRONG_OPACITY, tuning.throng) * tuning.fullness.sqrt() / (shaft_share * tuning.count),
        );
        for fish in school {
            let [a, b, c, d] = cells_of(fish, tuning).to_array();
            let above =
                f32x4::from_array([counts[a as usize], counts[b as usize], counts[c as usize], counts[d as usize]]);
            let down = saturate(fish.position.y * splat(1.0 / tuning.size.y));
            let daylight = f32x4::ONE - down * down * splat(LOST_TO_DEPTH);
            fish.shade = mix(fish.shade, f32x4::ONE - daylight / (f32x4::ONE + above * opacity), splat(easing));
        }
    }
}

/// Each fish is nudged by up to half a cell, so that the cells' edges do not show.
#[inline(always)]
fn cells_of(fish: &FourFish, tuning: &Tuning) -> i32x4 {
    let (position, nudge) = (fish.position, |habit: Habit| fish.habit(habit, 0) * splat(0.5));
    let shaft = |place: f32x4, axis: usize, nudge: f32x4| {
        whole(place * splat(1.0 / (SHAFT_RADII[axis] * tuning.ball_radius)) + nudge) & splat_int(SHAFTS[axis] - 1)
    };
    let across = shaft(position.x - position.y * splat(RAY_SLOPE[0]), 0, nudge(Habit::Pace));
    let into = shaft(
        position.z + position.y * splat(lerp(RAY_SLOPE[1], THRONG_RAY_SLOPE, tuning.throng) * tuning.depth),
        1,
        nudge(Habit::Size) * splat(tuning.depth),
    );
    let level = position.y * splat(LEVELS as f32 / tuning.size.y) + nudge(Habit::Nerve);
    let level = whole(level.fast_max(f32x4::ZERO).fast_min(splat((LEVELS - 1) as f32)));
    (level * splat_int(SHAFTS[1]) + into) * splat_int(SHAFTS[0]) + across
}
