//! The public interface of `<wake-sea>`.

#[path = "css_scenes.rs"]
mod css_scenes;

use kit::Color;
use kit::table::{
    ElementSpec, ForShell, Kind, Options as _, Parameter, Preset, X, Y, command, number, property, query,
};

kit::keywords! {
    pub enum Waves { Deep = "deep", Shallow = "shallow" }
}

kit::keywords! {
    pub enum Scenery { Moon = "moon", Sun = "sun", Sand = "sand", Paper = "paper" }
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
        /// Cells on the long side. `auto` is 470, or fewer in a box under 750 px long that has no `caustics` or `horizon`.
        /// Deep water takes the nearest power of two.
        resolution: Option<f32> = "auto", number(64.0, 1024.0, "cells").whole();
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
        /// A slow, wind-made sea that moves by itself, makes the moon's path glitter and rocks the buoys.
        swell: f32 = "0", number(0.0, 3.0, "×");
        /// Sunlight that the waves focus on the bed or the picture. Floating and immersed things cast shadows there.
        caustics: f32 = "0", number(0.0, 3.0, "×");
        /// Water lies only below this share of the height, and recedes toward it. Above it, the picture or the page shows.
        horizon: f32 = "0", number(0.0, 0.9, "share");
        /// How the water is lit where it has no picture: by a narrow `moon`, by a low and wide `sun`, in daylight over
        /// `sand`, or as brushwork on `paper`.
        scenery: Scenery = "moon", Scenery::KIND;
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
    css_scene: css_scenes::MOON,
    css_sceneries: &[("sun", css_scenes::SUN), ("sand", css_scenes::SAND), ("paper", css_scenes::PAPER)],
    ground_color: "water-color",
    forced_colors: &[],
    has_canvas2d: false,
    has_buoys: true,
    options: Options::TABLE,
    presets: &[
        Preset { name: "moonlit", doc: "Blue-black water under a silver moon.", values: &[] },
        Preset {
            name: "dawn",
            doc: "Slate-violet water under a low, wide sun.",
            values: &[
                ("scenery", "sun"),
                ("water-color", "#34345c"),
                ("moon-color", "#ff9e80"),
                ("foam-color", "#ffe9df"),
                ("glint-color", "#ffe9b8"),
            ],
        },
        Preset {
            name: "lagoon",
            doc: "Clear water over pale sand, with a gentle swell and a net of sunlight.",
            values: &[
                ("scenery", "sand"),
                ("swell", "1"),
                ("caustics", "1"),
                ("water-color", "#1cb4d6"),
                ("moon-color", "#e4fbff"),
                ("foam-color", "#ffffff"),
                ("glint-color", "#fffbe6"),
            ],
        },
        Preset {
            name: "ink",
            doc: "Brushwork on warm paper, for light pages.",
            values: &[
                ("scenery", "paper"),
                ("water-color", "#f3efe6"),
                ("moon-color", "#1d232e"),
                ("foam-color", "#11151c"),
                ("glint-color", "#c8402a"),
            ],
        },
    ],
    members: Member::TABLE,
    events: &[],
};
