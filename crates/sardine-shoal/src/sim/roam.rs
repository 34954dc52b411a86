//! Life outside the ball: a sheet of followers behind a leader's winding path.
//!
//! One broad sheet twists and folds into a murmuration, which is dark where it is seen edge on. Several narrow ones,
//! each at its own point on the path, are the schools of a shoal that has spread.

use super::course::Bearing;
use super::school::{FourFish, Habit};
use super::tuning::Tuning;
use crate::lanes::{Vec3x4, splat, swing};
use glam::{Vec3, vec3};
use kit::math::lerp;
use kit::{Rng, Vec2};
use wide::f32x4;

/// The clock wraps at this many laps, in which every wave below comes round a whole number of times.
const CYCLE_LAPS: f32 = 100.0;
/// Waves per lap along each axis: of the path, and of the direction across the sheet.
const PATH_WAVES: Vec3 = vec3(1.0, 1.37, 1.19);
const TWIST_WAVES: Vec3 = vec3(1.41, 0.77, 1.13);
/// How many more times the sheet twists along its length than its path would make it.
const TWIST_ALONG: f32 = 0.2;
const SCHOOLS: f32 = 7.0;
/// Each pair is for a murmuration and for a school. Half its length in laps, and half its width and thickness in radii.
const HALF_LENGTH_LAPS: [f32; 2] = [0.24, 0.045];
const HALF_WIDTH_RADII: [f32; 2] = [0.65, 0.36];
const HALF_THICKNESS_RADII: [f32; 2] = [0.11, 0.3];
/// How much of the box the path covers.
const BOX_SHARE: [Vec2; 2] = [Vec2::new(0.25, 0.17), Vec2::new(0.42, 0.33)];
/// The length of a lap, over the path's reach from its middle.
const LAP_OVER_REACH: f32 = 5.5;
const STRAY_SHARE: f32 = 0.008;
const STRAY_NEARNESS_RADII: f32 = 1.6;
const LOOK_AHEAD_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct Roam {
    laps: f32,
    laps_per_second: f32,
    /// From 0 for one sheet to 1 for schools.
    scatter: f32,
    center: Vec2,
    /// Of the path from its middle, in px.
    reach: Vec3,
}

impl Roam {
    pub fn new(rng: &mut Rng) -> Self {
        Self { laps: rng.f32() * CYCLE_LAPS, ..Self::default() }
    }

    pub fn wander(&mut self, scatter: f32, tuning: &Tuning, seconds: f32) {
        self.scatter = scatter;
        let margin = BOX_SHARE[0] * tuning.size;
        self.center = tuning.center.max(margin).min(tuning.size - margin).lerp(0.5 * tuning.size, scatter);
        self.reach = (BOX_SHARE[0].lerp(BOX_SHARE[1], scatter) * tuning.size).extend(tuning.depth * tuning.ball_radius);
        self.laps_per_second = tuning.cruise_speed / (LAP_OVER_REACH * self.reach.truncate().length());
        self.laps += seconds * self.laps_per_second;
        self.laps -= CYCLE_LAPS * (self.laps / CYCLE_LAPS).floor();
    }

    #[inline(never)]
    pub fn bearing(&self, fish: &FourFish, tuning: &Tuning) -> Bearing {
        let place = self.place(fish, self.laps, tuning);
        let ahead = self.place(fish, self.laps + LOOK_AHEAD_SECONDS * self.laps_per_second, tuning);
        Bearing { to_place: place - fish.position, flow: (ahead - place) * splat(1.0 / LOOK_AHEAD_SECONDS) }
    }

    #[inline(never)]
    fn place(&self, fish: &FourFish, laps: f32, tuning: &Tuning) -> Vec3x4 {
        let blend = |[sheet, school]: [f32; 2]| lerp(sheet, school, self.scatter);
        let waves = |laps: f32x4, waves: Vec3, extra: f32x4| Vec3x4 {
            x: swing(laps * splat(waves.x) + extra),
            y: swing(laps * splat(waves.y) - extra),
            z: swing(laps * splat(waves.z) + extra + extra),
        };
        let school = ((fish.habit(Habit::Nerve, 0) + f32x4::ONE) * splat(0.499 * SCHOOLS)).floor();
        let along = fish.habit(Habit::Height, 0);
        let taper = (f32x4::ONE - along * along * splat(0.97)).sqrt();
        let laps = splat(laps) + along * splat(blend(HALF_LENGTH_LAPS));
        // Schools are evenly spaced on each wave, by different strides.
        let path = waves(laps, PATH_WAVES, school * splat(self.scatter * 2.0 / SCHOOLS));
        let across = waves(laps, TWIST_WAVES, along * splat(TWIST_ALONG) + school * splat(self.scatter / SCHOOLS));

        let loose =
            Vec3x4 { x: fish.habit(Habit::Pace, 0), y: fish.habit(Habit::Polish, 0), z: fish.habit(Habit::Size, 0) };
        let offset = across * (fish.habit(Habit::Girth, 0) * taper * splat(blend(HALF_WIDTH_RADII)))
            + loose * (loose.dot(loose) * splat(0.6 * blend(HALF_THICKNESS_RADII)));
        // A few keep loosely to the sheet, and pass close to the viewer.
        let strays = fish.habit(Habit::Straying, 0).simd_gt(splat(1.0 - 2.0 * STRAY_SHARE));
        let stray = Vec3x4 { z: loose.z + splat(STRAY_NEARNESS_RADII), ..loose };
        let offset = (offset + stray * (strays & f32x4::ONE)) * splat(tuning.ball_radius);
        Vec3x4 {
            x: splat(self.center.x) + path.x * splat(self.reach.x) + offset.x,
            y: splat(self.center.y) + path.y * splat(self.reach.y) + offset.y,
            z: path.z * splat(self.reach.z) + offset.z * splat(tuning.depth),
        }
    }
}
