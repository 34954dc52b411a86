//! Moves each fish as its senses urge, and banks it by how hard it turns.

use super::school::{FourFish, Habit};
use super::senses::Senses;
use super::tuning::{DASH_OVER_CRUISE, Tuning};
use crate::lanes::{Vec2x4, Vec3x4, saturate, splat, within};
use kit::{STEP_SECONDS, Vec2};
use wide::f32x4;

/// A fish cannot hover.
const SLOWEST_OVER_CRUISE: f32 = 0.22;
/// How far each fish weaves of its own accord, at a tempo of 1. It keeps the shoal from setting into a lattice.
const WEAVE_RADIANS_PER_SECOND: f32 = 0.5;
const WEAVE_PERIOD_STEPS: u32 = 100;
/// The turn, at cruising speed and a tempo of 1, at which a flank starts to catch the light, and catches all of it.
const FLASH_RADIANS_PER_SECOND: [f32; 2] = [1.3, 3.2];
const BANK_KEPT_PER_STEP: f32 = 0.88;
/// In ball radii: how far a fish can leave the box, and at full depth the plane of the screen.
pub const OUT_OF_BOX_RADII: f32 = 1.3;
pub const OUT_OF_PLANE_RADII: f32 = 3.0;

/// Fish may pass their dashing speed up to `homing_speed`. Returns the mean alarm.
pub fn swim_and_bank(school: &mut [FourFish], senses: &[Senses], tuning: &Tuning, homing_speed: f32, step: u32) -> f32 {
    let slowest = splat(SLOWEST_OVER_CRUISE * tuning.cruise_speed);
    let fastest = splat(homing_speed.max(DASH_OVER_CRUISE * tuning.cruise_speed));
    let steepest = if tuning.depth > 0.0 { fastest } else { f32x4::ZERO };
    let (weave_rate, weave_phase) =
        (splat(WEAVE_RADIANS_PER_SECOND * tuning.tempo), step.wrapping_mul(u32::MAX / WEAVE_PERIOD_STEPS));
    let [dull, bright] = FLASH_RADIANS_PER_SECOND;
    let bank_per_swerve = splat(1.0 / (tuning.cruise_speed * tuning.tempo * STEP_SECONDS * (bright - dull)));
    let margin = Vec2::splat(OUT_OF_BOX_RADII * tuning.ball_radius);
    let (low, high) = (Vec2x4::splat(-margin), Vec2x4::splat(tuning.size + margin));
    let (deepest, stride) =
        (splat(OUT_OF_PLANE_RADII * tuning.depth * tuning.ball_radius), fastest * splat(STEP_SECONDS));
    let mut alarm = f32x4::ZERO;
    for (fish, senses) in school.iter_mut().zip(senses) {
        let mut urge = senses.urge;
        urge += fish.velocity.xy().perp() * (fish.habit(Habit::Polish, weave_phase) * weave_rate);
        let mut wanted = fish.velocity + urge * splat(STEP_SECONDS);
        // The offset gives a direction to a fish that has none.
        (wanted.x, wanted.z) = (wanted.x + splat(1e-4), within(wanted.z, steepest));
        let speed = wanted.length();
        let velocity = wanted * (speed.fast_max(slowest).fast_min(fastest) / speed);

        let turn = fish.velocity.cross(velocity);
        let roll = saturate(turn.length() / fish.velocity.length() * bank_per_swerve - splat(dull / (bright - dull)));
        // The subtraction ends the decay before it reaches slow denormals.
        let kept = fish.flash() * splat(BANK_KEPT_PER_STEP) - splat(1e-4);
        fish.bank = roll.fast_max(kept).copysign(roll.simd_gt(kept).select(turn.z, fish.bank));
        fish.velocity = velocity;
        let Vec3x4 { x, y, z } = fish.position + velocity * splat(STEP_SECONDS);
        // When `depth` drops, fish swim back to the plane rather than jump.
        fish.position = Vec3x4::new(Vec2x4 { x, y }.max(low).min(high), z - within(z - within(z, deepest), stride));
        alarm += fish.alarm();
    }
    alarm.reduce_add() / (4 * school.len()) as f32
}
