//! The options that follow the box and the picture, unless the page sets them itself.

use crate::options::{Mode, Options};
use kit::Vec2;
use kit::table::{Options as _, Read, Values};

/// Enough for a face to be recognised, and few enough to repaint for every frame of a film.
const PICTURE_LETTERS: f32 = 14_400.0;
/// Smaller letters cannot be read, even on a phone.
const LEAST_PICTURE_SPACING_PX: f32 = 5.0;
/// Capitals nearly fill their cells. Any larger and the rows fuse, and no longer read as letters.
const PICTURE_LETTER_SIZE: f32 = 1.22;
const PICTURE_DOT_RADIUS_PER_SPACING: f32 = 0.45;
/// Any more, and an ordinary stroke meets the limit on flashes, which fades that part of the picture.
const PICTURE_RADIUS_PX: f32 = 70.0;
const PICTURE_STRENGTH: f32 = 0.55;
/// In a box as narrow as a phone, letters close up, so that a stroke still moves a crowd.
const NARROW_BOX_PX: f32 = 450.0;
const NARROW_BOX_SPACING_PX: f32 = 24.0;
/// A dot has far less ink than a letter.
const LEAST_DOT_OPACITY: f32 = 0.34;

const MODE: u32 = bit("mode");
const SPACING: u32 = bit("spacing");
const LETTER_SIZE: u32 = bit("letter_size");
const DOT_RADIUS: u32 = bit("dot_radius");
const RADIUS: u32 = bit("radius");
const STRENGTH: u32 = bit("strength");
const REST_OPACITY: u32 = bit("rest_opacity");

/// The options as the page gives them.
pub struct Wishes {
    pub options: Options,
    /// A bit for each option that has an attribute, in table order.
    pub attributes: u32,
}

impl Read for Wishes {
    fn read(values: &mut dyn Values) -> Self {
        Self { options: Read::read(values), attributes: Read::read(values) }
    }
}

impl Wishes {
    pub fn fitted(&self, size: Vec2, has_picture: bool) -> Options {
        let mut options = self.options.clone();
        let is_free = |bit: u32| self.attributes & bit == 0;
        if is_free(SPACING) && has_picture {
            // An even spacing is a whole number of pixels at ratios of 0.5 and 1.5 too. Any other shows as stripes.
            let even_px = 2.0 * ((size.x * size.y / PICTURE_LETTERS).sqrt() / 2.0 + 0.5).floor();
            options.spacing = even_px.max(LEAST_PICTURE_SPACING_PX);
        } else if is_free(SPACING) && size.x < NARROW_BOX_PX {
            options.spacing = options.spacing.min(NARROW_BOX_SPACING_PX);
        }
        if is_free(LETTER_SIZE) {
            let closing = self.options.spacing / options.spacing;
            options.letter_size = if has_picture { PICTURE_LETTER_SIZE } else { options.letter_size * closing };
        }
        if is_free(DOT_RADIUS) && has_picture {
            options.dot_radius = options.spacing * PICTURE_DOT_RADIUS_PER_SPACING;
        }
        if is_free(RADIUS) && has_picture {
            options.radius = options.radius.min(PICTURE_RADIUS_PX);
        }
        if is_free(STRENGTH) && has_picture {
            options.strength = options.strength.min(PICTURE_STRENGTH);
        }
        // One wave train always meets the limit on flashes there, and one ring does not.
        if is_free(MODE) && has_picture && options.mode == Mode::Waves {
            options.mode = Mode::Springs;
        }
        if is_free(REST_OPACITY) && !has_picture && options.mode == Mode::Dots {
            options.rest_opacity = options.rest_opacity.max(LEAST_DOT_OPACITY);
        }
        options
    }
}

/// A name that is not in the table does not compile.
const fn bit(field: &str) -> u32 {
    let mut index = 0;
    while !Options::TABLE[index].field.eq_ignore_ascii_case(field) {
        index += 1;
    }
    1 << index
}

#[cfg(test)]
mod tests {
    use super::*;
    use kit::vec2;

    const PHONE: Vec2 = vec2(375.0, 660.0);
    const LAPTOP: Vec2 = vec2(1280.0, 720.0);

    fn spacing_and_font_px(attributes: u32, size: Vec2, has_picture: bool) -> [f32; 2] {
        let options = Wishes { options: Options::defaults(), attributes }.fitted(size, has_picture);
        [options.spacing, (options.spacing * options.letter_size).round()]
    }

    #[test]
    fn a_picture_gets_finer_letters_in_a_smaller_box() {
        let spacings = [PHONE, LAPTOP, 2.0 * LAPTOP].map(|size| spacing_and_font_px(0, size, true)[0]);
        assert_eq!(spacings, [5.0, 8.0, 16.0]);
    }

    #[test]
    fn on_a_phone_letters_close_up_and_keep_their_size() {
        assert_eq!([LAPTOP, PHONE].map(|size| spacing_and_font_px(0, size, false)), [[34.0, 14.0], [24.0, 14.0]]);
    }

    #[test]
    fn what_the_page_sets_is_kept() {
        for has_picture in [false, true] {
            assert_eq!(spacing_and_font_px(SPACING | LETTER_SIZE, PHONE, has_picture), [34.0, 14.0]);
        }
    }
}
