//! The spring that gathers the fish into a ball, and the slow changes that make it wander and breathe.

use super::school::{Fish, FourFish, School};
use super::senses::Senses;
use super::tuning::Tuning;
use crate::lanes::{Vec2x4, saturate, smooth_wave, splat, splat_int, triangle_wave};

use kit::{Obstacle, Rng, Vec2, vec2};

use wide::f32x4;

/// The periods of the wander in x and y, the breath, and the two ways to be squashed, in radians of the mill. They
/// share no rhythm.
const PERIODS: [f32; 5] = [16.7, 10.1, 3.1, 5.3, 7.3];
const WANDER_RADII: Vec2 = vec2(0.5, 0.14);
const BREATH: f32 = 0.2;
const SQUASH: f32 = 0.16;
/// The ball is wider than tall when the box has room.
const WIDENING: f32 = 0.12;
/// The spring pulls no harder beyond this many radii, so strays come back at a swim.
const SPRING_REACH_RADII: f32 = 1.4;
/// How quickly a fish regains its speed. This and the next three are per radian of the mill.
const THROTTLE_RATE: f32 = 6.0;
/// The nudge round the centre, in cruising speeds.  It restarts the mill after a strike.
const NUDGE_RATE: f32 = 0.9;
/// How quickly a fish gives up its outward speed.
const HUDDLE_RATE: f32 = 9.0;
/// How quickly the ball as a whole slows, so that it turns on the spot and lets a predator through.
const DRAG_RATE: f32 = 2.2;
/// The middle turns more slowly than the rim. At one speed throughout, the ball would open into a ring.
const CORE_SPEED_SHARE: f32 = 0.3;

/// Its cosine and sine.
const GOLDEN_ANGLE: Vec2 = vec2(-0.737_368_9, 0.675_490_3);
/// Each fish goes from bold to shy and back in this time, so the ball keeps mixing.
const BOLDNESS_PERIOD_STEPS: u32 = 1500;

#[derive(Default)]
pub struct Ball {
    /// Where the spring pulls to.
    pub center: Vec2,
    phases: [f32; 5],
    /// The rows of the spring's matrix.
    stiffness: [Vec2; 2],
    /// 1 for clockwise, or -1.
    pub spin: f32,
    /// The mean over the fish, a step ago.
    velocity: Vec2,
}

impl Ball {
    pub fn new(tuning: &Tuning, rng: &mut Rng) -> Self {
        let mut ball = Self { spin: if rng.bool() { 1.0 } else { -1.0 }, ..Self::default() };
        // The wander and the breath start from their middle, so that the first frame is as the page composed it.
        ball.phases.iter_mut().for_each(|phase| *phase = if rng.bool() { 0.25 } else { 0.75 });
        ball.wander(tuning, 0.0);
        ball
    }

    pub fn wander(&mut self, tuning: &Tuning, seconds: f32) {
        let mut waves = [0.0; 5];
        for ((wave, phase), period) in waves.iter_mut().zip(&mut self.phases).zip(&PERIODS) {
            *phase += seconds * tuning.mill_rate / period;
            *phase -= phase.floor();
            *wave = 2.0 * smooth_wave(splat(*phase)).as_array()[0] - 1.0;
        }
        let [x, y, breath, squash, skew] = waves;
        let margin = (0.5 * tuning.size).min(Vec2::splat(1.15 * tuning.ball_radius));
        let home = tuning.center.max(margin).min(tuning.size - margin);
        let room = home.min(tuning.size - home) - margin;
        self.center = home + vec2(x, y) * room.min(WANDER_RADII * tuning.restlessness * tuning.ball_radius);

        let stretch = SQUASH * tuning.restlessness;
        let widening = if tuning.size.x > tuning.size.y { WIDENING } else { -WIDENING };
        let (squash, skew, spring) =
            (stretch * squash + widening, stretch * skew, tuning.spring * (1.0 + BREATH * breath));
        self.stiffness = [vec2(1.0 - squash, skew) * spring, vec2(skew, 1.0 + squash) * spring];
    }

    /// Adds the spring, the mill and each fish's wish to cruise.
    pub fn gather(&mut self, school: &[FourFish], senses: &mut [Senses], tuning: &Tuning, step: u32) {
        let mood = splat_int(step.wrapping_mul(u32::MAX / BOLDNESS_PERIOD_STEPS) as i32);
        let (center, per_radius) = (Vec2x4::splat(self.center), splat(1.0 / tuning.ball_radius));
        let stiffness = [Vec2x4::splat(self.stiffness[0]), Vec2x4::splat(self.stiffness[1])];
        // A restless flock gives up the mill, and swoops about as a whole.
        let steadiness = (1.45 - 0.45 * tuning.restlessness).min(1.0);
        let mill = splat(self.spin * steadiness * NUDGE_RATE * tuning.mill_rate * tuning.mill_rate);
        let (huddle_rate, huddle_speed) = (splat(HUDDLE_RATE * tuning.mill_rate), splat(0.35 * tuning.cruise_speed));
        let throttle = splat(THROTTLE_RATE * tuning.mill_rate);
        let drag = Vec2x4::splat(self.velocity * steadiness * DRAG_RATE * tuning.mill_rate);
        let mut momentum = Vec2x4::default();
        for (fish, senses) in school.iter().zip(senses) {
            momentum += fish.velocity;
            let offset = fish.position - center;
            let distance = offset.length();
            let radii = distance * per_radius;
            let stretch = offset * (splat(SPRING_REACH_RADII) / radii).fast_min(f32x4::ONE);
            // Bold fish swim further out and faster. They fray the edge, and overtake rather than forming lanes.
            let boldness = triangle_wave(fish.character() + mood);
            let pull = f32x4::ONE - boldness * (splat(0.3) + boldness * boldness * boldness * splat(0.4));
            let spring = Vec2x4 { x: stretch.dot(stiffness[0]), y: stretch.dot(stiffness[1]) } * pull;
            let alarm = fish.alarm();
            let pace = splat(CORE_SPEED_SHARE)
                + splat(1.0 - CORE_SPEED_SHARE) * saturate(radii)
                + alarm * splat(0.3)
                + boldness * splat(0.4);
            let shortfall = pace * splat(tuning.cruise_speed) / fish.velocity.length() - f32x4::ONE;
            // A fish that is frightened or far out curbs its flight, so the ball folds shut behind a predator.

            let flight = fish.velocity.dot(offset).fast_max(f32x4::ZERO) / distance;
            let huddle =
                huddle_rate * (alarm + saturate(radii - splat(0.7))) * (flight + alarm * huddle_speed) / distance;
            senses.urge +=
                stretch.perp() * mill - spring - drag - offset * huddle + fish.velocity * (shortfall * throttle);
        }
        self.velocity = vec2(momentum.x.reduce_add(), momentum.y.reduce_add()) / (4 * school.len()) as f32;
    }

    /// Lays out a ball that is already milling, on a loosened sunflower spiral that leaves out the obstacles.
    pub fn form(&self, school: &mut School, count: usize, obstacles: &[Obstacle], tuning: &Tuning, rng: &mut Rng) {
        school.prepare_line(count);
        let spacing = tuning.ball_radius / (count as f32).sqrt();
        let (mut place, mut outward) = (0, Vec2::X);
        for id in 0..count {
            let (radii, position) = loop {
                place += 1;
                outward = outward.rotate(GOLDEN_ANGLE).normalize();
                let share = (place as f32 - 0.5) / count as f32;
                // Denser toward the middle, as the spring will keep it.
                let radii = share.sqrt() * (0.8 + 0.2 * (share * share).min(1.0));

                let position = self.center + outward * radii * tuning.ball_radius + jitter(rng) * 1.1 * spacing;
                let is_free = obstacles.iter().all(|obstacle| obstacle.distance(position) > 0.5 * tuning.fish_length);
                if is_free || share > 4.0 {
                    break (radii, position);
                }
            };
            let speed = tuning.cruise_speed * (CORE_SPEED_SHARE + (1.0 - CORE_SPEED_SHARE) * radii.min(1.0));
            let velocity = (outward.perp() * self.spin + jitter(rng) * 0.15) * speed;
            school.line[id] = Fish::calm(id, position, velocity);
        }
        school.regroup(count);
    }
}

/// From -1 to 1 on each axis.
pub fn jitter(rng: &mut Rng) -> Vec2 {
    vec2(rng.f32(), rng.f32()) * 2.0 - 1.0
}
