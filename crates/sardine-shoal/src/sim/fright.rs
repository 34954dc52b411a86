//! Fleeing, and the flinch that passes from fish to fish.
//!
//! A fish that finds a predator close makes one sharp turn. Its nearest neighbours copy the turn a moment later and a
//! little more weakly, and none will flinch again for a while. Nothing here knows of a wave, but one follows.

use super::school::{FourFish, Habit};
use super::senses::Senses;
use super::threats::Threat;
use super::tuning::Tuning;
use crate::lanes::{Vec2x4, Vec3x4, saturate, splat, within};
use kit::STEP_SECONDS;
use wide::{f32x4, i32x4};

/// The acceleration at a predator's own position, in cruising speeds per second.
const FLEE_RATE: f32 = 26.0;
/// The shares of that with which a fish also slips round the predator, and ducks before or behind it.
const SLIP_SHARE: f32 = 0.75;
const DUCK_SHARE: f32 = 0.2;
/// Beside a moving predator fish also stream along its path, most of them toward its tail, as in a fountain.
const STREAM_SHARE: f32 = 0.75;
const BACKWARD_BIAS: f32 = 1.5;
/// How much the distance at which a fish takes fright differs: between fish, and between facing and leaving the
/// predator. They make the hole a ragged tear along the flow.
const NERVE: f32 = 0.25;
const FORESIGHT: f32 = 0.3;
/// Fish further out than this merely swerve.
const FLINCH_CLOSENESS: f32 = 0.3;
/// These three are at a tempo of 1.
const REACTION_SECONDS: f32 = 0.06;
const FLINCH_SECONDS: f32 = 0.12;
const FLINCH_RADIANS_PER_SECOND: f32 = 4.8;
/// The share of its strength that a flinch loses with each copy, at the reference count.
const COPY_LOSS: f32 = 0.022;
const WEAKEST_FLINCH: f32 = 0.24;
/// After a flinch, a scare must be this many times stronger to cause another. The bar falls to nothing over
/// `RECOVERY_SECONDS`, which keeps waves well under three a second.
const RECOVERY_BAR: f32 = 1.6;
const RECOVERY_SECONDS: f32 = 2.4;
const SIGNAL_LEVELS: f32 = 16_000.0;

/// Pushes fish from the nearest point of a predator's path, with the square of their closeness.
pub fn flee(school: &[FourFish], senses: &mut [Senses], threat: &Threat, tuning: &Tuning) {
    let stroke = threat.position - threat.from;
    // Its length is 1 once the predator is as fast as a fish.
    let path = Vec2x4::splat(stroke / stroke.length().max(tuning.cruise_speed * STEP_SECONDS));
    let along_per_px = Vec2x4::splat(stroke / stroke.length_squared().max(1e-6));
    let (from, stroke) = (Vec2x4::splat(threat.from), Vec2x4::splat(stroke));
    let (per_radius, strongest) = (splat(1.0 / threat.radius.max(1e-3)), splat(FLEE_RATE * tuning.cruise_speed));
    for (fish, senses) in school.iter().zip(senses) {
        let offset = fish.position.xy() - from;
        let away = offset - stroke * saturate(offset.dot(along_per_px));
        let distance = away.length();
        if (distance * per_radius).simd_gt(splat(1.0 / (1.0 - NERVE - FORESIGHT))).all() {
            continue;
        }

        let (away, heading) =
            (away * (f32x4::ONE / distance), fish.velocity.xy() * (f32x4::ONE / fish.velocity.length()));
        let nerve = f32x4::ONE + fish.habit(Habit::Nerve, 0) * splat(NERVE) + heading.dot(away) * splat(FORESIGHT);
        let closeness = saturate(f32x4::ONE - distance * per_radius * nerve);
        // Each goes round by the side that it already favours, so the ball splits into streams.
        let side = within(heading.dot(away.perp()) * splat(4.0), f32x4::ONE);
        let duck = splat(DUCK_SHARE * tuning.depth).copysign(fish.position.z);
        let stream = path * within(heading.dot(path) * splat(4.0) - splat(BACKWARD_BIAS), f32x4::ONE);
        let escape = Vec3x4::new(away + away.perp() * (side * splat(SLIP_SHARE)) + stream * splat(STREAM_SHARE), duck);
        senses.urge += escape * (closeness * closeness * strongest);
        let turn_away = splat(threat.menace).copysign(away.dot(heading.perp()));
        senses.scare = closeness.simd_gt(splat(FLINCH_CLOSENESS)).select(turn_away, senses.scare);
    }
}

/// Starts a flinch in each fish that is scared enough, and turns those that are in one.
pub fn flinch(school: &mut [FourFish], senses: &mut [Senses], tuning: &Tuning) {
    let kept = splat(1.0 - COPY_LOSS * tuning.crowding_scale);
    let tempo = tuning.tempo.max(1.0);
    let (duration, turn_rate) = (splat(FLINCH_SECONDS / tempo), splat(FLINCH_RADIANS_PER_SECOND * tuning.tempo));
    for (fish, senses) in school.iter_mut().zip(senses) {
        let age = (fish.flinch_age_seconds + splat(STEP_SECONDS)).fast_min(splat(RECOVERY_SECONDS));
        let bar = fish.flinch.abs() * (splat(RECOVERY_BAR) - age * splat(RECOVERY_BAR / RECOVERY_SECONDS));
        let starts = senses.scare.abs().simd_gt(bar.fast_max(splat(WEAKEST_FLINCH)));
        fish.flinch = starts.select(senses.scare * kept, fish.flinch);
        fish.flinch_age_seconds = !starts & age;
        let is_turning = fish.flinch_age_seconds.simd_lt(duration);
        senses.urge += fish.velocity.xy().perp() * (is_turning & (fish.flinch * turn_rate));
    }
}

/// The flinch that neighbours can see now. Its side is the lowest bit, so the greatest signal is the strongest flinch.
#[inline(always)]
pub fn signal(fish: &FourFish, tuning: &Tuning) -> i32x4 {
    let (age, tempo) = (fish.flinch_age_seconds, tuning.tempo.max(1.0));
    let shows_after = splat(REACTION_SECONDS / tempo - STEP_SECONDS);
    let shows = age.simd_gt(shows_after) & age.simd_lt(splat(FLINCH_SECONDS));
    let level = (fish.flinch.abs() * splat(SIGNAL_LEVELS)).floor();
    (shows & (level + level + (fish.flinch.simd_gt(f32x4::ZERO) & f32x4::ONE))).trunc_int()
}

#[inline(always)]
pub fn scare_from(signal: i32x4) -> f32x4 {
    let side: i32x4 = !signal << 31;
    (f32x4::from_i32x4(signal >> 1) * splat(1.0 / SIGNAL_LEVELS)) ^ bytemuck::cast::<_, f32x4>(side)
}
