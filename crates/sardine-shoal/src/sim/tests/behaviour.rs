//! The ball, the hole, the wave and the predator.

use super::*;
use crate::options::Source;
use kit::PointerSource;

#[test]
fn a_calm_minute_keeps_a_filled_ball_that_mills_and_breathes() {
    for (count, size) in
        [(2000, BOX), (200, BOX), (2000, vec2(300.0, 200.0)), (1000, vec2(375.0, 667.0)), (1000, vec2(3840.0, 2160.0))]
    {
        let mut shoal = Shoal::new(undisturbed(count), size, count);
        let (mut smallest, mut largest, mut milling) = (f32::MAX, 0f32, 0.0);
        for second in 0..60 {
            // It leaves out the stragglers.
            let (center, radius) = (centroid(&shoal), radius_holding(&shoal, 0.9));
            let context = format!("{count} fish in {size} after {second} s");
            (smallest, largest) = (smallest.min(radius), largest.max(radius));
            assert!(
                share(&shoal, |position| position.cmpgt(Vec2::ZERO).all() && position.cmplt(size).all()) >= 0.95,
                "{context}"
            );
            // An even disc has a quarter of its fish within half its radius. A ring has none, and a streak half.
            let core = share(&shoal, |position| position.distance(center) < 0.5 * radius);
            assert!((0.15..0.48).contains(&core), "{context}: {core} in the core");
            assert!(shoal.energy() < 0.03, "{context}");
            let turning =
                |fish: &Fish| (fish.position() - center.extend(0.0)).normalize().cross(fish.velocity().normalize());
            milling += every_fish(&shoal).iter().map(turning).sum::<Vec3>().length() / (60 * count) as f32;
            run(&mut shoal, 1.0, &[]);
        }
        println!("{count} fish in {size}: 90% within {smallest:.0} to {largest:.0} px, milling {milling:.2}");
        assert!(largest < 0.5 * size.min_element() && largest > 1.05 * smallest && milling > 0.6);
    }
}

#[test]
fn neighbours_keep_changing_so_it_is_no_lattice() {
    let mut shoal = settled(2000, 1);
    let before = by_id(&shoal);
    run(&mut shoal, 5.0, &[]);
    let after = by_id(&shoal);
    let pairs = (0..2000).flat_map(|a| (0..a).map(move |b| (a, b)));
    let close: Vec<_> = pairs.filter(|&(a, b)| before[a].0.distance(before[b].0) < 24.0).collect();
    let still_close = close.iter().filter(|&&(a, b)| after[a].0.distance(after[b].0) < 24.0).count();
    println!("{still_close} of {} close pairs are still close five seconds later", close.len());
    assert!(still_close * 4 < close.len());
}

#[test]
fn a_parked_predator_clears_a_hole_that_closes_when_it_leaves() {
    for (count, seed) in [(2000, 1), (2000, 2), (2000, 3), (2000, 4), (8000, 5)] {
        let mut shoal = settled(count, seed);
        let spot = centroid(&shoal) + vec2(20.0, -10.0) * (seed - 1) as f32;
        let near = |shoal: &Shoal| share(shoal, |position| position.distance(spot) < 60.0);
        // The ball's eye wanders, so the hole is compared with the same place in a shoal that was left alone.
        let mut twin = settled(count, seed);
        run(&mut twin, 1.0, &[]);
        run(&mut shoal, 1.0, &[parked(spot)]);
        assert_eq!(near(&shoal), 0.0);
        let refilled = (1..=180).find(|_| {
            shoal.step(&[]);
            twin.step(&[]);
            near(&shoal) > 0.6 * near(&twin)
        });
        let steps = refilled.expect("the hole closes within three seconds");
        println!("{count} fish: the hole closes in {:.2} s", steps as f32 * STEP_SECONDS);
    }
}

#[test]
fn each_finger_opens_its_own_hole() {
    let mut shoal = settled(2000, 1);
    let spots = [-120.0, 120.0].map(|x| centroid(&shoal) + vec2(x, 0.0));
    run(&mut shoal, 1.0, &spots.map(parked));
    assert_eq!(share(&shoal, |position| spots.iter().any(|spot| position.distance(*spot) < 50.0)), 0.0);
}

#[test]
fn the_flash_peaks_later_further_from_a_strike() {
    for (count, seed) in [(2000, 1), (2000, 2), (8000, 3)] {
        let mut shoal = settled(count, seed);
        let spot = centroid(&shoal) - vec2(190.0, 0.0);
        // For rings 60 px wide, from 60 px out. The last three lie beyond the fear radius.
        let mut peaks = [(0f32, 0); 5];
        for step in 0..90 {
            shoal.step((step < 12).then_some(parked(spot)).as_slice());
            let mut rings = [(0.0, 0.0); 5];
            for (index, position) in positions(&shoal).iter().enumerate() {
                if let Some((flash, fish)) = rings.get_mut(((position.distance(spot) / 60.0) as usize).wrapping_sub(1))
                {
                    *flash += shoal.fish()[index / 4].flash().as_array()[index % 4];
                    *fish += 1.0;
                }
            }
            for (peak, (flash, fish)) in peaks.iter_mut().zip(rings) {
                if fish > 20.0 && flash / fish > peak.0 {
                    *peak = (flash / fish, step);
                }
            }
        }
        println!("{count} fish: mean flash and step of each ring's peak: {peaks:.2?}");
        assert!(peaks.windows(2).all(|pair| pair[0].1 < pair[1].1) && peaks.iter().all(|peak| peak.0 > 0.3));
    }
}

#[test]
fn a_startle_alarms_the_shoal_and_then_it_calms() {
    let mut shoal = settled(2000, 1);
    shoal.startle(centroid(&shoal));
    run(&mut shoal, 0.5, &[]);
    assert!(shoal.energy() > 0.3 && shoal.threats().is_empty());
    run(&mut shoal, 2.5, &[]);
    assert!(shoal.energy() < 0.01);
}

#[test]
fn the_unseen_predator_scares_fewer_fish_than_a_pointer() {
    let [unseen, real] = [PointerSource::Auto, PointerSource::Mouse].map(|source| {
        let mut shoal = settled(2000, 1);
        let pointer = Pointer { source, ..parked(centroid(&shoal)) };
        run(&mut shoal, 0.3, &[pointer]);
        assert_eq!(shoal.threats()[0].source == Source::Auto, source == PointerSource::Auto);
        shoal.energy()
    });
    assert!(0.1 < unseen && unseen < real);
}

#[test]
fn changing_the_count_leaves_the_remaining_fish_as_they_were() {
    let mut shoal = settled(2000, 1);
    let before = by_id(&shoal);
    for count in [200_000, 2001, 333, 1, 900] {
        let kept = shoal.count().min(count).min(before.len());
        shoal.configure(undisturbed(count as u32));
        let after = by_id(&shoal);
        assert_eq!((after.len(), &after[..kept]), (count, &before[..kept]));
    }
}

#[test]
fn a_first_frame_follows_the_options_and_keeps_an_early_startle() {
    let mut shoal = Shoal::new(undisturbed(500), BOX, 1);
    shoal.startle(vec2(960.0, 360.0));
    shoal.configure(Options { center_x: 0.75, ..undisturbed(500) });
    assert!(centroid(&shoal).distance(vec2(960.0, 360.0)) < 10.0);
    run(&mut shoal, 0.3, &[]);
    assert!(shoal.energy() > 0.3);
}

#[test]
fn resizing_carries_the_ball_and_its_headings_over() {
    let mut shoal = settled(2000, 1);
    let (before, phone) = (by_id(&shoal), vec2(375.0, 667.0));
    shoal.resize(phone);
    assert!(by_id(&shoal).iter().zip(&before).all(|(new, old)| new.1.angle_between(old.1) < 0.01));
    assert!(share(&shoal, |position| position.cmpgt(Vec2::ZERO).all() && position.cmplt(phone).all()) > 0.95);
}
