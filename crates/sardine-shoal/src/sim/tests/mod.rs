//! What the shoal must do. Run with `--nocapture` to see the figures.

mod behaviour;
mod page;
mod robustness;
mod search;
mod shapes;
mod volume;

use super::Shoal;
use super::school::Fish;
use crate::options::{Options, Predator};
use glam::Vec3;
use kit::table::Options as _;
use kit::{Pointer, STEP_SECONDS, Vec2, vec2};

const BOX: Vec2 = vec2(1280.0, 720.0);

/// The defaults, with no unseen predator.
fn undisturbed(count: u32) -> Options {
    Options { count, predator: Predator::None, ..Options::defaults() }
}

/// A shoal that has swum for long enough to forget its first frame.
fn settled(count: u32, seed: u32) -> Shoal {
    let mut shoal = Shoal::new(undisturbed(count), BOX, seed);
    run(&mut shoal, 4.0, &[]);
    shoal
}

fn run(shoal: &mut Shoal, seconds: f32, pointers: &[Pointer]) {
    for _ in 0..(seconds / STEP_SECONDS).round() as u32 {
        shoal.step(pointers);
    }
}

fn parked(position: Vec2) -> Pointer {
    Pointer::sweeping(position, position)
}

fn every_fish(shoal: &Shoal) -> Vec<Fish> {
    (0..shoal.count()).map(|index| shoal.school.fish(index)).collect()
}

fn by_id(shoal: &Shoal) -> Vec<(Vec3, Vec3)> {
    let mut fish = every_fish(shoal);
    fish.sort_by_key(Fish::id);
    fish.iter().map(|fish| (fish.position(), fish.velocity())).collect()
}

/// On the screen.
fn positions(shoal: &Shoal) -> Vec<Vec2> {
    every_fish(shoal).iter().map(|fish| fish.position().truncate()).collect()
}

fn centroid(shoal: &Shoal) -> Vec2 {
    positions(shoal).iter().sum::<Vec2>() / shoal.count() as f32
}

fn share(shoal: &Shoal, is_counted: impl Fn(Vec2) -> bool) -> f32 {
    positions(shoal).into_iter().filter(|position| is_counted(*position)).count() as f32 / shoal.count() as f32
}

/// The radius round the centroid that holds a share of the fish.
fn radius_holding(shoal: &Shoal, share: f32) -> f32 {
    let center = centroid(shoal);
    let mut distances: Vec<f32> = positions(shoal).iter().map(|position| position.distance(center)).collect();
    distances.sort_by(f32::total_cmp);
    distances[(share * shoal.count() as f32) as usize]
}
