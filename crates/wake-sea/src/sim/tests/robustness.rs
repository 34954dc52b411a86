use super::*;
use kit::{Obstacle, Rng};

fn any_size(rng: &mut Rng) -> Vec2 {
    let mut side = |longest: f32| [1.0, longest, 1.0 + rng.f32() * longest, 1.0 + rng.f32() * 400.0][rng.usize(..4)];
    vec2(side(7680.0), side(4320.0))
}

fn any_point(rng: &mut Rng, size: Vec2) -> Vec2 {
    let share = vec2(rng.f32(), rng.f32());
    if rng.u8(..6) == 0 { (share - 0.5) * 200_000.0 } else { share * size }
}

fn any_obstacles(rng: &mut Rng, size: Vec2) -> Vec<Obstacle> {
    let count = rng.usize(..4);
    let obstacle = |_| {
        let half_size = any_point(rng, size).abs() / 4.0;
        Obstacle { center: any_point(rng, size), half_size, corner_radius: rng.f32() * half_size.min_element() }
    };
    (0..count).map(obstacle).collect()
}

fn assert_finite(sea: &mut Sea, point: Vec2) {
    sea.raise_heights(STEP_SECONDS / 2.0);
    let (offset, tilt_radians) = crate::sim::buoy::ride(&sea.water(), point, point.abs() / 8.0);
    assert!((0.0..=1.0).contains(&sea.energy()));
    assert!(sea.water().height_at(point).is_finite() && sea.water().slope_at(point).is_finite());
    assert!(offset.length() < 14.0 && tilt_radians.iter().all(|tilt| tilt.abs() <= 0.25));
}

#[test]
fn any_options_sizes_and_input_give_finite_water() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let mut size = any_size(rng);
        let mut sea = Sea::with_options(Options::arbitrary(rng), view(size), seed as u32);
        let mut pointers: Vec<Pointer> =
            (0..rng.i32(1..4)).map(|id| Pointer { id, ..Pointer::sweeping(size / 2.0, size / 2.0) }).collect();
        for _ in 0..16 {
            match rng.u8(..10) {
                0 => sea.set_options(Options::arbitrary(rng)),
                1 => {
                    size = any_size(rng);
                    sea.resize(view(size));
                }
                2 => sea.set_obstacles(&any_obstacles(rng, size)),
                3 => sea.tap(any_point(rng, size)),
                _ => {}
            }
            for pointer in &mut pointers {
                *pointer = Pointer { id: pointer.id, ..Pointer::sweeping(pointer.to, any_point(rng, size)) };
            }
            sea.step(&pointers);
            assert_finite(&mut sea, any_point(rng, size));
        }
    }
}

#[test]
fn an_hour_of_stirring_stays_bounded_and_then_settles() {
    let (size, rng) = (vec2(240.0, 60.0), &mut Rng::with_seed(3));
    let mut sea = sea_with(size, |options| (options.resolution, options.fade) = (Some(64.0), 30.0));
    let (mut place, mut run) = (size / 2.0, Vec2::ZERO);
    for second in 0..3600 {
        if second % 60 == 0 {
            sea.set_obstacles(&any_obstacles(rng, size));
        }
        for _ in 0..60 {
            run = run * 0.9 + (any_point(rng, size).clamp(Vec2::ZERO, size) - place) * 0.01;
            sea.step(&[Pointer::sweeping(place, place + run)]);
            place += run;
        }
        assert_finite(&mut sea, place);
        assert!(sea.water().waves.mean_square_slope() < 4.0);
    }
    wait(&mut sea, 31.0);
    assert!(sea.is_at_rest());
}
