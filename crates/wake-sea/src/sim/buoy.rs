//! How a floating thing rides the water under it.

use super::Seen;
use kit::{Vec2, vec2};

/// A buoy floats on its middle and on two points this share of the way to its ends.
const STANCE: f32 = 0.6;
/// Waves pass several times a second, faster than a buoy can follow. So it also rises by their size, as a boat does
/// in chop. A slope counts toward that size as its rise over this run.
const SLOPE_RUN_PX: f32 = 5.0;
/// Long, low swells arrive well ahead of anything that can be seen, and a buoy ignores them.
const UNFELT_SIZE_PX: f32 = 0.04;
const LIFT_PER_PX: f32 = 22.0;
const DRIFT_PX_PER_SLOPE: f32 = 60.0;
const RADIANS_PER_SLOPE: f32 = 5.0;
const MAX_LIFT_PX: f32 = 13.0;
const MAX_DRIFT_PX: f32 = 5.0;
const MAX_TILT_RADIANS: f32 = 0.25;

/// The buoy's offset, and its tilts about the x, y and z axes as CSS turns them.
pub fn ride(water: &Seen, center: Vec2, half_size: Vec2) -> (Vec2, [f32; 3]) {
    if ((center - water.perspective.size / 2.0).abs() - half_size - water.perspective.size / 2.0).max_element() > 0.0 {
        return Default::default();
    }
    let (mut lifts, mut mean_slope) = ([0.0; 3], Vec2::ZERO);
    let stance = vec2(STANCE * half_size.x.max(1.0), 0.0);
    let mut point = center - stance;
    for lift in &mut lifts {
        let (height, slope) = (water.height_at(point), water.slope_at(point));
        let size = vec2(height, SLOPE_RUN_PX * slope.length()).length();
        let felt = kit::math::smoothstep(UNFELT_SIZE_PX, 3.0 * UNFELT_SIZE_PX, size);
        *lift = eased(LIFT_PER_PX * felt * (height + 0.8 * size), MAX_LIFT_PX);
        mean_slope += felt * slope / 3.0;
        point += stance;
    }
    let [left, middle, right] = lifts;
    let offset = vec2(eased(-DRIFT_PX_PER_SLOPE * mean_slope.x, MAX_DRIFT_PX), -(left + middle + right) / 3.0);
    let (tilt, roll) = (mean_slope * RADIANS_PER_SLOPE, (left - right) / (2.0 * stance.x));
    (offset, [eased(tilt.y, MAX_TILT_RADIANS), eased(-tilt.x, MAX_TILT_RADIANS), eased(roll, MAX_TILT_RADIANS)])
}

/// Follows `value` at first, and never reaches `limit`.
fn eased(value: f32, limit: f32) -> f32 {
    value * limit / (value.abs() + limit)
}
