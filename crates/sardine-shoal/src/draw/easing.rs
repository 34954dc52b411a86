//! How far the light is eased in each part of the box to limit flashes, and what that does to a fish.
//!
//! Easing first dulls the brightest flanks, which leaves the fish solid. Only more of it fades them.

use crate::lanes::{Vec2x4, mix, saturate, splat, whole};
use kit::flash::GLANCE_PX;
use kit::{Vec2, vec2};
use wide::f32x4;

/// A glance is three cells each way.
pub const CELL_PX: Vec2 = vec2(GLANCE_PX.x / 3.0, GLANCE_PX.y / 3.0);
/// A fish lengthens by up to this as it fades, as in a longer exposure. So a flock of small ones keeps its weight.
pub const STREAK_PX: f32 = 14.0;
/// The most light that a dulled fish has: a calm one's, except for the few that are glinting.
const DULLED_LIGHT: [f32; 2] = [0.56, 0.95];
/// Only this last part of a roll still glints.
const GLINTING_ROLL: f32 = 0.25;
/// These two are shares of full easing.
const DULLED_AT: f32 = 0.45;
const FADES_FROM: f32 = 0.35;

#[derive(Default)]
pub struct Easing {
    /// Columns and rows, with a spare cell beyond each edge of the box.
    pub cells: [usize; 2],
    /// For each cell, from 0 to 1.
    pub shares: Vec<f32>,
}

impl Easing {
    pub fn is_any(&self) -> bool {
        self.shares.iter().any(|share| *share > 0.0)
    }

    /// The most light that a fish may catch, and the share of its opacity that it loses.
    #[inline(always)]
    pub fn light_and_fading(&self, position: Vec2x4, roll: f32x4) -> (f32x4, f32x4) {
        let (share, glint) =
            (self.shares_at(position), saturate((roll - splat(1.0 - GLINTING_ROLL)) * splat(1.0 / GLINTING_ROLL)));
        let dulled = mix(splat(DULLED_LIGHT[0]), splat(DULLED_LIGHT[1]), glint);
        let fading = saturate((share - splat(FADES_FROM)) * splat(1.0 / (1.0 - FADES_FROM)));
        (mix(f32x4::ONE, dulled, saturate(share * splat(1.0 / DULLED_AT))), fading)
    }

    #[inline(never)]
    fn shares_at(&self, position: Vec2x4) -> f32x4 {
        let [columns, rows] = self.cells;
        let place = |px: f32x4, cell_px: f32, cells: usize| {
            (px * splat(1.0 / cell_px) + splat(0.5)).fast_max(f32x4::ONE).fast_min(splat(cells as f32 - 2.0))
        };
        let (x, y) = (place(position.x, CELL_PX.x, columns), place(position.y, CELL_PX.y, rows));
        let cells = whole(y.floor() * splat(columns as f32) + x.floor()).to_array();
        let corners = |lane: usize| {
            let near = &self.shares[cells[lane] as usize..][..columns + 2];
            f32x4::from_array([near[0], near[1], near[columns], near[columns + 1]])
        };
        let [top_left, top_right, left, right] = f32x4::transpose([corners(0), corners(1), corners(2), corners(3)]);
        mix(mix(top_left, top_right, x - x.floor()), mix(left, right, x - x.floor()), y - y.floor())
    }
}
