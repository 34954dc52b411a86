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
const REFERENCE_BALL_RADIUS: f32 = 232.0;
const REFERENCE_CRUISE_SPEED: f32 = 92.0;
const REFERENCE_FISH_LENGTH: f32 = 23.0;
/// Beyond this ratio, the neighbour search's fixed point could not resolve `separation`.
const MAX_SIGHT_OVER_SEPARATION: f32 = 6.0;
/// The spring's stiffness, in units of the mill's angular speed squared. One unit holds the fish on their circles,
/// and separation pushes back against the rest.
const SPRING_OVER_MILL: f32 = 3.6;
pub const DASH_OVER_CRUISE: f32 = 3.2;

#[derive(Clone, Copy, Default)]
pub struct Tuning {
    pub size: Vec2,
    /// The box's size against the reference's.
    pub zoom: f32,
    /// How much the radii shrink for the count, at most 1.
    pub crowding_scale: f32,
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
    pub spring: f32,
    /// Per px between two fish that touch. It fades to nothing at `separation`.
    pub repulsion: f32,
    /// How many neighbours a fish sees on average in a calm ball.
    pub usual_crowd: f32,
}

impl Tuning {
    pub fn new(options: &Options, size: Vec2) -> Self {
        let count = options.count as f32;
        let zoom = clamp((size / REFERENCE_BOX).min_element(), 0.05, 4.0);
        let crowding_scale = (REFERENCE_COUNT / count).sqrt().min(1.0);
        let separation = options.separation * zoom * crowding_scale;
        let sight = separation * clamp(options.sight / options.separation, 1.0, MAX_SIGHT_OVER_SEPARATION);

        let fullness = (count / REFERENCE_COUNT).min(1.0).sqrt();
        let girth = clamp((fullness * options.separation / REFERENCE_SEPARATION).sqrt(), 0.35, 1.25);
        let ball_radius = REFERENCE_BALL_RADIUS * zoom * girth;
        let pace = options.speed * lerp(0.2, 1.0, crowding_scale.sqrt());
        let cruise_speed = REFERENCE_CRUISE_SPEED * zoom * pace * girth.sqrt();
        let tempo = pace / crowding_scale;
        let mill_rate = cruise_speed / ball_radius;
        let mill_squared = square(mill_rate);

        // Treated as a fluid, the shoal's pressure balances the spring at `ball_radius` when the factor is 15. The
        // rest makes up for cohesion, and for fish keeping further apart than a fluid's particles.
        let balance = 21.0 * square(square(ball_radius / separation)) / count.max(100.0);
        let repulsion = (SPRING_OVER_MILL - 1.0) * mill_squared * balance;

        Self {
            size,
            zoom,
            crowding_scale,
            fullness,
            tempo,
            separation,
            sight,
            fear_radius: options.fear_radius * zoom.min(1.0),
            ball_radius,
            center: Vec2::new(options.center_x, options.center_y) * size,
            cruise_speed,
            mill_rate,
            restlessness: options.restlessness,
            fish_length: REFERENCE_FISH_LENGTH * options.fish_size * drawn_scale(zoom) * drawn_scale(crowding_scale),
            // Each limit keeps one step from overshooting.
            alignment: (lerp(2.0, 3.5, fullness) * options.alignment * tempo).min(0.6 / STEP_SECONDS),
            // A small shoal is held more loosely, or it would close into a knot with no room to mill.
            cohesion: (2.0 * fullness * options.cohesion * tempo * pace).min(0.1 / square(STEP_SECONDS)),
            spring: lerp(1.7, SPRING_OVER_MILL, fullness) * mill_squared,
            repulsion: repulsion.min(0.5 / square(STEP_SECONDS)),
            usual_crowd: count * square(sight / ball_radius),
        }
    }
}

/// Small fish are drawn larger than life, so that they still read as fish.
fn drawn_scale(scale: f32) -> f32 {
    if scale < 1.0 { lerp(scale, scale.sqrt(), 0.6) } else { scale }
}

fn square(value: f32) -> f32 {
    value * value
}
