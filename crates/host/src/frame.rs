//! One frame: survey the page, step, draw.

use crate::{Host, Scene, View, js};
use kit::common::Quality;
use kit::quality::LOWEST_SCALE;
use kit::{STEP_SECONDS, Vec2, sizing};

impl<S: Scene> Host<S> {
    pub(crate) fn frame(&mut self, page_seconds: f64) {
        self.frame_request = None;
        if !self.is_running() {
            return self.draw_now(false);
        }
        let Some(span) = self.pacer.admit(page_seconds, self.common.max_fps) else { return };
        // A cap stretches the interval that counts as on time.
        let cap_share = self.common.max_fps.map_or(1.0, |fps| (fps * STEP_SECONDS).min(1.0));
        let interval_seconds = (span.to_page_seconds - span.from_page_seconds) as f32 * cap_share;
        let may_draw = !self.is_governed() || self.governor.admit(interval_seconds);
        if !self.prepare(true) {
            return;
        }
        let Some(scene) = &mut self.scene else { return };
        let (started_seconds, stepped_seconds) = (js::now_seconds(), self.run.clock.stepped_seconds());
        self.run.simulate(scene, &span);
        self.pacer.record_work(js::now_seconds() - started_seconds, self.run.clock.stepped_seconds() - stepped_seconds);
        if let Some(connection) = &mut self.connection {
            connection.marks.poll(&self.shell);
        }
        self.shell.rank_context(true, self.run.activity.still_for_seconds() == 0.0);
        // A canvas that was just resized is blank, so it cannot skip a drawing.
        if may_draw || self.owes_drawing {
            self.draw();
        } else {
            self.owes_drawing = scene.is_at_rest();
        }
    }

    pub(crate) fn draw_now(&mut self, in_motion: bool) {
        if self.prepare(in_motion) {
            self.draw();
        }
    }

    pub(crate) fn draw(&mut self) {
        let Some(scene) = &mut self.scene else { return };
        scene.draw(self.run.clock.lead_seconds() as f32);
        self.owes_drawing = false;
        self.float_buoys();
    }

    pub(crate) fn float_buoys(&mut self) {
        if let (true, Some(scene), Some(connection)) = (S::HAS_BUOYS, &self.scene, &mut self.connection) {
            let now_seconds = self.run.clock.now_seconds();
            let seconds = now_seconds - std::mem::replace(&mut self.run.floated_at_seconds, now_seconds);
            for buoy in &mut connection.marks.buoys {
                let pose = scene.buoy_pose(buoy.center, buoy.half_size);
                if scene.is_at_rest() { buoy.take_pose(pose) } else { buoy.ease_toward(pose, seconds as f32) }
            }
        }
    }

    fn is_governed(&self) -> bool {
        self.common.quality == Quality::Auto && self.common.pixel_ratio.is_none()
    }

    fn full_ratio(&self) -> f32 {
        sizing::full_ratio(self.facts.size, js::window().device_pixel_ratio() as f32, self.common.pixel_ratio)
    }

    pub(crate) fn view_at(&self, in_motion: bool) -> View {
        let scale = match self.common.quality {
            Quality::Low if self.common.pixel_ratio.is_none() => LOWEST_SCALE,
            _ if in_motion && self.is_governed() => self.governor.scale(),
            _ => 1.0,
        };
        View { size: self.facts.size, pixels: sizing::pixels(self.facts.size, self.full_ratio() * scale) }
    }

    /// Readies a scene, of the right size and on a working canvas, and says whether that was possible.
    pub(crate) fn prepare(&mut self, in_motion: bool) -> bool {
        if self.connection.is_none() || self.facts.size == Vec2::ZERO || self.is_retired {
            return false;
        }
        let view = self.view_at(in_motion);
        let is_resized = self.view.replace(view) != Some(view);
        self.resize_or_build_scene(view, is_resized);
        if self.connection.as_ref().is_some_and(|connection| connection.marks.is_stale) {
            self.survey();
        }
        let was_open = self.display.live_canvas().is_some();
        if !was_open && !self.open_display(view) {
            return false;
        }
        if is_resized || !was_open {
            self.fit_canvas(view);
        }
        if let Some(scene) = self.scene.as_mut().filter(|_| self.owes_composed_still) {
            scene.reset(self.common.seed);
            scene.compose_still();
            self.owes_composed_still = false;
        }
        true
    }

    fn resize_or_build_scene(&mut self, view: View, is_resized: bool) {
        if let Some(scene) = &mut self.scene {
            self.display.close_if_lost(&self.shell, scene);
            if is_resized {
                scene.resize(view);
            }
        } else {
            self.scene = Some(S::new(self.options.clone(), view, self.common.seed));
            self.request_assets();
        }
    }

    fn open_display(&mut self, view: View) -> bool {
        let Some(scene) = &mut self.scene else { return false };
        self.wants_context = false;
        self.owes_composed_still |= self.facts.reduced_motion && self.run.clock.now_seconds() == 0.0;
        self.shell.rank_context(self.facts.on_screen, true);
        let opened = self.display.open(&self.shell, scene, self.common.renderer, view.pixels);
        if let Err(failure) = opened {
            self.retire(Some(failure.0));
        }
        opened.is_ok()
    }

    fn fit_canvas(&mut self, view: View) {
        let ratio = self.full_ratio();
        let [width, height] = sizing::pixels(view.size, ratio);
        self.display.fit(view.pixels, Vec2::new(width as f32, height as f32) / ratio);
        self.owes_drawing = true;
    }

    pub(crate) fn survey(&mut self) {
        let Some(marks) = self.connection.as_mut().map(|connection| &mut connection.marks) else { return };
        let Some(scene) = &mut self.scene else { return marks.postpone() };
        if marks.survey(&self.shell, &self.common.scope, self.facts.size, S::HAS_BUOYS) {
            scene.set_obstacles(&marks.obstacles);
            self.run.owes_step = true;
            self.owes_drawing = true;
        }
        self.reporter.set_scope(marks.scope.as_ref());
        // A timer allocates, so only the first after waking is left to a frame.
        if self.frame_request.is_some() {
            marks.poll(&self.shell);
        }
    }

    /// Gives up the WebGL context. A scene that has no other renderer leaves a still, unless nobody would see it.
    pub(crate) fn evict(&mut self) {
        let leaves_still = !S::HAS_CANVAS2D && self.is_seen();
        if leaves_still {
            self.draw_now(false);
        }
        let Some(scene) = &mut self.scene else { return };
        if leaves_still {
            self.display.close_to_still(&self.shell, scene);
        } else {
            self.display.close(&self.shell, scene);
            self.owes_drawing = true;
        }
    }
}
