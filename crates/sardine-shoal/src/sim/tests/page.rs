//! Obstacles and text.

use super::*;
use crate::sim::Shape;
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
fn an_obstacle_dropped_on_the_ball_is_cleared_and_the_halves_join_round_it() {
    for seed in 1..4 {
        let mut shoal = settled(2000, seed);
        shoal.set_obstacles(&[HEADLINE]);
        run(&mut shoal, 0.5, &[]);
        assert_eq!(share(&shoal, |position| HEADLINE.distance(position) < 0.0), 0.0);
        assert!(largest_group(&shoal) < 0.9);
        let joined = (1..=15).find(|_| {
            run(&mut shoal, 1.0, &[]);
            largest_group(&shoal) > 0.98
        });
        println!("the halves join in {} s", joined.expect("they join"));
        shoal.set_obstacles(&[]);
        run(&mut shoal, 8.0, &[]);
        assert!(largest_group(&shoal) > 0.99 && radius_holding(&shoal, 0.95) < 320.0);
    }
}

#[test]
fn fish_leave_a_banner_by_the_side_that_is_in_the_box() {
    let banner = Obstacle { center: vec2(640.0, 200.0), half_size: vec2(640.0, 200.0), corner_radius: 0.0 };
    let mut shoal = settled(500, 1);
    shoal.set_obstacles(&[banner]);
    run(&mut shoal, 1.0, &[]);
    assert_eq!(share(&shoal, |position| position.y > 400.0), 1.0);
}

const CELLS_PER_DOT: usize = 12;
const HELLO: [&str; 7] = [
    "#...# ##### #.... #.... #####",
    "#...# #.... #.... #.... #...#",
    "#...# #.... #.... #.... #...#",
    "##### ####. #.... #.... #...#",
    "#...# #.... #.... #.... #...#",
    "#...# #.... #.... #.... #...#",
    "#...# ##### ##### ##### #####",
];
const FRAME: [&str; 4] = ["########", "#......#", "#......#", "########"];

/// The shape of a picture in dots, with a border of one dot.
pub fn shape_of(dots: &[&str]) -> Shape {
    let (width, height) = ((dots[0].len() + 2) * CELLS_PER_DOT, (dots.len() + 2) * CELLS_PER_DOT);
    let ink = |cell: usize| if is_inked(dots, vec2((cell % width) as f32, (cell / width) as f32)) { 255 } else { 0 };
    Shape::new(&(0..width * height).flat_map(|cell| [0, 0, 0, ink(cell)]).collect::<Vec<u8>>(), width).unwrap()
}

fn is_inked(dots: &[&str], cell: Vec2) -> bool {
    let dot = ((cell + 0.5) / CELLS_PER_DOT as f32).floor() - 1.0;
    dot.min_element() >= 0.0
        && dots.get(dot.y as usize).and_then(|row| row.as_bytes().get(dot.x as usize)) == Some(&b'#')
}

fn on_glyphs(shoal: &Shoal, dots: &[&str]) -> f32 {
    let layout = shoal.shape.as_ref().unwrap().layout(&shoal.tuning);
    share(shoal, |position| is_inked(dots, (position - layout.origin) / layout.px_per_cell))
}

#[test]
fn a_word_is_formed_swum_in_burst_and_formed_again() {
    let mut shoal = Shoal::new(undisturbed(2000), BOX, 1);
    shoal.set_shape(Some(shape_of(&HELLO)));
    assert!(on_glyphs(&shoal, &HELLO) > 0.95, "the first frame shows it");
    run(&mut shoal, 29.0, &[]);
    let before = by_id(&shoal);
    run(&mut shoal, 1.0, &[]);
    let calm = on_glyphs(&shoal, &HELLO);
    let swum = by_id(&shoal).iter().zip(&before).map(|(new, old)| new.0.distance(old.0)).sum::<f32>() / 2000.0;
    for letter in 0..5 {
        let in_letter = share(&shoal, |position| ((position.x - 107.0) / 213.0).floor() == letter as f32);
        assert!(in_letter > 0.12, "letter {letter} has {in_letter}");
    }
    shoal.startle(0.5 * BOX);
    run(&mut shoal, 0.7, &[]);
    let burst = on_glyphs(&shoal, &HELLO);
    run(&mut shoal, 4.0, &[]);
    let again = on_glyphs(&shoal, &HELLO);
    println!("on the glyphs: {calm:.3} calm, {burst:.3} burst, {again:.3} again; {swum:.0} px swum in a second");
    assert!(calm > 0.9 && swum > 20.0 && burst < 0.6 && again > 0.9);
}

#[test]
fn a_new_shape_flows_from_the_old_one_and_none_gives_the_ball_back() {
    let mut shoal = settled(2000, 1);
    for dots in [&HELLO[..], &FRAME] {
        let before = by_id(&shoal);
        shoal.set_shape(Some(shape_of(dots)));
        assert_eq!(by_id(&shoal), before);
        run(&mut shoal, 4.0, &[]);
        assert!(on_glyphs(&shoal, dots) > 0.9);
    }
    shoal.set_shape(None);
    run(&mut shoal, 12.0, &[]);
    assert!(radius_holding(&shoal, 0.95) < 320.0);
}

#[test]
fn blank_text_is_no_shape() {
    assert!(Shape::new(&[0; 4 * 7 * 7], 7).is_none());
}
