use crate::lanes::Vec2x4;
use crate::math::splat;
use glam::{Vec2, vec2};
use wide::f32x4;

pub const MAX_OBSTACLES: usize = 64;

/// A rounded rectangle of the page that is solid to the simulation. It may lie partly outside the box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    pub center: Vec2,
    pub half_size: Vec2,
    /// At most the smaller half size.
    pub corner_radius: f32,
}

impl Obstacle {
    /// Distance from the outline, negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.distance_and_outward(point).0
    }

    /// Also the unit vector along which the distance grows fastest.
    pub fn distance_and_outward(&self, point: Vec2) -> (f32, Vec2) {
        let (distances, Vec2x4 { x, y }) = self.distances_and_outwards(Vec2x4::splat(point));
        (distances.as_array()[0], vec2(x.as_array()[0], y.as_array()[0]))
    }

    #[inline(always)]
    pub fn distances_and_outwards(&self, points: Vec2x4) -> (f32x4, Vec2x4) {
        let offset = points - Vec2x4::splat(self.center);
        // How far each point lies outside the rectangle that joins the corners' centres.
        let beyond =
            Vec2x4 { x: offset.x.abs(), y: offset.y.abs() } - Vec2x4::splat(self.half_size - self.corner_radius);
        let furthest = beyond.x.fast_max(beyond.y);
        // A point within that rectangle leaves by the nearest side.
        let least = splat(1.0 / 64.0);
        let outside =
            beyond.max(Vec2x4 { x: beyond.x.simd_eq(furthest) & least, y: beyond.y.simd_eq(furthest) & least });
        let length = outside.length();
        let outward = Vec2x4 { x: outside.x.copysign(offset.x) / length, y: outside.y.copysign(offset.y) / length };
        (furthest.simd_gt(least).select(length, furthest) - splat(self.corner_radius), outward)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CARD: Obstacle = Obstacle { center: vec2(100.0, 50.0), half_size: vec2(40.0, 20.0), corner_radius: 10.0 };

    #[test]
    fn distance_follows_sides_and_rounded_corners() {
        assert_eq!(CARD.distance(vec2(150.0, 50.0)), 10.0);
        assert_eq!(CARD.distance(CARD.center), -20.0);
        assert!((CARD.distance(vec2(140.0, 70.0)) - (200f32.sqrt() - 10.0)).abs() < 1e-4);
    }

    #[test]
    fn outward_leaves_by_the_nearest_side() {
        assert_eq!(CARD.distance_and_outward(vec2(100.0, 45.0)).1, -Vec2::Y);
        assert_eq!(CARD.distance_and_outward(vec2(135.0, 50.0)).1, Vec2::X);
    }
}
