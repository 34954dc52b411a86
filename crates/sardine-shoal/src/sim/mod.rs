//! The shoal's behaviour. Nothing here knows of a browser.

mod ball;
mod cells;
mod course;
mod fright;
mod murk;
mod neighbours;
mod obstacles;
mod roam;
mod school;
mod senses;
mod shade;
mod shape;
mod swim;
#[cfg(test)]
mod tests;
mod threats;
mod tuning;

pub use murk::Murk;
pub use school::{FourFish, Habit};
pub use shape::{Layout, Shape};
pub use threats::Threat;

use crate::lanes::{Vec2x4, Vec3x4, splat};
use crate::options::{Options, Source};
use cells::Cells;
use course::{Course, jitter};
use kit::math::{clamp, lerp};
use kit::{Obstacle, Pointer, Rng, Vec2};
use neighbours::Neighbours;
use obstacles::Obstacles;
use school::{Fish, SHIMMER_STRENGTH, School};
use shade::Shade;
use threats::Threats;
use tuning::Tuning;

/// The mean time between the small flinches that a fish makes for no reason.
const SHIMMER_STEPS: u32 = 110;
const ENERGY_PER_ALARM: f32 = 1.25;
/// The unseen predator only ruffles a shape, with this much of its reach, so that it stays legible.
const RUFFLE_REACH: f32 = 0.45;
/// Shadows change slowly, so they are cast once in this many steps and eased by this share.
const STEPS_PER_SHADOW: u32 = 4;
const SHADOW_EASING: f32 = 0.2;
const SHORTEST_FISH_PX: f32 = 3.5;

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
    course: Course,
    shade: Shade,
    murk: Murk,
    threats: Threats,
    obstacles: Obstacles,
    shape: Option<Shape>,
    /// This and the next ease, so that the look does not jump when text comes or goes.
    fish_length: f32,
    text_share: f32,
    mean_alarm: f32,
}

impl Shoal {
    pub fn new(options: Options, size: Vec2, seed: u32) -> Self {
        let mut shoal = Self {
            tuning: Tuning::new(&options, size, false),
            options,
            seed,
            rng: Rng::with_seed(0),
            steps: 0,
            school: School::default(),
            cells: Cells::default(),
            neighbours: Neighbours::default(),
            course: Course::default(),
            shade: Shade::default(),
            murk: Murk::default(),
            threats: Threats::default(),
            obstacles: Obstacles::default(),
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
        self.course = Course::new(self.options.spread, &self.tuning, &mut self.rng);
        if let Some(shape) = &mut self.shape {
            shape.rewind();
        }
        self.form();
    }

    /// Puts every fish where it would settle.
    pub fn form(&mut self) {
        self.course.form(&mut self.school, self.options.count as usize, &self.tuning, &mut self.rng);
        if let Some(shape) = &mut self.shape {
            shape.make_room(self.school.count());
            shape.form(&mut self.school.blocks, &self.tuning);
        } else {
            self.obstacles.clear_out(&mut self.school.blocks, self.course.center(), &self.tuning);
        }
        self.make_room();
        self.cast_shadows(1.0);
        self.ease_look(1.0);
    }

    /// Advances by one fixed step.
    pub fn step(&mut self, pointers: &[Pointer]) {
        self.steps = self.steps.wrapping_add(1);
        self.course.step(self.options.spread, &self.tuning);
        self.threats.step(pointers, &self.tuning);
        self.look_around();
        self.shimmer();

        let (school, senses, tuning) = (&mut self.school.blocks[..], &mut self.neighbours.senses[..], &self.tuning);
        match &mut self.shape {
            Some(shape) => shape.lead(school, senses, tuning),
            None => self.course.steer(school, senses, tuning, self.steps),
        }
        for &threat in &self.threats.current {
            let ruffle = Threat { radius: RUFFLE_REACH * threat.radius, menace: SHIMMER_STRENGTH, ..threat };
            let only_ruffles = self.shape.is_some() && threat.source == Source::Auto;
            fright::flee(school, senses, if only_ruffles { &ruffle } else { &threat }, tuning);
        }
        fright::flinch(school, senses, tuning);
        self.obstacles.avoid(school, senses, self.course.center(), tuning);
        let homing_speed = self.shape.as_ref().map_or(0.0, |shape| shape.homing_speed(tuning));
        self.mean_alarm = swim::swim_and_bank(school, senses, tuning, homing_speed, self.steps);
        if self.steps % STEPS_PER_SHADOW == 1 {
            self.cast_shadows(SHADOW_EASING);
        }
        self.ease_look(0.07);
    }

    pub fn startle(&mut self, position: Vec2) {
        // A flinch cannot cross the gaps between letters, so text needs a wider scare to burst.
        let reach = if self.shape.is_some() { 2.6 } else { 1.25 };
        self.threats.startle(position, reach * self.tuning.fear_radius);
    }

    pub fn configure(&mut self, options: Options) {
        let layout = |shoal: &Self| {
            let Tuning { center, ball_radius, depth, restlessness, .. } = shoal.tuning;
            (center, [ball_radius, depth, restlessness, shoal.options.spread])
        };
        let old_layout = layout(self);
        self.options = options;
        self.retune(self.tuning.size);
        if self.options.count as usize != self.school.count() {
            self.recount();
        } else if layout(self) != old_layout {
            self.reform_if_unmoved();
        }
    }

    /// Carries the fish and their motion over to a new box.
    pub fn resize(&mut self, size: Vec2) {
        let (old_center, old_zoom) = (self.course.center(), self.tuning.zoom);
        self.retune(size);
        let (from, to, growth) = (
            Vec3x4::splat(old_center.extend(0.0)),
            Vec3x4::splat(self.course.center().extend(0.0)),
            splat(self.tuning.zoom / old_zoom),
        );
        for fish in &mut self.school.blocks {
            fish.position = to + (fish.position - from) * growth;
            fish.velocity = fish.velocity * growth;
        }
        self.reform_if_unmoved();
    }

    pub fn set_obstacles(&mut self, obstacles: &[Obstacle]) {
        self.obstacles.set(obstacles);
        self.reform_if_unmoved();
    }

    pub fn set_shape(&mut self, shape: Option<Shape>) {
        self.shape = shape;
        self.retune(self.tuning.size);
        self.make_room();
        self.reform_if_unmoved();
    }

    /// Moves the shape with the page. Fish that have formed it go along, so that it stays legible.
    pub fn pin_shape(&mut self, frame: Layout) {
        let Some(shape) = &mut self.shape else { return };
        let shift = Vec2x4::splat(shape.pin(frame));
        if shape.has_formed {
            self.school.blocks.iter_mut().for_each(|fish| fish.position += shift);
        }
        self.reform_if_unmoved();
    }

    pub fn has_shape(&self) -> bool {
        self.shape.is_some()
    }

    pub fn has_formed(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.has_formed)
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn center(&self) -> Vec2 {
        self.course.center()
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

    pub fn murk(&self) -> &Murk {
        &self.murk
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

    fn cast_shadows(&mut self, easing: f32) {
        self.shade.cast(&mut self.school.blocks, &self.tuning, easing);
        self.murk.gather(&self.school.blocks, &self.tuning, easing, self.steps);
    }

    fn look_around(&mut self) {
        self.cells.sort(&mut self.school, &self.tuning);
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
        self.tuning = Tuning::new(&self.options, size, self.shape.is_some());
        self.fish_length *= self.tuning.fish_length / old_length;
        self.course.fit(&self.tuning);
    }

    /// Removes the newest fish, or adds each new one beside one that is already swimming.
    fn recount(&mut self) {
        let (old_count, count) = (self.school.count(), self.options.count as usize);
        let mut by_id = vec![Fish::default(); count];
        for fish in (0..old_count).map(|index| self.school.fish(index)).filter(|fish| fish.id() < count) {
            by_id[fish.id()] = fish;
        }
        let scatter = self.tuning.ball_radius * (1.5 / (old_count as f32).sqrt()).min(0.8);
        for id in old_count..count {
            let guide = by_id[id % old_count];
            by_id[id] = Fish::calm(id, guide.position() + jitter(&mut self.rng) * scatter, guide.velocity());
        }
        self.school.fill(count, &mut |id| by_id[id]);
        self.make_room();
    }

    fn make_room(&mut self) {
        let count = self.school.count();
        self.cells.make_room(count);
        self.neighbours.make_room(count);
        if let Some(shape) = &mut self.shape {
            shape.make_room(count);
        }
    }

    fn ease_look(&mut self, share: f32) {
        let natural = self.tuning.fish_length;
        let fitting = |shape: &Shape| shape.fitting_fish_length(&self.tuning) * self.options.fish_size;
        let length = self.shape.as_ref().map_or(natural, |shape| clamp(fitting(shape), SHORTEST_FISH_PX, natural));
        self.fish_length = lerp(self.fish_length, length, share);
        self.text_share = lerp(self.text_share, if self.shape.is_some() { 1.0 } else { 1e-6 }, share);
    }
}
