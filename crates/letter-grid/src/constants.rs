//! The numbers that the Rust engine and the shaders share, declared once.

/// Declares `f32` constants, and the same again as a block of GLSL.
macro_rules! shared {
    ($glsl:ident: $($(#[$doc:meta])* $name:ident = $value:literal;)+) => {
        $($(#[$doc])* pub const $name: f32 = $value;)+
        pub const $glsl: &str = concat!($("const float ", stringify!($name), "=", stringify!($value), ";"),+);
    };
}

shared! { LAW_GLSL:
    /// The outward push of a pointer that barely moves, in px/s².
    BOW_PUSH = 800.0;
    /// What each px/s of the pointer's speed adds to that push.
    BOW_GAIN = 4.2;
    /// The pull along the pointer's path, for each px/s.
    WAKE_GAIN = 3.6;
    /// The torque in rad/s², for each px/s with which the pointer passes a letter's side.
    TORQUE_GAIN = 0.3;
    /// The torque of a wave, for each px/s² of its push.
    WAVE_TORQUE = 0.02;
    /// Directions fade out this close to a pointer or a wave's centre, where they would flip.
    CORE_PX = 6.0;
    /// The longest stroke, in px a step, that is felt at its own speed. A faster one pushes as hard as this one.
    FLICK_PX = 40.0;
    /// Letters decode inside this share of the pointer's reach.
    DECODE_REACH = 0.75;
    /// How long they go on after the pointer has left.
    DECODE_SECONDS = 0.21;
    DOT_PUSH_PX = 15.0;
    /// A dot is small and moves little, so it darkens as a letter does that swings this many times as far.
    DOT_EMPHASIS = 5.0;
    /// The share of the way to its target that a dot covers in a step.
    DOT_EASING = 0.12;
    /// What each px/s² of push adds to a letter's swing. It lights a wave's front before the letters have moved.
    STRAIN_PX = 0.011;
    /// A swing too small to see. It ends there, so that the grid comes to an exact rest.
    REST_PX = 0.12;
}

shared! { LOOK_GLSL:
    /// The swing at which a letter is darkest and boldest.
    FULL_SWING_PX = 26.0;
    /// From this swing on, the limit on flashes holds a letter's opacity down fully.
    LIMITED_SWING_PX = 4.0;
    /// Filtering softens a turned glyph. This gain and cut on its bold coverage make the edges firm again.
    BOLD_GAIN = 1.9;
    BOLD_CUT = 0.16;
    /// A letter is back to full strength this far from an obstacle.
    FADE_MARGIN_PX = 44.0;
    /// The number of hues that `hue-spread` deals out.
    HUES = 8.0;
}
