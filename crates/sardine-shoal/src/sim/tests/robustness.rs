//! Any input, for any time.

use super::shapes::shape_of;
use super::*;
use crate::sim::course::jitter;
use crate::sim::swim::OUT_OF_BOX_RADII;
use crate::sim::tuning::DASH_OVER_CRUISE;
use kit::{Obstacle, Rng};

fn any_size(rng: &mut Rng) -> Vec2 {
    let mut side = |most: f32| [1.0, most, 1.0 + most * rng.f32().powi(3)][rng.usize(..3)];
    vec2(side(7680.0), side(4320.0))
}

fn any_point(size: Vec2, rng: &mut Rng) -> Vec2 {
    if rng.u8(..8) == 0 { jitter(rng).truncate() * 100_000.0 } else { (0.5 + 0.6 * jitter(rng).truncate()) * size }
}

fn any_obstacles(size: Vec2, rng: &mut Rng) -> Vec<Obstacle> {
    let obstacle = |rng: &mut Rng| {
        let half_size = any_point(size, rng).abs() * rng.f32().powi(2);
        Obstacle { center: any_point(size, rng), half_size, corner_radius: half_size.min_element() * rng.f32() }
    };
    (0..rng.u8(..6)).map(|_| obstacle(rng)).collect()
}

fn any_options(most_fish: u32, rng: &mut Rng) -> Options {
    let options = Options::arbitrary(rng);
    Options { count: options.count.min(rng.u32(1..=most_fish)), ..options }
}

/// Does one thing that a page or a visitor might, then steps.
fn meddle(shoal: &mut Shoal, most_fish: u32, steps: u32, rng: &mut Rng) {
    let size = shoal.tuning.size;
    match rng.u8(..10) {
        0 | 1 => shoal.configure(any_options(most_fish, rng)),
        2 => shoal.resize(any_size(rng)),
        3 => shoal.set_obstacles(&any_obstacles(size, rng)),
        4 => shoal.set_shape(rng.bool().then(|| shape_of(&["#.#", "###"]))),
        5 => shoal.startle(any_point(size, rng)),
        _ => {}
    }
    let pointers: Vec<_> =
        (0..rng.u8(..3)).map(|_| Pointer::sweeping(any_point(size, rng), any_point(size, rng))).collect();
    for _ in 0..steps {
        shoal.step(&pointers);
    }

    let tuning = &shoal.tuning;
    let reach = 0.5 * tuning.size + OUT_OF_BOX_RADII * tuning.ball_radius + 0.01;
    let fastest =
        DASH_OVER_CRUISE.max(if shoal.has_shape() { tuning.size.length() / tuning.cruise_speed } else { 0.0 });
    for fish in every_fish(shoal) {
        assert!((fish.position().truncate() - 0.5 * tuning.size).abs().cmple(reach).all(), "{:?}", shoal.options);
        let speed = fish.velocity().length() / tuning.cruise_speed;
        assert!(fish.position().z.is_finite() && speed > 0.1 && speed < 1.001 * fastest, "{speed} {:?}", shoal.options);
    }
    assert!(shoal.fish().iter().flat_map(|fish| fish.flash().to_array()).all(|flash| (0.0..=1.0).contains(&flash)));
    assert!(shoal.mean_alarm.is_finite() && shoal.fish_length().is_finite());
}

#[test]
fn arbitrary_input_gives_finite_fish_near_the_box() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let most_fish = if seed % 50 == 0 { 50_000 } else { 600 };
        let mut shoal = Shoal::new(any_options(most_fish, &mut rng), any_size(&mut rng), rng.u32(..));
        (0..16).for_each(|_| meddle(&mut shoal, most_fish, 3, &mut rng));
    }
}

#[test]
fn an_hour_of_random_input_leaves_it_sound() {
    let mut rng = Rng::with_seed(1);
    let mut shoal = Shoal::new(undisturbed(24), vec2(320.0, 200.0), 1);
    (0..3600).for_each(|_| meddle(&mut shoal, 24, 60, &mut rng));
}

#[test]
fn the_same_seed_and_input_give_the_same_fish() {
    let play = |shoal: &mut Shoal| {
        run(shoal, 1.0, &[parked(vec2(600.0, 300.0))]);
        shoal.startle(0.5 * BOX);
        run(shoal, 6.0, &[]);
        by_id(shoal)
    };
    let new = |seed| Shoal::new(Options { count: 301, ..Options::defaults() }, BOX, seed);
    let mut shoal = new(5);
    let first = play(&mut shoal);
    shoal.reset(5);
    assert_eq!(play(&mut shoal), first);
    assert_ne!(play(&mut new(6)), first);
}
