//! With a horizon, everything that the page gives and reads stays in the box's own coordinates.

use super::*;
use kit::Obstacle;

fn bay() -> Sea {
    sea_with(SCREEN, |options| options.horizon = 0.4)
}

#[test]
fn a_splash_lands_where_it_was_dropped_and_is_smaller_far_away() {
    let [far, near] = [vec2(200.0, 400.0), vec2(1100.0, 650.0)].map(|place| {
        let mut sea = bay();
        sea.tap(place);
        wait(&mut sea, 2.0 * STEP_SECONDS);
        let height = |point: &Vec2| sea.water().height_at(*point);
        let lowest = points(Vec2::ZERO, SCREEN).min_by(|a, b| height(a).total_cmp(&height(b))).unwrap();
        assert!(lowest.distance(place) < 5.0, "{lowest} for {place}");
        points(place - 60.0, place + 60.0).filter(|point| height(point) < height(&lowest) / 2.0).count()
    });
    assert!(near > 3 * far, "{near} and {far}");
}

#[test]
fn the_sky_has_no_water_to_stir_or_to_read() {
    let mut sea = bay();
    stroke(&mut sea, vec2(100.0, 200.0), vec2(1100.0, 270.0), 900.0);
    sea.tap(vec2(600.0, 100.0));
    wait(&mut sea, 0.1);
    assert_eq!(sea.energy(), 0.0);
    stroke(&mut sea, vec2(600.0, 700.0), vec2(640.0, 100.0), 600.0);
    assert!(sea.energy() > 0.05);
    assert_eq!(mean_square_slope(&sea, Vec2::ZERO, vec2(1280.0, 284.0)), 0.0);
}

#[test]
fn an_obstacle_keeps_its_place() {
    let (mut sea, center) =
        (sea_with(SCREEN, |options| (options.horizon, options.rain) = (0.4, 200.0)), vec2(250.0, 560.0));
    sea.set_obstacles(&[Obstacle { center, half_size: vec2(120.0, 80.0), corner_radius: 0.0 }]);
    wait(&mut sea, 2.0);
    let around = |middle: Vec2| mean_square_slope(&sea, middle - vec2(90.0, 50.0), middle + vec2(90.0, 50.0));
    assert!(around(center) < 0.05 * around(vec2(600.0, 560.0)));
}
