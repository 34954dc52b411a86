use glam::Vec2;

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
        let beyond = self.beyond_core(point);
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.corner_radius
    }

    /// The unit vector along which `distance` grows fastest.
    pub fn outward(&self, point: Vec2) -> Vec2 {
        let beyond = self.beyond_core(point);
        let nearest_side = if beyond.x > beyond.y { Vec2::X } else { Vec2::Y };
        beyond.max(Vec2::ZERO).normalize_or(nearest_side) * (point - self.center).signum()
    }

    /// How far a point lies outside the rectangle that joins the corners' centres, on each axis.
    fn beyond_core(&self, point: Vec2) -> Vec2 {
        (point - self.center).abs() - self.half_size + self.corner_radius
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    const CARD: Obstacle = Obstacle { center: vec2(100.0, 50.0), half_size: vec2(40.0, 20.0), corner_radius: 10.0 };

    #[test]
    fn distance_follows_sides_and_rounded_corners() {
        assert_eq!(CARD.distance(vec2(150.0, 50.0)), 10.0);
        assert_eq!(CARD.distance(CARD.center), -20.0);
        assert!((CARD.distance(vec2(140.0, 70.0)) - (200f32.sqrt() - 10.0)).abs() < 1e-4);
    }

    #[test]
    fn outward_leaves_by_the_nearest_side() {
        assert_eq!(CARD.outward(vec2(100.0, 45.0)), -Vec2::Y);
        assert_eq!(CARD.outward(vec2(135.0, 50.0)), Vec2::X);
    }
}
