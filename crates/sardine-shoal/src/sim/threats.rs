//! What there is to flee: pointers, startles, and the unseen predator that comes when nobody plays.

use super::tuning::Tuning;
use crate::options::Source;
use kit::{MAX_POINTERS, Pointer, PointerSource, STEP_SECONDS, Vec2};

/// A further startle replaces the oldest.
const MAX_STARTLES: usize = 8;
const STARTLE_SECONDS: f32 = 0.3;

/// The unseen predator scares less than a pointer: over this share of the reach, and with this strength.
const AUTO_REACH: f32 = 0.75;
const AUTO_MENACE: f32 = 0.85;

impl From<PointerSource> for Source {
    fn from(source: PointerSource) -> Self {
        match source {
            PointerSource::Mouse => Self::Mouse,
            PointerSource::Pen => Self::Pen,
            PointerSource::Touch => Self::Touch,
            PointerSource::Steer => Self::Steer,
            PointerSource::Auto => Self::Auto,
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

pub struct Threats {
    pub current: Vec<Threat>,
    startles: [Startle; MAX_STARTLES],
    next_startle: usize,
}

impl Default for Threats {
    fn default() -> Self {
        Self { current: Vec::with_capacity(MAX_POINTERS + MAX_STARTLES), startles: Default::default(), next_startle: 0 }
    }
}

impl Threats {
    pub fn startle(&mut self, position: Vec2, radius: f32) {
        self.startles[self.next_startle % MAX_STARTLES] = Startle { position, radius, seconds_left: STARTLE_SECONDS };
        self.next_startle = (self.next_startle + 1) % MAX_STARTLES;
    }

    pub fn step(&mut self, pointers: &[Pointer], tuning: &Tuning) {
        self.current.clear();
        for pointer in pointers {
            let (radius, menace) = match pointer.source {
                PointerSource::Auto => (AUTO_REACH * tuning.fear_radius.min(0.8 * tuning.ball_radius), AUTO_MENACE),
                _ => (tuning.fear_radius, 1.0),
            };
            self.current.push(Threat {
                source: pointer.source.into(),
                from: pointer.from,
                position: pointer.to,
                radius,
                menace,
            });
        }
        for Startle { position, radius, seconds_left } in &mut self.startles {
            if *seconds_left > 0.0 {
                *seconds_left -= STEP_SECONDS;
                let (position, radius) = (*position, *radius);
                self.current.push(Threat { source: Source::Startle, from: position, position, radius, menace: 1.0 });
            }
        }
    }
}
