//! What an atlas is made from.

use super::look::has_light_letters;
use crate::options::{Mode, Options, Typeface};
use host::Font;
use kit::Vec2;

/// Thin letters cannot cover enough of their cells to show a picture's range of tones.
const PICTURE_FONT_WEIGHT: &str = "900";

/// Sizes are in canvas pixels.
#[derive(Clone, PartialEq)]
pub enum Stamp {
    /// Browsers draw light text a little differently from dark.
    Letters {
        font: Font,
        size_px: f32,
        light: bool,
        /// For a picture, the cell that each should fill. Wider glyphs are squeezed into it.
        cell_px: Option<f32>,
    },
    Dot {
        radius_px: f32,
    },
}

impl Stamp {
    /// `scale` is canvas pixels per CSS pixel.
    pub fn of(options: &Options, font: Option<&Font>, spacing: f32, scale: Vec2, has_picture: bool) -> Option<Self> {
        let Options { mode, typeface, letter_size, dot_radius, .. } = *options;
        // Rounding the canvas's size moves the scale a hair at every resize, which is no reason to draw a new atlas.
        let scale = (scale.max_element() * 32.0 + 0.5).floor().max(1.0) / 32.0;
        if mode == Mode::Dots {
            return Some(Self::Dot { radius_px: dot_radius * scale });
        }
        let mut font = font?.clone();
        if typeface != Typeface::Inherit {
            font.family = Typeface::WORDS[typeface as usize].into();
        }
        if has_picture {
            font.weight = PICTURE_FONT_WEIGHT.into();
        }
        let (size_px, cell_px) = (spacing * letter_size * scale, has_picture.then_some(spacing * scale));
        Some(Self::Letters { font, size_px, light: has_light_letters(options), cell_px })
    }
}
