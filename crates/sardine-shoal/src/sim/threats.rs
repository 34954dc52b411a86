//! What there is to flee: pointers, startles, and the unseen predator that comes when nobody plays.

use super::tuning::Tuning;
use crate::options::{Options, Predator, Source};
use kit::math::smoothstep;
use kit::{MAX_POINTERS, Pointer, PointerSource, Rng, STEP_SECONDS, Vec2, vec2};

/// A further startle replaces the oldest.
const MAX_STARTLES: usize = 8;
const STARTLE_SECONDS: f32 = 0.3;

/// A touch screen has no hovering pointer to keep the shoal moving, so the predator waits at most this long.
const TOUCH_IDLE_SECONDS: f32 = 1.5;
const PASS_SECONDS: f32 = 6.0;
const LEAST_REST_SECONDS: f32 = 2.5;

impl From<PointerSource> for Source {
    fn from(source: PointerSource) -> Self {
        match source {
            PointerSource::Mouse => Self::Mouse,
            PointerSource::Pen => Self::Pen,
            PointerSource::Touch => Self::Touch,
            PointerSource::Steer => Self::Steer,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Threat {
    pub source: Source,
    /// Where it was a step ago. A fast pointer scares the fish all along its path.
    pub from: Vec2,
    pub position: Vec2,
    pub radius: f32,
    /// The strength of the flinch that it causes, up to 1.
    pub menace: f32,
}

#[derive(Clone, Copy, Default)]
struct Startle {
    position: Vec2,
    radius: f32,
    seconds_left: f32,
}

/// One crossing by the unseen predator. Lengths are in ball radii, from the ball's centre.
struct Pass {
    heading: Vec2,
    miss: f32,
    /// From 0 to 1. It is negative while the predator rests.
    progress: f32,
}

pub struct Threats {
    pub current: Vec<Threat>,
    startles: [Startle; MAX_STARTLES],
    next_startle: usize,
    idle_steps: u32,
    on_touch_screen: bool,
    pass: Option<Pass>,
}

impl Default for Threats {
    fn default() -> Self {
        Self {
            current: Vec::with_capacity(MAX_POINTERS + MAX_STARTLES + 1),
            startles: Default::default(),
            next_startle: 0,
            idle_steps: 0,
            on_touch_screen: false,
            pass: None,
        }
    }
}

impl Threats {
    pub fn startle(&mut self, position: Vec2, radius: f32) {
        self.startles[self.next_startle % MAX_STARTLES] = Startle { position, radius, seconds_left: STARTLE_SECONDS };
        self.next_startle = (self.next_startle + 1) % MAX_STARTLES;
        self.idle_steps = 0;
    }

    pub fn step(&mut self, pointers: &[Pointer], ball: Vec2, options: &Options, tuning: &Tuning, rng: &mut Rng) {
        let radius = tuning.fear_radius;
        let newcomer = pointers.len()
            > self.current.iter().filter(|threat| !matches!(threat.source, Source::Startle | Source::Auto)).count();
        self.current.clear();
        self.idle_steps = self.idle_steps.saturating_add(1);
        for pointer in pointers {
            let source = pointer.source.into();
            self.current.push(Threat { source, from: pointer.from, position: pointer.to, radius, menace: 1.0 });
            if pointer.source != PointerSource::Steer {
                self.on_touch_screen = pointer.source == PointerSource::Touch;
            }
            if newcomer || pointer.has_moved() || pointer.source == PointerSource::Touch {
                self.idle_steps = 0;
            }
        }
        for Startle { position, radius, seconds_left } in &mut self.startles {
            if *seconds_left > 0.0 {
                *seconds_left -= STEP_SECONDS;
                let (position, radius) = (*position, *radius);
                self.current.push(Threat { source: Source::Startle, from: position, position, radius, menace: 1.0 });
            }
        }

        let delay = if self.on_touch_screen { options.idle_delay.min(TOUCH_IDLE_SECONDS) } else { options.idle_delay };
        if options.predator == Predator::Auto && self.idle_steps as f32 * STEP_SECONDS > delay {
            self.hunt(ball, tuning, rng);
        } else {
            self.pass = None;
        }
    }

    fn hunt(&mut self, ball: Vec2, tuning: &Tuning, rng: &mut Rng) {
        let rest_seconds = match &self.pass {
            None => Some(0.0),
            Some(pass) => (pass.progress >= 1.0).then(|| LEAST_REST_SECONDS * (1.0 + rng.f32())),
        };
        if let Some(rest_seconds) = rest_seconds {
            // Mostly level, as a hunter in open water swims.
            let heading = vec2(1f32.copysign(rng.f32() - 0.5), rng.f32() - 0.5).normalize();
            self.pass = Some(Pass { heading, miss: 1.5 * rng.f32() - 0.75, progress: -rest_seconds / PASS_SECONDS });
        }
        let Some(pass) = &mut self.pass else { return };
        pass.progress += STEP_SECONDS / PASS_SECONDS;
        if pass.progress > 0.0 {
            let along = 2.0 * pass.progress - 1.0;
            let offset = pass.heading * 1.9 * along + pass.heading.perp() * pass.miss * (1.0 - 0.8 * along * along);
            let position = ball + offset * tuning.ball_radius;
            // It looms and recedes, so it never pops into the midst of the fish.
            let presence = smoothstep(1.0, 0.6, along.abs());
            let radius = 0.75 * presence * tuning.fear_radius.min(0.8 * tuning.ball_radius);
            self.current.push(Threat { source: Source::Auto, from: position, position, radius, menace: 0.85 });
        }
    }
}
