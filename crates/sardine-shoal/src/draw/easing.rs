//! How far the light is eased in each part of the box to limit flashes, and what that does to a fish.
//!
//! Easing first dulls the brightest flanks, which leaves the fish solid. Only more of it fades them.

use super::sprites::LAYERS;
use kit::flash::GLANCE_PX;
use kit::math::lerp;
use kit::{Vec2, vec2};

/// A glance is three cells each way.
pub const CELL_PX: Vec2 = vec2(GLANCE_PX.x / 3.0, GLANCE_PX.y / 3.0);
/// A fish lengthens by up to this as it fades, as in a longer exposure. So a flock of small ones keeps its weight.
pub const STREAK_PX: f32 = 14.0;
/// The most light that a dulled fish has: a calm one's, except in the few nearest layers, which still glint.
const DULLED_LIGHT: [f32; 2] = [0.45, 0.9];
const GLINTING_LAYERS: f32 = 4.0;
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
    pub fn light_and_fading(&self, position: Vec2, layer: usize) -> (f32, f32) {
        let (share, glint) = (self.share_at(position), 1.0 - (LAYERS - 1 - layer) as f32 / GLINTING_LAYERS);
        let dulled = lerp(DULLED_LIGHT[0], DULLED_LIGHT[1], glint.max(0.0));
        (lerp(1.0, dulled, (share / DULLED_AT).min(1.0)), (share - FADES_FROM).max(0.0) / (1.0 - FADES_FROM))
    }

    #[inline(always)]
    fn share_at(&self, position: Vec2) -> f32 {
        let [columns, rows] = self.cells;
        let place = (position / CELL_PX + 0.5).max(Vec2::ONE).min(vec2(columns as f32, rows as f32) - 2.0);
        let (cell, between) = (place.y as usize * columns + place.x as usize, place - place.floor());
        let along = |cell: usize| lerp(self.shares[cell], self.shares[cell + 1], between.x);
        lerp(along(cell), along(cell + columns), between.y)
    }
}
