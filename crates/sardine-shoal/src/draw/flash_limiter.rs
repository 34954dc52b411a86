//! Keeps the shoal within WCAG 2.3.1 by watching its picture.
//!
//! Thirty times a second of simulated time, the fish are painted along a few thin lines across the box. Where too many
//! of a glance's probes on those lines are flashing, the light there is eased. No renderer takes part, so both show the same.

use super::brush::Brush;
use super::easing::{CELL_PX, Easing};
use super::palette;
use super::raster::Band;
use super::sprites::Sprites;
use super::water::Water;
use crate::lanes::{fit, splat, whole};
use crate::sim::Shoal;
use kit::flash::{self, BRIGHTEST_TROUGH, LEAST_CHANGE};
use kit::math::{clamp, exp, smoothstep};
use kit::{Vec2, vec2};
use wide::{f32x4, i32x4};

const STEPS_PER_LOOK: u32 = 2;
const LINES_PER_CELL: usize = 2;
const PROBES_PER_CELL_LINE: usize = 14;
const PROBES_PER_GLANCE: usize = 9 * LINES_PER_CELL * PROBES_PER_CELL_LINE;
/// A probe is one pixel of about 4 × 4 px, and every other pixel has one.
const PIXELS_PER_PROBE: usize = 2;
const PIXELS_PER_PX: f32 = (PROBES_PER_CELL_LINE * PIXELS_PER_PROBE) as f32 / CELL_PX.x;
const LINE_SPACING_PIXELS: f32 = CELL_PX.y / LINES_PER_CELL as f32 * PIXELS_PER_PX;
const LOOKS_PER_SECOND: u32 = 30;
/// A probe counts from the first number of turns in a second, and fully from the second. WCAG counts from seven.
const COUNTED_TURNS: [f32; 2] = [3.0, 7.0];
/// What it counts for between turns, and at one. A strike turns all such probes at once, so none counts for nothing.
const WEIGHTS: [f32; 2] = [0.15, 0.7];
/// WCAG allows 0.25. The rest is room for a sudden strike, which is eased only once it shows.
const ALLOWED_SHARE: f32 = 0.145;
/// Between these shares, flanks already dull by up to this exponent, since whole patches of them flash together.
const EARLY_SHARES: [f32; 2] = [0.11, 0.145];
const EARLY_EXPONENT: f32 = 0.45;
/// The exponent gained in one look for each share over the allowed: at least, and for each unit of the fishes' contrast.
const LEAST_ATTACK: f32 = 2.0;
const ATTACK_PER_CONTRAST: f32 = 0.5;
const KEPT_PER_LOOK: f32 = 0.95;
/// Each cell has at least this much of its neighbour's exponent, so that the edge of an eased patch does not show.
const SPREAD: f32 = 0.85;
/// Every look takes this off as well, so that easing ends.
const UNSEEN_EXPONENT: f32 = 0.005;
/// Even black on white is then too faint to flash.
const HIGHEST_EXPONENT: f32 = 4.0;

#[derive(Clone, Copy, Default)]
struct Probe {
    /// The luminance at which it last turned, or has got to since.
    extreme: f32,
    is_rising: bool,
    /// A bit for each look of the last second at which it turned.
    turned_at: u32,
}

impl Probe {
    /// How much it counts as flashing now, from 0 to 1.
    #[inline(always)]
    fn follow(&mut self, luminance: f32) -> f32 {
        let onward = if self.is_rising { luminance - self.extreme } else { self.extreme - luminance };
        let turns = onward <= -LEAST_CHANGE && luminance.min(self.extreme) < BRIGHTEST_TROUGH;
        if turns || onward > 0.0 {
            (self.extreme, self.is_rising) = (luminance, self.is_rising != turns);
        }
        self.turned_at = (self.turned_at << 1 | u32::from(turns)) & ((1 << LOOKS_PER_SECOND) - 1);
        smoothstep(COUNTED_TURNS[0], COUNTED_TURNS[1], self.turned_at.count_ones() as f32) * WEIGHTS[usize::from(turns)]
    }
}

#[derive(Default)]
pub struct FlashLimiter {
    /// A row for each line.
    pixels: Vec<u32>,
    probes: Vec<Probe>,
    /// For each of the easing's cells, how many probes are flashing.
    flashing: Vec<f32>,
    /// For each cell, the exponent by which its light is eased.
    exponents: Vec<f32>,
}

impl FlashLimiter {
    /// Call it after each step.
    pub fn watch(&mut self, shoal: &Shoal, sprites: &mut Sprites) {
        let cells = (shoal.tuning().size / CELL_PX).to_array().map(|cells| cells as usize + 3);
        // The first step after a reset, or in a box with other cells, starts afresh.
        if shoal.steps() == 1 || cells != sprites.easing.cells {
            self.probes.clear();
            self.exponents.clear();
            sprites.easing.shares.clear();
            fit(&mut sprites.easing.shares, cells[0] * cells[1]);
            sprites.easing.cells = cells;
        }
        if shoal.steps().is_multiple_of(STEPS_PER_LOOK) {
            sprites.arrange(shoal, 0.0);
            let lines = Lines { count: (cells[1] - 2) * LINES_PER_CELL, probes: (cells[0] - 2) * PROBES_PER_CELL_LINE };
            self.paint(shoal, sprites, lines);
            self.count_flashes(shoal, sprites, lines, cells);
            self.ease(LEAST_ATTACK + ATTACK_PER_CONTRAST * contrast(shoal, sprites), &mut sprites.easing);
        }
    }

    fn paint(&mut self, shoal: &Shoal, sprites: &Sprites, lines: Lines) {
        let (brush, stride) = (Brush::new(shoal, Vec2::splat(PIXELS_PER_PX)), lines.stride());
        fit(&mut self.pixels, lines.count * stride);
        for (line, pixels) in self.pixels.chunks_mut(stride).enumerate() {
            pixels.fill(ground(shoal, sprites, line));
        }
        // A line samples only the middle of its pixels.
        let inset = f32x4::from_array([0.0, 0.5, 0.0, -0.5]);
        for sprite in &sprites.far_to_near {
            let [_, first, _, end] =
                whole((brush.bounds(sprite) + inset) * splat(1.0 / LINE_SPACING_PIXELS)).max(i32x4::ZERO).to_array();
            for line in first as usize..(end as usize).min(lines.count) {
                let (pixels, top) =
                    (&mut self.pixels[line * stride..], (line as f32 + 0.5) * LINE_SPACING_PIXELS - 0.5);
                let mut band = Band { pixels, origin: vec2(0.0, top), width: stride - 4, stride, height: 1 };
                brush.paint_fish(&mut band, sprite);
            }
        }
    }

    fn count_flashes(&mut self, shoal: &Shoal, sprites: &Sprites, lines: Lines, [columns, rows]: [usize; 2]) {
        let page = [flash::page_grey(shoal.options().fish_color.premultiplied()); 3];
        let luminance = |pixel: u32| flash::luminance(flash::over(palette::from_bytes(pixel).to_array(), page));
        fit(&mut self.probes, lines.count * lines.probes);
        self.flashing.clear();
        fit(&mut self.flashing, columns * rows);
        for (line, probes) in self.probes.chunks_mut(lines.probes).enumerate() {
            let pixels = &self.pixels[line * lines.stride()..];
            let flashing = &mut self.flashing[(line / LINES_PER_CELL + 1) * columns + 1..];
            let water = ground(shoal, sprites, line);
            let water_luminance = luminance(water);
            for (index, probe) in probes.iter_mut().enumerate() {
                let pixel = pixels[index * PIXELS_PER_PROBE];
                flashing[index / PROBES_PER_CELL_LINE] +=
                    probe.follow(if pixel == water { water_luminance } else { luminance(pixel) });
            }
        }
    }

    fn ease(&mut self, attack: f32, Easing { cells: [columns, rows], shares }: &mut Easing) {
        let (columns, exponents) = (*columns, &mut self.exponents);
        fit(exponents, shares.len());
        for row in 1..*rows - 1 {
            for cell in row * columns + 1..(row + 1) * columns - 1 {
                let (mut flashing, mut nearby) = (0.0, 0.0);
                for near in (0..9).map(|near| cell + near / 3 * columns + near % 3 - columns - 1) {
                    flashing += self.flashing[near];
                    nearby = exponents[near].max(nearby);
                }
                let share = flashing / PROBES_PER_GLANCE as f32;
                let wanted = (KEPT_PER_LOOK * exponents[cell] + attack * (share - ALLOWED_SHARE).max(0.0))
                    .max(EARLY_EXPONENT * smoothstep(EARLY_SHARES[0], EARLY_SHARES[1], share))
                    .max(SPREAD * nearby);
                exponents[cell] = clamp(wanted - UNSEEN_EXPONENT, 0.0, HIGHEST_EXPONENT);
                shares[cell] = if exponents[cell] > 0.0 { 1.0 - exp(-exponents[cell]) } else { 0.0 };
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Lines {
    count: usize,
    /// On each.
    probes: usize,
}

impl Lines {
    /// With spare pixels for strokes to spill into.
    fn stride(self) -> usize {
        self.probes * PIXELS_PER_PROBE + 4
    }
}

/// The water behind a line.
fn ground(shoal: &Shoal, sprites: &Sprites, line: usize) -> u32 {
    let size = shoal.tuning().size;
    let down = (line as f32 + 0.5) * LINE_SPACING_PIXELS / PIXELS_PER_PX / size.y;
    palette::bytes(Water::new(shoal, sprites).color_at(down.min(1.0)))
}

/// Of the fish that stand out most from the water at half depth. More contrast takes more easing to hide.
fn contrast(shoal: &Shoal, sprites: &Sprites) -> f32 {
    let options = shoal.options();
    let water = Water::new(shoal, sprites).color_at(0.5).to_array();
    flash::contrast(options.fish_color.premultiplied(), water)
        .max(flash::contrast(options.flash_color.premultiplied(), water))
}
