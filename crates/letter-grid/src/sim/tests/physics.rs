use super::*;

/// The damped oscillator, released from 1.
fn closed_form(stiffness: f32, drag: f32, seconds: f32) -> f32 {
    let (decay, frequency) = (drag / 2.0, (stiffness - drag * drag / 4.0).sqrt());
    (-decay * seconds).exp() * ((frequency * seconds).cos() + decay / frequency * (frequency * seconds).sin())
}

#[test]
fn a_released_letter_overshoots_along_the_closed_form() {
    let mut grid = grid(&options(Mode::Springs), SCREEN);
    grid.release(30.0, 1.0);
    let mut lowest = 0.0f32;
    for step in 1..=90 {
        grid.wait(1);
        let (Motion { offset: [x, _], angle, .. }, seconds) = (grid.motions[0], step as f32 * STEP_SECONDS);
        assert!((x - 30.0 * closed_form(60.0, 5.4, seconds)).abs() < 1e-3, "{x} px at {seconds} s");
        assert!((angle - closed_form(90.0, 6.0, seconds)).abs() < 1e-4, "{angle} rad at {seconds} s");
        lowest = lowest.min(x);
    }
    assert!((-9.5..-9.0).contains(&lowest), "overshot to {lowest}");
}

#[test]
fn every_spring_only_loses_energy_and_comes_to_rest() {
    for stiffness in [5.0, 60.0, 400.0, 1000.0] {
        for drag in [0.5, 5.4, 40.0] {
            let options =
                Options { stiffness, drag, spin_stiffness: stiffness, spin_drag: drag, ..options(Mode::Waves) };
            let mut grid = grid(&options, Vec2::splat(40.0));
            grid.release(30.0, 0.0);
            for _ in 0..3600 {
                let before = grid.motions[0].swing_px;
                grid.wait(1);
                assert!(grid.motions[0].swing_px <= before * 1.000_01, "stiffness {stiffness}, drag {drag}");
            }
            assert!(grid.is_at_rest(), "stiffness {stiffness}, drag {drag}");
        }
    }
}

#[test]
fn masses_fill_their_range() {
    let masses = || grid(&options(Mode::Waves), SCREEN).cells.into_iter().map(|cell| cell.mass);
    assert!((0.6..0.61).contains(&masses().fold(9.0, f32::min)));
    assert!((1.19..=1.2).contains(&masses().fold(0.0, f32::max)));
}

#[test]
fn dots_ease_twelve_percent_a_step_and_never_overshoot() {
    let mut grid = grid(&options(Mode::Dots), SCREEN);
    let index = grid.index_near(SCREEN / 2.0);
    let pointer = grid.home_of(index) - vec2(60.0, 0.0);
    let mut path = vec![0.0];
    for _ in 0..120 {
        grid.step(&[Pointer::sweeping(pointer, pointer)]);
        path.push(grid.offset(index).x);
    }
    let target = path[120];
    assert!((target - 15.0 * (1.0 - 60.0 / 180.0)).abs() < 0.1, "{target}");
    assert!((path[1] / target - 0.12).abs() < 1e-3);
    assert!(path.is_sorted());
    assert!(grid.is_at_rest() && grid.energy() == 0.0, "the bulge holds without frames");
    for index in 0..grid.motions.len() {
        let limit_px = if grid.home_of(index).distance(pointer) < 180.0 { 15.0 } else { 0.0 };
        assert!(grid.offset(index).length() <= limit_px);
    }
    for _ in 0..120 {
        let before = grid.offset(index).x;
        grid.wait(1);
        assert!((0.0..=before).contains(&grid.offset(index).x));
    }
    assert!(grid.is_at_rest() && grid.motions.iter().all(Motion::is_home));
}

#[test]
fn rings_and_waves_travel_at_their_speeds() {
    for (mode, expected) in [(Mode::Springs, 640.0), (Mode::Waves, 620.0)] {
        let mut grid = grid(&Options { spacing: 8.0, ..options(mode) }, SCREEN);
        let center = vec2(100.0, 360.0);
        grid.ripple(center);
        let mut front_after = |steps| {
            grid.wait(steps);
            let moved = (0..grid.motions.len()).filter(|index| grid.motions[*index].swing_px > 0.2);
            moved.map(|index| grid.home_of(index).distance(center)).fold(0.0, f32::max)
        };
        let (early, late) = (front_after(15), front_after(30));
        let speed = (late - early) / 0.5;
        println!("{mode:?}: {speed} px/s");
        assert!((speed / expected - 1.0).abs() < 0.05, "{mode:?}: {speed} px/s");
    }
}

#[test]
fn a_wave_pushes_and_pulls_where_a_ring_only_pushes() {
    let inward_speed = |mode| {
        let mut grid = grid(&Options { stiffness: 5.0, drag: 0.5, ..options(mode) }, SCREEN);
        grid.ripple(vec2(400.0, 360.0));
        let speeds = (0..36).map(|_| {
            grid.wait(1);
            -grid.near(vec2(600.0, 360.0)).velocity[0]
        });
        speeds.fold(0.0, f32::max)
    };
    assert_eq!(inward_speed(Mode::Springs), 0.0);
    assert!(inward_speed(Mode::Waves) > 100.0);
}

#[test]
fn four_waves_add_and_a_fifth_replaces_the_oldest() {
    let centers = [vec2(450.0, 300.0), vec2(800.0, 400.0), vec2(600.0, 150.0), vec2(650.0, 600.0), vec2(90.0, 90.0)];
    let after = |centers: &[Vec2]| {
        let mut grid = grid(&options(Mode::Waves), SCREEN);
        centers.iter().for_each(|center| grid.ripple(*center));
        grid.wait(28);
        grid
    };
    for count in [2, 4] {
        let (together, apart) = (after(&centers[..count]), centers[..count].chunks(1).map(after).collect::<Vec<_>>());
        let mut overlapping = 0;
        for index in 0..together.motions.len() {
            let sum: Vec2 = apart.iter().map(|grid| grid.offset(index)).sum();
            assert!(together.offset(index).distance(sum) < count as f32 * REST_PX);
            overlapping += usize::from(apart.iter().filter(|grid| grid.offset(index).length() > 2.0).count() > 1);
        }
        assert!(overlapping > 20, "{overlapping}");
    }
    assert_eq!(after(&centers).motions, after(&centers[1..]).motions);
}

#[test]
fn a_wave_stops_pushing_after_its_fade() {
    let mut grid = grid(&options(Mode::Waves), SCREEN);
    grid.ripple(Vec2::ZERO);
    grid.wait(83);
    assert_eq!(grid.forces.waves.len(), 1);
    grid.wait(2);
    assert!(grid.forces.waves.is_empty());
}

#[test]
fn a_stroke_parts_drags_and_spins_its_two_sides_opposite_ways() {
    let mut grid = grid(&options(Mode::Springs), SCREEN);
    grid.stroke(vec2(300.0, 360.0), vec2(760.0, 360.0), 24);
    let (above, below) = (grid.near(vec2(660.0, 326.0)), grid.near(vec2(660.0, 394.0)));
    assert!(above.offset[1] < -8.0 && below.offset[1] > 8.0, "{above:?} {below:?}");
    assert!(above.offset[0] > 4.0 && below.offset[0] > 4.0, "{above:?} {below:?}");
    assert!(above.angle < -0.3 && below.angle > 0.3, "{above:?} {below:?}");
    assert!(grid.near(vec2(660.0, 360.0 + 102.0)).is_home());
}

#[test]
fn the_bow_wave_grows_with_speed() {
    let widest = |steps: usize| {
        let mut grid = grid(&options(Mode::Springs), SCREEN);
        let at = |step: usize| vec2(400.0 + 480.0 * step as f32 / steps as f32, 360.0);
        let offsets = (0..steps).map(|step| {
            grid.step(&[Pointer::sweeping(at(step), at(step + 1))]);
            grid.near(vec2(600.0, 394.0)).offset[1]
        });
        offsets.fold(0.0, f32::max)
    };
    let [slow, brisk, fast] = [600, 120, 30].map(widest);
    assert!(slow * 1.2 < brisk && brisk * 1.1 < fast, "{slow} {brisk} {fast}");
}

#[test]
fn a_flick_across_the_screen_in_one_step_misses_no_letter() {
    let mut grid = grid(&options(Mode::Springs), SCREEN);
    grid.stroke(vec2(-100.0, 350.0), vec2(1380.0, 350.0), 1);
    let on_path = (0..grid.motions.len()).filter(|index| (grid.home_of(*index).y - 350.0).abs() < 50.0);
    let swings: Vec<f32> = on_path.map(|index| grid.motions[index].swing_px).collect();
    assert_eq!(swings.len(), 3 * grid.lattice.columns);
    assert!(swings.iter().all(|swing| *swing > 15.0), "{swings:?}");
}

#[test]
fn letters_decode_eight_times_a_second_and_a_parked_pointer_lets_go() {
    for (mode, expected_changes) in [(Mode::Waves, 7..=9), (Mode::Springs, 0..=0)] {
        let mut grid = grid(&options(mode), SCREEN);
        let index = grid.index_near(SCREEN / 2.0);
        let (own, pointer) = (grid.shown_glyph(index), grid.home_of(index) + 20.0);
        let mut shown = Vec::new();
        for step in 0..60 {
            grid.step(&[Pointer::sweeping(pointer, pointer + (step % 2) as f32)]);
            shown.push(grid.shown_glyph(index));
        }
        shown.dedup();
        assert!(expected_changes.contains(&(shown.len() - 1)), "{shown:?}");
        assert!(shown.windows(2).all(|pair| pair[1] == (pair[0] + 1) % 26));
        (0..240).for_each(|_| grid.step(&[Pointer::sweeping(pointer, pointer)]));
        assert!(grid.is_at_rest() && grid.motions.iter().all(Motion::is_home));
        assert_eq!(grid.shown_glyph(index), own);
    }
}

#[test]
fn an_ordinary_sweep_reads_a_middling_energy_at_any_spacing() {
    for mode in Mode::ALL {
        for spacing in [10.0, 34.0, 60.0] {
            let mut grid = grid(&Options { spacing, ..options(*mode) }, SCREEN);
            grid.stroke(vec2(200.0, 300.0), vec2(1000.0, 420.0), 45);
            assert!((0.3..0.8).contains(&grid.energy()), "{mode:?} at {spacing}: {}", grid.energy());
        }
    }
}

#[test]
fn an_old_copy_of_still_letters_does_not_end_a_new_ripple() {
    let mut grid = grid(&options(Mode::Waves), SCREEN);
    let stirs_at_copy = grid.stirs;
    grid.ripple(SCREEN / 2.0);
    grid.measure(stirs_at_copy);
    assert!(!grid.is_at_rest());
}
