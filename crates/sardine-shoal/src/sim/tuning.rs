//! Turns the options and the box into the lengths, speeds and rates that the rules use.
//!
//! The ball keeps its share of the box whatever the count, so a larger shoal is like the same one seen from further
//! away: its fish are smaller, cross the screen more slowly, and react more quickly.

use crate::options::Options;
use kit::math::{clamp, lerp};
use kit::{STEP_SECONDS, Vec2};

const REFERENCE_COUNT: f32 = 2000.0;
const REFERENCE_SEPARATION: f32 = 16.0;
/// The smallest box that shows the ball at its reference size.
const REFERENCE_BOX: Vec2 = Vec2::new(580.0, 720.0);
const REFERENCE_BALL_RADIUS: f32 = 228.0;
const REFERENCE_CRUISE_SPEED: f32 = 92.0;
const REFERENCE_FISH_LENGTH: f32 = 31.0;
/// Beyond this ratio, the neighbour search's fixed point could not resolve `separation`.
const MAX_SIGHT_OVER_SEPARATION: f32 = 6.0;
/// The three rules at a tempo of 1, per second and then per second squared.
const ALIGNMENT_RATE: f32 = 5.0;
const COHESION_RATE: f32 = 0.8;
const REPULSION_RATE: f32 = 90.0;
/// These two are the limits for a handful of fish, against the reference.
const SMALLEST_GIRTH: f32 = 0.7;
const WIDEST_SPACING: f32 = 1.8;
/// A shape is a slab this much of the ball's depth.
const SHAPE_DEPTH: f32 = 0.08;
pub const DASH_OVER_CRUISE: f32 = 3.2;

#[derive(Clone, Copy, Default)]
pub struct Tuning {
    pub size: Vec2,
    pub count: f32,
    /// The box's size against the reference's.
    pub zoom: f32,
    /// The shoal's depth over the ball's width.
    pub depth: f32,
    /// How much the radii shrink for the count, at most 1.
    pub crowding_scale: f32,
    /// From 0 at the reference count toward 1 in a shoal so dense that only its skin shows.
    pub throng: f32,
    /// The square root of the count over the reference's, at most 1.
    pub fullness: f32,
    /// How much quicker than the reference a fish reacts to its neighbours.
    pub tempo: f32,
    pub separation: f32,
    pub sight: f32,
    pub fear_radius: f32,
    pub ball_radius: f32,
    /// The middle of the ball's wanderings.
    pub center: Vec2,
    pub cruise_speed: f32,
    /// How quickly the rim of the ball turns, in radians per second. It times all that the ball does as a whole.
    pub mill_rate: f32,
    pub restlessness: f32,
    pub fish_length: f32,
    /// Accelerations per px/s of difference in velocity, and then per px of offset.
    pub alignment: f32,
    pub cohesion: f32,
    /// Per px between two fish that touch. It fades to nothing at `separation`.
    pub repulsion: f32,
}

impl Tuning {
    pub fn new(options: &Options, size: Vec2, has_shape: bool) -> Self {
        let zoom = clamp((size / REFERENCE_BOX).min_element(), 0.05, 4.0);
        let depth = options.depth * if has_shape { SHAPE_DEPTH } else { 1.0 };
        let room_per_fish = REFERENCE_COUNT / options.count as f32;
        let spacing_at = |depth: f32| room_per_fish.sqrt().max(cube_root(depth * room_per_fish));
        let crowding_scale = spacing_at(options.depth).min(1.0);
        let fullness = (1.0 / room_per_fish).min(1.0).sqrt();

        // A small shoal keeps a ball large enough to mill in, and sees further across it.
        let roominess = lerp(SMALLEST_GIRTH, 1.0, fullness.sqrt());
        let separation = options.separation * zoom * (roominess * spacing_at(depth)).min(WIDEST_SPACING);
        let sight = separation * clamp(options.sight / options.separation, 1.0, MAX_SIGHT_OVER_SEPARATION);
        let girth = clamp(roominess * (options.separation / REFERENCE_SEPARATION).sqrt(), 0.35, 1.25);
        let ball_radius = REFERENCE_BALL_RADIUS * zoom * girth;
        let pace = options.speed * lerp(0.2, 1.0, crowding_scale.sqrt());
        let cruise_speed = REFERENCE_CRUISE_SPEED * zoom * pace * girth.sqrt();
        let tempo = pace / crowding_scale;

        Self {
            size,
            count: options.count as f32,
            zoom,
            depth,
            crowding_scale,
            throng: 1.0 - crowding_scale,
            fullness,
            tempo,
            separation,
            sight,
            fear_radius: options.fear_radius * zoom.min(1.0),
            ball_radius,
            center: Vec2::new(options.center_x, options.center_y) * size,
            cruise_speed,
            mill_rate: cruise_speed / ball_radius,
            restlessness: options.restlessness,
            fish_length: REFERENCE_FISH_LENGTH * options.fish_size * drawn_scale(zoom) * drawn_scale(crowding_scale),
            // Each limit keeps one step from overshooting.
            alignment: (ALIGNMENT_RATE * options.alignment * tempo).min(0.6 / STEP_SECONDS),
            cohesion: (COHESION_RATE * options.cohesion * tempo * pace).min(0.1 / square(STEP_SECONDS)),
            repulsion: (REPULSION_RATE * tempo * pace).min(0.5 / square(STEP_SECONDS)),
        }
    }
}

/// By halving the error in its logarithm twice a round.
fn cube_root(value: f32) -> f32 {
    (0..6).fold(1.0, |root: f32, _| (root * value).sqrt().sqrt())
}

/// Small fish are drawn larger than life, so that they still read as fish.
fn drawn_scale(scale: f32) -> f32 {
    if scale < 1.0 { lerp(scale, scale.sqrt(), 0.6) } else { scale }
}

fn square(value: f32) -> f32 {
    value * value
}
