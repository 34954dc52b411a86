//! How a letter's state becomes a picture. `shaders/letter_vertex.glsl` does the same on the GPU.

use super::atlas::Atlas;
use super::flash_limiter::FlashLimiter;
use super::glyph::Glyph;
use super::tones::lightness;
use crate::constants::*;
use crate::options::{Mode, Options};
use crate::sim::Grid;
use crate::sim::cells::Shade;
use kit::math::splat;
use kit::math::{clamp, lerp, sin_cos, smoothstep};
use kit::{Color, Vec2, vec2};
use std::f32::consts::TAU;
use wide::f32x4;

/// The parts of a picture with no ink are this much fainter than plain letters, so that the picture stands out.
const PICTURE_GROUND: f32 = 0.4;
/// The opacity that a letter reaches in full swing. A picture's shadows stay dim, or a stroke would wipe it out.
const ACTIVE_OPACITY: f32 = 0.92;
const PICTURE_ACTIVE_OPACITY: f32 = 0.3;
/// A picture's letters thin out as they swing, so that they show as letters.
const PICTURE_ACTIVE_BOLDNESS: f32 = 0.1;
/// A mark in full swing grows toward this share of its cell, by at least and at most these shares of its own size.
const GROWN_LETTER_SIZE: f32 = 0.8;
const LETTER_GROWTH: [f32; 2] = [0.16, 0.28];
const GROWN_DOT_SIZE: f32 = 0.3;
const DOT_GROWTH: [f32; 2] = [0.16, 2.2];

/// The colours and the scale of a drawing.
#[derive(Default)]
pub struct Look {
    /// For each hue, the straight colours at rest and in full swing.
    pub palette: [[f32x4; 2]; HUES as usize],
    pub background: Color,
    pub rest_opacity: f32,
    pub active_opacity: f32,
    pub active_boldness: f32,
    /// How much a letter grows in full swing.
    pub growth: f32,
    /// How much of its shade's colour a letter takes.
    pub tint: f32,
    /// The most opacity that a swinging letter may have now.
    pub swing_opacity: f32,
    flash_limiter: FlashLimiter,
    /// Canvas pixels per CSS pixel.
    pub scale: Vec2,
}

/// One letter as it is drawn, in canvas pixels.
pub struct Sprite<'a> {
    pub glyph: &'a Glyph,
    pub center: Vec2,
    /// Where one texel to the right ends up.
    pub turn: Vec2,
    /// Straight.
    pub color: f32x4,
    pub boldness: f32,
}

impl Look {
    pub fn new(options: &Options, has_picture: bool, scale: Vec2) -> Self {
        let mut palette = [[f32x4::ZERO; 2]; HUES as usize];
        for (index, colors) in palette.iter_mut().enumerate() {
            let turns = (index as f32 / HUES - 0.5) * options.hue_spread;
            *colors = [turn_hue(options.letter_color, turns), turn_hue(options.active_color, turns)];
        }
        let (room, [least, most]) = match options.mode {
            Mode::Dots => (GROWN_DOT_SIZE * options.spacing / (2.0 * options.dot_radius), DOT_GROWTH),
            _ => (GROWN_LETTER_SIZE / options.letter_size, LETTER_GROWTH),
        };
        let growth = clamp(room - 1.0, least, most);
        Self {
            palette,
            background: options.background_color,
            rest_opacity: options.rest_opacity * if has_picture { PICTURE_GROUND } else { 1.0 },
            active_opacity: if has_picture { PICTURE_ACTIVE_OPACITY } else { ACTIVE_OPACITY },
            active_boldness: if has_picture { PICTURE_ACTIVE_BOLDNESS } else { 1.0 },
            growth,
            tint: if has_picture { options.tint } else { 0.0 },
            swing_opacity: 1.0,
            flash_limiter: FlashLimiter::new(
                options,
                palette.as_flattened(),
                (1.0 + growth) / (1.0 + least),
                has_picture,
            ),
            scale,
        }
    }

    pub fn limit_flashes(&mut self, grid: &Grid) {
        self.swing_opacity = self.flash_limiter.most_opacity(grid.unrest.busiest_glance());
    }

    #[inline(always)]
    pub fn sprite<'a>(
        &self,
        grid: &Grid,
        atlas: &'a Atlas,
        [column, row]: [usize; 2],
        lead_seconds: f32,
    ) -> Sprite<'a> {
        let index = row * grid.lattice.columns + column;
        let (motion, cell) = (&grid.motions[index], &grid.cells[index]);
        let offset = Vec2::from(motion.offset) + Vec2::from(motion.velocity) * lead_seconds;
        let angle = motion.angle + motion.spin * lead_seconds;
        let (sin, cos) = if angle == 0.0 { (0.0, 1.0) } else { sin_cos(angle) };
        let stir = (motion.swing_px / FULL_SWING_PX).min(1.0);
        let Shade { color: [red, green, blue], opacity } = grid.shades[index];
        let shade = f32x4::from_array([red.into(), green.into(), blue.into(), opacity.into()]) * splat(1.0 / 255.0);
        let rest_opacity = lerp(self.rest_opacity, 1.0, shade.to_array()[3]);
        let most_opacity = lerp(1.0, self.swing_opacity, (motion.swing_px / LIMITED_SWING_PX).min(1.0));
        let opacity = lerp(rest_opacity, rest_opacity.max(self.active_opacity), stir).min(most_opacity)
            * smoothstep(0.0, FADE_MARGIN_PX, grid.clearances[index].at_offset(offset));
        let [rest, active] = self.palette[(cell.variety * HUES) as usize % HUES as usize];
        let plain = rest + (active - rest) * splat(stir);
        let color = plain + (shade - plain) * f32x4::from_array([self.tint, self.tint, self.tint, 0.0]);
        Sprite {
            glyph: &atlas.glyphs[grid.shown_glyph(index)],
            // A home on a whole pixel shows the atlas texel for texel. The bias keeps both engines off ties.
            center: (grid.lattice.home(column, row) * self.scale + 0.51).floor() + offset * self.scale,
            turn: vec2(cos, sin) * (atlas.magnification * (1.0 + self.growth * stir)),
            color: color * f32x4::from_array([1.0, 1.0, 1.0, opacity]),
            boldness: lerp(cell.boldness, self.active_boldness, stir),
        }
    }
}

/// Whether the letters are lighter than what is behind them. A page is taken to contrast with its text.
pub fn has_light_letters(options: &Options) -> bool {
    let of = |color: Color| lightness([color.red, color.green, color.blue]);
    of(options.letter_color) > lerp(0.5, of(options.background_color), options.background_color.alpha)
}

/// Turns a colour about the grey axis.
#[inline(never)]
fn turn_hue(Color { red, green, blue, alpha }: Color, turns: f32) -> f32x4 {
    let (sin, cos) = sin_cos(turns * TAU);
    let grey = (red + green + blue) / 3.0;
    let channel = |own: f32, across: f32| clamp(lerp(grey, own, cos) + across * sin / 3f32.sqrt(), 0.0, 1.0);
    f32x4::from_array([channel(red, blue - green), channel(green, red - blue), channel(blue, green - red), alpha])
}
