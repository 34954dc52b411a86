//! The mill. Each fish likes a ring of its own round a leaning axis, and slow swells push the rings out of shape.

use super::course::Bearing;
use super::school::{FourFish, Habit};
use super::tuning::Tuning;
use crate::lanes::{Vec3x4, mix, saturate, splat, swing};
use glam::{Vec3, vec3};
use kit::math::{lerp, sin_cos};
use kit::{Rng, Vec2, vec2};
use std::f32::consts::FRAC_PI_2;
use wide::f32x4;

/// In radians of the mill, and sharing no rhythm: the wander in x and y, the breath, and the axis's lean to the side.
const DRIFT_PERIODS: [f32; 4] = [16.7, 10.1, 3.1, 12.3];
const SWELL_PERIODS: [f32; 4] = [5.3, -7.3, 3.7, -4.3];
const WANDER_RADII: Vec2 = vec2(0.5, 0.14);
/// The ball's middle keeps this far from the box's sides. In a narrow box the second, a share of the width, is less.
const MARGIN_RADII: f32 = 1.15;
const MARGIN_SHARE: f32 = 0.2;
const BREATH: f32 = 0.05;
/// The ball is wider than tall when the box has room, and the reverse.
const WIDENING: f32 = 0.1;
/// How far the axis leans toward the viewer, and at most to the side.
const TIP_RADIANS: f32 = 0.66;
const LEAN_RADIANS: f32 = 0.5;
/// Each swell's waves per ball radius along each axis, and how far it pushes in radii. Two are broad and two fine.
const SWELLS: [[Vec3; 2]; 4] = [
    [vec3(0.1, 0.42, 0.17), vec3(0.17, 0.0, 0.05)],
    [vec3(0.4, -0.1, 0.24), vec3(0.0, 0.13, 0.0)],
    [vec3(-0.55, 0.7, 0.3), vec3(0.06, 0.04, -0.03)],
    [vec3(0.85, 0.45, -0.5), vec3(-0.03, 0.04, 0.02)],
];
/// The innermost fish keep this far from the middle, the rings end this far up the axis, and the boldest fish swim
/// this far outside the rest. All are in radii.
const HOLLOW_RADII: f32 = 0.38;
const POLE_RADII: f32 = 0.95;
const FRAY_RADII: f32 = 0.12;
/// A throng would have a smooth, hard skin. Its fine swells are this many times higher, and it frays this far.
const THRONG_SWELL: f32 = 3.2;
const THRONG_FRAY_RADII: f32 = 0.7;
/// It also parts into streams, one above another: this many to a radius, drawn together by this many radii.
const STREAMS_PER_RADIUS: f32 = 1.15;
const STREAM_PULL_RADII: f32 = 0.3;
/// Each fish tries every ring in about this time, so the ball keeps mixing.
const HEIGHT_PERIOD_STEPS: u32 = 8300;
const GIRTH_PERIOD_STEPS: u32 = 4700;
/// The middle turns more slowly than the rim.
const CORE_SPEED_SHARE: f32 = 0.4;
/// At the reference count, this share of the fish straggle, up to so many radii further out.
const STRAGGLER_SHARE: f32 = 0.035;
const STRAGGLE_RADII: f32 = 0.8;
/// One fish in this many, up to a few, circles so widely that it passes close to the viewer.
const FISH_PER_PASSER: f32 = 100.0;
const MOST_PASSERS: f32 = 10.0;
const PASSER_RADII: f32 = 2.5;

#[derive(Default)]
pub struct Ball {
    pub center: Vec2,
    drift_phases: f32x4,
    swell_phases: f32x4,
    /// Round which the ball turns, and the more upright one of the stragglers.
    axes: [Vec3; 2],
    /// From the ball's radii to px.
    radii: Vec3,
    /// 1 or -1.
    spin: f32,
}

impl Ball {
    pub fn new(rng: &mut Rng) -> Self {
        // The wander and the breath start from their middle, so that the first frame is as the page composed it.
        let mut middle = || if rng.bool() { 0.25 } else { 0.75 };
        Self {
            drift_phases: f32x4::from_array([middle(), middle(), middle(), middle() + 0.125]),
            swell_phases: f32x4::from_array([rng.f32(), rng.f32(), rng.f32(), rng.f32()]),
            spin: if rng.bool() { 1.0 } else { -1.0 },
            ..Self::default()
        }
    }

    pub fn wander(&mut self, tuning: &Tuning, seconds: f32) {
        for (phases, periods) in [(&mut self.drift_phases, DRIFT_PERIODS), (&mut self.swell_phases, SWELL_PERIODS)] {
            *phases += splat(seconds * tuning.mill_rate) / f32x4::from_array(periods);
            *phases -= phases.floor();
        }
        let [x, y, breath, lean] = swing(self.drift_phases).to_array();
        let clear = (0.5 * tuning.size).min(Vec2::splat(MARGIN_RADII * tuning.ball_radius));
        let margin = clear.with_x(clear.x.min(MARGIN_SHARE * tuning.size.x));
        let home = tuning.center.max(margin).min(tuning.size - margin);
        let room = (home.min(tuning.size - home) - clear).max(Vec2::ZERO);
        self.center = home + vec2(x, y) * room.min(WANDER_RADII * tuning.restlessness * tuning.ball_radius);

        let widening = WIDENING.copysign(tuning.size.x - tuning.size.y);
        self.radii = vec3(1.0 + widening, 1.0 - 0.5 * widening, 1.0 + 0.5 * widening)
            * tuning.ball_radius
            * (1.0 + BREATH * breath);
        // A flat ball turns in the plane of the screen.
        self.axes = [1.0, 0.25].map(|share| {
            let (toward_viewer, upright) = sin_cos(lerp(FRAC_PI_2, share * TIP_RADIANS, tuning.depth));
            let (aside, up) = sin_cos(share * LEAN_RADIANS * lean);
            vec3(aside * upright, -up * upright, toward_viewer)
        });
    }

    /// Streams slant with `side`, from -1 on the left to 1 on the right, and drift along the axis.
    #[inline(always)]
    fn pull_to_stream(&self, height: f32x4, side: f32x4) -> f32x4 {
        let turns = height * splat(STREAMS_PER_RADIUS) + side * splat(0.3) + splat(self.swell_phases.as_array()[1]);
        swing(turns) * splat(STREAM_PULL_RADII)
    }

    #[inline(always)]
    pub fn bearing(&self, fish: &FourFish, tuning: &Tuning, step: u32) -> Bearing {
        let scaled = |vector: Vec3x4, by: Vec3| Vec3x4 {
            x: vector.x * splat(by.x),
            y: vector.y * splat(by.y),
            z: vector.z * splat(by.z),
        };
        let offset = scaled(fish.position - Vec3x4::splat(self.center.extend(0.0)), self.radii.recip());
        let swell = |index: usize| {
            let [waves, push] = SWELLS[index];
            Vec3x4::splat(push) * swing(offset.dot(Vec3x4::splat(waves)) + splat(self.swell_phases.as_array()[index]))
        };
        let swells = swell(0) + swell(1) + (swell(2) + swell(3)) * splat(lerp(1.0, THRONG_SWELL, tuning.throng));
        let offset = offset - scaled(swells, vec3(1.0, 1.0, tuning.depth) * tuning.restlessness.min(1.5));

        let (mut ring, stray) = ring_of(fish, tuning, step);
        let axis = Vec3x4::splat(self.axes[0]).mix(Vec3x4::splat(self.axes[1]), stray & f32x4::ONE);
        let height = offset.dot(axis);
        let outward = offset - axis * height;
        let girth = outward.length();
        let outward = outward * (f32x4::ONE / girth);
        if tuning.throng > 0.0 {
            ring.height += self.pull_to_stream(ring.height, outward.x) * splat(tuning.throng * tuning.depth);
        }
        let pace = mix(splat(CORE_SPEED_SHARE), f32x4::ONE, girth.fast_min(splat(1.5)))
            + fish.habit(Habit::Pace, 0) * splat(0.15);
        Bearing {
            to_place: scaled(outward * (ring.girth - girth) + axis * (ring.height - height), self.radii),
            flow: axis.cross(outward) * (pace * splat(self.spin * tuning.cruise_speed)),
        }
    }
}

/// In ball radii, from the axis and along it.
struct Ring {
    girth: f32x4,
    height: f32x4,
}

/// Also a mask of the fish that keep outside the ball.
#[inline(always)]
fn ring_of(fish: &FourFish, tuning: &Tuning, step: u32) -> (Ring, f32x4) {
    let latitude = fish.habit(Habit::Height, step.wrapping_mul(u32::MAX / HEIGHT_PERIOD_STEPS)) * splat(POLE_RADII);
    let boldness = fish.habit(Habit::Girth, step.wrapping_mul(u32::MAX / GIRTH_PERIOD_STEPS));
    let (shyness, fray) = (splat(0.5) - boldness * splat(0.5), saturate(boldness * splat(5.0) - splat(4.0)));
    // Most crowd toward the outside, which leaves the core hollow. A flat ball fills it.
    let hollow = splat(HOLLOW_RADII * tuning.depth);
    let shell = mix(f32x4::ONE, hollow, shyness * shyness)
        + (fray * fray - splat(0.25)) * splat(lerp(FRAY_RADII, THRONG_FRAY_RADII, tuning.throng));

    let share = STRAGGLER_SHARE * tuning.crowding_scale;
    let straying = saturate((fish.habit(Habit::Straying, 0) - splat(1.0 - 2.0 * share)) * splat(0.5 / share));
    let passers = (tuning.count / FISH_PER_PASSER).min(MOST_PASSERS).floor();
    let passes = fish.id.simd_lt(splat(passers * tuning.depth));
    let girth = shell * (f32x4::ONE - latitude * latitude).sqrt() + straying * splat(STRAGGLE_RADII);
    let ring = Ring {
        girth: passes.select(splat(PASSER_RADII) + boldness * splat(0.15), girth),
        height: latitude * mix(shell, splat(1.3), straying) * splat(tuning.depth),
    };
    (ring, passes | straying.simd_gt(splat(0.3)))
}
