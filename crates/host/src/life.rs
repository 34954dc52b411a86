//! An element's state, and what follows from it after every call from the page.

use crate::display::Display;
use crate::fonts::Fonts;
use crate::hands::Hands;
use crate::image::ImageLoader;
use crate::marks::Marks;
use crate::reporter::{Hold, Readings, Reporter};
use crate::run::Run;
use crate::shell::ShellValues;
use crate::watch::Signal;
use crate::{Scene, Shell, View, js};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function};
use kit::Vec2;
use kit::common::{CommonOptions, Controls, Following};
use kit::pacer::Pacer;
use kit::quality::Governor;
use kit::table::Options;
use web_sys::MediaQueryList;

/// Each redraw of a still takes another element's context, so changes are gathered for this long.
const STILL_REFRESH_MS: u32 = 250;

/// Independent facts about the page. Whether the element runs is derived from them.
#[derive(Default)]
pub(crate) struct Facts {
    /// In whole CSS pixels. It keeps its last value while the box is empty.
    pub size: Vec2,
    pub has_area: bool,
    pub on_screen: bool,
    pub tab_shown: bool,
    pub reduced_motion: bool,
}

/// What lasts from an element's entering the page until its leaving.
pub(crate) struct Connection {
    pub marks: Marks,
    pub motion_preference: Option<MediaQueryList>,
}

pub struct Host<S: Scene> {
    pub(crate) shell: Shell,
    pub(crate) common: CommonOptions,
    pub(crate) options: S::Options,
    /// Built when it is first seen or used, so that a long page pays only for what is scrolled to.
    pub(crate) scene: Option<S>,
    pub(crate) view: Option<View>,
    pub(crate) run: Run,
    pub(crate) facts: Facts,
    pub(crate) connection: Option<Connection>,
    pub(crate) display: Display,
    pub(crate) hands: Hands,
    pub(crate) fonts: Fonts,
    pub(crate) image: ImageLoader,
    pub(crate) reporter: Reporter,
    pub(crate) pacer: Pacer,
    pub(crate) governor: Governor,
    /// The canvas no longer shows the scene as it is.
    pub(crate) owes_drawing: bool,
    pub(crate) owes_composed_still: bool,
    /// A scene that shows a still should take a context again.
    pub(crate) wants_context: bool,
    pub(crate) frame_request: Option<i32>,
    /// Leads to `Signal::Abandoned` or `Signal::StillOutdated`.
    pub(crate) timer: Option<Timeout>,
    pub(crate) is_retired: bool,
    on_frame: Function,
    /// When the page's clock took over counting `stillFor` from the simulation's.
    idle_since_seconds: Option<f64>,
}

impl<S: Scene> Host<S> {
    pub fn new(shell: Shell, values: &Array) -> Self {
        let values = &mut ShellValues::new(values);
        Self {
            common: CommonOptions::read(values),
            options: S::Options::read(values),
            scene: None,
            view: None,
            run: Run::default(),
            facts: Facts::default(),
            connection: None,
            display: Display::default(),
            hands: Hands::default(),
            fonts: Fonts::default(),
            image: ImageLoader::default(),
            reporter: Reporter::default(),
            pacer: Pacer::default(),
            governor: Governor::default(),
            owes_drawing: true,
            owes_composed_still: false,
            wants_context: false,
            frame_request: None,
            timer: None,
            is_retired: false,
            on_frame: shell.callback(Signal::Frame),
            idle_since_seconds: None,
            shell,
        }
    }

    pub fn configure(&mut self, values: &Array) {
        self.count_idle_time();
        let values = &mut ShellValues::new(values);
        let before = std::mem::replace(&mut self.common, CommonOptions::read(values));
        let options = S::Options::read(values);
        if options != self.options {
            self.options = options;
            if let Some(scene) = &mut self.scene {
                scene.configure(self.options.clone());
                self.request_assets();
                self.run.owes_step = true;
                self.owes_drawing = true;
            }
        }
        self.apply_common(&before);
        self.read_preferences();
        self.settle();
    }

    fn apply_common(&mut self, before: &CommonOptions) {
        let now = &self.common;
        self.owes_drawing |= (now.quality, now.pixel_ratio) != (before.quality, before.pixel_ratio);
        if let Some(connection) = self.connection.as_mut().filter(|_| now.scope != before.scope) {
            connection.marks.watch_scope(&self.shell, &now.scope);
            self.owes_drawing = true;
        }
        if let Some(scene) = self.scene.as_mut().filter(|_| now.renderer != before.renderer) {
            self.display.close(&self.shell, scene);
            self.owes_drawing = true;
        }
        if now.seed != before.seed {
            self.reset();
            self.owes_composed_still = self.facts.reduced_motion;
        }
    }

    pub(crate) fn reset(&mut self) {
        self.run = Run::default();
        self.owes_drawing = true;
        self.owes_composed_still = false;
        if let Some(scene) = &mut self.scene {
            scene.reset(self.common.seed);
        }
    }

    pub(crate) fn request_assets(&mut self) {
        let Some(scene) = &mut self.scene else { return };
        if self.image.request(&self.shell, S::image_url(&self.options)) {
            scene.set_image(None);
        }
        if self.fonts.set_lettering(&self.shell, S::lettering(&self.options)) {
            self.hand_over_font();
        }
    }

    pub(crate) fn hand_over_font(&mut self) {
        if let (Some(scene), Some(font)) = (&mut self.scene, self.fonts.current()) {
            scene.set_font(font);
            self.owes_drawing = true;
        }
    }

    pub(crate) fn read_preferences(&mut self) {
        let Some(connection) = &self.connection else { return };
        let reduced_motion =
            !self.shell.played() && connection.motion_preference.as_ref().is_some_and(MediaQueryList::matches);
        if reduced_motion && !self.facts.reduced_motion {
            self.reset();
            self.owes_composed_still = true;
        }
        self.owes_composed_still &= reduced_motion;
        self.facts.reduced_motion = reduced_motion;
        self.facts.tab_shown = !js::document().hidden();
    }

    pub(crate) fn is_seen(&self) -> bool {
        self.connection.is_some()
            && self.facts.has_area
            && self.facts.on_screen
            && self.facts.tab_shown
            && !self.is_retired
    }

    fn is_held(&self) -> bool {
        self.common.paused || self.facts.reduced_motion
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.is_seen() && !self.is_held() && self.common.pointer != Following::None
    }

    fn can_draw(&self) -> bool {
        self.is_seen() && (self.wants_context || !self.display.is_still())
    }

    pub(crate) fn is_running(&self) -> bool {
        self.can_draw() && !self.is_held() && self.scene.as_ref().is_some_and(|scene| self.run.is_awake(scene))
    }

    pub(crate) fn readings(&self) -> Readings {
        Readings::new(self.scene.as_ref().map_or(0.0, |scene| self.run.energy(scene)), self.run.pointers.speed())
    }

    pub(crate) fn count_idle_time(&mut self) {
        if let Some(since_seconds) = self.idle_since_seconds.take() {
            self.run.activity.pass(js::now_seconds() - since_seconds);
        }
    }

    /// Brings the page and the frame loop into line with the state. Every call from the page ends here.
    pub(crate) fn settle(&mut self) {
        if !self.is_listening() && self.run.pointers.forget_real() {
            self.run.owes_step = true;
        }
        let was_running = self.frame_request.is_some();
        if was_running && self.connection.is_some() && !self.is_seen() && !self.is_held() {
            self.run.suspend();
        }
        if let Some(scene) = &mut self.scene {
            self.run.judge(scene);
            if let Some(warning) = scene.take_warning() {
                self.shell.warn(warning);
            }
        }
        self.schedule();
        self.report();
    }

    fn schedule(&mut self) {
        let is_running = self.is_running();
        if !is_running {
            self.pacer.stop();
            self.idle_since_seconds = (!self.is_held()).then(js::now_seconds);
            // What stays on the screen is worth the full resolution.
            self.owes_drawing |= self.view.is_some_and(|view| view != self.view_at(false));
        }
        let owes_survey = self.connection.as_ref().is_some_and(|connection| connection.marks.is_stale);
        let wants_frame = is_running || ((self.owes_drawing || owes_survey) && self.can_draw());
        match self.frame_request {
            None if wants_frame => self.frame_request = js::window().request_animation_frame(&self.on_frame).ok(),
            Some(request) if !wants_frame => {
                let _ = js::window().cancel_animation_frame(request);
                self.frame_request = None;
            }
            _ => {}
        }
        if !wants_frame && self.owes_drawing && self.is_seen() {
            self.timer.get_or_insert_with(|| self.shell.after(STILL_REFRESH_MS, Signal::StillOutdated));
        }
    }

    fn report(&mut self) {
        if self.is_retired {
            return;
        }
        let state = self.run.activity.state();
        let moves_by_itself = self.scene.as_ref().is_some_and(S::moves_by_itself);
        let interval_seconds = if self.scene.as_ref().is_none_or(|scene| self.run.reads_as_resting(scene)) {
            0.0
        } else {
            self.common.energy_interval
        };
        self.reporter.report_readings(&self.shell, self.readings(), self.run.clock.now_seconds(), interval_seconds);
        self.reporter.report_state(&self.shell, state);
        let with_button = match self.common.controls {
            Controls::Auto => moves_by_itself,
            controls => controls == Controls::Always,
        };
        let hold = Hold { with_button, held: self.is_held(), for_reduced_motion: self.facts.reduced_motion };
        self.reporter.report_hold(&self.shell, hold);
    }
}
