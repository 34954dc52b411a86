//! The light on the bed.

use super::*;
use crate::sim::caustics::LEVEL_BYTE;

/// For each cell: the light, where level water gives 1, and the height above it.
fn bed(sea: &mut Sea) -> Vec<(f32, f32)> {
    sea.focus_sunlight(0.0);
    let grid = *sea.water().waves.grid();
    let height = |index: usize| sea.water().height_at(grid.center_of(index % grid.columns(), index / grid.columns()));
    sea.sunlight().iter().enumerate().map(|(index, &byte)| (f32::from(byte) / LEVEL_BYTE, height(index))).collect()
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    (sum / count) as f32
}

#[test]
fn light_is_conserved_and_gathers_under_crests() {
    for (size, swell) in [(SCREEN, 0.3), (SCREEN, 1.0), (SCREEN, 3.0), (vec2(375.0, 700.0), 1.0)] {
        let mut sea = sea_with(size, |options| (options.swell, options.caustics) = (swell, 1.0));
        wait(&mut sea, 5.0);
        let calm = bed(&mut sea);
        let under = |sign: f32| mean(calm.iter().filter(|cell| cell.1 * sign > 0.0).map(|cell| cell.0));
        assert!(under(1.0) > 1.1 && under(-1.0) < 0.9, "{} and {}", under(1.0), under(-1.0));
        stroke(&mut sea, 0.1 * size, 0.8 * size, 900.0);
        for light in [calm, bed(&mut sea)].map(|bed| mean(bed.iter().map(|cell| cell.0))) {
            assert!((light - 1.0).abs() < 0.05, "{light} under a swell of {swell}");
        }
    }
}

#[test]
fn a_wake_throws_its_own_light_and_glass_costs_nothing() {
    let (mut sunny, mut plain) = (sea_with(SCREEN, |options| options.caustics = 1.0), sea());
    assert!(bed(&mut sunny).is_empty() && sunny.is_at_rest());
    for sea in [&mut sunny, &mut plain] {
        stroke(sea, vec2(200.0, 360.0), vec2(800.0, 360.0), 600.0);
    }
    let bright: Vec<_> = bed(&mut sunny).into_iter().filter(|cell| cell.0 > 2.0).collect();
    assert!(bright.len() > 200 && mean(bright.iter().map(|cell| cell.1)) > 0.0, "{}", bright.len());
    assert!(bed(&mut plain).is_empty());
}
