//! Each scenery as a CSS `background`, which shows until the first drawing and wherever there is no WebGL2.

/// From the top: the vignette, the column's fading, its streaks at three pitches, and its two halos. As in the shader,
/// the water is shaded by blending it with itself.
pub const MOON: &str = "radial-gradient(70% 125% at calc(var(--wake-moon-x) * 100%) 0, transparent 25%, \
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
    var(--wake-water-color); background-blend-mode: multiply, normal, normal, normal, normal, screen, screen";

/// The path's fading, its streaks at two pitches, its heart, the glow and the darkening water.
pub const SUN: &str = "linear-gradient(transparent 25%, color-mix(in srgb, var(--wake-water-color) 85%, #000) 105%), \
    radial-gradient(13% 22% at calc(var(--wake-moon-x) * 100%), \
    color-mix(in srgb, var(--wake-glint-color) 60%, transparent), transparent) 0 0 / 100% 13px, \
    radial-gradient(19% 14% at calc(var(--wake-moon-x) * 100% + 1%), \
    color-mix(in srgb, var(--wake-glint-color) 40%, transparent), transparent) 0 0 / 100% 23px, \
    radial-gradient(20% 60% at calc(var(--wake-moon-x) * 100%) 0, var(--wake-glint-color) -30%, transparent), \
    radial-gradient(170% 85% at calc(var(--wake-moon-x) * 100%) 0, var(--wake-moon-color), transparent), \
    var(--wake-water-color)";

/// Ripples in the sand, and the shelf.
pub const SAND: &str = "repeating-radial-gradient(160% 90% at 70% -60%, #0000, #ffffff0d 1.2%, #0000 2.4%), \
    linear-gradient(172deg, color-mix(in srgb, var(--wake-water-color) 45%, #00586e), \
    color-mix(in srgb, var(--wake-water-color) 70%, #40a878), color-mix(in srgb, var(--wake-water-color) 42%, #b0e6b8))";

/// A few strokes, each a thin ellipse.
pub const PAPER: &str = "radial-gradient(9% 2px at calc(var(--wake-moon-x) * 100% - 2%) 14%, \
    var(--wake-moon-color) -90%, transparent), \
    radial-gradient(12% 3px at calc(var(--wake-moon-x) * 100% + 4%) 27%, var(--wake-moon-color) -60%, transparent), \
    radial-gradient(14% 3px at calc(var(--wake-moon-x) * 100% - 5%) 46%, var(--wake-moon-color) -60%, transparent), \
    radial-gradient(18% 4px at calc(var(--wake-moon-x) * 100% + 5%) 68%, var(--wake-moon-color) -50%, transparent), \
    radial-gradient(20% 5px at calc(var(--wake-moon-x) * 100% - 6%) 88%, var(--wake-moon-color) -50%, transparent), \
    var(--wake-water-color)";
