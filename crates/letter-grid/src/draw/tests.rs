use super::atlas::Atlas;
use super::blit::{Band, Bounds, LANES};
use super::glyph::Glyph;
use super::look::{Look, Sprite};
use super::texels;
use crate::options::{Mode, Options};
use crate::sim::tests::{grid, options, stir_at_random};
use bytemuck::Zeroable;
use kit::table::Options as _;
use kit::{Rng, Vec2, vec2};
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
    Atlas { size: [12, 12], bytes: texels.into_flattened(), glyphs: vec![glyph; 26], magnification: 1.0 }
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
