//! One run of a scene since its seed: the clock, the pointers and what they are doing to it.

use crate::Scene;
use kit::activity::{Activity, Motion, State};
use kit::clock::Clock;
use kit::pacer::Span;
use kit::pointers::Pointers;
use kit::{Pointer, STEP_SECONDS};

#[derive(Default)]
pub struct Run {
    pub clock: Clock,
    pub pointers: Pointers,
    pub activity: Activity,
    /// Something changed that the scene may answer only once it steps.
    pub owes_step: bool,
    /// When the buoys last moved.
    pub floated_at_seconds: f64,
    is_suspended: bool,
}

impl Run {
    /// Takes the steps that a span owes, replaying its pointer events evenly over them.
    pub fn simulate(&mut self, scene: &mut impl Scene, span: &Span) {
        let start_seconds = self.clock.now_seconds();
        let page_per_simulated = (span.to_page_seconds - span.from_page_seconds) / span.seconds.max(1e-9);
        self.is_suspended = false;
        self.clock.add(span.seconds);
        self.pointers.travel(start_seconds + span.seconds);
        while self.clock.take_step() {
            let seconds = self.clock.stepped_seconds();
            let pointers =
                self.pointers.step(span.from_page_seconds + (seconds - start_seconds) * page_per_simulated, seconds);
            scene.step(pointers);
            self.activity.pass(STEP_SECONDS.into());
            if pointers.iter().any(Pointer::has_moved) {
                self.activity.stir();
            }
            self.owes_step = false;
        }
    }

    pub fn stir(&mut self) {
        self.activity.stir();
        (self.owes_step, self.is_suspended) = (true, false);
    }

    /// Reads as resting until it goes on, so that a scene which left the screen in motion holds nothing lit.
    pub fn suspend(&mut self) {
        (self.owes_step, self.is_suspended) = (true, true);
    }

    pub fn judge(&mut self, scene: &impl Scene) {
        self.activity.judge(if self.is_suspended {
            Motion::Suspended
        } else if scene.moves_by_itself() {
            Motion::Endless { energy: scene.energy() }
        } else if scene.is_at_rest() && (self.activity.state() == State::Still || !self.pointers.has_news()) {
            Motion::AtRest
        } else {
            Motion::Fading
        });
    }

    pub fn is_awake(&self, scene: &impl Scene) -> bool {
        self.owes_step || self.pointers.has_news() || self.activity.state() != State::Still || scene.moves_by_itself()
    }

    pub fn reads_as_resting(&self, scene: &impl Scene) -> bool {
        self.is_suspended || (self.activity.state() == State::Still && !scene.moves_by_itself())
    }

    /// Zero at rest, whatever a parked pointer still holds displaced.
    pub fn energy(&self, scene: &impl Scene) -> f32 {
        if self.reads_as_resting(scene) { 0.0 } else { scene.energy() }
    }
}
