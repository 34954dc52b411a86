//! The page's solid parts. Fish stream round those that they can, and dive into the haze behind the rest.

use super::school::{FourFish, Habit};
use super::senses::Senses;
use super::tuning::Tuning;
use crate::lanes::{saturate, splat, within};
use kit::{Obstacle, STEP_SECONDS, Vec2};
use wide::f32x4;

/// How far off a fish starts to turn, and to dive, in ball radii.
const NOTICE_RADII: f32 = 0.4;
const DIVE_NOTICE_RADII: f32 = 0.3;
/// In cruising speeds per radian of the mill, at the outline.
const SHY_RATE: f32 = 17.0;
const STREAM_RATE: f32 = 4.0;
/// The share of its approach that a fish near the outline gives up each second.
const BRAKE_RATE: f32 = 9.0;
/// The share of a whole dive that a fish makes in a step, going down and coming up.
const DIVE_PER_STEP: f32 = 0.12;
const RISE_PER_STEP: f32 = 0.025;
/// In ball radii: the narrowest gap that the shoal swims through, and how far it can be pushed in without being crushed.
const PASSAGE_RADII: f32 = 0.35;
const DENT_RADII: f32 = 0.3;
/// An obstacle that moves would plough the fish up. It can be solid again once it has rested this long.
const REST_STEPS: u32 = 60;

#[derive(Clone, Copy)]
struct Tracked {
    outline: Obstacle,
    /// `None` if it has never moved.
    steps_at_rest: Option<u32>,
}

impl Tracked {
    /// Whether fish keep out of it, rather than pass behind.
    fn is_solid(&self, ball: Vec2, tuning: &Tuning) -> bool {
        let (Obstacle { center, half_size, .. }, radius) = (self.outline, tuning.ball_radius);
        let has_way_round = (center.max(tuning.size - center) - half_size).min_element() > PASSAGE_RADII * radius;
        let is_aside = self.outline.distance(ball) > (1.0 - DENT_RADII) * radius;
        let is_thin = half_size.min_element() < DENT_RADII * radius;
        match self.steps_at_rest {
            None => is_aside || has_way_round,
            Some(steps) => steps >= REST_STEPS && (is_aside || has_way_round && is_thin),
        }
    }

    /// Extends each side that reaches the edge of the box, so that fish leave by a side that they can return from.
    fn anchored(&self, size: Vec2) -> Obstacle {
        let Obstacle { center, half_size, corner_radius } = self.outline;
        let (low, high) = (center - half_size, center + half_size);
        let low = Vec2::select(low.cmple(Vec2::ZERO), low - size, low);
        let high = Vec2::select(high.cmpge(size), high + size, high);
        Obstacle { center: 0.5 * (low + high), half_size: 0.5 * (high - low), corner_radius }
    }
}

#[derive(Default)]
pub struct Obstacles(Vec<Tracked>);

impl Obstacles {
    /// Obstacles have no names, so each is taken for the nearest old one of its size.
    pub fn set(&mut self, outlines: &[Obstacle]) {
        let track = |&outline: &Obstacle| {
            let (mut tracked, mut nearest) = (Tracked { outline, steps_at_rest: None }, f32::MAX);
            for old in &self.0 {
                let distance = old.outline.center.distance_squared(outline.center);
                if distance < nearest && old.outline.half_size.abs_diff_eq(outline.half_size, 1.0) {
                    (tracked.steps_at_rest, nearest) =
                        (if distance > 0.0 { Some(0) } else { old.steps_at_rest }, distance);
                }
            }
            tracked
        };
        self.0 = outlines.iter().map(track).collect();
    }

    pub fn avoid(&mut self, school: &mut [FourFish], senses: &mut [Senses], ball: Vec2, tuning: &Tuning) {
        for fish in &mut *school {
            fish.dive = saturate(fish.dive - splat(RISE_PER_STEP));
        }
        for obstacle in &mut self.0 {
            obstacle.steps_at_rest = obstacle.steps_at_rest.map(|steps| REST_STEPS.min(steps + 1));
            let outline = obstacle.anchored(tuning.size);
            if obstacle.is_solid(ball, tuning) {
                swim_round(school, senses, &outline, tuning);
            } else {
                dive_behind(school, &outline, tuning, DIVE_PER_STEP + RISE_PER_STEP);
            }
        }
    }

    /// For a first frame: scatters the fish that are in a solid obstacle round it, and sinks those behind any other.
    pub fn clear_out(&mut self, school: &mut [FourFish], ball: Vec2, tuning: &Tuning) {
        for obstacle in &mut self.0 {
            obstacle.steps_at_rest = None;
            let outline = obstacle.anchored(tuning.size);
            if !obstacle.is_solid(ball, tuning) {
                dive_behind(school, &outline, tuning, 1.0);
                continue;
            }
            for fish in &mut *school {
                let (distance, outward) = outline.distances_and_outwards(fish.position.xy());
                let inside = splat(clearance(tuning)) - distance;
                let scatter = (fish.habit(Habit::Nerve, 0) + f32x4::ONE) * splat(NOTICE_RADII * tuning.ball_radius);
                fish.position += outward * (inside.simd_gt(f32x4::ZERO) & (inside + scatter));
            }
        }
    }
}

/// Keeps noses and tails out too.
fn clearance(tuning: &Tuning) -> f32 {
    0.5 * tuning.fish_length
}

fn dive_behind(school: &mut [FourFish], outline: &Obstacle, tuning: &Tuning, most: f32) {
    let per_notice = splat(1.0 / (DIVE_NOTICE_RADII * tuning.ball_radius));
    for fish in school {
        let (distance, _) = outline.distances_and_outwards(fish.position.xy());
        let wanted = saturate(f32x4::ONE - distance * per_notice);
        fish.dive = fish.dive.fast_max((wanted * wanted).fast_min(fish.dive + splat(most)));
    }
}

fn swim_round(school: &mut [FourFish], senses: &mut [Senses], outline: &Obstacle, tuning: &Tuning) {
    let (clearance, notice) = (splat(clearance(tuning)), splat(NOTICE_RADII * tuning.ball_radius));
    let rate = splat(tuning.cruise_speed * tuning.mill_rate);
    for (fish, senses) in school.iter_mut().zip(senses) {
        let (distance, outward) = outline.distances_and_outwards(fish.position.xy());
        if distance.simd_gt(notice + clearance).all() {
            continue;
        }

        let (nearness, velocity) = (saturate(f32x4::ONE - (distance - clearance) / notice), fish.velocity.xy());
        let approach = (-velocity.dot(outward)).fast_max(f32x4::ZERO);
        // At the outline a fish gives up all of its approach, whatever is chasing it.
        let blocked = distance.simd_lt(clearance)
            & (approach * splat(1.0 / STEP_SECONDS) - senses.urge.xy().dot(outward).fast_min(f32x4::ZERO));
        let shy = nearness * nearness * (splat(SHY_RATE) * rate + splat(BRAKE_RATE) * approach) + blocked;
        let side = within(velocity.dot(outward.perp()) * splat(4.0 / tuning.cruise_speed), f32x4::ONE);
        senses.urge += outward * shy + outward.perp() * (side * nearness * splat(STREAM_RATE) * rate);
        // One that the obstacle has landed on swims out behind it.
        fish.dive = saturate(fish.dive + (distance.simd_lt(f32x4::ZERO) & splat(DIVE_PER_STEP + RISE_PER_STEP)));
    }
}
