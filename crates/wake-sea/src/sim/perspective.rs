//! Where the water's plane lies in the box. With no horizon they are the same.
//!
//! With one, the plane is seen obliquely. Its far edge is the horizon and just fills the box's width, so it is finite.

use super::Area;
use kit::math::{lerp, smoothstep};
use kit::{Vec2, vec2};

/// Screen px to a px of the plane, across the box: at the horizon, and at the bottom.
const FAR_SCALE: f32 = 0.55;
const NEAR_SCALE: f32 = 1.45;
const RECESSION: f32 = FAR_SCALE / NEAR_SCALE;
/// Over this share of the water's height, waves flatten into the horizon.
const HAZE_SHARE: f32 = 0.16;

#[derive(Clone, Copy, PartialEq)]
pub struct Perspective {
    /// The box, in CSS px.
    pub size: Vec2,
    /// As a share of its height.
    pub horizon: f32,
}

impl Perspective {
    pub fn is_oblique(&self) -> bool {
        self.horizon > 0.0
    }

    pub fn plane_size(&self) -> Vec2 {
        if self.is_oblique() { self.size * vec2(1.0 / FAR_SCALE, (1.0 - self.horizon) / RECESSION) } else { self.size }
    }

    pub fn largest_scale(&self) -> f32 {
        if self.is_oblique() { NEAR_SCALE } else { 1.0 }
    }

    /// The sky lies just beyond the plane's far edge.
    pub fn plane_point(&self, screen: Vec2) -> Vec2 {
        if !self.is_oblique() {
            return screen;
        }
        let nearness = self.nearness(screen).max(-0.01);
        let scale = lerp(RECESSION, 1.0, nearness);
        (vec2((screen.x / self.size.x - 0.5) * RECESSION, nearness) / scale + vec2(0.5, 0.0)) * self.plane_size()
    }

    pub fn screen_point(&self, plane: Vec2) -> Vec2 {
        if !self.is_oblique() {
            return plane;
        }
        let share = plane / self.plane_size();
        // However far below the box a point is, its share stays short of the pole.
        let widening = 1.0 / (1.0 - share.y * (1.0 - RECESSION)).max(0.01);
        vec2(0.5 + (share.x - 0.5) * widening, lerp(self.horizon, 1.0, share.y * RECESSION * widening)) * self.size
    }

    /// The part of the box that shows an area of the plane. The whole plane gives all that lies below the horizon.
    pub fn screen_area(&self, Area { low, high }: Area) -> Area {
        if !self.is_oblique() || low.cmpge(high).any() {
            return Area { low, high };
        }
        [low, vec2(low.x, high.y), vec2(high.x, low.y), high].into_iter().fold(Area::NONE, |area, corner| {
            let share = self.screen_point(corner * self.plane_size()) / self.size;
            area.including(Area { low: share, high: share })
        })
    }

    /// The share of their height that waves show at a point.
    pub fn relief(&self, screen: Vec2) -> f32 {
        if self.is_oblique() { smoothstep(0.0, HAZE_SHARE, self.nearness(screen)) } else { 1.0 }
    }

    /// What `perspective.glsl` needs.
    pub fn uniform(&self) -> [f32; 3] {
        [self.horizon, RECESSION, HAZE_SHARE]
    }

    /// 0 at the horizon, and 1 at the bottom.
    fn nearness(&self, screen: Vec2) -> f32 {
        (screen.y / self.size.y - self.horizon) / (1.0 - self.horizon)
    }
}
