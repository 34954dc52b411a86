//! The interface of `<blank-scene>`.

use kit::table::{ElementSpec, Preset, X, Y, command};

kit::members! {
    pub enum Member {
        /// Sends `poked`, as a tap does.
        Poke = command(&[X, Y]);
        /// Panics.
        Crash = command(&[]);
    }
}

kit::outgoing! {
    pub enum Event {
        /// It was tapped, at this place.
        Poked { x: f32, y: f32 },
    }
}

pub const ELEMENT: ElementSpec = ElementSpec {
    tag: "blank-scene",
    doc: "Draws nothing.",
    css_prefix: "blank",
    css_scene: "none",
    css_sceneries: &[],
    ground_color: "",
    forced_colors: &[],
    has_canvas2d: true,
    has_buoys: false,
    options: &[],
    presets: &[Preset { name: "plain", doc: "Nothing.", values: &[] }],
    members: Member::TABLE,
    events: Event::TABLE,
};
