//! Lines the fish up from far to near, each with its heading and the light that it catches.

use super::easing::Easing;
use super::palette::{self, Palette};
use crate::lanes::{GOLDEN_STRIDE, Vec2x4, fit, saturate, splat, splat_int, triangle_wave, whole};
use crate::sim::Shoal;
use kit::math::lerp;
use kit::{Vec2, vec2};
use wide::{f32x4, i32x4};

/// A fish keeps to one layer and one slot in it, so overlapping fish never swap places and flicker.
pub const LAYERS: usize = 32;
/// A fish's size in the furthest layer and in the nearest.
const SIZES: [f32; 2] = [0.55, 1.15];
/// Fish that are brighter than this have a halo.
pub const GLOWS_ABOVE_LIGHT: f32 = 4.5 / 6.0;
/// A flank that faces this way, or the opposite, mirrors the sun.
const SHEEN_HEADING: Vec2 = vec2(0.92, -0.39);
pub const FADE_LEVELS: f32 = 128.0;

#[derive(Default)]
pub struct Sprites {
    /// Each is x and y in px, then the heading, whose length is 1 plus the light, plus 2 for each level by
    /// which the fish has faded. An empty slot is all zeros.
    pub slots: Vec<f32x4>,
    pub slots_per_layer: usize,
    /// For each layer, from 0 to 1.
    nearness: [f32; LAYERS],
    /// For each layer, in px.
    pub lengths: [f32; LAYERS],
    pub palette: Palette,
    pub easing: Easing,
    /// Lights the whole outline, as in the single frame shown under reduced motion.
    pub is_rim_lit: bool,
}

impl Sprites {
    pub fn make_room(&mut self, count: usize) {
        self.slots_per_layer = count.div_ceil(LAYERS);
        self.slots.clear();
        fit(&mut self.slots, self.slots_per_layer * LAYERS);
    }

    /// A great shoal of equal fish looks like fur. So the more there are, the more of them recede, behind a few near
    /// ones that stay large enough to read as fish.
    fn space_layers(&mut self, shoal: &Shoal) {
        let (tuning, text_share) = (shoal.tuning(), shoal.text_share());
        let throng = (1.0 - text_share) * (1.0 - tuning.crowding_scale * tuning.zoom.min(1.0).sqrt());
        // A handful of fish, or text, has none to spare for the distance.
        let furthest = 0.5 * text_share.max(1.0 - tuning.fullness);
        for (layer, (nearness, length)) in self.nearness.iter_mut().zip(&mut self.lengths).enumerate() {
            let even = layer as f32 / (LAYERS - 1) as f32;
            *nearness = lerp(furthest, 1.0, even / (1.0 + 7.0 * throng * throng * (1.0 - even)));
            *length = shoal.fish_length() * lerp(SIZES[0], SIZES[1] + 0.6 * throng, *nearness);
        }
    }

    pub fn arrange(&mut self, shoal: &Shoal, lead_seconds: f32) {
        self.space_layers(shoal);
        self.palette = palette::palette(shoal.options(), &self.nearness);
        self.light_fish(shoal, lead_seconds);
        // After a reset, the easing is the last run's until the first step.
        if shoal.steps() > 0 && self.easing.is_any() {
            self.ease_fish();
        }
    }

    fn ease_fish(&mut self) {
        for (layer, sprites) in self.slots.chunks_mut(self.slots_per_layer.max(1)).enumerate() {
            for sprite in sprites {
                let [x, y, heading_x, heading_y] = sprite.to_array();
                let (most_light, fading) = self.easing.light_and_fading(vec2(x, y), layer);
                let magnitude = vec2(heading_x, heading_y).length().max(1.0);
                let stretch = (magnitude.min(1.0 + most_light) + 2.0 * (fading * FADE_LEVELS).floor()) / magnitude;
                *sprite *= f32x4::from_array([1.0, 1.0, stretch, stretch]);
            }
        }
    }

    fn light_fish(&mut self, shoal: &Shoal, lead_seconds: f32) {
        let per_crowd = splat(1.0 / shoal.tuning().usual_crowd.max(30.0));
        let flash_gain = splat(shoal.options().flash);
        let (middle, per_radius) = (splat(shoal.center().y), splat(1.0 / shoal.tuning().ball_radius));
        // Letters must be evenly lit to be read.
        let (ambient, overhead) = (lerp(0.22, 0.38, shoal.text_share()), lerp(0.14, 0.03, shoal.text_share()));
        let (ambient, rim) = if self.is_rim_lit { (ambient - 0.04, 0.62) } else { (ambient, 0.1) };
        for (fish, senses) in shoal.fish().iter().zip(shoal.senses()) {
            let id = whole(fish.id);
            let heading = fish.velocity * (f32x4::ONE / fish.velocity.length());
            let facing = heading.dot(Vec2x4::splat(SHEEN_HEADING));
            let sheen = (facing * facing) * (facing * facing);
            let height = ((middle - fish.position.y) * per_radius).fast_max(-f32x4::ONE).fast_min(f32x4::ONE);
            let exposure = saturate(f32x4::ONE - senses.crowd * per_crowd);
            let polish = triangle_wave(fish.character() << 4);
            let calm = splat(ambient)
                + sheen * (splat(0.19) + polish * splat(0.1))
                + height * splat(overhead)
                + exposure * (splat(rim) + height * splat(0.45 * rim))
                + polish * splat(0.05);
            let light = saturate(calm + (splat(1.05) - calm) * saturate(fish.flash * flash_gain));

            let position = fish.position + fish.velocity * splat(lead_seconds);
            let heading = heading * (f32x4::ONE + light);
            let sprites = f32x4::transpose([position.x, position.y, heading.x, heading.y]);
            // Each run of ids fills one slot of every layer, from a start of its own so that layers make no pattern.
            let run: i32x4 = id >> LAYERS.ilog2();
            let start: i32x4 = (run * run * splat_int(GOLDEN_STRIDE as i32)) >> 24;
            let layer = !(id * splat_int(13) + start) & splat_int(LAYERS as i32 - 1);
            let slot = layer * splat_int(self.slots_per_layer as i32) + run;
            for (slot, sprite) in slot.as_array().iter().zip(&sprites) {
                self.slots[*slot as usize] = *sprite;
            }
        }
    }
}

/// The light and the fading that the length of a sprite's heading stands for.
#[inline(always)]
pub fn light_and_fading(magnitude: f32) -> (f32, f32) {
    let levels = (0.5 * magnitude - 0.25).floor();
    (magnitude - 1.0 - 2.0 * levels, levels / FADE_LEVELS)
}
