//! Fleeing, and the flinch that passes from fish to fish.
//!
//! A fish that finds a predator close makes one sharp turn. Its nearest neighbours copy the turn a moment later and a
//! little more weakly, and none will flinch again for a while. Nothing here knows of a wave, but one follows.

use super::school::FourFish;
use super::senses::Senses;
use super::threats::Threat;
use super::tuning::Tuning;
use crate::lanes::{Vec2x4, saturate, splat};
use kit::STEP_SECONDS;
use wide::{f32x4, i32x4};

/// The acceleration at a predator's own position, in cruising speeds per second.
const FLEE_RATE: f32 = 28.0;
/// Fish further out than this merely swerve.
const FLINCH_CLOSENESS: f32 = 0.3;
/// These three are at a tempo of 1.
const REACTION_SECONDS: f32 = 0.04;
const FLINCH_SECONDS: f32 = 0.11;
const FLINCH_RADIANS_PER_SECOND: f32 = 8.0;
/// The share of its strength that a flinch loses with each copy, at the reference count.
const COPY_LOSS: f32 = 0.035;
const WEAKEST_FLINCH: f32 = 0.24;
/// After a flinch, a scare must be this many times stronger to cause another. The bar falls to nothing over
/// `RECOVERY_SECONDS`, which keeps waves well under three a second.
const RECOVERY_BAR: f32 = 1.6;
const RECOVERY_SECONDS: f32 = 2.4;
const SIGNAL_LEVELS: f32 = 16_000.0;

/// Pushes fish from the nearest point of a predator's path, with the square of their closeness.
pub fn flee(school: &[FourFish], senses: &mut [Senses], threat: &Threat, tuning: &Tuning) {
    let stroke = threat.position - threat.from;
    let along_per_px = Vec2x4::splat(stroke / stroke.length_squared().max(1e-6));
    let (from, stroke) = (Vec2x4::splat(threat.from), Vec2x4::splat(stroke));
    let (per_radius, strongest) = (splat(1.0 / threat.radius.max(1e-3)), splat(FLEE_RATE * tuning.cruise_speed));
    for (fish, senses) in school.iter().zip(senses) {
        let offset = fish.position - from;
        let away = offset - stroke * saturate(offset.dot(along_per_px));
        let distance = away.length();
        let closeness = saturate(f32x4::ONE - distance * per_radius);
        senses.urge += away * (closeness * closeness * strongest / distance);
        let turn_away = splat(threat.menace).copysign(away.dot(fish.velocity.perp()));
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
        senses.urge += fish.velocity.perp() * (is_turning & (fish.flinch * turn_rate));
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
pub fn scare_from(signal: i16) -> f32 {
    f32::from((signal >> 1) * ((signal & 1) * 2 - 1)) * (1.0 / SIGNAL_LEVELS)
}
