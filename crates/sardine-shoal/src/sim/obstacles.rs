//! Keeps fish out of the page's solid parts, and sends them streaming along the outlines.

use super::ball::Ball;
use super::neighbours::Senses;
use super::school::FourFish;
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
    let (center, core) = (Vec2x4::splat(obstacle.center), Vec2x4::splat(obstacle.half_size - obstacle.corner_radius));
    let (rounding, notice) =
        (splat(obstacle.corner_radius + clearance(tuning)), splat(NOTICE_RADII * tuning.ball_radius));
    let rate = splat(tuning.cruise_speed * tuning.mill_rate);
    for (fish, senses) in school.iter_mut().zip(senses) {
        // `Obstacle::distance` and `outward`, four at a time.
        let offset = fish.position - center;
        let beyond = Vec2x4 { x: offset.x.abs(), y: offset.y.abs() } - core;
        let furthest = beyond.x.fast_max(beyond.y);
        if furthest.simd_gt(rounding + notice).all() {
            continue;
        }
        let least = splat(1e-3);
        let nearest_side = Vec2x4 { x: beyond.x.simd_eq(furthest) & least, y: beyond.y.simd_eq(furthest) & least };
        let outside = beyond.max(nearest_side);
        let length = outside.length();
        let outward =
            Vec2x4 { x: outside.x.copysign(offset.x), y: outside.y.copysign(offset.y) } * (f32x4::ONE / length);
        let distance = length + furthest.fast_min(f32x4::ZERO) - rounding;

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
