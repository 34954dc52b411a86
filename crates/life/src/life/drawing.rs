//! How a life builds its stage, and steps and draws it.

use super::Life;
use crate::stage::Stage;
use crate::{Effect, Page, Scene};
use kit::STEP_SECONDS;

impl<P: Page> Life<P> {
    pub(super) fn build_stage(&mut self) -> Option<&mut Stage<P>> {
        if self.stage.is_none() && self.can_have_scene() {
            let view = self.sizing(false).view;
            self.stage = Some(Stage::new(&mut self.page, &self.kind, view, self.options.seed, &self.layout));
        }
        self.stage.as_mut()
    }

    /// Readies a scene on a working canvas, if that is possible, and says whether the canvas is now blank.
    pub(super) fn prepare(&mut self, is_in_motion: bool) -> Option<bool> {
        self.build_stage();
        let (sizing, can_have_scene) = (self.sizing(is_in_motion), self.can_have_scene());
        let view_at_rest = self.sizing(false).view;
        let stage = self.stage.as_mut().filter(|_| can_have_scene)?;
        stage.take_in_content(&mut self.page, view_at_rest);
        match stage.ready_canvas(&mut self.page, sizing, &self.options, self.kind.has_canvas2d) {
            Ok(is_blank) => {
                if self.presence.reduces_motion() && !self.run.is_directed {
                    stage.compose_still(self.options.seed);
                }
                Some(is_blank)
            }
            Err(failure) => {
                self.end(Effect::Fail { message: failure.0 });
                None
            }
        }
    }

    /// Says whether it could.
    pub(super) fn draw_at_rest(&mut self) -> bool {
        let is_held = !self.wants_to_run();
        let (Some(_), Some(stage)) = (self.prepare(false), &mut self.stage) else { return false };
        if is_held {
            stage.change().hold();
        }
        stage.draw(&mut self.page, self.run.clock.lead_seconds(), false);
        true
    }

    pub(super) fn draw_now(&mut self) {
        if self.can_draw() {
            self.draw_at_rest();
        }
    }

    pub(super) fn frame(&mut self, page_seconds: f64) {
        self.schedule.take_frame();
        if !self.is_running() {
            return self.draw_now();
        }
        let max_fps = self.options.max_fps.into_iter().chain(self.scene().and_then(Scene::enough_fps)).reduce(f32::min);
        let Some(span) = self.pacer.admit(page_seconds, max_fps) else { return };
        // A cap stretches the interval that counts as on time.
        let cap_share = max_fps.map_or(1.0, |fps| (fps * STEP_SECONDS).min(1.0));
        let interval_seconds = (span.to_page_seconds - span.from_page_seconds) as f32 * cap_share;
        let may_draw = !self.is_governed() || self.governor.admit(interval_seconds);
        let is_blank = if self.can_draw() { self.prepare(true) } else { None };
        let orders = self.orders();
        let Some(stage) = &mut self.stage else { return };
        let (started_seconds, stepped_seconds) = (self.page.now_seconds(), self.run.clock.stepped_seconds());
        self.run.simulate(stage.change(), &span, orders, false);
        let work_seconds = self.page.now_seconds() - started_seconds;
        self.pacer.record_work(work_seconds, self.run.clock.stepped_seconds() - stepped_seconds);
        if is_blank.is_some_and(|is_blank| is_blank || may_draw) {
            stage.draw(&mut self.page, self.run.clock.lead_seconds(), false);
        }
    }

    /// Disturbs the scene once it has a canvas, since its state may live there.
    pub(super) fn stir(&mut self, disturb: &dyn Fn(&mut dyn Scene<P>, &mut P)) {
        if let (Some(_), Some(stage)) = (self.prepare(self.is_running()), &mut self.stage) {
            disturb(stage.change(), &mut self.page);
            self.run.stir();
        }
    }
}
