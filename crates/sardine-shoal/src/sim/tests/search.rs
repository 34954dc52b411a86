//! The neighbour search against references that compare every pair.

use super::*;
use crate::sim::course::jitter;
use crate::sim::neighbours::SIGHT_SQUARED;
use kit::Rng;

/// Fish anywhere within `spread` of the middle, heading anywhere at up to twice the cruising speed.
fn scattered(options: Options, spread: Vec3, rng: &mut Rng) -> Shoal {
    let mut shoal = Shoal::new(options, BOX, rng.u32(..));
    let speed = 1.15 * shoal.tuning.cruise_speed;
    shoal.school.fill(shoal.count(), &mut |id| {
        Fish::calm(id, (0.5 * BOX).extend(0.0) + jitter(rng) * spread, jitter(rng) * speed)
    });
    shoal.look_around();
    shoal
}

fn random_shoals() -> impl Iterator<Item = Shoal> {
    let mut rng = Rng::with_seed(7);
    // The last is scattered so far that the grid wraps several times.
    [1, 2, 7, 61, 500, 1999, 2000, 3001, 6000].into_iter().map(move |count| {
        let (separation, sight) = (10.0 + 12.0 * rng.f32(), 24.0 + 20.0 * rng.f32());
        let (alignment, cohesion) = (2.0 * rng.f32(), 2.0 * rng.f32());
        let spread = (Vec3::new(1.0, 0.6, 0.6) + 0.4 * jitter(&mut rng).abs()) * 11.0 * (count as f32).cbrt();
        let spread = spread * if count == 6000 { Vec3::new(6.0, 4.0, 0.1) } else { Vec3::ONE };
        let shoal =
            scattered(Options { separation, sight, alignment, cohesion, ..undisturbed(count) }, spread, &mut rng);
        assert_eq!(shoal.neighbours.capped, 0);
        shoal
    })
}

fn urge(shoal: &Shoal, index: usize) -> Vec3 {
    let urge = shoal.neighbours.senses[index / 4].urge;
    Vec3::from_array([urge.x, urge.y, urge.z].map(|axis| axis.as_array()[index % 4]))
}

/// The three rules in floating point, with no grid.
fn urge_by_brute_force(shoal: &Shoal, all: &[Fish], fish: &Fish) -> Vec3 {
    let tuning = &shoal.tuning;
    let (mut follow, mut push, mut seen) = (Vec3::ZERO, Vec3::ZERO, 0.0);
    for other in all {
        let offset = other.position() - fish.position();
        if offset.length() < tuning.sight {
            seen += 1.0;
            follow += (other.velocity() - fish.velocity()) * tuning.alignment + offset * tuning.cohesion;
            push -= offset
                * tuning.repulsion
                * (1.0 - offset.length_squared() / tuning.separation.powi(2)).max(0.0).powi(4);
        }
    }
    follow / seen + push
}

#[test]
fn the_grid_gives_exactly_the_forces_of_brute_force_in_fixed_point() {
    for shoal in random_shoals() {
        let (glimpses, scales) = (&shoal.neighbours.glimpses[..shoal.count()], shoal.neighbours.scales);
        for (index, fish) in glimpses.iter().enumerate() {
            let (mut lead, mut push, mut seen) = (Vec3::ZERO, Vec3::ZERO, 0.0);
            for other in glimpses {
                let away = difference(fish.position, other.position);
                if away.length_squared() < SIGHT_SQUARED.into() {
                    let overlap = (f32::from(scales.separation_squared) - away.length_squared()).max(0.0) as u32;
                    let overlap = (overlap * u32::from(scales.overlap_gain)) >> 8;
                    push += away * ((overlap.pow(2) >> 8).pow(2) >> 9) as f32;
                    lead += difference(other.lead, fish.lead);
                    seen += 1.0;
                }
            }
            let expected = lead * (scales.urge_per_lead / seen) + push * scales.urge_per_push;
            assert_eq!(urge(&shoal, index), expected);
        }
    }
}

fn difference(a: [i16; 3], b: [i16; 3]) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|axis| a[axis].wrapping_sub(b[axis]).into()))
}

#[test]
fn fixed_point_forces_are_close_to_floating_point_ones() {
    for shoal in random_shoals().skip(3) {
        let all = every_fish(&shoal);
        let (mut error, mut size) = (0.0, 0.0);
        for (index, fish) in all.iter().enumerate() {
            let expected = urge_by_brute_force(&shoal, &all, fish);
            error += urge(&shoal, index).distance_squared(expected);
            size += expected.length_squared();
        }
        let relative_error = (error / size).sqrt();
        println!("{} fish: forces differ by {:.1}% rms", all.len(), 100.0 * relative_error);
        assert!(relative_error < 0.1);
    }
}

#[test]
fn past_the_cap_the_sample_has_no_bias() {
    let mut shoal = scattered(undisturbed(2000), Vec3::splat(19.0), &mut Rng::with_seed(3));
    let all = every_fish(&shoal);
    let mut means = vec![Vec3::ZERO; all.len()];
    for _ in 0..400 {
        shoal.neighbours.survey(&shoal.school, &shoal.cells, &shoal.tuning, &mut shoal.rng);
        assert_eq!(shoal.neighbours.capped, all.len());
        means.iter_mut().enumerate().for_each(|(index, mean)| *mean += urge(&shoal, index) / 400.0);
    }
    let expected: Vec<Vec3> = all.iter().map(|fish| urge_by_brute_force(&shoal, &all, fish)).collect();
    let size: f32 = expected.iter().map(|urge| urge.length()).sum();
    let errors = || means.iter().zip(&expected).map(|(mean, expected)| *mean - *expected);
    let (error, drift) = (errors().map(Vec3::length).sum::<f32>() / size, errors().sum::<Vec3>().length() / size);
    println!("sampled forces differ by {:.1}%, with a net drift of {:.2}%", 100.0 * error, 100.0 * drift);
    assert!(error < 0.1 && drift < 0.01);
}

#[test]
fn a_shoal_squeezed_into_one_spot_reads_a_bounded_sample_and_spreads_again() {
    let mut shoal = scattered(undisturbed(20_000), Vec3::ZERO, &mut Rng::with_seed(3));
    assert_eq!(shoal.neighbours.capped, 20_000);
    run(&mut shoal, 2.5, &[]);
    assert!(radius_holding(&shoal, 0.95) > 100.0);
}

#[test]
fn a_ball_calm_or_struck_stays_under_the_cap() {
    for (count, seconds) in [(2000, 10), (20_000, 4), (100_000, 1)] {
        let mut shoal = Shoal::new(undisturbed(count), BOX, 1);
        let mut capped_share = |pointer: &dyn Fn(f32) -> Option<Pointer>, steps: u32| {
            let capped = (0..steps).map(|step| {
                shoal.step(pointer(step as f32 / steps as f32).as_slice());
                shoal.neighbours.capped
            });
            100.0 * capped.sum::<usize>() as f32 / (steps * count) as f32
        };
        let calm = capped_share(&|_| None, 60 * seconds);
        let struck = capped_share(&|progress| Some(parked(vec2(300.0 + 680.0 * progress, 360.0))), 60);
        println!("{count} fish: {calm:.2}% hit the cap when calm, {struck:.1}% during a strike");
        assert!(calm < 1.0 && struck < 1.0);
    }
}
