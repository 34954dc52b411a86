use super::*;
use kit::Obstacle;

const LEFT: Vec2 = vec2(200.0, 360.0);
const RIGHT: Vec2 = vec2(1000.0, 360.0);

#[test]
fn a_still_pointer_adds_nothing() {
    let mut sea = sea();
    (0..60).for_each(|_| sea.step(&[Pointer::sweeping(LEFT, LEFT)]));
    assert!(sea.is_at_rest() && sea.energy() == 0.0);
}

#[test]
fn a_fast_stroke_leaves_no_beads() {
    // Waves this slow stay where they were pressed.
    let mut sea = sea_with(SCREEN, |options| (options.wave_speed, options.fade) = (Some(10.0), 30.0));
    stroke(&mut sea, LEFT, RIGHT, 3000.0);
    wait(&mut sea, 0.2);
    let depths: Vec<f32> = (500..700).map(|x| -sea.water().height_at(vec2(x as f32, 360.0))).collect();
    let roughest = depths.windows(11).map(|run| (2.0 * run[5] / (run[0] + run[10]) - 1.0).abs()).fold(0.0, f32::max);
    assert!(depths[0] > 0.0 && roughest < 0.05, "{roughest}");
}

#[test]
fn energy_tracks_the_pointers_speed() {
    let energies = [30.0, 100.0, 300.0, 800.0].map(|speed| {
        let mut sea = sea();
        stroke(&mut sea, LEFT, LEFT + vec2(speed, 0.0), speed);
        sea.energy()
    });
    println!("{energies:?}");
    assert!(energies.is_sorted_by(|slower, faster| faster - slower > 0.05));
    assert!((0.3..0.8).contains(&energies[3]));
}

#[test]
fn a_lifted_hand_gives_glass_after_fade() {
    for fade in [0.5, 2.0, 6.0] {
        let mut sea = sea_with(SCREEN, |options| (options.fade, options.resolution) = (fade, Some(256.0)));
        stroke(&mut sea, LEFT, RIGHT, 800.0);
        wait(&mut sea, 0.4 * fade);
        assert!(sea.energy() > 0.1, "the wake lingers");
        wait(&mut sea, 0.6 * fade);
        assert!(sea.energy() < 0.02, "{} would vanish with a jump", sea.energy());
        wait(&mut sea, 1.0);
        assert!(sea.is_at_rest() && points(Vec2::ZERO, SCREEN).all(|point| sea.water().height_at(point) == 0.0));
    }
}

#[test]
fn every_stroke_leaves_a_v_in_a_card_and_on_a_4k_screen() {
    for size in [vec2(300.0, 200.0), vec2(3840.0, 2160.0)] {
        for speed in [100.0, 600.0, 3000.0] {
            let mut sea = sea_with(size, |_| {});
            let (bow, run) = (size * vec2(0.9, 0.5), (0.8 * size.x).min(8.0 * speed));
            stroke(&mut sea, bow - vec2(run, 0.0), bow, speed);
            let (mut inside, mut all, mut steepest) = (0.0, 0.0, 0f32);
            for point in points(bow - vec2(0.7 * run, 0.0), bow + vec2(-0.3 * run, (0.5 * run).min(0.5 * size.y))) {
                let slope = sea.water().slope_at(point).length();
                let is_inside = (point.y - bow.y).atan2(bow.x - point.x).to_degrees() < 24.0;
                (inside, all) = (inside + if is_inside { slope * slope } else { 0.0 }, all + slope * slope);
                steepest = steepest.max(slope);
            }
            println!("{size} at {speed} px/s: steepest {steepest}, {} inside the V", inside / all);
            assert!((0.05..1.0).contains(&steepest) && inside / all > 0.9);
        }
    }
}

#[test]
fn an_edge_reflects_like_a_mirror() {
    let splashed = |size: Vec2, places: &[Vec2]| {
        let mut sea = sea_with(size, |options| (options.wave_speed, options.fade) = (Some(300.0), 30.0));
        places.iter().for_each(|place| sea.tap(*place));
        wait(&mut sea, 1.0);
        sea
    };
    let by_the_edge = splashed(SCREEN, &[vec2(60.0, 360.0)]);
    let with_a_twin = splashed(SCREEN, &[vec2(580.0, 360.0), vec2(700.0, 360.0)]);
    let alone = splashed(SCREEN, &[vec2(700.0, 360.0)]);
    let difference = |open: &Sea| -> f32 {
        let gap = |point| by_the_edge.water().height_at(point) - open.water().height_at(point + vec2(640.0, 0.0));
        points(vec2(5.0, 260.0), vec2(200.0, 460.0)).map(|point| gap(point).powi(2)).sum()
    };
    assert!(difference(&with_a_twin) < 0.01 * difference(&alone));
}

#[test]
fn a_buoy_moves_when_the_wave_reaches_it_and_not_before() {
    let (mut sea, buoy) = (sea(), vec2(700.0, 420.0));
    let mut first_move = None;
    let mut highest = 0f32;
    for step in 0..100 {
        let place = |step: u32| LEFT + vec2(10.0 * step as f32, 0.0);
        sea.step(&[Pointer::sweeping(place(step), place(step + 1))]);
        sea.raise_heights(0.0);
        let (offset, tilt_radians) = crate::sim::buoy::ride(&sea.water(), buoy, vec2(40.0, 15.0));
        first_move = first_move.or(((offset, tilt_radians) != Default::default()).then_some(place(step).x));
        highest = highest.max(offset.y.abs());
    }
    println!("it first moves with the hull at {first_move:?}, and by {highest} px at most");
    assert!(first_move.is_some_and(|hull_x| hull_x > buoy.x && hull_x < buoy.x + 250.0) && highest > 3.0);
}

#[test]
fn an_obstacle_leaves_calm_water_in_its_lee() {
    let card = Obstacle { center: vec2(640.0, 420.0), half_size: vec2(250.0, 25.0), corner_radius: 12.0 };
    let [open, sheltered] = [&[][..], &[card]].map(|obstacles| {
        let mut sea = sea_with(SCREEN, |options| options.fade = 6.0);
        sea.set_obstacles(obstacles);
        stroke(&mut sea, LEFT, RIGHT + vec2(200.0, 0.0), 700.0);
        [(455.0, 520.0), (405.0, 435.0), (200.0, 340.0)]
            .map(|(top, bottom)| mean_square_slope(&sea, vec2(520.0, top), vec2(800.0, bottom)))
    });
    let [lee, under, open_side] = [0, 1, 2].map(|region| sheltered[region] / open[region]);
    println!("energy left: {lee} in the lee, {under} under it, {open_side} on the open side");
    assert!(lee < 0.03 && under < 0.03 && open_side > 0.8);
}

#[test]
fn a_resize_keeps_the_motion_and_new_ripples_are_round() {
    let mut sea = sea();
    stroke(&mut sea, LEFT, RIGHT, 800.0);
    sea.resize(view(vec2(375.0, 720.0)));
    wait(&mut sea, STEP_SECONDS);
    assert!(sea.energy() > 0.3);

    sea.reset(1);
    let center = vec2(187.0, 360.0);
    sea.tap(center);
    wait(&mut sea, 0.4);
    let height = |offset: Vec2| sea.water().height_at(center + offset);
    let (gap, size) = (0..100).fold((0.0, 0.0), |(gap, size), px| {
        let (across, down) = (height(Vec2::X * px as f32), height(Vec2::Y * px as f32));
        (gap + (across - down).powi(2), size + across * across)
    });
    assert!(gap < 0.02 * size, "{}", gap / size);
}

#[test]
fn a_drawing_between_steps_leads_smoothly_into_the_next() {
    let mut sea = sea_with(SCREEN, |options| (options.wave_speed, options.fade) = (Some(300.0), 30.0));
    sea.tap(LEFT);
    wait(&mut sea, 0.3);
    let profile = |sea: &Sea| (0..100).map(|px| sea.water().height_at(LEFT + Vec2::X * px as f32)).collect::<Vec<_>>();
    let before = profile(&sea);
    sea.raise_heights(STEP_SECONDS);
    let foreseen = profile(&sea);
    wait(&mut sea, STEP_SECONDS);
    let gap_to = |other: &[f32]| profile(&sea).iter().zip(other).map(|(a, b)| (a - b).abs()).sum::<f32>();
    assert!(gap_to(&foreseen) < 0.05 * gap_to(&before));
}

#[test]
fn rain_follows_the_seed_and_never_rests() {
    let mut sea = sea_with(SCREEN, |options| (options.rain, options.resolution) = (20.0, Some(128.0)));
    let [first, again, other] = [1, 1, 2].map(|seed| {
        sea.reset(seed);
        wait(&mut sea, 4.0);
        assert!(sea.energy() > 0.1 && !sea.is_at_rest());
        sea.water().height_at(LEFT)
    });
    assert!(first == again && first != other);
}
