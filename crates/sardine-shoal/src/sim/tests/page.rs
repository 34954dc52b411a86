//! Obstacles.

use super::*;
use kit::Obstacle;

const HEADLINE: Obstacle = Obstacle { center: vec2(640.0, 360.0), half_size: vec2(320.0, 52.0), corner_radius: 12.0 };

/// The share of the fish in the largest group that is linked by sight.
fn largest_group(shoal: &Shoal) -> f32 {
    let (mut left, mut largest) = (positions(shoal), 0);
    while let Some(first) = left.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&member) = group.get(next) {
            group.extend(left.extract_if(.., |other| other.distance(member) < shoal.tuning.sight));
            next += 1;
        }
        largest = largest.max(group.len());
    }
    largest as f32 / shoal.count() as f32
}

#[test]
fn no_fish_rests_under_an_obstacle_even_when_chased_at_it() {
    let mut shoal = Shoal::new(undisturbed(2000), BOX, 1);
    shoal.set_obstacles(&[HEADLINE]);
    let inside = |shoal: &Shoal| share(shoal, |position| HEADLINE.distance(position) < 0.0);
    let (mut calm, mut chased) = (inside(&shoal), 0f32);
    for _ in 0..600 {
        shoal.step(&[]);
        calm = calm.max(inside(&shoal));
    }
    for step in 0..300 {
        shoal.step(&[parked(vec2(200.0 + 3.0 * step as f32, 220.0))]);
        chased = chased.max(inside(&shoal));
    }
    println!("most fish inside the obstacle: {:.2}% calm, {:.2}% chased", 100.0 * calm, 100.0 * chased);
    assert!(calm == 0.0 && chased < 0.01);
}

#[test]
fn an_obstacle_dropped_on_the_ball_sinks_the_fish_until_they_have_swum_out() {
    for seed in 1..4 {
        let mut shoal = settled(2000, seed);
        shoal.set_obstacles(&[HEADLINE]);
        run(&mut shoal, 0.5, &[]);
        assert_eq!(showing_under(&shoal, &HEADLINE), 0);
        run(&mut shoal, 3.0, &[]);
        assert_eq!(share(&shoal, |position| HEADLINE.distance(position) < 0.0), 0.0);
        let joined = (0..12).find(|_| {
            run(&mut shoal, 1.0, &[]);
            largest_group(&shoal) > 0.95
        });
        assert!(joined.is_some(), "all but the stragglers join round it");
        shoal.set_obstacles(&[]);
        run(&mut shoal, 8.0, &[]);
        assert!(largest_group(&shoal) > 0.95 && radius_holding(&shoal, 0.95) < 320.0);
    }
}

#[test]
fn fish_keep_out_of_a_shallow_banner_and_pass_behind_a_deep_one() {
    for (height, is_left) in [(190.0, true), (400.0, false)] {
        let half_size = vec2(640.0, 0.5 * height);
        let banner = Obstacle { center: half_size, half_size, corner_radius: 0.0 };
        let mut shoal = Shoal::new(Options { restlessness: 0.0, ..undisturbed(2000) }, BOX, 1);
        run(&mut shoal, 1.0, &[]);
        shoal.set_obstacles(&[banner]);
        run(&mut shoal, 0.5, &[]);
        assert_eq!(showing_under(&shoal, &banner), 0);
        run(&mut shoal, 3.0, &[]);
        assert_eq!(share(&shoal, |position| position.y > height) == 1.0, is_left);
    }
}

/// How many fish are within an outline and have not dived.
fn showing_under(shoal: &Shoal, obstacle: &Obstacle) -> usize {
    let shows = |(index, position): &(usize, Vec2)| {
        obstacle.distance(*position) < 0.0 && shoal.fish()[index / 4].dive.as_array()[index % 4] < 0.5
    };
    positions(shoal).into_iter().enumerate().filter(shows).count()
}

/// The most fish in any square of 24 px on the screen.
fn peak_density(shoal: &Shoal) -> usize {
    let mut squares = std::collections::HashMap::new();
    positions(shoal)
        .iter()
        .for_each(|position| *squares.entry((*position / 24.0).floor().as_ivec2()).or_default() += 1);
    squares.into_values().max().unwrap()
}

#[test]
fn scrolling_text_never_packs_the_fish_and_they_pass_behind_it() {
    let phone = vec2(375.0, 667.0);
    for (size, half_size) in
        [(phone, vec2(187.5, 60.0)), (phone, vec2(170.0, 400.0)), (phone, vec2(110.0, 30.0)), (BOX, vec2(320.0, 90.0))]
    {
        for px_per_second in [15.0, 60.0, 400.0, 4000.0] {
            let mut shoal = Shoal::new(undisturbed(2000), size, 1);
            let peaks = (0..40).map(|_| {
                run(&mut shoal, 0.1, &[]);
                peak_density(&shoal)
            });
            let (calm, mut worst, mut most_showing) = (peaks.sum::<usize>() as f32 / 40.0, 0, 0);
            let mut text = Obstacle { center: vec2(0.5 * size.x, size.y + half_size.y), half_size, corner_radius: 0.0 };
            for step in 0.. {
                text.center.y -= px_per_second * STEP_SECONDS;
                shoal.set_obstacles(&[text]);
                shoal.step(&[]);
                if step % 4 == 0 {
                    (worst, most_showing) =
                        (worst.max(peak_density(&shoal)), most_showing.max(showing_under(&shoal, &text)));
                }
                if text.center.y < 0.2 * size.y {
                    break;
                }
            }
            let packing = worst as f32 / calm;
            println!(
                "{half_size} in {size} at {px_per_second} px/s: {packing:.2} times as dense, {most_showing} showing under it"
            );
            assert!(packing < 3.0 && (px_per_second > 400.0 || most_showing < 20));
        }
    }
}
