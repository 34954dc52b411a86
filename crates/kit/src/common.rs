//! The interface that every element has.

use crate::table::{Kind, Parameter, X, Y, method, number, reading};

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
        /// Caps drawing. The simulation keeps its speed.
        max_fps: Option<f32> = "none", number(1.0, 240.0, "fps");
        /// `auto` follows every pointer over the box, also under other content. `move` ignores clicks and taps.
        pointer: Following = "auto", Following::KIND;
        /// Selects the element whose descendants may be buoys and obstacles, and inherit `--energy`. For backdrops.
        scope: String = "", Kind::Selector;
        /// The least time between `energy` events, and between changes of `--energy`.
        energy_interval: f32 = "0.1", number(0.0, 60.0, "s");
    }
}

const SECONDS: Parameter = Parameter { name: "seconds", default: "", kind: number(0.0, 60.0, "s") };

crate::members! {
    pub enum CommonMember {
        /// Resolves after the first frame, or once the fallback shows. Out of view, it resolves as soon as the element
        /// can be used. It never rejects.
        Ready = reading("Promise<void>", "undefined");
        /// From 0 to 1. An ordinary sweep reads 0.3 to 0.8. It drops to 0 when a running element leaves the screen.
        Energy = reading("number", "0");
        /// `active` while it is being stirred, then `settling`, then `still`.
        State = reading("State", "\"still\"");
        /// Seconds since it was last stirred. It keeps counting during sleep, but not while paused.
        StillFor = reading("number", "0");
        /// The fastest pointer's smoothed speed, in px/s.
        PointerSpeed = reading("number", "0");
        /// What draws the scene now. It is `css` until the element first comes into view.
        ActiveRenderer = reading("\"webgl2\" | \"canvas2d\" | \"css\"", "\"css\"");
        /// Whether it is animating now.
        Running = reading("boolean", "false");
        /// Clears `paused`. Under reduced motion, it also allows this element to move.
        Play = method(&[]);
        /// Sets `paused`.
        Pause = method(&[]);
        /// Returns to the seed's first frame.
        Reset = method(&[]);
        /// Moves a pointer of the page's own, or lifts it when given `null`. It travels there during the next frame
        /// or `advance`.
        Steer = method(&[X, Y]).called_as(&["x: number, y: number", "lift: null"]);
        /// Runs the simulation for up to 60 seconds and draws once, synchronously, also when paused, out of view or
        /// under reduced motion. Fractions of a step carry over.
        Advance = method(&[SECONDS]);
        /// The scene as it is now, without children, as a PNG.
        Snapshot = method(&[]).returning("Promise<Blob>", "undefined");
        /// Draws the scene as it is now, without children, over the whole of a 2D context's canvas.
        DrawTo = method(&[]).called_as(&["context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D"]);
    }
}

pub struct EventSpec {
    pub name: &'static str,
    /// TypeScript for `detail`.
    pub detail_type: &'static str,
    pub doc: &'static str,
}

pub const EVENTS: &[EventSpec] = &[
    EventSpec {
        name: "energy",
        detail_type: "{ energy: number; pointerSpeed: number }",
        doc: "The readings changed. The last one before sleep carries 0.",
    },
    EventSpec {
        name: "stillness",
        detail_type: "{ state: State; previous: State | null }",
        doc: "Once when ready, with no previous state, then on each change of `state`.",
    },
    EventSpec { name: "play", detail_type: "null", doc: "`paused` was cleared." },
    EventSpec { name: "pause", detail_type: "null", doc: "`paused` was set." },
    EventSpec {
        name: "fallback",
        detail_type: "{ reason: \"no-wasm\" | \"no-renderer\" | \"crashed\"; message: string }",
        doc: "The element dropped to its CSS scene.",
    },
];

/// The names that `:state()` matches, with their meanings.
pub const CUSTOM_STATES: &[(&str, &str)] = &[
    ("active", "It is being stirred."),
    ("settling", "It is moving, but nothing stirs it."),
    ("still", "It is at rest, or calm."),
    ("ready", "`ready` has resolved."),
    ("reduced-motion", "It is holding still because the visitor prefers reduced motion."),
    ("fallback", "It has dropped to its CSS scene."),
];
