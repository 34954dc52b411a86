//! A page with no browser. It holds what is true, and what the life has done to it.

use crate::{Canvas, Effect, MarkedBox, Outbox, Page, Patch, Picture, Pose, Replica, Survey};
use kit::common::{CommonEvent, CommonOptions};
use kit::table::{Options, Values, Write};
use kit::{Vec2, vec2};
use std::cell::RefCell;
use std::rc::Rc;

/// All that decides what a drawing looks like.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// How often the scene had changed.
    pub revision: u32,
    pub size: Vec2,
    pub pixels: [u32; 2],
    /// Its option, its picture, its font and the number of its obstacles.
    pub inputs: [u32; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Css,
    /// A canvas is blank until it is drawn on.
    Live {
        is_webgl: bool,
        drawing: Option<Drawing>,
    },
    Still(Option<Drawing>),
}

pub struct Truth {
    pub now_seconds: f64,
    pub is_connected: bool,
    pub is_in_view: bool,
    pub is_tab_shown: bool,
    pub prefers_stillness: bool,
    pub size: Vec2,
    pub survey: Survey,
    pub options: CommonOptions,
    /// The scene's one option. Odd values make it move by itself.
    pub option: u32,
    pub picture: u32,
    pub font: u32,
    pub is_context_lost: bool,
    pub has_free_context: bool,
    pub has_webgl: bool,

    pub given_picture: Option<u32>,
    pub hides_immersed: bool,
    pub shown: Shown,
    pub awaits_frame: bool,
    pub timer_due_seconds: Option<f64>,
    pub follows_pointers: bool,
    pub effects: Vec<Effect>,
    pub events: Vec<CommonEvent>,
    pub contexts_taken_from_others: u32,
    pub drawings: u32,
    pub warm_ups: u32,
    /// How often the scene has changed, and what it has been commanded.
    pub revision: u32,
    pub commands: Vec<u32>,
    /// Commands that no step has acted on yet.
    pub unstepped_commands: u32,
    pub commands_wiped: u32,
}

impl Default for Truth {
    fn default() -> Self {
        Self {
            now_seconds: 10.0,
            is_connected: false,
            is_in_view: true,
            is_tab_shown: true,
            prefers_stillness: false,
            size: vec2(400.0, 200.0),
            survey: Survey { screen_ratio: 1.0, magnification: 1.0, is_concealed: false, marked: Vec::new() },
            options: CommonOptions::defaults(),
            option: 0,
            picture: 0,
            font: 0,
            is_context_lost: false,
            has_free_context: true,
            has_webgl: true,
            given_picture: None,
            hides_immersed: false,
            shown: Shown::Css,
            awaits_frame: false,
            timer_due_seconds: None,
            follows_pointers: false,
            effects: Vec::new(),
            events: Vec::new(),
            contexts_taken_from_others: 0,
            drawings: 0,
            warm_ups: 0,
            revision: 0,
            commands: Vec::new(),
            unstepped_commands: 0,
            commands_wiped: 0,
        }
    }
}

impl Truth {
    pub fn is_seen(&self) -> bool {
        self.is_connected && self.is_in_view && self.is_tab_shown && self.size.x > 0.0 && !self.survey.is_concealed
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        match &self.shown {
            Shown::Css => None,
            Shown::Live { drawing, .. } | Shown::Still(drawing) => drawing.as_ref(),
        }
    }

    pub fn set_obstacle_count(&mut self, count: usize) {
        let mark = MarkedBox {
            center: Vec2::ONE,
            half_size: Vec2::ONE,
            corner_radius: 0.0,
            is_obstacle: true,
            is_buoy: false,
        };
        self.survey.marked = vec![mark; count];
    }
}

thread_local! {
    /// A scene is built from its options alone, so it finds its world here.
    pub static CURRENT: RefCell<World> = RefCell::default();
}

#[derive(Clone, Default)]
pub struct World(pub Rc<RefCell<Truth>>);

struct One(u32);

impl Values for One {
    fn number(&mut self) -> f64 {
        self.0.into()
    }

    fn text(&mut self) -> String {
        unreachable!("the probe has no text option")
    }
}

impl Outbox for World {
    fn answer(&mut self, _: &dyn Write) {}
    fn emit(&mut self, _: &dyn Write) {}
    fn warn(&mut self, _: &'static str) {}
    fn float_buoy(&mut self, _: u32, _: Pose) {}
    fn lift(&mut self, _: Patch, _: Patch) {}

    fn lift_pieces(&mut self, _: Patch, _: Vec<f32>) {}
}

impl Page for World {
    type Surface = ();
    type Image = u32;
    type Font = u32;

    fn perform(&mut self, effect: Effect) {
        let truth = &mut *self.0.borrow_mut();
        match effect {
            Effect::RequestFrame { is_wanted } => {
                assert_ne!(truth.awaits_frame, is_wanted, "there is one frame request at a time");
                truth.awaits_frame = is_wanted;
            }
            Effect::FollowPointers { is_wanted } => truth.follows_pointers = is_wanted,
            Effect::StandIn { for_immersed, .. } => truth.hides_immersed = for_immersed,
            Effect::CloseCanvas { leaves_still } => {
                truth.shown = if leaves_still { Shown::Still(truth.drawing().cloned()) } else { Shown::Css };
                truth.is_context_lost = false;
            }
            _ => truth.effects.push(effect),
        }
    }

    fn emit_common(&mut self, event: CommonEvent) {
        self.0.borrow_mut().events.push(event);
    }

    fn set_timer(&mut self, delay_ms: Option<u32>) {
        let truth = &mut *self.0.borrow_mut();
        truth.timer_due_seconds = delay_ms.map(|delay_ms| truth.now_seconds + f64::from(delay_ms) / 1000.0);
    }

    fn now_seconds(&self) -> f64 {
        self.0.borrow().now_seconds
    }

    fn size(&self) -> Vec2 {
        assert!(self.0.borrow().is_connected, "only an element in the page is measured");
        self.0.borrow().size
    }

    fn survey(&self) -> Survey {
        self.0.borrow().survey.clone()
    }

    fn common_options(&self) -> CommonOptions {
        self.0.borrow().options.clone()
    }

    fn scene_options(&self) -> impl Values {
        One(self.0.borrow().option)
    }

    fn new_picture(&mut self, _: [u32; 2]) -> Option<Picture<u32>> {
        let truth = &mut *self.0.borrow_mut();
        let is_new = truth.given_picture.replace(truth.picture) != Some(truth.picture);
        is_new.then_some(Picture { is_shown: true, is_loading: false, is_playing: false, image: Some(truth.picture) })
    }

    fn new_replicas(&mut self) -> Option<Vec<Replica<u32>>> {
        None
    }

    fn font(&self) -> u32 {
        self.0.borrow().font
    }

    fn open_canvas(&mut self, canvas: Canvas, insists: bool) -> Option<()> {
        let truth = &mut *self.0.borrow_mut();
        assert!(!matches!(truth.shown, Shown::Live { .. }), "the last canvas was not closed");
        let is_webgl = canvas != Canvas::Canvas2d;
        if is_webgl && !(truth.has_webgl && (insists || truth.has_free_context)) {
            return None;
        }
        truth.contexts_taken_from_others += u32::from(is_webgl && !truth.has_free_context);
        truth.shown = Shown::Live { is_webgl, drawing: None };
        Some(())
    }

    fn fit_canvas(&mut self, pixels: [u32; 2], _: Vec2) -> [u32; 2] {
        let Shown::Live { drawing, .. } = &mut self.0.borrow_mut().shown else { panic!("there is no canvas to fit") };
        *drawing = None;
        pixels
    }

    fn is_context_lost(&self) -> bool {
        self.0.borrow().is_context_lost
    }

    fn has_free_context(&self) -> bool {
        self.0.borrow().has_free_context
    }
}
