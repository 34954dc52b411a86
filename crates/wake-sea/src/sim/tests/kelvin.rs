//! The wake against Kelvin's theory, at a fixed `wave-speed`.

use super::*;
use std::f32::consts::TAU;

const BOW: Vec2 = vec2(1180.0, 360.0);
const WAVE_SPEED: f32 = 400.0;
const GRAVITY: f32 = TAU * WAVE_SPEED * WAVE_SPEED / 100.0;
/// What `hull-size="1.5"` gives on this screen.
const RADIUS_PX: f32 = 7.8;

fn speed_at(froude: f32) -> f32 {
    froude * (GRAVITY * TAU * RADIUS_PX).sqrt()
}

fn wake_at(froude: f32) -> Sea {
    let mut sea = sea_with(SCREEN, |options| {
        (options.wave_speed, options.hull_size, options.fade) = (Some(WAVE_SPEED), 1.5, 30.0);
    });
    let (step, steps) = (speed_at(froude) * STEP_SECONDS, (1100.0 / speed_at(froude) / STEP_SECONDS).floor());
    stroke(&mut sea, BOW - vec2(step * steps, 0.0), BOW, speed_at(froude));
    sea
}

/// The heights along a ray from the bow, from 200 to 450 px astern, where the wake is steady.
fn ray(sea: &Sea, degrees: f32) -> impl Iterator<Item = f32> {
    let astern = -Vec2::from_angle(degrees.to_radians());
    (200..450).map(move |px| sea.water().height_at(BOW + astern * px as f32))
}

fn half_degrees() -> impl Iterator<Item = f32> {
    (0..100).map(|half| half as f32 / 2.0)
}

fn angle_of_tallest_waves(sea: &Sea) -> f32 {
    // A wake spreads, so its heights fall as the square root of the distance.
    let tallest = |degrees| {
        ray(sea, degrees).zip(200..).map(|(height, px)| height.abs() * (px as f32).sqrt()).fold(0.0, f32::max)
    };
    half_degrees().max_by(|a, b| tallest(*a).total_cmp(&tallest(*b))).unwrap()
}

fn energy_beyond(sea: &Sea, degrees: f32) -> f32 {
    half_degrees().filter(|at| *at >= degrees).flat_map(|at| ray(sea, at)).map(|height| height * height).sum()
}

fn wavelength_on_the_track(sea: &Sea) -> f32 {
    let height = |astern: i32| sea.water().height_at(BOW - vec2(astern as f32, 0.0));
    let rises: Vec<i32> = (100..450).filter(|astern| height(*astern) < 0.0 && height(astern + 1) >= 0.0).collect();
    (rises[rises.len() - 1] - rises[0]) as f32 / (rises.len() - 1) as f32
}

#[test]
fn a_slow_hull_leaves_kelvins_wake() {
    for froude in [0.3, 0.4, 0.5] {
        let sea = wake_at(froude);
        let degrees = angle_of_tallest_waves(&sea);
        let outside = energy_beyond(&sea, 24.0) / energy_beyond(&sea, 0.0);
        let ratio = wavelength_on_the_track(&sea) / (TAU * speed_at(froude).powi(2) / GRAVITY);
        println!("Froude {froude}: tallest at {degrees}°, {outside} beyond 24°, wavelength {ratio} of theory");
        assert!((15.0..=20.0).contains(&degrees) && outside < 0.03 && (ratio - 1.0).abs() < 0.05);
    }
}

#[test]
fn a_fast_hull_leaves_a_narrower_v() {
    let degrees = angle_of_tallest_waves(&wake_at(2.0));
    println!("Froude 2: tallest at {degrees}°");
    assert!((3.0..9.0).contains(&degrees));
}
