//! The shoal's behaviour. Nothing here knows of a browser.

mod ball;
mod cells;
mod fright;
mod neighbours;
mod obstacles;
mod school;
mod senses;
mod shape;
mod swim;
#[cfg(test)]
mod tests;
mod threats;
mod tuning;

pub use school::FourFish;
pub use shape::Shape;
pub use threats::Threat;

use crate::lanes::{Vec2x4, splat};
use crate::options::Options;
use ball::{Ball, jitter};
use cells::Cells;
use kit::math::{clamp, lerp};
use kit::{Obstacle, Pointer, Rng, STEP_SECONDS, Vec2};
use neighbours::Neighbours;
use school::{Fish, SHIMMER_STRENGTH, School};
use senses::Senses;
use threats::Threats;
use tuning::Tuning;

/// The mean time between the small flinches that a fish makes for no reason.
const SHIMMER_STEPS: u32 = 110;
const ENERGY_PER_ALARM: f32 = 1.25;

pub struct Shoal {
    options: Options,
    tuning: Tuning,
    seed: u32,
    rng: Rng,
    /// Since the first frame. It wraps after two years.
    steps: u32,
    school: School,
    cells: Cells,
    neighbours: Neighbours,
    ball: Ball,
    threats: Threats,
    obstacles: Vec<Obstacle>,
    shape: Option<Shape>,
    /// This and the next ease, so that the look does not jump when text comes or goes.
    fish_length: f32,
    text_share: f32,
    mean_alarm: f32,
}

impl Shoal {
    pub fn new(options: Options, size: Vec2, seed: u32) -> Self {
        let mut shoal = Self {
            tuning: Tuning::new(&options, size),
            options,
            seed,
            rng: Rng::with_seed(0),
            steps: 0,
            school: School::default(),
            cells: Cells::default(),
            neighbours: Neighbours::default(),
            ball: Ball::default(),
            threats: Threats::default(),
            obstacles: Vec::new(),
            shape: None,
            fish_length: 0.0,
            text_share: 0.0,
            mean_alarm: 0.0,
        };
        shoal.reset(seed);
        shoal
    }

    pub fn reset(&mut self, seed: u32) {
        (self.seed, self.steps, self.mean_alarm) = (seed, 0, 0.0);
        self.threats = Threats::default();
        self.reform_if_unmoved();
    }

    /// Lays out the seed's first frame: a milling ball, or the shape. That frame may be the only one, as under reduced
    /// motion, so it is laid out again for each change to the page until the first step.
    fn reform_if_unmoved(&mut self) {
        if self.steps > 0 {
            return;
        }
        self.rng = Rng::with_seed(self.seed.into());
        self.ball = Ball::new(&self.tuning, &mut self.rng);
        self.ball.form(&mut self.school, self.options.count as usize, &self.obstacles, &self.tuning, &mut self.rng);
        if let Some(shape) = &mut self.shape {
            shape.rewind();
            shape.make_room(self.school.count());
            shape.form(&mut self.school.blocks, &self.tuning);
        }
        self.take_stock();
        self.ease_look(1.0);
    }

    /// Advances by one fixed step.
    pub fn step(&mut self, pointers: &[Pointer]) {
        self.steps = self.steps.wrapping_add(1);
        self.ball.wander(&self.tuning, STEP_SECONDS);
        self.threats.step(pointers, &self.tuning);
        self.look_around();
        self.shimmer();

        let (school, senses, tuning) = (&mut self.school.blocks[..], &mut self.neighbours.senses[..], &self.tuning);
        self.ball.gather(school, senses, tuning, self.steps);
        if let Some(shape) = &mut self.shape {
            shape.lead(school, senses, tuning);
        }
        for threat in &self.threats.current {
            let (top, bottom) = (threat.from.y.min(threat.position.y), threat.from.y.max(threat.position.y));
            let near = self.cells.blocks_between(top - threat.radius, bottom + threat.radius);
            fright::flee(&school[near.clone()], &mut senses[near], threat, tuning);
        }
        fright::flinch(school, senses, tuning);
        for obstacle in &self.obstacles {
            let obstacle = obstacles::anchored(obstacle, tuning.size);
            let reach = obstacle.half_size.y + obstacles::reach(tuning);
            let near = self.cells.blocks_between(obstacle.center.y - reach, obstacle.center.y + reach);
            obstacles::avoid(&mut school[near.clone()], &mut senses[near], &obstacle, &self.ball, tuning);
        }
        self.mean_alarm = swim::swim_and_flash(school, senses, tuning, self.steps);
        self.ease_look(0.04);
    }

    pub fn startle(&mut self, position: Vec2) {
        // A flinch cannot cross the gaps between letters, so text needs a wider scare to burst.
        let reach = if self.shape.is_some() { 2.6 } else { 1.25 };
        self.threats.startle(position, reach * self.tuning.fear_radius);
    }

    pub fn configure(&mut self, options: Options) {
        let Tuning { size, center, ball_radius, .. } = self.tuning;
        self.options = options;
        self.retune(size);
        if self.options.count as usize != self.school.count() {
            self.recount();
        } else if (center, ball_radius) != (self.tuning.center, self.tuning.ball_radius) {
            self.reform_if_unmoved();
        }
    }

    /// Carries the fish and their motion over to a new box.
    pub fn resize(&mut self, size: Vec2) {
        let (old_center, old_zoom) = (self.ball.center, self.tuning.zoom);
        self.retune(size);
        let (from, to, growth) =
            (Vec2x4::splat(old_center), Vec2x4::splat(self.ball.center), splat(self.tuning.zoom / old_zoom));
        for fish in &mut self.school.blocks {
            fish.position = to + (fish.position - from) * growth;
            fish.velocity = fish.velocity * growth;
        }
        self.reform_if_unmoved();
    }

    pub fn set_obstacles(&mut self, obstacles: &[Obstacle]) {
        self.obstacles.clear();
        self.obstacles.extend_from_slice(obstacles);
        self.reform_if_unmoved();
    }

    pub fn set_shape(&mut self, shape: Option<Shape>) {
        self.shape = shape;
        if let Some(shape) = &mut self.shape {
            shape.make_room(self.school.count());
        }
        self.reform_if_unmoved();
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn center(&self) -> Vec2 {
        self.ball.center
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn count(&self) -> usize {
        self.school.count()
    }

    pub fn fish(&self) -> &[FourFish] {
        &self.school.blocks
    }

    /// In the same order as `fish`.
    pub fn senses(&self) -> &[Senses] {
        &self.neighbours.senses
    }

    pub fn fish_length(&self) -> f32 {
        self.fish_length
    }

    /// From 0 for a ball to 1 for text.
    pub fn text_share(&self) -> f32 {
        self.text_share
    }

    pub fn threats(&self) -> &[Threat] {
        &self.threats.current
    }

    pub fn energy(&self) -> f32 {
        clamp(ENERGY_PER_ALARM * self.mean_alarm, 0.0, 1.0)
    }

    fn look_around(&mut self) {
        self.cells.sort(&mut self.school, self.tuning.sight);
        self.neighbours.survey(&self.school, &self.cells, &self.tuning, &mut self.rng);
    }

    /// Now and then one fish twitches, and a faint ripple spreads from it.
    fn shimmer(&mut self) {
        if self.rng.u32(..).is_multiple_of(SHIMMER_STEPS) {
            let index = self.rng.u32(..) as usize % self.school.count();
            self.neighbours.senses[index / 4].scare.as_mut_array()[index % 4] =
                SHIMMER_STRENGTH.copysign(self.rng.f32() - 0.5);
        }
    }

    fn retune(&mut self, size: Vec2) {
        let old_length = self.tuning.fish_length;
        self.tuning = Tuning::new(&self.options, size);
        self.fish_length *= self.tuning.fish_length / old_length;
        self.ball.wander(&self.tuning, 0.0);
    }

    /// Removes the newest fish, or adds each new one beside one that is already swimming.
    fn recount(&mut self) {
        let (old_count, count) = (self.school.count(), self.options.count as usize);
        self.school.prepare_line(count);
        for index in 0..old_count {
            let fish = self.school.fish(index);
            if fish.id() < count {
                self.school.line[fish.id()] = fish;
            }
        }
        let spread = self.tuning.ball_radius * (1.5 / (old_count as f32).sqrt()).min(0.8);
        for id in old_count..count {
            let guide = self.school.line[id % old_count];
            let offset = jitter(&mut self.rng).normalize_or_zero() * self.rng.f32().sqrt() * spread;
            self.school.line[id] = Fish::calm(id, guide.position() + offset, guide.velocity());
        }
        self.school.regroup(count);
        self.take_stock();
    }

    /// Sizes every buffer for the school, and gives each fish the senses that a drawing needs.
    fn take_stock(&mut self) {
        let count = self.school.count();
        self.cells.make_room(count);
        self.neighbours.make_room(count);
        if let Some(shape) = &mut self.shape {
            shape.make_room(count);
        }
        self.look_around();
    }

    fn ease_look(&mut self, share: f32) {
        let natural = self.tuning.fish_length;
        let fitting = |shape: &Shape| shape.fitting_fish_length(&self.tuning) * self.options.fish_size;
        let length = self.shape.as_ref().map_or(natural, |shape| clamp(fitting(shape), 0.3 * natural, natural));
        self.fish_length = lerp(self.fish_length, length, share);
        self.text_share = lerp(self.text_share, if self.shape.is_some() { 1.0 } else { 1e-6 }, share);
    }
}
