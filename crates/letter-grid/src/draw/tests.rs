use super::atlas::Atlas;
use super::blit::{Band, Bounds, LANES};
use super::glyph::Glyph;
use super::look::{Look, Sprite};
use super::tones::Tones;
use super::{shading, texels};
use crate::options::{Mode, Options};
use crate::sim::tests::{grid, options, stir_at_random};
use bytemuck::Zeroable;
use kit::table::Options as _;
use kit::{Color, Rng, Vec2, vec2};
use wide::f32x4;

const SIDE: usize = 40;
const BLACK: [u8; 3] = [0; 3];

/// Each glyph is an upright bar, 2 by 8 texels, in the middle of 12 by 12.
fn bars(color: [u8; 3]) -> Atlas {
    let mut texels = vec![[0; 4]; 12 * 12];
    for index in (2..10).flat_map(|row| [row * 12 + 5, row * 12 + 6]) {
        texels[index] = [color[0], color[1], color[2], 255];
    }
    let mut glyph = Glyph::zeroed();
    (glyph.size, glyph.pivot) = ([12.0; 2], [6.0; 2]);
    texels::prepare(&mut glyph, &mut texels, 12, 0, 0.5);
    let inks = vec![texels::ink(&glyph, &texels, 12); 26];
    Atlas { size: [12, 12], inks, bytes: texels.into_flattened(), glyphs: vec![glyph; 26], magnification: 1.0 }
}

fn upright(atlas: &Atlas) -> Sprite<'_> {
    let color = f32x4::from_array([1.0, 0.2, 0.0, 1.0]);
    Sprite { glyph: &atlas.glyphs[0], center: vec2(20.0, 20.0), turn: Vec2::X, color, boldness: 0.0 }
}

fn stamp(sprite: &Sprite, atlas: &Atlas, background: [u8; 4]) -> Vec<[u8; 4]> {
    let mut pixels = vec![u32::from_le_bytes(background); (SIDE + LANES) * SIDE];
    let mut band = Band { pixels: &mut pixels, row_length: SIDE + LANES, top: 0, bottom: SIDE as i16 };
    band.stamp(sprite, Bounds::of(sprite, Vec2::splat(SIDE as f32)), atlas);
    pixels.into_iter().map(u32::to_le_bytes).collect()
}

fn coverage(pixels: &[[u8; 4]]) -> f32 {
    pixels.iter().map(|pixel| f32::from(pixel[3]) / 255.0).sum()
}

#[test]
fn a_letter_at_rest_is_the_atlas_texel_for_texel() {
    let atlas = bars(BLACK);
    let pixels = stamp(&upright(&atlas), &atlas, [0; 4]);
    assert_eq!(pixels.iter().filter(|pixel| **pixel == [255, 51, 0, 255]).count(), 16);
    assert_eq!(coverage(&pixels), 16.0);
}

#[test]
fn a_turned_letter_keeps_its_ink_and_a_bold_one_gains_some() {
    let atlas = bars(BLACK);
    for degrees in (0..360).step_by(7) {
        let turn = Vec2::from_angle((degrees as f32).to_radians());
        let ink = coverage(&stamp(&Sprite { turn, center: vec2(20.3, 19.6), ..upright(&atlas) }, &atlas, [0; 4]));
        assert!((ink / 16.0 - 1.0).abs() < 0.06, "{ink} at {degrees}°");
    }
    let bold = coverage(&stamp(&Sprite { boldness: 1.0, ..upright(&atlas) }, &atlas, [0; 4]));
    assert!((1.5..2.2).contains(&(bold / 16.0)), "{bold}");
}

#[test]
fn a_colored_glyph_keeps_its_colors_and_blends_over_the_background() {
    let atlas = bars([0, 200, 100]);
    let faint = Sprite { color: f32x4::from_array([1.0, 0.0, 0.0, 0.5]), ..upright(&atlas) };
    let middle = |background| stamp(&faint, &atlas, background)[20 * (SIDE + LANES) + 20];
    assert_eq!(middle([0; 4]), [0, 200, 100, 128]);
    assert_eq!(middle([100, 0, 0, 255]), [50, 100, 50, 255]);
}

#[test]
fn swinging_letters_are_darker_and_bolder_until_they_are_home() {
    let (options, atlas) = (options(Mode::Springs), bars(BLACK));
    let (mut grid, look) = (grid(&options, vec2(340.0, 340.0)), Look::new(&options, false, Vec2::ONE));
    grid.stroke(vec2(0.0, 170.0), vec2(340.0, 170.0), 16);
    let mut opacities = Vec::new();
    while !grid.is_at_rest() {
        let sprite = look.sprite(&grid, &atlas, [5, 5], 0.0);
        assert_eq!(sprite.boldness > 0.0, sprite.color.to_array()[3] > 0.14);
        opacities.push(sprite.color.to_array()[3]);
        grid.wait(1);
    }
    assert!(opacities[0] > 0.9);
    assert!(opacities.iter().rev().is_sorted(), "it fades without flicker as it swings through home");
    assert_eq!(look.sprite(&grid, &atlas, [5, 5], 0.0).color.to_array()[3], 0.14);
}

#[test]
fn any_letter_in_any_state_can_be_stamped() {
    let (mut rng, mut atlas, size) = (Rng::with_seed(3), bars(BLACK), Vec2::splat(SIDE as f32));
    for _ in 0..200 {
        let options = Options::arbitrary(&mut rng);
        let (mut grid, look) = (grid(&options, size), Look::new(&options, rng.bool(), Vec2::ONE));
        atlas.magnification = 1.0 + 9.0 * rng.f32();
        for _ in 0..20 {
            stir_at_random(&mut grid, &mut rng, size);
            let sprite = look.sprite(&grid, &atlas, [0, 0], rng.f32() / 60.0);
            assert!(sprite.center.is_finite() && sprite.turn.is_finite());
            assert!(stamp(&sprite, &atlas, [9, 9, 9, 255]).iter().all(|pixel| pixel[3] == 255));
        }
    }
}

#[test]
fn tones_use_the_whole_range_but_a_fade_stays_dark_and_a_silhouette_shows_either_way() {
    // Each is the middle of three alike, which sharpening leaves alone.
    let tones = |pixels: [[u8; 4]; 3], light_letters| {
        let row: Vec<_> = pixels.iter().flat_map(|pixel| [*pixel; 3]).collect();
        let tones = Tones::new(&row, row.len(), light_letters);
        [1, 4, 7].map(|column| tones.at(column, 0)).map(|[red, .., alpha]| (red * alpha * 100.0).round())
    };
    let greys = |levels: [u8; 3]| levels.map(|level| [level, level, level, 255]);
    assert_eq!(tones(greys([50, 130, 210]), true), [0.0, 50.0, 100.0]);
    assert_eq!(tones(greys([50, 130, 210]), false), [100.0, 50.0, 0.0]);
    assert!(tones(greys([0, 4, 8]), true).iter().all(|tone| *tone < 10.0));
    for light_letters in [true, false] {
        assert_eq!(tones([[255; 4], [0; 4], [255; 4]], light_letters), [100.0, 0.0, 100.0]);
    }
}

#[test]
fn darker_tones_get_glyphs_with_more_ink_unless_text_fixes_them() {
    let black = Color { alpha: 1.0, ..Color::default() };
    let options = Options { spacing: 10.0, letter_color: black, ..options(Mode::Waves) };
    // Ink does not follow the alphabet's order.
    let inks = (0..26).map(|glyph| [1.0, 1.5].map(|weight| weight * (1 + glyph * 7 % 26) as f32)).collect();
    let atlas = Atlas { inks, ..bars(BLACK) };
    let pixels: Vec<_> =
        (0..4 * 50).map(|index| 255 - 85 * (index / 50) as u8).map(|grey| [grey, grey, grey, 255]).collect();
    let mut grid = grid(&options, vec2(500.0, 40.0));
    shading::shade(&mut grid, &pixels, &atlas, &options);
    let ink_of_row = |row: &[crate::sim::cells::Cell]| row.iter().map(|cell| atlas.inks[cell.glyph as usize][0]).sum();
    let inks: Vec<f32> = grid.cells.chunks(50).map(ink_of_row).collect();
    assert!(inks.is_sorted() && inks[3] > 1.5 * inks[0], "{inks:?}");

    grid.wording.text = vec![3, 4];
    grid.cells.iter_mut().for_each(|cell| cell.glyph = 3.0);
    shading::shade(&mut grid, &pixels, &atlas, &options);
    assert!(grid.cells.iter().all(|cell| cell.glyph == 3.0));
    assert_eq!([grid.shades[0].opacity, grid.shades[199].opacity], [0, 255]);
}
