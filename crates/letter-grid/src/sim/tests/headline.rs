use super::*;
use crate::sim::headline::Headline;
use host::Piece;

const HOME: Vec2 = vec2(400.0, 300.0);

fn piece(center: Vec2, size_px: f32) -> Piece {
    Piece { center, half_size: Vec2::splat(0.3 * size_px), size_px, is_pinned: false }
}

fn hang(headline: &mut Headline, origin: Vec2, pieces: &[Piece], mode: Mode) {
    headline.hang([(origin, pieces)].into_iter());
    headline.configure(&options(mode), 7);
}

fn one_letter(size_px: f32, mode: Mode) -> Headline {
    let mut headline = Headline::new();
    hang(&mut headline, HOME, &[piece(Vec2::ZERO, size_px)], mode);
    headline
}

fn motion(headline: &Headline) -> Motion {
    headline.letters().next().unwrap().motion
}

fn flick(headline: &mut Headline) {
    headline.step(&[Pointer::sweeping(HOME + vec2(-20.0, -30.0), HOME + vec2(20.0, -30.0))]);
}

/// Its offset after each step, until it is at rest.
fn settle(headline: &mut Headline) -> Vec<Vec2> {
    let mut offsets = Vec::new();
    while offsets.is_empty() || !headline.is_at_rest() {
        headline.step(&[]);
        offsets.push(motion(headline).offset.into());
        assert!(offsets.len() < 240, "it is home within four seconds");
    }
    offsets
}

#[test]
fn a_larger_letter_swings_more_slowly_and_each_lands_exactly() {
    for mode in Mode::ALL {
        let steps_to_pass_home = [16.0, 60.0, 200.0].map(|size_px| {
            let mut headline = one_letter(size_px, *mode);
            flick(&mut headline);
            let offsets = settle(&mut headline);
            assert_eq!(motion(&headline), Motion::default());
            offsets.iter().position(|offset| offset.y < 0.0).unwrap()
        });
        assert!(steps_to_pass_home.is_sorted_by(|a, b| a + 5 < *b), "{steps_to_pass_home:?}");
    }
}

#[test]
fn a_large_letter_rides_a_click_outward() {
    let mut headline = one_letter(130.0, Mode::Waves);
    headline.ripple(HOME - vec2(200.0, 0.0));
    let furthest_px = settle(&mut headline).iter().map(|offset| offset.x).fold(0.0, f32::max);
    assert!((13.0..65.0).contains(&furthest_px), "{furthest_px}");
}

#[test]
fn letters_decode_only_in_waves_mode() {
    let decodes = [Mode::Waves, Mode::Springs, Mode::Dots].map(|mode| {
        let mut headline = one_letter(60.0, mode);
        flick(&mut headline);
        flick(&mut headline);
        headline.decoded_glyphs(headline.letters().next().unwrap()) > 0.0
    });
    assert_eq!(decodes, [true, false, false]);
}

#[test]
fn a_letter_keeps_its_motion_when_its_element_moves_and_stops_when_pinned() {
    let mut headline = one_letter(60.0, Mode::Waves);
    flick(&mut headline);
    let before = motion(&headline);
    hang(&mut headline, HOME + 5.0, &[piece(Vec2::ZERO, 60.0)], Mode::Waves);
    assert!(!before.is_home() && motion(&headline) == before);
    hang(&mut headline, HOME, &[Piece { is_pinned: true, ..piece(Vec2::ZERO, 60.0) }], Mode::Waves);
    flick(&mut headline);
    assert!(headline.is_home());
}

#[test]
fn the_wallpaper_gets_one_box_for_each_line() {
    let (mut headline, mut boxes) = (Headline::new(), Vec::new());
    let pieces = [[0.0, 0.0], [40.0, 0.0], [100.0, 0.0], [20.0, 60.0]].map(|center| piece(center.into(), 50.0));
    hang(&mut headline, HOME, &pieces, Mode::Waves);
    headline.add_lines(&mut boxes);
    let lines: Vec<_> = boxes.iter().map(|line| (line.center - HOME, line.half_size.x)).collect();
    assert_eq!(lines, [(vec2(50.0, 0.0), 65.0), (vec2(20.0, 60.0), 15.0)]);
}
