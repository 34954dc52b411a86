//! How a floating thing rides the water under it.

use super::Water;
use kit::{Vec2, vec2};

/// A buoy feels the water at three by three points, at most this far apart. A wide card that averaged all the water
/// under it would hardly move.
const WIDEST_STANCE_PX: f32 = 5.0;
/// Long, low swells arrive well ahead of anything that can be seen, and a buoy ignores them.
const UNFELT_HEIGHT_PX: f32 = 0.03;
const UNFELT_SLOPE: f32 = 0.003;
const LIFT_PER_HEIGHT: f32 = 12.0;
const DRIFT_PX_PER_SLOPE: f32 = 30.0;
const RADIANS_PER_SLOPE: f32 = 2.5;
const MAX_LIFT_PX: f32 = 12.0;
const MAX_DRIFT_PX: f32 = 5.0;
const MAX_TILT_RADIANS: f32 = 0.25;
/// How far a roll in the page's plane may swing the buoy's ends.
const MAX_ROLL_PX: f32 = 7.0;

/// The buoy's offset, and its tilts about the x, y and z axes as CSS turns them.
pub fn ride(water: &dyn Water, center: Vec2, half_size: Vec2) -> (Vec2, [f32; 3]) {
    if center.cmplt(-half_size).any() || center.cmpgt(water.grid().size + half_size).any() {
        return Default::default();
    }
    let stance = half_size.min(Vec2::splat(WIDEST_STANCE_PX)).max(Vec2::ONE);
    let (mut height, mut slope) = (0.0, Vec2::ZERO);
    for foot in 0..9 {
        let side = vec2((foot % 3 - 1) as f32, (foot / 3 - 1) as f32);
        let under_foot = water.height_at(center + side * stance);
        height += under_foot / 9.0;
        slope += under_foot * side / (6.0 * stance);
    }
    let (height, slope) =
        (felt(height, UNFELT_HEIGHT_PX), vec2(felt(slope.x, UNFELT_SLOPE), felt(slope.y, UNFELT_SLOPE)));
    let offset =
        vec2(eased(-DRIFT_PX_PER_SLOPE * slope.x, MAX_DRIFT_PX), eased(-LIFT_PER_HEIGHT * height, MAX_LIFT_PX));
    let tilt = slope * RADIANS_PER_SLOPE;
    let max_roll = (MAX_ROLL_PX / half_size.x.max(1.0)).min(MAX_TILT_RADIANS / 2.0);
    (offset, [eased(tilt.y, MAX_TILT_RADIANS), eased(-tilt.x, MAX_TILT_RADIANS), eased(-tilt.x / 2.0, max_roll)])
}

fn felt(value: f32, threshold: f32) -> f32 {
    value - kit::math::clamp(value, -threshold, threshold)
}

/// Follows `value` at first, and never reaches `limit`.
fn eased(value: f32, limit: f32) -> f32 {
    value * limit / (value.abs() + limit)
}
