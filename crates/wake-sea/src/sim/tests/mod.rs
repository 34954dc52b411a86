//! The deep water's physics, driven through the scene with no surface attached.

mod behaviour;
mod caustics;
mod horizon;
mod kelvin;
mod restless;
mod robustness;
mod swell;
mod transform;

use crate::options::Options;
use crate::scene::Sea;
use host::{Scene, View};
use kit::table::Options as _;
use kit::{Pointer, STEP_SECONDS, Vec2, vec2};

const SCREEN: Vec2 = vec2(1280.0, 720.0);

fn view(size: Vec2) -> View {
    View { size, pixels: [size.x as u32, size.y as u32] }
}

fn sea_with(size: Vec2, change: impl FnOnce(&mut Options)) -> Sea {
    let mut options = Options::defaults();
    change(&mut options);
    Sea::with_options(options, view(size), 1)
}

fn sea() -> Sea {
    sea_with(SCREEN, |_| {})
}

fn stroke(sea: &mut Sea, from: Vec2, to: Vec2, px_per_second: f32) {
    let steps = (from.distance(to) / px_per_second / STEP_SECONDS).round();
    let place = |step: u32| from.lerp(to, step as f32 / steps);
    (0..steps as u32).for_each(|step| sea.step(&[Pointer::sweeping(place(step), place(step + 1))]));
    sea.raise_heights(0.0);
}

fn wait(sea: &mut Sea, seconds: f32) {
    (0..(seconds / STEP_SECONDS).round() as u32).for_each(|_| sea.step(&[]));
    sea.raise_heights(0.0);
}

/// The points of a rectangle, about two pixels apart.
fn points(min: Vec2, max: Vec2) -> impl Iterator<Item = Vec2> {
    let counts = ((max - min) / 2.0).as_uvec2() + 1;
    (0..counts.x * counts.y).map(move |index| min + 2.0 * vec2((index % counts.x) as f32, (index / counts.x) as f32))
}

fn mean_square_slope(sea: &Sea, min: Vec2, max: Vec2) -> f32 {
    let sum: f32 = points(min, max).map(|point| sea.water().slope_at(point).length_squared()).sum();
    sum / points(min, max).count() as f32
}
