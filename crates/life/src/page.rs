//! The boundary: what the page reports, what it is told to do, and what it must answer at once.

use crate::{Outbox, Picture, Replica};
use kit::common::{CommonEvent, CommonOptions, State};
use kit::table::Values;
use kit::{PointerSource, Vec2};

kit::incoming! {
    /// Places are in the scene's own pixels, and times on the page's clock.
    #[derive(Clone, Copy, Debug)]
    pub enum Fact {
        /// The element entered the page.
        Connected { is_in_view: bool, is_tab_shown: bool, prefers_stillness: bool },
        Disconnected,
        Scrolled { is_in_view: bool },
        TabSwitched { is_tab_shown: bool },
        MotionPreferred { prefers_stillness: bool },
        /// The box or a marked element moved, and measuring now forces no layout.
        Moved,
        /// Something happened that may move, hide or reveal the box or a marked element.
        MayHaveMoved,
        CommonOptionsChanged,
        SceneOptionsChanged,
        /// The picture or a copy of an element has changed.
        ContentChanged,
        /// The font changed, or one of its faces loaded.
        FontChanged,
        ContextLost,
        /// The pool wants this element's WebGL context.
        Evicted,
        /// Another element may no longer need its context.
        ContextFreed,
        Frame { page_seconds: f64 },
        TimerRang,
        /// Where the box now lies in the viewport.
        Placed { origin: Vec2 },
        /// A mouse or a pen, anywhere in the window.
        CursorMoved { source: PointerSource, position: Vec2, page_seconds: f64, is_press: bool },
        CursorLeft,
        FingerMoved { id: i32, position: Vec2, page_seconds: f64 },
        FingerLifted { id: i32 },
        /// A finger came down, or came up without having scrolled.
        FingerTapped { position: Vec2, is_down: bool },
        /// Members are numbered in table order: the common ones, then the scene's.
        Called { member: u32, is_command: bool, first: f64, second: f64, third: f64 },
    }
}

kit::outgoing! {
    #[derive(Debug, PartialEq)]
    pub enum Effect {
        /// Asks for one `Frame`, or withdraws the request.
        RequestFrame { is_wanted: bool },
        /// Starts or stops the reports of pointers.
        FollowPointers { is_wanted: bool },
        /// Gives up the canvas and its context. A still is a copy of its last drawing.
        CloseCanvas { leaves_still: bool },
        /// Tells the pool how much this element needs a WebGL context.
        RankContext { is_seen: bool, is_stirred: bool },
        /// Hides the page's own elements, for which the scene now stands in, or shows them again.
        StandIn { for_picture: bool, for_immersed: bool },
        ShowState { state: State },
        ShowEnergy { energy: f64 },
        ShowPauseState { has_button: bool, is_stopped: bool, is_for_reduced_motion: bool },
        /// There is no scene yet for the command just given. The page keeps it, and all later ones.
        PostponeCommand,
        /// The page should give the commands that it kept.
        InviteCommands,
        /// `advance` was asked for more than this scene takes at once.
        RefuseAdvance { longest_seconds: f32 },
        /// Ends this life, because nothing can draw.
        Fail { message: &'static str },
        /// Ends this life, because the element has left. The next one should be told of a `play()` that still holds.
        Retire { was_played: bool },
    }
}

kit::incoming! {
    /// An element marked `data-obstacle` or `data-buoy`, where it lies when it is not floating.
    #[derive(Clone, Copy)]
    pub struct MarkedBox { center: Vec2, half_size: Vec2, corner_radius: f32, is_obstacle: bool, is_buoy: bool }
}

kit::incoming! {
    /// What no observer reports reliably, and costs more to measure than the box's size.
    #[derive(Clone)]
    pub struct Survey {
        /// Screen pixels per CSS pixel.
        screen_ratio: f32,
        /// How much transforms and `zoom` enlarge the box.
        magnification: f32,
        /// Whether its style or an ancestor's hides it.
        is_concealed: bool,
        marked: Vec<MarkedBox>,
    }
}

kit::keywords! {
    pub enum Canvas { WebGl2 = "webgl2", HardwareWebGl2 = "hardware-webgl2", Canvas2d = "2d" }
}

/// An element's surroundings. The browser is one, and the tests have another.
pub trait Page: Outbox + Sized {
    type Surface;
    type Image;
    type Font;

    fn perform(&mut self, effect: Effect);

    fn emit_common(&mut self, event: CommonEvent);

    /// Replaces the one timer, which leads to `Fact::TimerRang`.
    fn set_timer(&mut self, delay_ms: Option<u32>);

    fn now_seconds(&self) -> f64;

    /// The box's size. It is zero if the box is not laid out.
    fn size(&self) -> Vec2;

    fn survey(&self) -> Survey;

    fn common_options(&self) -> CommonOptions;

    fn scene_options(&self) -> impl Values;

    /// Nothing, if it is as it was when last given, and so for the next. `pixels` is the size to give it at.
    fn new_picture(&mut self, pixels: [u32; 2]) -> Option<Picture<Self::Image>>;

    fn new_replicas(&mut self) -> Option<Vec<Replica<Self::Image>>>;

    fn font(&self) -> Self::Font;

    /// Shows a new canvas. Only if it insists does it take a context from an element that is seen.
    fn open_canvas(&mut self, canvas: Canvas, insists: bool) -> Option<Self::Surface>;

    /// Sizes the canvas, which blanks it, and says how many pixels the device granted.
    fn fit_canvas(&mut self, pixels: [u32; 2], css_size: Vec2) -> [u32; 2];

    fn is_context_lost(&self) -> bool;

    /// Whether a WebGL context can be had without insisting.
    fn has_free_context(&self) -> bool;
}
