//! Text or a picture for the shoal to form.
//!
//! Each fish follows a place of its own inside the glyphs. The places drift along lines of equal depth from the
//! outline, so the fish stream round every stroke while the letters stay evenly filled.

use super::school::{FourFish, Habit};
use super::senses::Senses;
use super::tuning::Tuning;
use crate::lanes::{GOLDEN_STRIDE, Vec2x4, Vec3x4, fit, saturate, splat};
use kit::{STEP_SECONDS, Vec2, vec2};
use std::f32::consts::SQRT_2;
use wide::f32x4;

/// The most of the box that the text covers.
const BOX_SHARE: Vec2 = vec2(0.86, 0.7);
/// The places' speed, in cruising speeds.
const DRIFT_OVER_CRUISE: f32 = 0.42;
const HOMING_OVER_CRUISE: f32 = 2.6;
/// For this long after a shape appears or moves, the fish rush to it, at up to this many of the box's diagonals a second.
const RUSH_SECONDS: f32 = 1.3;
const RUSH_DIAGONALS: f32 = 1.0;
/// Per second: how quickly a fish closes on its place, and how quickly it matches the velocity that this needs.
const CLOSING_RATE: f32 = 8.0;
const MATCHING_RATE: f32 = 24.0;
/// It is legible once this share of the fish are within so many cells of their places.
const LEGIBLE_SHARE: f32 = 0.9;
const LEGIBLE_CELLS: f32 = 3.0;
/// The share of the flocking urge that a fish in the text keeps, so that it still jostles.
const FLOCKING_KEPT: f32 = 0.02;
/// In a shape with smaller cells the fish are so crowded that they keep less, or they would swell it.
const JOSTLING_CELL_PX2: f32 = 9.0;

/// Places keep this far inside the outline, so that jostling does not blur it.
const LEAST_DEPTH_CELLS: f32 = 1.0;

#[derive(Clone, Copy, Default)]
struct Place {
    /// In cells.
    position: Vec2,
    depth: f32,
}

pub struct Shape {
    size: [usize; 2],
    /// Each cell's distance inside the outline, in cells. It is negative outside.
    depths: Vec<f32>,
    /// The cells inside, from left to right.
    inked: Vec<u32>,
    /// By the fish's id.
    places: Vec<Place>,
    /// Where the page lays it out. Without one, it fills the box.
    frame: Option<Layout>,
    rush_seconds_left: f32,
    /// Whether it has been legible yet.
    pub has_formed: bool,
}

/// From cells to px.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub origin: Vec2,
    pub px_per_cell: f32,
}

impl Shape {
    /// Takes RGBA rows whose alpha is the ink, with a blank border of at least two cells. `None` if all is blank.
    pub fn new(rgba: &[u8], width: usize) -> Option<Self> {
        let pixels = rgba.as_chunks::<4>().0;
        // Translucent ink counts as much as solid.
        let full = pixels.iter().fold(1, |most, [.., alpha]| most.max(*alpha));
        let mut depths: Vec<f32> = pixels.iter().map(|[.., alpha]| depth_from_ink(*alpha, full)).collect();
        let height = depths.len() / width;
        // A chamfer distance transform: one sweep from the top left, and one from the bottom right.
        for _ in 0..2 {
            for cell in width + 1..depths.len() {
                let straight = depths[cell - 1].min(depths[cell - width]) + 1.0;
                let diagonal = depths[cell - width - 1].min(depths[cell - width + 1]) + SQRT_2;
                depths[cell] = depths[cell].min(straight).min(diagonal);
            }
            depths.reverse();
        }
        let mut inked = Vec::new();
        for column in 0..width {
            for row in 0..height {
                if depths[row * width + column] > 0.0 {
                    inked.push((row * width + column) as u32);
                }
            }
        }
        (!inked.is_empty()).then_some(Self {
            size: [width, height],
            depths,
            inked,
            places: Vec::new(),
            frame: None,
            rush_seconds_left: RUSH_SECONDS,
            has_formed: false,
        })
    }

    /// Pins it to a place in the box, and returns how far that moved it.
    pub fn pin(&mut self, frame: Layout) -> Vec2 {
        let old = self.frame.replace(frame).unwrap_or(frame);
        if old != frame {
            self.rush_seconds_left = RUSH_SECONDS;
        }
        frame.origin - old.origin
    }

    /// The speed that fish may reach on their way to it, in px/s.
    pub fn homing_speed(&self, tuning: &Tuning) -> f32 {
        let rush = if self.rush_seconds_left > 0.0 { RUSH_DIAGONALS * tuning.size.length() } else { 0.0 };
        rush.max(HOMING_OVER_CRUISE * tuning.cruise_speed)
    }

    /// Gives each new fish a place. An id has the same rank from the left in any shape, so one flows into the next.
    pub fn make_room(&mut self, count: usize) {
        let known = self.places.len();
        fit(&mut self.places, count);
        for id in known..count {
            let share = u64::from(GOLDEN_STRIDE.wrapping_mul(id as u32));
            let rank = share * self.inked.len() as u64;
            let cell = self.inked[(rank >> 32) as usize] as usize;
            let within = vec2(f32::from((rank >> 24) as u8), f32::from((rank >> 16) as u8)) / 256.0 - 0.5;
            let position = vec2((cell % self.size[0]) as f32, (cell / self.size[0]) as f32) + within;
            self.places[id] = Place { position, depth: self.depth_and_slope(position).0.max(LEAST_DEPTH_CELLS) };
        }
    }

    pub fn rewind(&mut self) {
        self.places.clear();
    }

    /// The length of a fish that would fill the glyphs without blurring them.
    pub fn fitting_fish_length(&self, tuning: &Tuning) -> f32 {
        2.6 * self.layout(tuning).px_per_cell * (self.inked.len() as f32 / self.places.len() as f32).sqrt()
    }

    /// Moves the places on, and replaces the calm fish's urge with one toward them.
    pub fn lead(&mut self, school: &mut [FourFish], senses: &mut [Senses], tuning: &Tuning) {
        let (layout, top_speed) = (self.layout(tuning), splat(self.homing_speed(tuning)));
        let jostling = FLOCKING_KEPT * (layout.px_per_cell * layout.px_per_cell / JOSTLING_CELL_PX2).min(1.0);
        let mut arrived = f32x4::ZERO;
        for (fish, senses) in school.iter_mut().zip(senses) {
            // No fright holds up a new shape.
            if !self.has_formed {
                fish.flinch = f32x4::ZERO;
            }
            let (place, drift) = self.drift(fish, &layout, tuning);
            let to_place = place - fish.position;
            arrived += to_place.xy().length().simd_lt(splat(LEGIBLE_CELLS * layout.px_per_cell)) & f32x4::ONE;
            let wanted = (drift + to_place * splat(CLOSING_RATE)).no_longer_than(top_speed);
            let calm = saturate(f32x4::ONE - fish.alarm() * splat(2.5));
            let follow = (wanted - fish.velocity) * (calm * calm * splat(MATCHING_RATE));
            // Frightened fish coast apart.
            senses.urge = senses.urge * (splat(0.3) + calm * splat(jostling - 0.3)) + follow;
        }
        self.has_formed |= arrived.reduce_add() >= LEGIBLE_SHARE * (4 * school.len()) as f32;
        self.rush_seconds_left = (self.rush_seconds_left - STEP_SECONDS).max(0.0);
    }

    /// Puts every fish in its place at once.
    pub fn form(&mut self, school: &mut [FourFish], tuning: &Tuning) {
        let layout = self.layout(tuning);
        for fish in school {
            (fish.position, fish.velocity) = self.drift(fish, &layout, tuning);
        }
        self.has_formed = true;
    }

    /// Moves four fish's places by a step, and gives their positions and velocities in px.
    fn drift(&mut self, fish: &FourFish, layout: &Layout, tuning: &Tuning) -> (Vec3x4, Vec3x4) {
        let cells_per_step = (DRIFT_OVER_CRUISE * tuning.cruise_speed * STEP_SECONDS / layout.px_per_cell).min(0.5);
        let speed = cells_per_step * layout.px_per_cell / STEP_SECONDS;
        let (mut positions, mut velocities) = (Vec2x4::default(), Vec2x4::default());
        for (lane, id) in fish.id.as_array().iter().enumerate() {
            let Place { position, depth } = self.places[*id as usize];
            let (actual_depth, slope) = self.depth_and_slope(position);
            let position = position + slope.perp() * cells_per_step + slope * (0.3 * (depth - actual_depth));
            self.places[*id as usize].position = position;
            positions.set_lane(lane, layout.origin + position * layout.px_per_cell);
            velocities.set_lane(lane, slope.perp() * speed);
        }
        let z = fish.habit(Habit::Height, 0) * splat(tuning.depth * tuning.ball_radius);
        (Vec3x4::new(positions, z), Vec3x4::new(velocities, f32x4::ZERO))
    }

    fn depth_and_slope(&self, position: Vec2) -> (f32, Vec2) {
        let [width, height] = self.size;
        let (column, row) = ((position.x as usize).min(width - 2), (position.y as usize).min(height - 2));
        let (within, cell) = (position - vec2(column as f32, row as f32), row * width + column);
        let (top_left, bottom_left) = (self.depths[cell], self.depths[cell + width]);
        let (top_rise, bottom_rise) = (self.depths[cell + 1] - top_left, self.depths[cell + width + 1] - bottom_left);
        let (top, bottom) = (top_left + top_rise * within.x, bottom_left + bottom_rise * within.x);
        (top + (bottom - top) * within.y, vec2(top_rise + (bottom_rise - top_rise) * within.y, bottom - top))
    }

    pub fn layout(&self, tuning: &Tuning) -> Layout {
        if let Some(frame) = self.frame {
            return frame;
        }
        let cells = vec2(self.size[0] as f32, self.size[1] as f32) - 1.0;
        // Text that is set off centre shrinks to stay in the box.
        let center = tuning.center.max(0.2 * tuning.size).min(0.8 * tuning.size);
        let px_per_cell = (2.0 * center.min(tuning.size - center) * BOX_SHARE / cells).min_element();
        Layout { origin: center - 0.5 * cells * px_per_cell, px_per_cell }
    }
}

/// A partly inked cell says how far the outline is. A full one leaves that to the distance transform.
fn depth_from_ink(alpha: u8, full: u8) -> f32 {
    if alpha == full { f32::MAX } else { f32::from(alpha) / f32::from(full) - 0.5 }
}
