//! One step of one letter. `shaders/step.glsl` is the same law for the GPU, and a browser test holds the two together.

use super::forces::{Body, Forces, WaveShape};
use super::spring::{Motion, Springs};
use crate::constants::*;
use crate::options::Mode;
use bytemuck::cast;
use kit::math::sin_cos;
use kit::math::splat;
use kit::{STEP_SECONDS, Vec2};
use std::f32::consts::PI;
use wide::f32x4;

/// Kept out of line, so that the law is in the wasm once.
#[inline(never)]
pub fn step(letter: &mut Motion, home: Vec2, mass: f32, forces: &Forces, springs: &Springs) {
    match forces.mode {
        Mode::Dots => ease(letter, home, forces),
        _ => swing(letter, home, mass, forces, springs),
    }
}

/// Kicks a letter with the pointers and waves, then lets its springs act.
#[inline(always)]
pub fn swing(letter: &mut Motion, home: Vec2, mass: f32, forces: &Forces, springs: &Springs) {
    let position = home + Vec2::from(letter.offset);
    let mut push = wave_push(home, forces);
    // Light letters turn one way in a wave, and heavy ones the other.
    let mut torque = push.x * WAVE_TORQUE * (mass - 0.9) * 3.0;
    let mut decoding_seconds = (letter.decoding_seconds - STEP_SECONDS).max(0.0);
    for body in &forces.bodies {
        let Some((middle, half_stretch_px)) = stretch_in_reach(body, position, forces.reach_px) else { continue };
        let velocity = Vec2::from(body.velocity);
        let bow = BOW_PUSH * body.presence + BOW_GAIN * velocity.length();
        let exposure = half_stretch_px / body.length_px.min(FLICK_PX);
        // Two samples of the stretch are enough for letters all along a fast stroke to feel the same.
        for side in [-0.5, 0.5] {
            let away = middle + Vec2::from(body.heading) * (side * half_stretch_px);
            let closeness = 1.0 - away.length_squared() / (forces.reach_px * forces.reach_px);
            let (weight, outward) = (closeness * closeness * exposure, soft_direction(away));
            push += (outward * bow + velocity * WAKE_GAIN) * weight;
            torque += velocity.perp_dot(outward) * TORQUE_GAIN * weight;
        }
        if forces.mode == Mode::Waves && middle.length() < forces.reach_px * DECODE_REACH * body.presence {
            decoding_seconds = DECODE_SECONDS;
        }
    }
    if letter.swing_px == 0.0 && push == Vec2::ZERO {
        letter.decoding_seconds = decoding_seconds;
        return;
    }
    let [place, rate]: [f32x4; 2] = cast(*letter);
    let rate = rate + f32x4::from_array([push.x, push.y, torque, 0.0]) * splat(forces.strength * STEP_SECONDS / mass);
    let next_place = springs.place_from_place * place + springs.place_from_rate * rate;
    let next_rate = springs.rate_from_place * place + springs.rate_from_rate * rate;
    let strain = push * (forces.strength * STRAIN_PX);
    let swing_px = (springs.squared_swings([next_place, next_rate]).reduce_add() + strain.length_squared()).sqrt();
    *letter = if swing_px < REST_PX { Motion::default() } else { Motion { swing_px, ..cast([next_place, next_rate]) } };
    letter.decoding_seconds = decoding_seconds;
}

/// Eases a weightless dot toward the place where the pointers and waves want it.
#[inline(always)]
pub fn ease(dot: &mut Motion, home: Vec2, forces: &Forces) {
    let mut aside = Vec2::ZERO;
    for body in &forces.bodies {
        let away = home - Vec2::from(body.from) - Vec2::from(body.heading) * body.length_px;
        aside += soft_direction(away) * (1.0 - away.length() / forces.reach_px).max(0.0);
    }
    let target = (aside / aside.length().max(1.0) * DOT_PUSH_PX + wave_push(home, forces)) * forces.strength;
    let gap = (target - Vec2::from(dot.offset)) * (1.0 - DOT_EASING);
    let gap = if gap.length() < REST_PX { Vec2::ZERO } else { gap };
    let offset = target - gap;
    let velocity = gap * (DOT_EASING / STEP_SECONDS);
    *dot = Motion {
        offset: offset.into(),
        swing_px: offset.length() * DOT_EMPHASIS,
        velocity: velocity.into(),
        ..Motion::default()
    };
}

/// Waves act on homes, not on where the letters have got to, so overlapping waves add exactly.
#[inline(always)]
fn wave_push(home: Vec2, forces: &Forces) -> Vec2 {
    let WaveShape { width_px, lobes, balance, .. } = forces.wave_shape;
    let mut push = Vec2::ZERO;
    for wave in &forces.waves {
        let away = home - Vec2::from(wave.center);
        let phase = (wave.front_px - away.length()) / width_px * PI;
        if phase > 0.0 && phase < PI {
            push += soft_direction(away) * (wave.push * (sin_cos(lobes * phase).0 - balance * sin_cos(2.0 * phase).0));
        }
    }
    push
}

/// The part of a stroke that comes within reach of a point: the way from its middle to the point, and half its length.
#[inline(always)]
fn stretch_in_reach(body: &Body, point: Vec2, reach_px: f32) -> Option<(Vec2, f32)> {
    let (away, heading) = (point - Vec2::from(body.from), Vec2::from(body.heading));
    let (along, across) = (away.dot(heading), away.perp_dot(heading));
    if across.abs() >= reach_px {
        return None;
    }
    let half_chord = (reach_px * reach_px - across * across).sqrt();
    let (start, end) = ((along - half_chord).max(0.0), (along + half_chord).min(body.length_px));
    (end > start).then(|| (away - heading * ((start + end) / 2.0), (end - start) / 2.0))
}

#[inline(always)]
fn soft_direction(away: Vec2) -> Vec2 {
    away / (away.length_squared() + CORE_PX * CORE_PX).sqrt()
}
