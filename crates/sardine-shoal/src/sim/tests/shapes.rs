//! Text and logos.

use super::*;
use crate::sim::{Layout, Shape};
use kit::PointerSource;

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

#[test]
fn nine_in_ten_fish_are_on_a_logo_within_the_promised_time() {
    let (phone, corner) = (vec2(375.0, 667.0), Layout { origin: vec2(20.0, 30.0), px_per_cell: 0.7 });
    for (count, size, frame) in [
        (2000, BOX, None),
        (2000, BOX, Some(corner)),
        (2000, phone, None),
        (2000, phone, Some(corner)),
        (20_000, BOX, None),
    ] {
        let mut shoal = Shoal::new(undisturbed(count), size, 1);
        run(&mut shoal, 1.0, &[]);
        shoal.startle(0.5 * size);
        run(&mut shoal, 0.5, &[]);
        shoal.set_shape(Some(shape_of(&HELLO)));
        frame.inspect(|frame| shoal.pin_shape(*frame));
        run(&mut shoal, 0.2, &[]);
        assert!(!shoal.has_formed());
        run(&mut shoal, 1.0, &[]);
        println!("{count} fish in {size}: {:.3} on the logo after 1.2 s", on_glyphs(&shoal, &HELLO));
        assert!(on_glyphs(&shoal, &HELLO) >= 0.9 && shoal.has_formed());
    }
}

#[test]
fn a_word_stays_legible_under_the_unseen_predator_and_while_it_scrolls() {
    let mut shoal = Shoal::new(undisturbed(2000), BOX, 1);
    shoal.set_shape(Some(shape_of(&HELLO)));
    let (mut hunted, mut scrolled) = (1f32, 1f32);
    for step in 0..360 {
        let at = |step: i32| vec2(200.0 + 2.4 * step as f32, 350.0);
        shoal.step(&[Pointer { source: PointerSource::Auto, ..Pointer::sweeping(at(step), at(step + 1)) }]);
        hunted = hunted.min(on_glyphs(&shoal, &HELLO));
    }
    for step in -120..60 {
        shoal.pin_shape(Layout { origin: vec2(100.0, 450.0 - 7.0 * step.max(0) as f32), px_per_cell: 2.0 });
        shoal.step(&[]);
        scrolled = if step < 0 { 1.0 } else { scrolled.min(on_glyphs(&shoal, &HELLO)) };
    }
    println!("fewest on the glyphs: {hunted:.3} hunted, {scrolled:.3} scrolled");
    assert!(hunted > 0.9 && scrolled > 0.9);
}
