//! The public interface of `<wake-sea>`.

use kit::Color;
use kit::table::{
    ElementSpec, ForShell, Kind, Options as _, Parameter, Preset, X, Y, command, number, property, query,
};

kit::keywords! {
    pub enum Waves { Deep = "deep", Shallow = "shallow" }
}

kit::options! {
    pub struct Options {
        /// In `deep` water long waves outrun short ones, which feathers the wake like a ship's. In `shallow` water all
        /// waves share one speed, so the wake is a plain V that bounces hard off obstacles.
        waves: Waves = "deep", Waves::KIND;
        /// The width of the hull, and so of its waves.
        hull_size: f32 = "1", number(0.25, 8.0, "×");
        /// How hard the hull, taps and rain press on the water.
        strength: f32 = "1", number(0.0, 5.0, "×");
        /// The speed of every shallow wave, and of a deep one 100 px long. `auto` follows the box and the stroke, so
        /// that every stroke leaves a V. Shallow waves cross at most 500 cells a second.
        wave_speed: Option<f32> = "auto", number(10.0, 2000.0, "px/s");
        /// The time from a lifted hand to glass.
        fade: f32 = "2", number(0.2, 30.0, "s");
        /// Cells on the long side, whatever the screen size. Deep water takes the nearest power of two.
        resolution: u32 = "470", number(64.0, 1024.0, "cells").whole();
        /// The water, away from the moon. With transparency, the page shows through it.
        water_color: Color = "#071a2e", Kind::Color;
        /// The moon's column, and the sky that the waves reflect.
        moon_color: Color = "#b4d2f5", Kind::Color;
        /// Foam on steep crests and at the bow.
        foam_color: Color = "#e6f2fa", Kind::Color;
        /// Sparks in the moon's path, and the lamp at the bow.
        glint_color: Color = "#ffcf87", Kind::Color;
        /// Where the moon's column lies, from the left.
        moon_x: f32 = "0.5", number(0.0, 1.0, "share");
        /// The brightness of the foam and the lamp that ride at the pointer.
        bow_glow: f32 = "1", number(0.0, 3.0, "×");
        /// An image under the water. It is shorthand for an `<img slot="picture">`.
        src: ForShell = "", Kind::Url;
        /// How far waves bend the picture and immersed elements.
        refraction: f32 = "1", number(0.0, 5.0, "×");
        /// Raindrops that fall at random.
        rain: f32 = "0", number(0.0, 200.0, "drops/s");
    }
}

const STRENGTH: Parameter = Parameter { name: "strength", default: "1", kind: number(0.0, 10.0, "×") };

kit::outgoing! {
    pub struct Sample { height: f32, slope_x: f32, slope_y: f32 }
}

kit::members! {
    pub enum Member {
        /// Drops a stone at a point, as a tap does.
        Splash = command(&[X, Y, STRENGTH]);
        /// The water at a point: its height in px, and its rise per px to the right and downward.
        Sample = query::<Sample>(&[X, Y]);
        /// The fastest pointer's speed in knots, with 100 px to the metre.
        HullKnots = property::<f32>();
    }
}

pub const ELEMENT: ElementSpec = ElementSpec {
    tag: "wake-sea",
    doc: "Moonlit water that lies still until a pointer cuts it like a hull.",
    css_prefix: "wake",
    // From the top: the vignette, the column's fading, its streaks at three pitches, and its two halos. As in the shader,
    // the water is shaded by blending it with itself.
    css_scene: "radial-gradient(70% 125% at calc(var(--wake-moon-x) * 100%) 0, transparent 25%, \
        color-mix(in srgb, var(--wake-water-color) 55%, transparent)), \
        linear-gradient(transparent 10%, var(--wake-water-color) 112%), \
        radial-gradient(4% 30% at calc(var(--wake-moon-x) * 100%), \
        color-mix(in srgb, var(--wake-moon-color) 50%, transparent), transparent) 0 0 / 100% 11px, \
        radial-gradient(6% 25% at calc(var(--wake-moon-x) * 100% - 1%), \
        color-mix(in srgb, var(--wake-moon-color) 40%, transparent), transparent) 0 0 / 100% 17px, \
        radial-gradient(8% 20% at calc(var(--wake-moon-x) * 100% + 1%), \
        color-mix(in srgb, var(--wake-moon-color) 35%, transparent), transparent) 0 0 / 100% 29px, \
        radial-gradient(24% 300% at calc(var(--wake-moon-x) * 100%) 0, var(--wake-water-color), transparent), \
        radial-gradient(8% 900% at calc(var(--wake-moon-x) * 100%) 0, var(--wake-water-color), transparent), \
        var(--wake-water-color); background-blend-mode: multiply, normal, normal, normal, normal, screen, screen",
    ground_color: "water-color",
    forced_colors: &[],
    has_canvas2d: false,
    has_buoys: true,
    options: Options::TABLE,
    presets: &[
        Preset { name: "moonlit", doc: "Blue-black water under a silver moon.", values: &[] },
        Preset {
            name: "dawn",
            doc: "Slate-violet water under a low, rosy sun.",
            values: &[
                ("water-color", "#2e2a45"),
                ("moon-color", "#ffb08c"),
                ("foam-color", "#ffe9df"),
                ("glint-color", "#ffe2a0"),
            ],
        },
        Preset {
            name: "lagoon",
            doc: "Turquoise water in daylight.",
            values: &[
                ("water-color", "#0b5663"),
                ("moon-color", "#d2f7e8"),
                ("foam-color", "#ffffff"),
                ("glint-color", "#fff0b8"),
            ],
        },
        Preset {
            name: "ink",
            doc: "Dark strokes on warm paper, for light pages.",
            values: &[
                ("water-color", "#f3efe6"),
                ("moon-color", "#323c4d"),
                ("foam-color", "#11151c"),
                ("glint-color", "#c8402a"),
            ],
        },
    ],
    members: Member::TABLE,
    events: &[],
};
