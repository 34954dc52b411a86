//! The state machine. A fact changes the parts that it concerns, and `settle` then derives all that follows.

mod drawing;
mod members;

use crate::autopilot::Orders;
use crate::gestures::Gestures;
use crate::governor::{Governor, LOWEST_SCALE};
use crate::layout::Layout;
use crate::pacer::Pacer;
use crate::presence::Presence;
use crate::reporter::{Readings, Reporter};
use crate::run::Run;
use crate::schedule::{Errand, Schedule};
use crate::sizing::Sizing;
use crate::stage::Stage;
use crate::{Effect, Fact, Page, Scene, SceneKind};
use kit::Vec2;
use kit::common::{Autopilot, CommonOptions, Controls, Following, Quality};

/// For a stroke that is due sooner than this, frames go on, so that the wait is counted in steps.
const LONGEST_WAKEFUL_WAIT_SECONDS: f32 = 0.35;
/// How far below a buoy or an obstacle the autopilot passes.
const PASSING_PX: f32 = 24.0;

pub struct Life<P: Page> {
    page: P,
    kind: SceneKind<P>,
    options: CommonOptions,
    presence: Presence,
    layout: Layout,
    /// Built when it is first seen or used, so that a long page pays only for what is scrolled to.
    stage: Option<Stage<P>>,
    run: Run,
    gestures: Gestures,
    pacer: Pacer,
    governor: Governor,
    schedule: Schedule,
    reporter: Reporter,
    has_postponed_commands: bool,
    is_over: bool,
}

impl<P: Page> Life<P> {
    pub fn new(page: P, kind: SceneKind<P>) -> Self {
        let options = page.common_options();
        Self {
            run: Run::new(options.seed),
            options,
            page,
            kind,
            presence: Presence::default(),
            layout: Layout::default(),
            stage: None,
            gestures: Gestures::default(),
            pacer: Pacer::default(),
            governor: Governor::default(),
            schedule: Schedule::default(),
            reporter: Reporter::default(),
            has_postponed_commands: false,
            is_over: false,
        }
    }

    pub fn take(&mut self, fact: Fact) {
        if !self.is_over {
            self.run.count_idle_time(self.page.now_seconds());
            self.apply(fact);
        }
        if !self.is_over {
            self.settle();
        }
    }

    fn apply(&mut self, fact: Fact) {
        match fact {
            Fact::Connected { is_in_view, is_tab_shown, prefers_stillness } => {
                let presence = &mut self.presence;
                (presence.is_connected, presence.is_in_view, presence.is_tab_shown) = (true, is_in_view, is_tab_shown);
                self.prefer(prefers_stillness);
                self.survey_if_on_screen();
                // The first picture should not wait for a frame.
                if self.is_seen() {
                    self.draw_now();
                }
            }
            Fact::Disconnected => self.presence.is_connected = false,
            Fact::Scrolled { is_in_view } => {
                self.presence.is_in_view = is_in_view;
                self.survey_if_on_screen();
            }
            Fact::TabSwitched { is_tab_shown } => {
                self.presence.is_tab_shown = is_tab_shown;
                self.survey_if_on_screen();
            }
            Fact::MotionPreferred { prefers_stillness } => self.prefer(prefers_stillness),
            Fact::Moved => self.survey_if_on_screen(),
            Fact::MayHaveMoved => self.layout.is_in_doubt = true,
            Fact::CommonOptionsChanged => self.configure(),
            Fact::SceneOptionsChanged => {
                self.stage.iter_mut().for_each(|stage| stage.change().configure(&mut self.page.scene_options()));
                self.run.owes_step |= self.stage.is_some();
            }
            Fact::FontChanged => self.stage.iter_mut().for_each(|stage| stage.change().set_font(self.page.font())),
            Fact::ContentChanged => self.stage.iter_mut().for_each(Stage::doubt_content),
            Fact::ContextLost => self.stage.iter_mut().for_each(|stage| stage.lose_canvas(&mut self.page)),
            Fact::Evicted => self.evict(),
            Fact::ContextFreed => {}
            Fact::Frame { page_seconds } => self.frame(page_seconds),
            Fact::TimerRang => self.run_errand(),
            Fact::Called { member, is_command, first, second, third } => {
                self.call(member as usize, is_command, [first, second, third]);
            }
            _ => self.follow_pointer(fact),
        }
    }

    // What is derived.

    fn scene(&self) -> Option<&dyn Scene<P>> {
        self.stage.as_ref().map(Stage::scene)
    }

    fn is_seen(&self) -> bool {
        self.presence.is_on_screen() && self.layout.is_visible()
    }

    fn is_stopped(&self) -> bool {
        self.options.paused || self.presence.reduces_motion()
    }

    fn can_have_scene(&self) -> bool {
        self.presence.is_connected && self.layout.size != Vec2::ZERO
    }

    fn wants_to_run(&self) -> bool {
        let is_stroke_near = self.seconds_until_stroke().is_some_and(|seconds| seconds < LONGEST_WAKEFUL_WAIT_SECONDS);
        !self.is_stopped() && self.scene().is_some_and(|scene| is_stroke_near || self.run.is_awake(scene))
    }

    /// An entrance waits for the picture that it is to cross.
    fn orders(&self) -> Orders {
        let (size, stage) = (self.layout.size, self.stage.as_ref());
        let below_marked = self.layout.marked.first().map(|one| one.center + Vec2::Y * (one.half_size.y + PASSING_PX));
        Orders {
            mode: if stage.is_some_and(|stage| stage.is_picture_loading) {
                Autopilot::None
            } else {
                self.options.autopilot
            },
            idle_delay_seconds: self.options.idle_delay,
            size,
            content: stage.and_then(|stage| stage.focus).or(below_marked),
        }
    }

    fn seconds_until_stroke(&self) -> Option<f32> {
        let scene = self.scene().filter(|_| !self.is_stopped())?;
        self.run.autopilot.seconds_until_stroke(self.orders(), scene.quarry())
    }

    /// Whether it moves on and on with no input.
    fn is_endless(&self) -> bool {
        self.options.autopilot == Autopilot::Idle || self.scene().is_some_and(Scene::moves_by_itself)
    }

    /// A still takes a context that is free, and another element's only for a pointer.
    fn can_draw(&self) -> bool {
        let is_still = self.stage.as_ref().is_some_and(|stage| stage.display.is_still());
        self.is_seen()
            && (!is_still || (self.run.pointers.has_news() && !self.is_stopped()) || self.page.has_free_context())
    }

    /// Motion that will fade does so behind a still too, or the still would show it for good.
    fn is_running(&self) -> bool {
        self.is_seen() && self.wants_to_run() && (!self.is_endless() || self.can_draw())
    }

    /// What stays on the screen is worth the full resolution, so this asks for that.
    fn owes_drawing(&self) -> bool {
        !self.stage.as_ref().is_some_and(|stage| stage.shows(self.sizing(false)))
    }

    fn is_governed(&self) -> bool {
        self.options.quality == Quality::Auto && self.options.pixel_ratio.is_none()
    }

    fn sizing(&self, is_in_motion: bool) -> Sizing {
        let scale = match self.options.quality {
            Quality::Low if self.options.pixel_ratio.is_none() => LOWEST_SCALE,
            _ if is_in_motion && self.is_governed() => self.governor.scale(),
            _ => 1.0,
        };
        Sizing::new(self.layout.size, self.layout.screen, self.options.pixel_ratio, scale)
    }

    fn readings(&self) -> Readings {
        Readings::new(self.scene().map_or(0.0, |scene| self.run.energy(scene)), self.run.pointers.speed())
    }

    // What follows from every fact.

    fn settle(&mut self) {
        let is_following =
            self.presence.is_on_screen() && !self.is_stopped() && self.options.pointer != Following::None;
        self.reporter.report_following(&mut self.page, is_following);
        if !is_following || !self.is_seen() {
            self.gestures = Gestures::default();
            self.run.owes_step |= self.run.pointers.forget_real();
        }
        if self.presence.is_connected && !self.is_seen() && !self.is_stopped() {
            self.run.suspend_if_moving();
        }
        if let Some(stage) = &mut self.stage {
            self.run.judge(stage.scene());
            stage.consult().report(&mut self.page);
        }
        self.plan();
        self.report();
    }

    fn plan(&mut self) {
        let is_running = self.is_running();
        if !is_running {
            self.pacer.stop();
            self.run.idle_from((!self.is_stopped()).then(|| self.page.now_seconds()));
        }
        if self.presence.is_connected {
            self.run.is_moving = is_running;
        }
        let wants_frame = is_running || (self.owes_drawing() && self.can_draw());
        let awaits_reveal = self.layout.may_be_revealed_silently() && (self.wants_to_run() || self.owes_drawing());
        let owes_warm_up = !self.is_stopped() && self.stage.as_ref().is_some_and(|stage| stage.warm_ups_owed > 0);
        let errand = match () {
            () if !self.presence.is_connected => Some(Errand::Retire),
            () if !self.presence.is_on_screen() => None,
            () if !wants_frame && self.is_seen() && self.owes_drawing() => Some(Errand::RefreshStill),
            () if self.layout.is_in_doubt || awaits_reveal => Some(Errand::SurveySoon),
            () if is_running => Some(Errand::Poll),
            () if !self.can_draw() => None,
            () if owes_warm_up => Some(Errand::WarmUp),
            () => self.seconds_until_stroke().map(|seconds| Errand::Stroke { delay_ms: (seconds * 1000.0) as u32 }),
        };
        self.schedule.set(&mut self.page, wants_frame, errand);
    }

    fn report(&mut self) {
        let has_button = match self.options.controls {
            Controls::Auto => self.is_endless(),
            controls => controls == Controls::Always,
        };
        let is_resting = self.scene().is_none_or(|scene| self.run.reads_as_resting(scene));
        let interval_seconds = if is_resting { 0.0 } else { self.options.energy_interval };
        let (readings, is_stopped, is_seen) = (self.readings(), self.is_stopped(), self.is_seen());
        let invites_commands = self.has_postponed_commands && self.can_have_scene();
        let Self { reporter, page, run, .. } = self;
        reporter.report_readings(page, readings, run.clock.now_seconds(), interval_seconds);
        reporter.report_css_energy(page, self.options.css_energy);
        reporter.report_state(page, run.activity.state());
        reporter.report_pause_state(page, has_button, is_stopped, self.presence.reduces_motion());
        reporter.report_rank(page, is_seen, run.is_moving && run.activity.still_for_seconds() == 0.0);
        if invites_commands {
            self.has_postponed_commands = false;
            page.perform(Effect::InviteCommands);
        }
    }

    // The page changed.

    fn prefer(&mut self, prefers_stillness: bool) {
        if self.presence.prefer(prefers_stillness) {
            self.restart();
        }
    }

    fn restart(&mut self) {
        self.run = Run::new(self.options.seed);
        self.stage.iter_mut().for_each(|stage| stage.reset(self.options.seed));
    }

    fn configure(&mut self) {
        let before = std::mem::replace(&mut self.options, self.page.common_options());
        if let Some(stage) = self.stage.as_mut().filter(|_| self.options.renderer != before.renderer) {
            stage.close_canvas(&mut self.page, false);
        }
        if self.options.pixel_ratio.is_some() != before.pixel_ratio.is_some() {
            // It decides whether a very tall box is drawn whole.
            self.survey_if_on_screen();
        }
        if self.options.seed != before.seed {
            self.restart();
        }
    }

    fn survey_if_on_screen(&mut self) {
        self.layout.is_in_doubt = true;
        if self.presence.is_on_screen() || self.has_postponed_commands {
            self.catch_up_with_page();
        }
    }

    /// A call from the page also sees the changes that its observers have yet to report.
    fn catch_up_with_page(&mut self) {
        if !self.presence.is_connected {
            return;
        }
        self.layout.measure_box(&self.page);
        if !self.layout.is_in_doubt {
            return;
        }
        let have_obstacles_moved = self.layout.survey(&mut self.page);
        let Some(stage) = &mut self.stage else { return };
        stage.consult().set_marked_boxes(&self.layout.marked, &mut self.page);
        if have_obstacles_moved {
            stage.change().set_obstacles(&self.layout.obstacles);
            self.run.owes_step = true;
        }
    }

    /// Gives up the WebGL context. A scene that has no other renderer leaves a still, unless nobody would see it.
    fn evict(&mut self) {
        let leaves_still = !self.kind.has_canvas2d && self.is_seen() && self.draw_at_rest();
        self.stage.iter_mut().for_each(|stage| stage.close_canvas(&mut self.page, leaves_still));
    }

    fn run_errand(&mut self) {
        let errand = self.schedule.take_errand();
        if errand == Some(Errand::Retire) {
            return self.end(Effect::Retire { was_played: self.presence.was_played });
        }
        if matches!(errand, Some(Errand::WarmUp | Errand::Poll)) {
            self.stage.iter_mut().for_each(Stage::warm_up);
        }
        if errand != Some(Errand::WarmUp) {
            self.survey_if_on_screen();
        }
        if errand == Some(Errand::RefreshStill) && self.is_seen() {
            self.draw_at_rest();
        }
    }

    fn end(&mut self, effect: Effect) {
        // The page's last news must be of rest.
        (self.run, self.stage, self.is_over) = (Run::new(self.options.seed), None, true);
        self.report();
        self.page.perform(effect);
    }

    fn follow_pointer(&mut self, fact: Fact) {
        if !self.is_seen() {
            self.layout.is_in_doubt |= self.layout.may_be_revealed_silently();
            return;
        }
        let tap = self.gestures.follow(fact, self.layout.size, self.page.now_seconds(), &mut self.run.pointers);
        if let Some(position) = tap.filter(|_| self.options.pointer == Following::Auto) {
            self.stir(&|scene, _| scene.tap(position));
        }
    }
}
