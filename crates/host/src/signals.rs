//! What each callback from the page does.

use crate::fonts::Fonts;
use crate::life::Connection;
use crate::marks::Marks;
use crate::watch::Signal;
use crate::{Host, Scene, image, js};
use js_sys::Array;
use kit::common::Following;
use kit::{Vec2, vec2};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::IntersectionObserverEntry;

/// A move within the page is over by then, so it keeps its scene and its context.
const ABANDONED_AFTER_MS: u32 = 100;
/// A longer box stretches its picture.
const MAX_SIDE_PX: f32 = 100_000.0;

impl<S: Scene> Host<S> {
    pub fn signal(&mut self, signal: u32, first: JsValue, second: JsValue) {
        let Some(&signal) = Signal::ALL.get(signal as usize) else { return };
        self.count_idle_time();
        match signal {
            Signal::Connected => self.connect(),
            Signal::Disconnected => self.disconnect(),
            Signal::Evicted => self.evict(),
            Signal::ContextFreed => self.wants_context = self.display.is_still() && self.is_seen(),
            Signal::Abandoned => self.retire(None),
            Signal::Frame => self.frame(first.as_f64().unwrap_or_default() / 1000.0),
            Signal::Resized => self.measure(),
            Signal::PixelRatioChanged => {
                self.shell.watch_pixel_ratio();
                self.owes_drawing = true;
            }
            Signal::Intersected => {
                let latest = first.unchecked_into::<Array>().pop().unchecked_into::<IntersectionObserverEntry>();
                self.set_on_screen(latest.is_intersecting());
            }
            Signal::Woken => self.read_preferences(),
            Signal::ContextLost => self.lose_canvas(),
            Signal::StillOutdated => (self.timer, self.wants_context) = (None, self.display.is_still()),
            Signal::PointerMoved
            | Signal::PointerPressed
            | Signal::PointerReleased
            | Signal::PointerLeft
            | Signal::Touched => {
                self.follow(signal, &first);
            }
            Signal::Scrolled => {
                self.follow(signal, &first);
                self.follow_scrolled_marks();
            }
            Signal::LayoutChanged => self.survey_soon(),
            Signal::SurveyDue => self.survey(),
            Signal::FontChanged | Signal::FontLoaded => {
                if self.fonts.reread(&self.shell) || matches!(signal, Signal::FontLoaded) {
                    self.hand_over_font();
                }
                self.survey_soon();
            }
            Signal::ImageDecoded | Signal::ImageFailed => {
                self.receive_image(&first, matches!(signal, Signal::ImageDecoded))
            }
            Signal::ImageDiagnosed => image::warn_of_failure(&self.shell, first, &second),
        }
        self.settle();
    }

    fn connect(&mut self) {
        self.timer = None;
        self.shell.watch_page();
        Fonts::watch(&self.shell);
        let marks = Marks::new(&self.shell, &self.common.scope);
        if let Some(scene) = &mut self.scene {
            // The first survey reports only what differs from this.
            scene.set_obstacles(&[]);
        }
        let motion_preference = self.shell.watch_media("(prefers-reduced-motion:reduce)", Signal::Woken);
        self.connection = Some(Connection { marks, motion_preference });
        self.read_preferences();
        self.measure();
        // The observers report a frame or two later, and the first picture should not wait for them.
        let (origin, size) = js::client_box(&self.shell.stage());
        let viewport =
            ["innerWidth", "innerHeight"].map(|side| js::field(&js::window(), side).as_f64().unwrap_or(0.0) as f32);
        self.set_on_screen(origin.cmplt(viewport.into()).all() && (origin + size).cmpgt(Vec2::ZERO).all());
        self.owes_drawing = true;
        if self.is_seen() {
            self.draw_now(self.is_running());
        }
    }

    fn disconnect(&mut self) {
        self.connection = None;
        self.reporter.set_scope(None);
        self.set_on_screen(false);
        self.timer = Some(self.shell.after(ABANDONED_AFTER_MS, Signal::Abandoned));
    }

    pub(crate) fn retire(&mut self, no_renderer_message: Option<&str>) {
        self.is_retired = true;
        self.reporter.set_scope(None);
        self.shell.retire(no_renderer_message);
    }

    pub(crate) fn measure(&mut self) {
        // Computed lengths keep their fractions and ignore transforms. A box that is not rendered has none.
        let stage = self.shell.stage();
        let [width, height] =
            ["width", "height"].map(|side| js_sys::parse_float(&js::computed_style(&stage, side)) as f32);
        self.facts.has_area = width >= 1.0 && height >= 1.0;
        let size = vec2(width, height).min(Vec2::splat(MAX_SIDE_PX)).ceil();
        if self.facts.has_area && size != self.facts.size {
            self.facts.size = size;
            self.owes_drawing = true;
            self.hands.forget_placement();
            if let Some(connection) = &mut self.connection {
                connection.marks.is_stale = true;
            }
        }
    }

    fn set_on_screen(&mut self, on_screen: bool) {
        self.facts.on_screen = on_screen;
        self.shell.rank_context(on_screen, false);
    }

    fn lose_canvas(&mut self) {
        let Some(scene) = &mut self.scene else { return };
        self.display.close_if_lost(&self.shell, scene);
        // A restored 2D context is blank and has lost its settings, so it is replaced as well.
        self.display.close(&self.shell, scene);
        self.owes_drawing = true;
    }

    fn follow(&mut self, signal: Signal, event: &JsValue) {
        if !self.is_listening() {
            return self.hands.forget_placement();
        }
        let tap = self.hands.follow(
            signal,
            event.unchecked_ref(),
            &self.shell.stage(),
            self.facts.size,
            &mut self.run.pointers,
        );
        self.wants_context |= self.display.is_still() && self.run.pointers.has_news();
        if let Some(position) = tap.filter(|_| self.common.pointer == Following::Auto) {
            self.stir(|scene| scene.tap(position));
        }
    }

    /// Disturbs the scene once it has a canvas, since its state may live there.
    fn stir(&mut self, disturb: impl FnOnce(&mut S)) {
        if let (true, Some(scene)) = (self.prepare(self.is_running()), &mut self.scene) {
            disturb(scene);
            self.run.stir();
        }
    }

    /// Content that scrolls over a backdrop must be followed frame by frame. Scrolling leaves the layout clean, so
    /// that forces none.
    fn follow_scrolled_marks(&mut self) {
        let is_seen = self.is_seen();
        match &mut self.connection {
            Some(Connection { marks, .. }) if !is_seen => marks.postpone(),
            Some(Connection { marks, .. }) if marks.has_any() => self.survey(),
            _ => {}
        }
    }

    fn survey_soon(&mut self) {
        let is_seen = self.is_seen();
        match &mut self.connection {
            Some(Connection { marks, .. }) if is_seen => marks.survey_soon(&self.shell),
            Some(Connection { marks, .. }) => marks.postpone(),
            None => {}
        }
    }

    fn receive_image(&mut self, request: &JsValue, is_decoded: bool) {
        let (Some(scene), Some(loaded)) = (&mut self.scene, self.image.finish(request)) else { return };
        if !is_decoded {
            self.image.diagnose(&self.shell);
        }
        scene.set_image(is_decoded.then(|| image::to_canvas(&loaded)).flatten());
        self.owes_drawing = true;
    }
}
