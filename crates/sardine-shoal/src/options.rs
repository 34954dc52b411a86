//! The public interface of `<sardine-shoal>`.

use kit::Color;
use kit::table::{
    ElementSpec, Floats, FromTop, Kind, Options as _, Preset, X, Y, command, number, property, query, text,
};

kit::keywords! {
    pub enum Predator { Auto = "auto", None = "none" }
}

kit::keywords! {
    pub enum Creature { Fish = "fish", Bird = "bird" }
}

kit::options! {
    pub struct Options {
        /// How many fish, up to 200,000. Those that remain swim on when it changes.
        count: u32 = "2000", number(1.0, 200_000.0, "fish").whole();
        /// Fish closer than this push apart, so it sets the size of the ball. It is for 2,000 fish in a
        /// 1280×720 box. It shrinks with more fish and follows the size of the box, so that the ball fits.
        separation: f32 = "16", number(2.0, 64.0, "px");
        /// How far a fish sees the neighbours that it follows. It scales as `separation` does, and is kept
        /// between one and six times that.
        sight: f32 = "40", number(4.0, 160.0, "px");
        /// How closely a fish matches its neighbours' heading. Less gives a looser, glittering ball.
        alignment: f32 = "1", number(0.0, 4.0, "×");
        /// How strongly a fish keeps to its neighbours. More gives a tighter ball with a harder edge.
        cohesion: f32 = "1", number(0.0, 4.0, "×");
        /// How fast the fish swim.
        speed: f32 = "1", number(0.1, 3.0, "×");
        /// How far the ball stretches and swoops. At 0 it is a round mill, and at 3 a murmuration.
        restlessness: f32 = "1", number(0.0, 3.0, "×");
        /// At 1 the ball is as deep as it is wide. At 0 the fish swim in a plane.
        depth: f32 = "1", number(0.0, 1.0, "share");
        /// At 1 the ball lets go, and loose schools roam the whole box. A change eases in.
        spread: f32 = "0", number(0.0, 1.0, "share");
        /// What each one is drawn as. It does not change how they move.
        creature: Creature = "fish", Creature::KIND;
        /// How large the fish are drawn. It does not change how they swim.
        fish_size: f32 = "1", number(0.25, 4.0, "×");
        /// How brightly a turning fish flashes.
        flash: f32 = "1", number(0.0, 2.0, "×");
        /// Fish closer than this to a pointer flee it. It shrinks in a box smaller than 1280×720.
        fear_radius: f32 = "150", number(0.0, 1000.0, "px");
        /// Where the ball wanders, from the left edge to the right.
        center_x: f32 = "0.5", number(0.0, 1.0, "share");
        /// Where the ball wanders, from the top edge to the bottom.
        center_y: f32 = "0.5", number(0.0, 1.0, "share");
        /// With `auto`, the autopilot is a predator that makes slow passes after `idle-delay`, and sooner on touch screens. With
        /// `none`, only pointers scare.
        predator: Predator = "auto", Predator::KIND;
        /// The water at the top. Transparent water shows the page.
        surface_color: Color = "#1583c4", Kind::Color;
        /// The water at the bottom.
        depth_color: Color = "#020f26", Kind::Color;
        /// The flank of a calm fish.
        fish_color: Color = "#84b5d8", Kind::Color;
        /// The flank of a turning fish, and its halo.
        flash_color: Color = "#f2fbff", Kind::Color;
        /// The strength of the shafts of light and the drifting motes.
        sunlight: f32 = "1", number(0.0, 3.0, "×");
        /// How much the further fish fade into the water.
        haze: f32 = "1", number(0.0, 1.0, "share");
        /// The halo round a flashing fish.
        glow: f32 = "1", number(0.0, 3.0, "×");
        /// Text that the calm shoal forms in the element's font, scatters from, and forms again. It takes up to 200
        /// characters and breaks at line feeds. Allow about 300 fish a letter.
        shape: String = "", text(200);
    }
}

kit::keywords! {
    pub enum Source { Mouse = "mouse", Pen = "pen", Touch = "touch", Steer = "steer", Startle = "startle", Auto = "auto" }
}

kit::outgoing! {
    pub struct ThreatReading { x: f32, y: FromTop<f32>, source: Source }
}

kit::outgoing! {
    pub struct FishReading { x: Floats, y: FromTop<Floats>, z: Floats, vx: Floats, vy: Floats, flash: Floats }
}

kit::outgoing! {
    pub enum Event {
        /// A `shape` or an immersed element has become legible.
        Formed,
    }
}

kit::members! {
    pub enum Member {
        /// Scares the fish near a point for a moment, as a click or a tap does.
        Startle = command(&[X, Y]);
        /// What the fish are fleeing now.
        Threats = property::<Vec<ThreatReading>>();
        /// Copies of each fish's position in px, velocity in px/s and flash from 0 to 1, in no lasting order.
        /// `x` and `y` are its place on the screen, and `z` is toward the viewer.
        Fish = query::<FishReading>(&[]);
    }
}

pub const ELEMENT: ElementSpec = ElementSpec {
    tag: "sardine-shoal",
    doc: "A bait ball that moves as one animal. It flees the pointer, and a silver flash runs through it as it turns.",
    css_prefix: "shoal",
    css_scene: "linear-gradient(var(--shoal-surface-color), var(--shoal-depth-color))",
    css_sceneries: &[],
    ground_color: "depth-color",
    forced_colors: &[],
    has_canvas2d: true,
    has_buoys: false,
    options: Options::TABLE,
    presets: &[
        Preset { name: "sardines", doc: "Silver fish in sunlit water.", values: &[] },
        Preset {
            name: "night",
            doc: "Dark water, where a turning fish lights the plankton round it.",
            values: &[
                ("surface-color", "#072140"),
                ("depth-color", "#010409"),
                ("fish-color", "#1a6f96"),
                ("flash-color", "#6dffe6"),
                ("sunlight", "0.4"),
                ("glow", "2.5"),
            ],
        },
        Preset {
            name: "starlings",
            doc: "A dark murmuration on a pale evening sky.",
            values: &[
                ("surface-color", "#b9c8dc"),
                ("depth-color", "#fbe3c8"),
                ("fish-color", "#1d1b26"),
                ("flash-color", "#000000"),
                ("creature", "bird"),
                ("count", "9000"),
                ("fish-size", "0.25"),
                ("haze", "0.7"),
                ("speed", "1.2"),
                ("cohesion", "0.2"),
                ("restlessness", "3"),
                ("separation", "13"),
                ("sunlight", "0"),
                ("glow", "0"),
            ],
        },
        Preset {
            name: "ink",
            doc: "Strokes in the text's colour, straight on the page.",
            values: &[
                ("surface-color", "transparent"),
                ("depth-color", "transparent"),
                ("fish-color", "color-mix(in srgb, currentColor 60%, transparent)"),
                ("flash-color", "currentColor"),
                ("haze", "0.8"),
                ("sunlight", "0"),
                ("glow", "0"),
            ],
        },
    ],
    members: Member::TABLE,
    events: Event::TABLE,
};
