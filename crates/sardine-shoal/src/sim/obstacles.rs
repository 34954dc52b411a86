//! Keeps fish out of the page's solid parts, and sends them streaming along the outlines.

use super::ball::Ball;
use super::school::FourFish;
use super::senses::Senses;
use super::tuning::Tuning;
use crate::lanes::{Vec2x4, saturate, splat};
use kit::{Obstacle, STEP_SECONDS, Vec2};
use wide::f32x4;

/// How far off a fish starts to turn, in ball radii.
const NOTICE_RADII: f32 = 0.3;
/// In cruising speeds per radian of the mill, at the outline.
const SHY_RATE: f32 = 17.0;
const STREAM_RATE: f32 = 8.0;
/// The share of its approach that a fish near the outline gives up each second.
const BRAKE_RATE: f32 = 9.0;
/// The share of its depth by which a fish that finds itself inside is put out in a step.
const EVICTION_SHARE: f32 = 0.2;

/// Extends each side that reaches the edge of the box, so that fish leave by a side that they can return from.
pub fn anchored(obstacle: &Obstacle, size: Vec2) -> Obstacle {
    let (low, high) = (obstacle.center - obstacle.half_size, obstacle.center + obstacle.half_size);
    let low = Vec2::select(low.cmple(Vec2::ZERO), low - size, low);
    let high = Vec2::select(high.cmpge(size), high + size, high);
    Obstacle { center: 0.5 * (low + high), half_size: 0.5 * (high - low), ..*obstacle }
}

/// How far from an outline `avoid` has any effect.
pub fn reach(tuning: &Tuning) -> f32 {
    clearance(tuning) + NOTICE_RADII * tuning.ball_radius
}

/// Keeps noses and tails out too.
pub fn clearance(tuning: &Tuning) -> f32 {
    0.4 * tuning.fish_length
}

pub fn avoid(school: &mut [FourFish], senses: &mut [Senses], obstacle: &Obstacle, ball: &Ball, tuning: &Tuning) {
    let (hub, spin) = (Vec2x4::splat(ball.center), splat(ball.spin * tuning.mill_rate));
    let (clearance, notice) = (splat(clearance(tuning)), splat(NOTICE_RADII * tuning.ball_radius));
    let rate = splat(tuning.cruise_speed * tuning.mill_rate);
    for (fish, senses) in school.iter_mut().zip(senses) {
        let (distance, outward) = obstacle.distances_and_outwards(fish.position);
        let distance = distance - clearance;
        if distance.simd_gt(notice).all() {
            continue;
        }

        let nearness = saturate(f32x4::ONE - distance / notice);
        let approach = (-fish.velocity.dot(outward)).fast_max(f32x4::ZERO);
        // At the outline a fish gives up all of its approach, whatever is chasing it.
        let blocked = distance.simd_lt(f32x4::ZERO)
            & (approach * splat(1.0 / STEP_SECONDS) - senses.urge.dot(outward).fast_min(f32x4::ZERO));
        let shy = nearness * nearness * (splat(SHY_RATE) * rate + splat(BRAKE_RATE) * approach) + blocked;
        // Following the outline takes a stranded group round to the rest. Going with the mill avoids meeting head on.
        let inclination = (fish.position - hub).perp() * spin + fish.velocity * splat(0.2);
        let stream = (nearness * splat(STREAM_RATE) * rate).copysign(inclination.dot(outward.perp()));
        senses.urge += outward * shy + outward.perp() * stream;
        fish.position += outward * ((-distance).fast_max(f32x4::ZERO) * splat(EVICTION_SHARE));
    }
}
