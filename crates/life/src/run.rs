//! One run of a scene since its seed: the clock, the pointers and what they are doing to it.

use crate::activity::{Activity, Motion};
use crate::autopilot::{Autopilot, Orders};
use crate::clock::Clock;
use crate::pacer::Span;
use crate::pointers::Pointers;
use crate::{Page, Scene};
use kit::common::State;
use kit::{Pointer, STEP_SECONDS, Vec2};

/// How long before the end of an `advance` a scene starts to gather its trails.
const TRAIL_SECONDS: f64 = 1.0;

pub struct Run {
    pub autopilot: Autopilot,
    pub clock: Clock,
    pub pointers: Pointers,
    pub activity: Activity,
    /// Something changed that the scene may answer only once it steps.
    pub owes_step: bool,
    /// Whether anything has moved the scene or asked for its first frame. If not, reduced motion may compose a still.
    pub is_directed: bool,
    /// Whether frames were stepping it when it was last in the page.
    pub is_moving: bool,
    is_suspended: bool,
    /// When the page's clock took over counting `stillFor` from the simulation's.
    idle_since_seconds: Option<f64>,
}

impl Run {
    pub fn new(seed: u32) -> Self {
        Self {
            autopilot: Autopilot::new(seed),
            clock: Clock::default(),
            pointers: Pointers::default(),
            activity: Activity::default(),
            owes_step: false,
            is_directed: false,
            is_moving: false,
            is_suspended: false,
            idle_since_seconds: None,
        }
    }

    /// Takes the steps that a span owes, replaying its pointer events evenly over them.
    pub fn simulate<P: Page>(&mut self, scene: &mut dyn Scene<P>, span: &Span, orders: Orders, gathers_trails: bool) {
        let start_seconds = self.clock.now_seconds();
        let page_per_simulated = (span.to_page_seconds - span.from_page_seconds) / span.seconds.max(1e-9);
        (self.is_suspended, self.is_directed) = (false, true);
        self.clock.add(span.seconds);
        self.pointers.travel(start_seconds + span.seconds);
        while self.clock.take_step() {
            let seconds = self.clock.stepped_seconds();
            let pointers =
                self.pointers.step(span.from_page_seconds + (seconds - start_seconds) * page_per_simulated, seconds);
            let is_stirred = pointers.iter().any(Pointer::has_moved);
            let unseen_hand = self.autopilot.step(pointers, orders, scene.quarry());
            scene.step(self.pointers.join(unseen_hand));
            if gathers_trails && start_seconds + span.seconds - seconds < TRAIL_SECONDS {
                scene.gather_trails();
            }
            self.activity.pass(STEP_SECONDS.into());
            if is_stirred {
                self.activity.stir();
            }
            self.owes_step = false;
        }
    }

    pub fn stir(&mut self) {
        self.autopilot.give_way();
        self.activity.stir();
        (self.owes_step, self.is_suspended, self.is_directed) = (true, false, true);
    }

    pub fn direct(&mut self) {
        self.is_directed = true;
    }

    pub fn steer(&mut self, target: Option<Vec2>) {
        self.pointers.steer(target, self.clock.now_seconds());
        self.owes_step = true;
    }

    /// Reads as resting until it goes on, so that a scene which left the screen in motion holds nothing lit.
    pub fn suspend_if_moving(&mut self) {
        if self.is_moving {
            (self.owes_step, self.is_suspended) = (true, true);
        }
    }

    pub fn idle_from(&mut self, page_seconds: Option<f64>) {
        self.idle_since_seconds = page_seconds;
    }

    pub fn count_idle_time(&mut self, page_seconds: f64) {
        if let Some(since_seconds) = self.idle_since_seconds.take() {
            self.activity.pass(page_seconds - since_seconds);
            self.autopilot.pass((page_seconds - since_seconds) as f32);
        }
    }

    pub fn judge<P: Page>(&mut self, scene: &dyn Scene<P>) {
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

    pub fn is_awake<P: Page>(&self, scene: &dyn Scene<P>) -> bool {
        self.owes_step || self.pointers.has_news() || self.activity.state() != State::Still || scene.moves_by_itself()
    }

    pub fn reads_as_resting<P: Page>(&self, scene: &dyn Scene<P>) -> bool {
        self.is_suspended || (self.activity.state() == State::Still && !scene.moves_by_itself())
    }

    /// Zero at rest, whatever a parked pointer still holds displaced.
    pub fn energy<P: Page>(&self, scene: &dyn Scene<P>) -> f32 {
        if self.reads_as_resting(scene) { 0.0 } else { scene.energy() }
    }
}
