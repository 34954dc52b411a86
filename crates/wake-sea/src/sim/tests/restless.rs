use super::*;
use crate::sim::LEVEL_SLOPE;

fn steepest_outside_restless_area(sea: &Sea) -> f32 {
    let area = sea.restless_area();
    let is_outside = |point: &Vec2| (*point / SCREEN).cmplt(area.low).any() || (*point / SCREEN).cmpgt(area.high).any();
    points(Vec2::ZERO, SCREEN).filter(is_outside).map(|point| sea.water().slope_at(point).length()).fold(0.0, f32::max)
}

#[test]
fn the_water_outside_the_restless_area_is_level() {
    for (from, to) in [(vec2(500.0, 400.0), vec2(740.0, 330.0)), (vec2(30.0, 20.0), vec2(30.0, 200.0))] {
        let mut sea = sea();
        stroke(&mut sea, from, to, 800.0);
        for _ in 0..8 {
            let steepest = steepest_outside_restless_area(&sea);
            assert!(steepest < LEVEL_SLOPE, "{steepest}");
            wait(&mut sea, 0.25);
        }
    }
}

#[test]
fn a_tap_makes_under_half_of_a_screen_restless() {
    let mut sea = sea();
    sea.tap(SCREEN / 2.0);
    for _ in 0..4 {
        wait(&mut sea, 0.3);
        let area = sea.restless_area();
        assert!((0.001..0.5).contains(&(area.high - area.low).element_product()));
    }
    wait(&mut sea, 1.0);
    assert!(sea.restless_area().is_empty());
}
