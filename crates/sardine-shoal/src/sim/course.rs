//! Where the shoal as a whole is going: a blend of the mill and of roaming, which each fish is drawn to as by a spring.

use super::ball::Ball;
use super::roam::Roam;
use super::school::{Fish, FourFish, School};
use super::senses::Senses;
use super::tuning::Tuning;
use crate::lanes::{Vec3x4, splat};
use glam::{Vec3, vec3};
use kit::math::{clamp, smoothstep};
use kit::{Rng, STEP_SECONDS, Vec2};
use wide::f32x4;

/// Per radian of the mill: how quickly a fish closes on its place, takes up the course, and regains its speed.
const CLOSING_RATE: f32 = 2.8;
const STEERING_RATE: f32 = 5.0;
const THROTTLE_RATE: f32 = 5.0;
/// Strays come back at a swim.
const CLOSING_OVER_CRUISE: f32 = 1.7;
/// A fully alarmed fish adds this many cruising speeds, so sheets of them peel off.
const ALARMED_HASTE: f32 = 0.7;
/// Between these values of `restlessness`, the mill gives way to a murmuration.
const MURMURATION_RESTLESSNESS: [f32; 2] = [1.5, 3.0];
/// How long `spread` takes to follow a change from 0 to 1.
const SPREAD_SECONDS: f32 = 1.5;
/// Moving a fish to its place shifts the swell under it, so a first frame does so this many times.
const SETTLING_ROUNDS: usize = 3;

pub struct Bearing {
    /// In px.
    pub to_place: Vec3x4,
    /// The velocity of a fish that is there.
    pub flow: Vec3x4,
}

#[derive(Default)]
pub struct Course {
    ball: Ball,
    roam: Roam,
    spread: f32,
    /// From 0 to 1.
    pub roaming: f32,
}

impl Course {
    pub fn new(spread: f32, tuning: &Tuning, rng: &mut Rng) -> Self {
        let mut course = Self { ball: Ball::new(rng), roam: Roam::new(rng), spread, roaming: 0.0 };
        course.fit(tuning);
        course
    }

    pub fn center(&self) -> Vec2 {
        self.ball.center
    }

    pub fn fit(&mut self, tuning: &Tuning) {
        self.wander(tuning, 0.0);
    }

    pub fn step(&mut self, spread: f32, tuning: &Tuning) {
        let most = STEP_SECONDS / SPREAD_SECONDS;
        self.spread = clamp(spread, self.spread - most, self.spread + most);
        self.wander(tuning, STEP_SECONDS);
    }

    /// Adds the pull of the course, and each fish's wish to keep its speed.
    pub fn steer(&self, school: &[FourFish], senses: &mut [Senses], tuning: &Tuning, step: u32) {
        let (rate, cruise_speed) = (tuning.mill_rate, tuning.cruise_speed);
        for (fish, senses) in school.iter().zip(senses) {
            let (Bearing { to_place, flow }, alarm) = (self.bearing(fish, tuning, step), fish.alarm());
            let wanted = flow
                + (to_place * splat(CLOSING_RATE * rate)).no_longer_than(splat(CLOSING_OVER_CRUISE * cruise_speed));
            let speed = wanted.length() + alarm * splat(ALARMED_HASTE * cruise_speed);
            let throttle = (speed / fish.velocity.length() - f32x4::ONE) * splat(THROTTLE_RATE * rate);
            senses.urge += (wanted - fish.velocity) * splat(STEERING_RATE * rate) + fish.velocity * throttle;
        }
    }

    /// Lays out a shoal that is already on its course.
    pub fn form(&self, school: &mut School, count: usize, tuning: &Tuning, rng: &mut Rng) {
        let (center, radius) = (self.ball.center.extend(0.0), tuning.ball_radius);
        school.fill(count, &mut |id| {
            Fish::calm(
                id,
                center + jitter(rng) * radius,
                jitter(rng) * vec3(1.0, 1.0, tuning.depth) * 0.1 * tuning.cruise_speed,
            )
        });
        for fish in &mut school.blocks {
            for _ in 0..SETTLING_ROUNDS {
                fish.position += self.bearing(fish, tuning, 0).to_place;
            }
            fish.velocity += self.bearing(fish, tuning, 0).flow;
        }
    }

    #[inline(never)]
    fn bearing(&self, fish: &FourFish, tuning: &Tuning, step: u32) -> Bearing {
        let milling = self.ball.bearing(fish, tuning, step);
        if self.roaming == 0.0 {
            return milling;
        }
        let (roaming, share) = (self.roam.bearing(fish, tuning), splat(self.roaming));
        Bearing { to_place: milling.to_place.mix(roaming.to_place, share), flow: milling.flow.mix(roaming.flow, share) }
    }

    fn wander(&mut self, tuning: &Tuning, seconds: f32) {
        let murmuration = smoothstep(MURMURATION_RESTLESSNESS[0], MURMURATION_RESTLESSNESS[1], tuning.restlessness);
        self.roaming = murmuration.max(self.spread);
        self.ball.wander(tuning, seconds);
        self.roam.wander((self.spread / self.roaming.max(1e-6)).min(1.0), tuning, seconds);
    }
}

/// From -1 to 1 on each axis.
pub fn jitter(rng: &mut Rng) -> Vec3 {
    vec3(rng.f32(), rng.f32(), rng.f32()) * 2.0 - 1.0
}
