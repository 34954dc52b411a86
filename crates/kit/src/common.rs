//! The interface that every element has.

use crate::table::{Access, ForShell, Kind, Parameter, Takes, Type, X, Y, command, number, property};

crate::keywords! {
    pub enum Controls { Auto = "auto", Always = "always", None = "none" }
}

crate::keywords! {
    pub enum Renderer { Auto = "auto", WebGl2 = "webgl2", Canvas2d = "canvas2d" }
}

crate::keywords! {
    pub enum Quality { Auto = "auto", High = "high", Low = "low" }
}

crate::keywords! {
    pub enum Following { Auto = "auto", Move = "move", None = "none" }
}

crate::keywords! {
    pub enum Autopilot { None = "none", Once = "once", Idle = "idle" }
}

crate::keywords! {
    pub enum State { Still = "still", Active = "active", Settling = "settling" }
}

crate::keywords! {
    pub enum ActiveRenderer { Css = "css", WebGl2 = "webgl2", Canvas2d = "canvas2d" }
}

crate::keywords! {
    pub enum FallbackReason { NoWasm = "no-wasm", NoRenderer = "no-renderer", Crashed = "crashed" }
}

crate::options! {
    pub struct CommonOptions {
        /// Holds the current frame and ignores real pointers.
        paused: bool = "false", Kind::Flag;
        /// The pause button, `::part(pause)`. `auto` shows it on scenes that move by themselves, as WCAG 2.2.2 asks.
        controls: Controls = "auto", Controls::KIND;
        /// The same seed and the same input give the same scene. The property reads the seed in use.
        seed: u32 = "random", number(0.0, u32::MAX as f64, "").whole();
        /// The renderer to try first. `auto` avoids WebGL2 where it runs in software and another renderer exists.
        renderer: Renderer = "auto", Renderer::KIND;
        /// `auto` lowers the drawing resolution while frames run late, to half at most. `high` is always full, and
        /// `low` always half.
        quality: Quality = "auto", Quality::KIND;
        /// Fixes the drawing resolution, for export. `auto` is the screen's, at most 2.
        pixel_ratio: Option<f32> = "auto", number(0.25, 4.0, "×");
        /// Caps drawing. The simulation keeps its speed. With `none`, a screen faster than 120 Hz gets every second or
        /// third frame.
        max_fps: Option<f32> = "none", number(1.0, 240.0, "fps");
        /// `auto` follows every pointer over the box, also under other content. `move` ignores clicks and taps.
        pointer: Following = "auto", Following::KIND;
        /// An unseen hand, for visitors who do not hover. `once`: one stroke past the content when first seen, over
        /// within five seconds. `idle`: that, and another whenever pointers have kept still for `idle-delay`; it shows
        /// the pause button. It gives way to a real pointer at once, and does not count as stirring.
        autopilot: Autopilot = "none", Autopilot::KIND;
        /// How long pointers must keep still before the unseen hand, or the shoal's predator, comes.
        idle_delay: f32 = "4", number(0.0, 3600.0, "s");
        /// Selects the element whose descendants may be marked, and inherit `--energy`. For backdrops.
        scope: ForShell = "", Kind::Selector;
        /// Lets descendants, and those of `scope`, inherit the energy as `--energy`, which is otherwise 0. Each change
        /// restyles them all.
        css_energy: bool = "false", Kind::Flag;
        /// The least time between `energy` events, and between changes of `--energy`.
        energy_interval: f32 = "0.1", number(0.0, 60.0, "s");
    }
}

const SECONDS: Parameter = Parameter { name: "seconds", default: "", kind: number(0.0, 60.0, "s") };

crate::members! {
    pub enum CommonMember {
        /// Resolves after the first frame, or once the fallback shows. Out of view, it resolves as soon as the element
        /// can be used. It also waits for a picture that is there at the start, for 10 s at most. It never rejects.
        Ready = Access { takes: Takes::NoCall, result: Type::Awaited(&Type::Nothing) };
        /// From 0 to 1. An ordinary sweep reads 0.3 to 0.8. It drops to 0 when a running element leaves the screen.
        Energy = property::<f64>();
        /// `active` while it is being stirred, then `settling`, then `still`.
        State = property::<State>();
        /// Seconds since it was last stirred. It keeps counting during sleep, but not while paused.
        StillFor = property::<f64>();
        /// The fastest pointer's smoothed speed, in px/s.
        PointerSpeed = property::<f64>();
        /// What draws the scene now. It is `css` until the element first comes into view.
        ActiveRenderer = property::<ActiveRenderer>();
        /// Whether it is animating now.
        Running = property::<bool>();
        /// Clears `paused`. Under reduced motion, it also allows this element to move.
        Play = command(&[]);
        /// Sets `paused`.
        Pause = command(&[]);
        /// Returns to the seed's first frame.
        Reset = command(&[]);
        /// Moves a pointer of the page's own, or lifts it when given `null`. It travels there during the next frame
        /// or `advance`.
        Steer = Access { takes: Takes::NumbersOrNull(&[X, Y]), result: Type::Nothing };
        /// Runs the simulation for up to 60 seconds and draws once, synchronously, also when paused, out of view or
        /// under reduced motion. Fractions of a step carry over. A very large scene refuses a call that would block the
        /// page for more than a few seconds, and says how much it takes at once: 6 seconds for 200,000 fish.
        Advance = command(&[SECONDS]);
        /// The scene as it is now, without children, as a PNG.
        Snapshot = Access { takes: Takes::Numbers(&[]), result: Type::Awaited(&Type::Png) };
        /// Draws the scene as it is now, without children, over the whole of a 2D context's canvas.
        DrawTo = Access { takes: Takes::DrawingContext, result: Type::Nothing };
    }
}

crate::outgoing! {
    /// The fields are the event's `detail`.
    #[derive(Debug, PartialEq)]
    pub enum CommonEvent {
        /// The readings changed. The last one before sleep carries 0.
        Energy { energy: f64, pointer_speed: f64 },
        /// Once when ready, with no previous state, then on each change of `state`.
        Stillness { state: State, previous: Option<State> },
        /// `paused` was cleared.
        Play,
        /// `paused` was set.
        Pause,
        /// A picture is showing.
        Load,
        /// A picture failed to load.
        Error { message: String },
        /// The element dropped to its CSS scene.
        Fallback { reason: FallbackReason, message: String },
    }
}

/// The names that `:state()` matches, with their meanings.
pub const CUSTOM_STATES: &[(&str, &str)] = &[
    ("active", "It is being stirred."),
    ("settling", "It is moving, but nothing stirs it."),
    ("still", "It is at rest, or calm."),
    ("ready", "`ready` has resolved."),
    ("reduced-motion", "It is holding still because the visitor prefers reduced motion."),
    ("fallback", "It has dropped to its CSS scene."),
];
