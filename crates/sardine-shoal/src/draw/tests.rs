//! The Canvas2D picture, painted into memory.

use super::canvas::Painter;
use super::{FlashLimiter, Sprites};
use crate::options::{ELEMENT, Options};
use crate::sim::Shoal;
use host::View;
use kit::table::{Kind, Options as _, Preset, Read as _, Values};
use kit::{Color, Pointer, Rng, Vec2, vec2};

struct Screen {
    view: View,
    painter: Painter,
    pixels: Vec<[u8; 4]>,
}

impl Screen {
    fn new(size: Vec2, pixel_ratio: f32) -> Self {
        let pixels = (size * pixel_ratio).ceil().to_array().map(|side| side as u32);
        Self {
            view: View { size, pixels },
            painter: Painter::default(),
            pixels: vec![[0; 4]; (pixels[0] * pixels[1]) as usize],
        }
    }

    fn show(&mut self, shoal: &Shoal) -> &[[u8; 4]] {
        self.show_sprites(shoal, &mut Sprites::default())
    }

    fn show_sprites(&mut self, shoal: &Shoal, sprites: &mut Sprites) -> &[[u8; 4]] {
        sprites.arrange(shoal, 0.0);
        let width = self.view.pixels[0] as usize;
        self.painter.paint(shoal, sprites, &self.view, &mut |band| {
            let (left, top) = (band.origin.x as usize, band.origin.y as usize);
            let columns = band.width.min(width - left);
            for (row, pixels) in band.pixels.chunks(band.stride).enumerate() {
                self.pixels[(top + row) * width + left..][..columns]
                    .copy_from_slice(bytemuck::cast_slice(&pixels[..columns]));
            }
        });
        &self.pixels
    }
}

fn grey(level: f32, alpha: f32) -> Color {
    Color { red: level, green: level, blue: level, alpha }
}

fn white_on(water: Color) -> Options {
    let (fish_color, flash_color) = (grey(0.6, 1.0), grey(1.0, 1.0));
    Options { surface_color: water, depth_color: water, fish_color, flash_color, ..Options::defaults() }
}

#[test]
fn repainting_only_what_changed_gives_the_same_pixels_as_painting_afresh() {
    let size = vec2(501.0, 333.0);
    let mut shoal = Shoal::new(Options { count: 300, fish_size: 2.0, ..white_on(grey(0.2, 1.0)) }, size, 1);
    let mut screen = Screen::new(size, 1.5);
    for step in 0..40 {
        let predator = vec2(100.0 + 8.0 * step as f32, 160.0);
        shoal.step(&[Pointer::sweeping(predator, predator)]);
        let mut fresh = Screen::new(size, 1.5);
        let pairs = screen.show(&shoal).as_flattened().iter().zip(fresh.show(&shoal).as_flattened());
        // A band's origin changes how its coordinates round.
        let differences: Vec<u8> = pairs.map(|(a, b)| a.abs_diff(*b)).filter(|levels| *levels > 2).collect();
        assert_eq!(differences, [], "step {step}");
        assert!(screen.pixels.iter().all(|pixel| pixel[3] == 255));
    }
}

#[test]
fn transparent_water_leaves_only_the_fish_with_their_own_colour() {
    let (size, ink) = (vec2(320.0, 200.0), Color { red: 1.0, green: 0.0, blue: 0.0, alpha: 1.0 });
    let options = Options { fish_color: ink, flash_color: ink, sunlight: 0.0, ..white_on(grey(0.0, 0.0)) };
    let mut screen = Screen::new(size, 1.0);
    let inked: Vec<_> = screen.show(&Shoal::new(options, size, 1)).iter().filter(|pixel| pixel[3] > 40).collect();
    assert!((3000..16_000).contains(&inked.len()), "{}", inked.len());
    assert!(inked.iter().all(|pixel| pixel[0] > 235 && pixel[1] == 0));
}

#[test]
fn arbitrary_options_and_sizes_paint_without_panic() {
    let mut rng = Rng::with_seed(1);
    for size in [vec2(1.0, 1.0), vec2(7680.0, 3.0), vec2(2.0, 4320.0), vec2(33.3, 17.7), vec2(7680.0, 4320.0)] {
        for _ in 0..8 {
            let options = Options::arbitrary(&mut rng);
            let mut shoal = Shoal::new(Options { count: options.count.min(rng.u32(1..400)), ..options }, size, 1);
            let mut screen = Screen::new(size, if size.y * size.x > 1e6 { 0.1 } else { 0.25 + 3.0 * rng.f32() });
            let (mut sprites, mut limiter) = (Sprites::default(), FlashLimiter::default());
            for _ in 0..2 {
                shoal.step(&[]);
                limiter.watch(&shoal, &mut sprites);
                screen.show_sprites(&shoal, &mut sprites);
            }
        }
    }
}

/// The most px² that flash more than three times in a second, under a fast scribble with seven taps a second.
///
/// For WCAG 2.3.1, a flash is a pair of opposing changes by a tenth of full luminance. Fine patterns are exempt, so
/// luminance is taken over squares of 16 px, which is about a fish.
fn flashing_area(options: Options) -> usize {
    const SQUARE_PX: usize = 16;
    const COLUMNS: usize = 1280 / SQUARE_PX;
    let size = vec2(1280.0, 720.0);
    let mut shoal = Shoal::new(options, size, 1);
    let mut screen = Screen::new(size, 0.5);
    let (mut sprites, mut limiter) = (Sprites::default(), FlashLimiter::default());
    let linear: Vec<f32> = (0..=255).map(|level| (level as f32 / 255.0).powf(2.2)).collect();
    // Each square's last extreme, whether it was rising, and the steps at which it turned.
    let mut squares = vec![(0.0, true, Vec::new()); COLUMNS * 720 / SQUARE_PX];
    let scribble = |step: usize| 0.5 * size + vec2((step as f32 * 0.41).sin(), (step as f32 * 0.13).cos()) * 190.0;
    let mut worst_area = 0;
    for step in 1..240 {
        if step % 8 == 0 {
            shoal.startle(scribble(7 * step));
        }
        shoal.step(&[Pointer::sweeping(scribble(step - 1), scribble(step))]);
        limiter.watch(&shoal, &mut sprites);
        let mut luminances = vec![0.0; squares.len()];
        for (at, pixel) in screen.show_sprites(&shoal, &mut sprites).iter().enumerate() {
            luminances[at / 640 / 8 * COLUMNS + at % 640 / 8] += [0.2126, 0.7152, 0.0722]
                .iter()
                .zip(pixel)
                .map(|(weight, level)| weight * linear[usize::from(*level)])
                .sum::<f32>()
                / 64.0;
        }
        for ((extreme, is_rising, turns), luminance) in squares.iter_mut().zip(luminances) {
            let onward = if *is_rising { luminance - *extreme } else { *extreme - luminance };
            if onward < -0.1 {
                *is_rising = !*is_rising;
                turns.push(step);
            }
            if !(-0.1..=0.0).contains(&onward) {
                *extreme = luminance;
            }
            turns.retain(|turn| step - turn < 60);
        }
        worst_area = worst_area.max(squares.iter().filter(|square| square.2.len() > 6).count() * SQUARE_PX * SQUARE_PX);
    }
    worst_area
}

/// A preset's numbers, in the order that `Options::read` takes them.
struct PresetValues(std::vec::IntoIter<f64>);

impl PresetValues {
    fn of(preset: &Preset) -> Self {
        let numbers = Options::TABLE.iter().flat_map(|option| {
            let set = preset.values.iter().find(|(name, _)| name.replace('-', "_") == option.field);
            let value = set.map_or(option.default, |(_, value)| value);
            match option.kind {
                Kind::Color => on_a_white_page(value).to_vec(),
                Kind::Text { .. } => vec![],
                _ if value == "bird" => vec![1.0],
                _ => vec![value.parse().unwrap_or(0.0)],
            }
        });
        Self(numbers.collect::<Vec<_>>().into_iter())
    }
}

impl Values for PresetValues {
    fn number(&mut self) -> f64 {
        self.0.next().unwrap()
    }

    fn text(&mut self) -> String {
        String::new()
    }
}

fn on_a_white_page(color: &str) -> [f64; 4] {
    match color {
        "transparent" => [1.0; 4],
        "currentColor" => [0.0, 0.0, 0.0, 1.0],
        "color-mix(in srgb, currentColor 60%, transparent)" => [0.0, 0.0, 0.0, 0.6],
        hex => {
            (u32::from_str_radix(&hex[1..], 16).unwrap() << 8 | 255).to_be_bytes().map(|byte| f64::from(byte) / 255.0)
        }
    }
}

#[test]
fn hard_stirring_of_every_preset_stays_within_the_flash_limit() {
    let areas: Vec<_> = ELEMENT
        .presets
        .iter()
        .map(|preset| (preset.name, flashing_area(Options::read(&mut PresetValues::of(preset)))))
        .collect();
    println!("most px² that flash more than three times a second: {areas:?}");
    assert!(areas.iter().all(|(_, area)| *area < 21_800));
}

#[test]
fn a_coral_flash_leaves_the_sunbeams_their_colour() {
    let (size, blue) = (vec2(640.0, 360.0), Color { red: 0.1, green: 0.5, blue: 0.8, alpha: 1.0 });
    let [white, coral] = [grey(1.0, 1.0), Color { red: 1.0, green: 0.5, blue: 0.3, alpha: 1.0 }].map(|flash_color| {
        let shoal = Shoal::new(Options { count: 1, flash_color, ..white_on(blue) }, size, 1);
        Screen::new(size, 1.0).show(&shoal)[..640 * 10].to_vec()
    });
    assert!(white == coral && white.iter().any(|pixel| pixel[0] > 50));
}
