//! How hard the busiest glance of the grid is being stirred.
//!
//! The GPU's letters come back late, so this moves a few stand-ins by the same law. Both engines then read the same.

use super::forces::Forces;
use super::law;
use super::spring::{Motion, Springs};
use crate::constants::DOT_EMPHASIS;
use crate::options::Mode;
use kit::flash::GLANCE_PX;
use kit::{Vec2, vec2};

/// Along each side of a glance.
const STAND_INS: usize = 4;
/// The share of its gap to a stand-in's speed that the recent speed closes in a step, for a time constant of 0.4 s.
const FOLLOWED_SHARE: f32 = 0.04;
/// Letters as fast as this change their patch in every frame, and faster ones can do no more.
const BLURRING_PX_PER_SECOND: f32 = 130.0;

#[derive(Clone, Copy, Default)]
struct StandIn {
    motion: Motion,
    /// As a share of the blurring speed.
    recent_speed: f32,
}

#[derive(Default)]
pub struct Unrest {
    columns: usize,
    spacing: Vec2,
    stand_ins: Vec<StandIn>,
}

impl Unrest {
    /// It starts from rest if the box needs other stand-ins.
    pub fn fit(&mut self, size: Vec2) {
        let spacing = GLANCE_PX / STAND_INS as f32;
        let [columns, rows] = (size / spacing).to_array().map(|count| (count as usize + 1).max(STAND_INS));
        if (columns, columns * rows) != (self.columns, self.stand_ins.len()) {
            *self = Self { columns, spacing, stand_ins: vec![StandIn::default(); columns * rows] };
        }
    }

    pub fn rest(&mut self) {
        self.stand_ins.fill(StandIn::default());
    }

    pub fn step(&mut self, forces: &Forces, springs: &Springs) {
        let emphasis = if forces.mode == Mode::Dots { DOT_EMPHASIS } else { 1.0 };
        for (index, StandIn { motion, recent_speed }) in self.stand_ins.iter_mut().enumerate() {
            let home = (vec2((index % self.columns) as f32, (index / self.columns) as f32) + 0.5) * self.spacing;
            law::step(motion, home, 1.0, forces, springs);
            let speed = (Vec2::from(motion.velocity).length() * emphasis / BLURRING_PX_PER_SECOND).min(1.0);
            // The subtraction ends the decay before it reaches slow denormals.
            *recent_speed = (*recent_speed + (speed - *recent_speed) * FOLLOWED_SHARE - 1e-5).max(0.0);
        }
    }

    /// From 0 to 1.
    pub fn busiest_glance(&self) -> f32 {
        let corners = 0..self.stand_ins.len().saturating_sub((STAND_INS - 1) * self.columns);
        let glance_from = |corner: usize| -> f32 {
            let inside = (0..STAND_INS * STAND_INS).map(|at| corner + at / STAND_INS * self.columns + at % STAND_INS);
            inside.map(|index| self.stand_ins[index].recent_speed).sum()
        };
        let corners = corners.filter(|corner| corner % self.columns + STAND_INS <= self.columns);
        corners.map(glance_from).fold(0.0, f32::max) / (STAND_INS * STAND_INS) as f32
    }
}
