//! Moves each fish as its senses urge, and flashes it by how hard it banks.

use super::school::FourFish;
use super::senses::Senses;
use super::tuning::{DASH_OVER_CRUISE, Tuning};
use crate::lanes::{Vec2x4, saturate, splat, splat_int, triangle_wave};
use kit::{STEP_SECONDS, Vec2};
use wide::{f32x4, i32x4};

/// A fish cannot hover.
const SLOWEST_OVER_CRUISE: f32 = 0.22;
/// How far each fish weaves of its own accord, at a tempo of 1. It keeps the shoal from setting into a lattice.
const WEAVE_RADIANS_PER_SECOND: f32 = 1.1;
/// The turn, at cruising speed and a tempo of 1, at which a flank starts to catch the light, and catches all of it.
const FLASH_RADIANS_PER_SECOND: [f32; 2] = [1.7, 6.0];
const FLASH_KEPT_PER_STEP: f32 = 0.88;
/// How far a fish can leave the box, in ball radii.
pub const OUT_OF_BOX_RADII: f32 = 0.75;

/// Returns the mean alarm.
pub fn swim_and_flash(school: &mut [FourFish], senses: &[Senses], tuning: &Tuning, step: u32) -> f32 {
    let (slowest, fastest) =
        (splat(SLOWEST_OVER_CRUISE * tuning.cruise_speed), splat(DASH_OVER_CRUISE * tuning.cruise_speed));
    let weave_rate = splat(WEAVE_RADIANS_PER_SECOND * tuning.tempo);
    let [dull, bright] = FLASH_RADIANS_PER_SECOND;
    let flash_per_swerve = splat(1.0 / (tuning.cruise_speed * tuning.tempo * STEP_SECONDS * (bright - dull)));
    let margin = Vec2::splat(OUT_OF_BOX_RADII * tuning.ball_radius);
    let (low, high) = (Vec2x4::splat(-margin), Vec2x4::splat(tuning.size + margin));
    let mut alarm = f32x4::ZERO;
    for (fish, senses) in school.iter_mut().zip(senses) {
        let sideways = fish.velocity.perp();
        let urge = senses.urge + sideways * (weave(fish.character(), step) * weave_rate);
        // The offset gives a direction to a fish that has none.
        let wanted = fish.velocity + urge * splat(STEP_SECONDS) + Vec2x4::splat(Vec2::X * 1e-4);
        let speed = wanted.length();
        let velocity = wanted * (speed.fast_max(slowest).fast_min(fastest) / speed);

        let swerve = velocity.dot(sideways).abs() / sideways.length();
        let glint = saturate(swerve * flash_per_swerve - splat(dull / (bright - dull)));
        // The subtraction ends the decay before it reaches slow denormals.
        fish.flash = glint.fast_max(fish.flash * splat(FLASH_KEPT_PER_STEP) - splat(1e-4));
        fish.velocity = velocity;
        fish.position = (fish.position + velocity * splat(STEP_SECONDS)).max(low).min(high);
        alarm += fish.alarm();
    }
    alarm.reduce_add() / (4 * school.len()) as f32
}

/// From -1 to 1, with a period of each fish's own between one and two seconds.
#[inline(always)]
fn weave(character: i32x4, step: u32) -> f32x4 {
    let phase_per_step = (character >> 7) + splat_int(3 << 24);
    triangle_wave((character << 9) + phase_per_step * splat_int(step as i32))
}
