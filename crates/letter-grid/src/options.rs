//! The public interface of `<letter-grid>`.

use kit::Color;
use kit::table::{ElementSpec, ForShell, FromTop, Kind, Options as _, Preset, X, Y, command, number, query, text};

kit::keywords! {
    pub enum Mode { Waves = "waves", Springs = "springs", Dots = "dots" }
}

kit::keywords! {
    pub enum Typeface { Inherit = "inherit", Monospace = "monospace", SansSerif = "sans-serif", Serif = "serif" }
}

kit::options! {
    pub struct Options {
        /// `waves`: letters on springs that decode near the pointer, and a click sends a train of waves. `springs`:
        /// no decoding, and a click sends one ring. `dots`: weightless dots that ease aside. Unless you set it, a picture
        /// gets `springs`.
        mode: Mode = "waves", Mode::KIND;
        /// The distance between letters. Unless you set it, a picture gets about 14,000 letters, and a box under 450 px
        /// wide at most 24 px. It widens if the box would need more than 250,000 letters, 1,024 columns or 2,048 rows.
        spacing: f32 = "34", number(6.0, 200.0, "px");
        /// The characters to pick from at random, and to decode through. Any script and emoji work. Repeat one to
        /// make it commoner, and add spaces to leave gaps. With `text`, up to 4,096 different characters are drawn.
        alphabet: String = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", text(20_000);
        /// Repeated in reading order in place of random letters, one character to a cell. End it with a space to
        /// part the repeats. Right-to-left text starts at the right.
        text: String = "", text(20_000);
        /// How hard a letter is pulled home. Higher is quicker and tighter.
        stiffness: f32 = "60", number(5.0, 1000.0, "1/s²");
        /// How fast a letter's swing dies down. Lower wobbles for longer.
        drag: f32 = "5.4", number(0.5, 40.0, "1/s");
        /// How hard a letter is turned upright.
        spin_stiffness: f32 = "90", number(5.0, 1000.0, "1/s²");
        /// How fast a letter's spin dies down.
        spin_drag: f32 = "6", number(0.5, 40.0, "1/s");
        /// How far the pointer reaches. Among dots it reaches 1.9 times as far, which is 180 px by default. Unless
        /// you set it, it is at most 70 px over a picture.
        radius: f32 = "95", number(10.0, 600.0, "px");
        /// How hard pointers and ripples push. Unless you set it, it is at most 0.55 over a picture.
        strength: f32 = "1", number(0.0, 4.0, "×");
        /// The colour of letters at rest. Colour emoji keep their own.
        letter_color: Color = "currentColor", Kind::Color;
        /// The colour of letters in motion. By default it is `letter-color`.
        active_color: Color = "var(--grid-letter-color)", Kind::Color;
        /// The colour behind the letters.
        background_color: Color = "transparent", Kind::Color;
        /// How much of the colour wheel the letters' hues are spread over. It has no effect on greys.
        hue_spread: f32 = "0", number(0.0, 1.0, "share");
        /// The opacity of letters at rest. Unless you set it, dots have at least 0.34.
        rest_opacity: f32 = "0.14", number(0.0, 1.0, "share");
        /// The font size, as a multiple of the spacing. Unless you set it, a picture's letters fill their cells.
        letter_size: f32 = "0.4", number(0.1, 1.5, "×");
        /// `inherit` takes the family from the element's CSS font. Weight and style come from there too, but a picture's
        /// letters are heavy.
        typeface: Typeface = "inherit", Typeface::KIND;
        /// The radius of a dot in `dots` mode. Unless you set it, a picture's dots fill their cells.
        dot_radius: f32 = "1.1", number(0.5, 20.0, "px");
        /// How much of the picture's colour each letter takes. It carries that colour when it moves.
        tint: f32 = "0", number(0.0, 1.0, "share");
        /// An image to draw in letters, as shorthand for an `<img slot="picture">`. Dark letters ink its shadows, and light ones
        /// its highlights.
        src: ForShell = "", Kind::Url;
    }
}

kit::outgoing! {
    pub struct Letter { glyph: String, home_x: f32, home_y: FromTop<f32>, offset_x: f32, offset_y: f32, angle: f32 }
}

kit::members! {
    pub enum Member {
        /// Sends a ripple from a point, as a click does. Four can overlap; a fifth replaces the oldest.
        Ripple = command(&[X, Y]);
        /// The letter whose home is nearest to a point: what it shows now, its offset from home, and its clockwise
        /// angle in radians. A dot's `glyph` is empty.
        LetterAt = query::<Letter>(&[X, Y]);
    }
}

pub const ELEMENT: ElementSpec = ElementSpec {
    tag: "letter-grid",
    doc: "A faint wall of letters on springs. They tumble out of the pointer's way and wobble back into line.",
    css_prefix: "grid",
    css_scene: "radial-gradient(circle, var(--grid-letter-color), transparent 1px) center / \
                calc(var(--grid-spacing) * 1px) calc(var(--grid-spacing) * 1px) var(--grid-background-color)",
    css_sceneries: &[],
    ground_color: "background-color",
    forced_colors: &[("letter-color", "CanvasText"), ("active-color", "CanvasText"), ("background-color", "Canvas")],
    has_canvas2d: true,
    has_buoys: false,
    options: Options::TABLE,
    presets: &[
        Preset { name: "paper", doc: "Faint letters in the page's own font and colour.", values: &[] },
        Preset {
            name: "terminal",
            doc: "Green code on a dark screen.",
            values: &[
                ("spacing", "20"),
                ("alphabet", "0123456789ABCDEF<>/{}[]=+*#$%&;:"),
                ("typeface", "monospace"),
                ("letter-size", "0.7"),
                ("letter-color", "#2fe07a"),
                ("active-color", "#d2ffe4"),
                ("background-color", "#04100a"),
                ("rest-opacity", "0.52"),
                ("stiffness", "80"),
                ("drag", "4.6"),
                ("spin-stiffness", "400"),
            ],
        },
        Preset {
            name: "blueprint",
            doc: "White register marks on drafting blue.",
            values: &[
                ("mode", "springs"),
                ("spacing", "26"),
                ("alphabet", "+"),
                ("typeface", "monospace"),
                ("letter-size", "0.72"),
                ("letter-color", "#bcd9ff"),
                ("active-color", "#ffffff"),
                ("background-color", "#11408c"),
                ("rest-opacity", "0.36"),
                ("radius", "120"),
                ("strength", "0.7"),
            ],
        },
        Preset {
            name: "confetti",
            doc: "Loose, tumbling shapes in every colour, on the page's own background.",
            values: &[
                ("mode", "springs"),
                ("spacing", "30"),
                ("alphabet", "●▲■◆★✚"),
                ("typeface", "sans-serif"),
                ("letter-size", "0.48"),
                ("letter-color", "#e8356d"),
                ("hue-spread", "1"),
                ("rest-opacity", "0.3"),
                ("stiffness", "32"),
                ("drag", "3.6"),
                ("spin-stiffness", "14"),
                ("spin-drag", "3"),
                ("radius", "110"),
                ("strength", "0.75"),
            ],
        },
        Preset {
            name: "portrait",
            doc: "A picture in full colour, on a dark ground.",
            values: &[
                ("mode", "springs"),
                ("typeface", "sans-serif"),
                ("letter-color", "#ffffff"),
                ("background-color", "#060608"),
                ("tint", "1"),
            ],
        },
    ],
    members: Member::TABLE,
    events: &[],
};
