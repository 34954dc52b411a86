//! Lines the fish up from far to near, each with its size, its pose and the light that it catches.

use super::easing::{Easing, STREAK_PX};
use crate::lanes::{Vec3x4, fit, mix, saturate, splat, splat_int, swing, turns, whole};
use crate::options::Creature;
use crate::sim::{FourFish, Habit, Shoal};
use glam::{Vec3, vec3};
use kit::math::lerp;
use wide::{f32x4, i32x4};

/// So many that overlapping fish seldom share one, in which they could swap places and flicker.
const LAYERS: usize = 2048;
const LAYERS_PER_RADIUS: f32 = 256.0;
/// How far the viewer is from the middle of the ball, in its radii. It sets sizes, but does not move a fish.
const VIEWER_RADII: f32 = 3.7;
const LARGEST_SCALE: f32 = 3.4;
/// Seen head on, a fish is this much of its length.
const HEAD_ON_SHARE: f32 = 0.36;
/// Fish that are brighter than this have a halo, and those that are nearer than this scale are out of focus.
pub const GLOWS_ABOVE_LIGHT: f32 = 0.78;
pub const BLURS_ABOVE_SCALE: f32 = 2.3;
/// A flank mirrors the sun to the viewer when its fish heads this way, or the opposite.
const MIRROR_HEADING: Vec3 = vec3(0.88, -0.3, -0.37);
/// The light on a fish: in full shade, more in the sun, and more again when its flank mirrors the sun or only nearly.
const AMBIENT_LIGHT: f32 = 0.08;
const SUN_LIGHT: f32 = 0.88;
const GLINT_LIGHT: f32 = 0.7;
const SHEEN_LIGHT: f32 = 0.24;
/// In a throng single glints are lost, so sheets of fish roll into the light together, in bands that sweep over it.
const SHIMMER_LIGHT: f32 = 0.9;
const SHIMMER_TURNS_PER_RADIUS: Vec3 = vec3(0.7, 0.9, 0.8);
const SHIMMER_STEPS: u32 = 260;
/// What a still adds on the sunward side, behind the nearest fish.
const RIM_LIGHT: f32 = 0.9;
/// Letters must be evenly lit to be read.
const TEXT_LIGHT: f32 = 0.76;
/// The haze starts this far in front of the middle, and thickens by this much, in and per ball radius.
const HAZE_FROM_RADII: f32 = 0.25;
const HAZE_PER_RADIUS: f32 = 0.7;
/// The opacity that a fish loses at the far end of the haze, and that a dive takes whatever the haze.
const HAZE_FADING: f32 = 0.42;
const DIVE_FADING: f32 = 0.45;
/// Steps for each beat of a tail or of wings, and for each roll that makes a flank glint.
const BEAT_STEPS: u32 = 19;
const ROLL_STEPS: u32 = 170;

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Sprite {
    /// In px: x and y, and then the line from its tail to its snout.
    pub place: f32x4,
    /// Its length in px if seen side on, the light and its opacity from 0 to 1, and how far its tail or wings have swung.
    pub look: f32x4,
}

// SAFETY: it is two vectors of floats with no padding.
unsafe impl bytemuck::Zeroable for Sprite {}
// SAFETY: as above.
unsafe impl bytemuck::Pod for Sprite {}

#[derive(Default)]
pub struct Sprites {
    pub far_to_near: Vec<Sprite>,
    layer_starts: Vec<u32>,
    pub easing: Easing,
    /// Lights the sunward side, as in the single frame shown under reduced motion.
    pub is_rim_lit: bool,
    /// Whether the page's picture shows in place of the water.
    pub has_picture: bool,
}

impl Sprites {
    pub fn arrange(&mut self, shoal: &Shoal, lead_seconds: f32) {
        let (tuning, count) = (shoal.tuning(), shoal.count());
        let per_radius = splat(1.0 / tuning.ball_radius);
        // A fish's own offset orders a flat shoal, and gives it a little relief.
        let relief = splat(0.4 * (1.0 - tuning.depth) * (1.0 - 0.5 * shoal.text_share()));
        let nearness = |fish: &FourFish| fish.z(tuning) * per_radius + fish.habit(Habit::Straying, 0) * relief;
        let layers = |fish: &FourFish| {
            ((whole(nearness(fish) * splat(LAYERS_PER_RADIUS)) + splat_int(LAYERS as i32 * 5 / 8)).max(i32x4::ZERO))
                .min(splat_int(LAYERS as i32 - 1))
        };
        let blocks = &shoal.fish()[..count.div_ceil(4)];
        self.layer_starts.clear();
        fit(&mut self.layer_starts, LAYERS);
        fit(&mut self.far_to_near, count);
        let (starts, sprites) = (&mut self.layer_starts[..], &mut self.far_to_near[..]);
        for (index, fish) in blocks.iter().enumerate() {
            layers(fish).as_array().iter().take(count - 4 * index).for_each(|layer| starts[*layer as usize] += 1);
        }
        starts.iter_mut().fold(0, |total, start| total + std::mem::replace(start, total));

        // After a reset, the easing is the last run's until the first step.
        let easing = (shoal.steps() > 0 && self.easing.is_any()).then_some(&self.easing);
        let lighting = Lighting::new(shoal, self.is_rim_lit);
        for (index, fish) in blocks.iter().enumerate() {
            let (places, looks) = lighting.sprites(fish, nearness(fish), lead_seconds, easing);
            for (lane, layer) in layers(fish).as_array().iter().enumerate().take(count - 4 * index) {
                let start = &mut starts[*layer as usize];
                sprites[*start as usize] = Sprite { place: places[lane], look: looks[lane] };
                *start += 1;
            }
        }
    }
}

struct Lighting {
    length: f32,
    flash: f32,
    haze: f32,
    rim: f32,
    shimmer: f32,
    shimmer_turns_per_px: Vec3,
    shimmer_turns: f32,
    text_share: f32,
    /// Of the beat and of the roll.
    phases: [u32; 2],
    /// How far a tail swings: with the beat, and into a turn.
    swings: [f32; 2],
}

impl Lighting {
    fn new(shoal: &Shoal, is_rim_lit: bool) -> Self {
        let options = shoal.options();
        Self {
            length: shoal.fish_length(),
            flash: options.flash * lerp(1.0, 0.5, shoal.text_share()),
            haze: options.haze * (1.0 - shoal.text_share()),
            rim: if is_rim_lit { RIM_LIGHT } else { 0.0 },
            shimmer: SHIMMER_LIGHT * shoal.tuning().throng * (1.0 - shoal.text_share()),
            shimmer_turns_per_px: SHIMMER_TURNS_PER_RADIUS / shoal.tuning().ball_radius,
            shimmer_turns: turns(shoal.steps().wrapping_mul(u32::MAX / SHIMMER_STEPS)),
            text_share: shoal.text_share(),
            phases: [BEAT_STEPS, ROLL_STEPS].map(|steps| shoal.steps().wrapping_mul(u32::MAX / steps)),
            swings: if options.creature == Creature::Bird { [1.0, 0.0] } else { [0.14, 0.38] },
        }
    }

    #[inline(always)]
    fn shimmer_on(&self, fish: &FourFish, heading: Vec3x4, roll: f32x4) -> f32x4 {
        let band = fish.position.dot(Vec3x4::splat(self.shimmer_turns_per_px)) + heading.y + splat(self.shimmer_turns);
        let share = saturate(swing(band)) * heading.x;
        share * share * (roll + splat(0.5)) * splat(self.shimmer)
    }

    #[inline(always)]
    fn sprites(
        &self,
        fish: &FourFish,
        nearness: f32x4,
        lead_seconds: f32,
        easing: Option<&Easing>,
    ) -> ([f32x4; 4], [f32x4; 4]) {
        let one = f32x4::ONE;
        let heading = fish.velocity * (one / fish.velocity.length());
        let scale = one / (one - nearness * splat(1.0 / VIEWER_RADII)).fast_max(splat(1.0 / LARGEST_SCALE));
        let length = splat(self.length) * scale * (one + fish.habit(Habit::Size, 0) * splat(0.13));
        let position = fish.position.xy() + fish.velocity.xy() * splat(lead_seconds);

        let distance = saturate((splat(HAZE_FROM_RADII) - nearness) * splat(HAZE_PER_RADIUS)) * splat(self.haze);
        let sunlit = one - fish.shade;
        let facing = heading.dot(Vec3x4::splat(MIRROR_HEADING));
        let sheen = (facing * facing) * (facing * facing);
        let roll = saturate(fish.habit(Habit::Polish, self.phases[1]));
        let glint = (sheen * sheen) * (roll * roll) * (roll * roll) * splat(GLINT_LIGHT);
        let glint = if self.shimmer > 0.0 { glint + self.shimmer_on(fish, heading, roll) } else { glint };
        let lit = sunlit * splat(SUN_LIGHT) + (sheen * splat(SHEEN_LIGHT) + glint) * mix(sunlit, one, splat(0.45));
        let rim = sunlit * saturate(one - nearness) * splat(self.rim);
        let calm = splat(AMBIENT_LIGHT) + lit * (one - distance) + rim;
        let calm = mix(calm, splat(TEXT_LIGHT) + glint, splat(self.text_share));
        // Only a flank that faces the viewer flashes fully.
        let broadside = heading.xy().length();
        let flash = saturate(fish.flash() * splat(self.flash)) * broadside * (one - distance) * (one - fish.dive);
        let mut light = saturate(mix(calm, splat(1.05), flash));
        let mut opacity = (one - distance * splat(HAZE_FADING) * (one - rim)) * (one - fish.dive * splat(DIVE_FADING));
        let mut seen_length = length * mix(splat(HEAD_ON_SHARE), one, broadside);
        if let Some(easing) = easing {
            let (most_light, fading) = easing.light_and_fading(position, roll);
            (light, opacity) = (light.fast_min(most_light), opacity * (one - fading));
            seen_length += fading * splat(STREAK_PX);
        }

        let beat = swing(fish.habit(Habit::Pace, self.phases[0]) * splat(0.25) + splat(0.25));
        let swung = beat * splat(self.swings[0]) + fish.bank * splat(self.swings[1]);
        let axis = heading.xy() * (seen_length / broadside);
        (f32x4::transpose([position.x, position.y, axis.x, axis.y]), f32x4::transpose([length, light, opacity, swung]))
    }
}
