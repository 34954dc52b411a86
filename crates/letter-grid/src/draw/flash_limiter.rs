//! Keeps the grid within WCAG 2.3.1, by a model of how much its moving letters flash. Its numbers are fitted to
//! measurements.

use crate::options::{Mode, Options};
use kit::math::{lerp, smoothstep};
use kit::{Color, flash};
use std::f32::consts::PI;
use wide::f32x4;

/// About how much of its em square a letter inks, and how wide its strokes are.
const INK_PER_SQUARE_EM: f32 = 0.16;
const STROKE_PER_EM: f32 = 0.125;
/// A picture's letters have this many times that ink and width.
const PICTURE_WEIGHT: f32 = 2.2;
/// In full unrest and at any contrast, each share of the box that is inked makes this much of a glance flash.
const FLASHING_PER_INK: f32 = 4.6;
/// Up to a certain `flash::contrast`, strokes make no flashes. Thin ones blend with their ground, and thick ones add
/// up where they cross. These are that contrast, and the widths, for the two.
const HARMLESS_CONTRASTS: [f32; 2] = [1.3, 0.7];
const STROKES_PX: [f32; 2] = [1.5, 3.2];
/// WCAG allows 0.25.
const ALLOWED_SHARE: f32 = 0.2;

#[derive(Default)]
pub struct FlashLimiter {
    /// Of a glance, in full unrest and at any contrast.
    flashing_share: f32,
    /// At which even the most contrasting colour makes no flashes. It may be over 1.
    harmless_opacity: f32,
}

impl FlashLimiter {
    /// `colors` are the letters', with straight alpha. `swelling` is how much larger they swing than those that were
    /// measured.
    pub fn new(options: &Options, colors: &[f32x4], swelling: f32, has_picture: bool) -> Self {
        let Options { spacing, letter_size, dot_radius, background_color, .. } = *options;
        let (letter_size, dot_radius) = (letter_size * swelling, dot_radius * swelling);
        let weight = if has_picture { PICTURE_WEIGHT } else { 1.0 };
        let (inked_share, stroke_px) = match options.mode {
            Mode::Dots => (PI * dot_radius * dot_radius / (spacing * spacing), 2.0 * dot_radius),
            _ => {
                (weight * INK_PER_SQUARE_EM * letter_size * letter_size, weight * STROKE_PER_EM * letter_size * spacing)
            }
        };
        let contrast_of = |color: &f32x4| {
            let [red, green, blue, alpha] = color.to_array();
            flash::contrast(Color { red, green, blue, alpha }.premultiplied(), background_color.premultiplied())
        };
        let thickness = smoothstep(STROKES_PX[0], STROKES_PX[1], stroke_px);
        // Letters larger than their cells lie on each other.
        let overlap = (inked_share / INK_PER_SQUARE_EM).max(1.0).sqrt();
        Self {
            flashing_share: (FLASHING_PER_INK * inked_share).min(1.0),
            harmless_opacity: lerp(HARMLESS_CONTRASTS[0], HARMLESS_CONTRASTS[1], thickness)
                / (overlap * colors.iter().map(contrast_of).fold(0.0, f32::max)),
        }
    }

    /// For the swinging letters in a glance with this much unrest. Of the area that could flash there, the share that
    /// does is `1 - (harmless_opacity / opacity)²`.
    pub fn most_opacity(&self, unrest: f32) -> f32 {
        let excess = 1.0 - ALLOWED_SHARE / (self.flashing_share * unrest);
        if excess > 0.0 { (self.harmless_opacity / excess.sqrt()).min(1.0) } else { 1.0 }
    }
}
