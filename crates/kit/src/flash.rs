//! The terms of WCAG 2.3.1, which limits how much of a glance may flash more than three times in a second.
//!
//! Colours are premultiplied RGBA.

use glam::Vec2;

/// Ten degrees of the visual field. At most a quarter of it may flash at once.
pub const GLANCE_PX: Vec2 = Vec2::new(341.0, 256.0);
/// A flash changes the luminance by at least the first, and its dark half is under the second.
pub const LEAST_CHANGE: f32 = 0.1;
pub const BRIGHTEST_TROUGH: f32 = 0.8;
/// Dark pages are seldom black, and a lighter one flashes sooner.
const DARK_PAGE_GREY: f32 = 0.1;

/// The page behind a clear scene is unknown, so it is taken to be a grey that contrasts with the scene's marks.
pub fn page_grey(mark: [f32; 4]) -> f32 {
    if luminance(over(mark, [0.5; 3])) > luminance([0.5; 3]) { DARK_PAGE_GREY } else { 1.0 }
}

/// How far a mark stands out from its ground, as a multiple of the least change that makes a flash.
pub fn contrast(mark: [f32; 4], ground: [f32; 4]) -> f32 {
    let ground = over(ground, [page_grey(mark); 3]);
    let (from, to) = (luminance(ground), luminance(over(mark, ground)));
    let flashing = if to > from { from + LEAST_CHANGE } else { (from - LEAST_CHANGE).min(BRIGHTEST_TROUGH) };
    // Colours mix about evenly in the root of their luminance. On a nearly black ground, no darker mark reaches 1.
    (to.sqrt() - from.sqrt()) / (flashing.abs().sqrt().copysign(flashing) - from.sqrt())
}

/// A colour laid on an opaque ground.
#[inline]
pub fn over([red, green, blue, alpha]: [f32; 4], ground: [f32; 3]) -> [f32; 3] {
    [red + ground[0] * (1.0 - alpha), green + ground[1] * (1.0 - alpha), blue + ground[2] * (1.0 - alpha)]
}

/// WCAG's relative luminance to within 0.003, by a cubic that needs no `powf`.
#[inline]
pub fn luminance([red, green, blue]: [f32; 3]) -> f32 {
    let linear = |level: f32| level * (0.0125 + level * (0.6822 + level * 0.3053));
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grey(level: f32) -> [f32; 4] {
        [level, level, level, 1.0]
    }

    #[test]
    fn luminance_follows_srgb() {
        for level in (11..=255).map(|byte| byte as f32 / 255.0) {
            assert!((luminance([level; 3]) - ((level + 0.055) / 1.055).powf(2.4)).abs() < 0.003, "{level}");
        }
    }

    #[test]
    fn a_mark_that_just_flashes_has_a_contrast_of_one() {
        // Luminances of 0.1 on 0, 0.8 on 1, and 0.4 on 0.5.
        for (mark, ground) in [(0.349, 0.0), (0.906, 1.0), (0.665, 0.735)] {
            assert!((contrast(grey(mark), grey(ground)) - 1.0).abs() < 0.1, "{mark} on {ground}");
        }
        assert!(contrast(grey(0.0), grey(0.3)) < 1.0);
    }

    #[test]
    fn a_clear_ground_is_a_page_that_contrasts() {
        assert_eq!(contrast(grey(0.0), [0.0; 4]), contrast(grey(0.0), grey(1.0)));
        assert_eq!(contrast(grey(1.0), [0.0; 4]), contrast(grey(1.0), grey(DARK_PAGE_GREY)));
    }
}
