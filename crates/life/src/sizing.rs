//! How many pixels a box gets.

use crate::View;
use kit::Vec2;

const MAX_SCREEN_RATIO: f32 = 2.0;
/// A 4K screen's.
const MAX_SCREEN_PIXELS: f32 = 3840.0 * 2160.0;
/// The largest canvas that iOS allows.
const MAX_EXPORT_PIXELS: f32 = 4096.0 * 4096.0;
const MAX_SIDE_PIXELS: f32 = 8192.0;

/// A canvas for a box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizing {
    pub view: View,
    /// A whole number of screen pixels, so that the browser does not resample the canvas.
    pub css_size: Vec2,
}

impl Sizing {
    /// `scale` is the share of the full resolution.
    pub fn new(size: Vec2, screen: Screen, fixed_ratio: Option<f32>, scale: f32) -> Self {
        let max_pixels = if fixed_ratio.is_some() { MAX_EXPORT_PIXELS } else { MAX_SCREEN_PIXELS };
        let wanted = fixed_ratio.unwrap_or(screen.ratio.min(MAX_SCREEN_RATIO) * screen.enlargement());
        let ratio = wanted.min((max_pixels / size.element_product()).sqrt()).min(MAX_SIDE_PIXELS / size.max_element());
        let pixels = |ratio: f32| (size * ratio + 0.5).floor().max(Vec2::ONE);
        Self { view: View { size, pixels: pixels(ratio * scale).as_uvec2().into() }, css_size: pixels(ratio) / ratio }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Screen {
    /// Screen pixels per CSS pixel.
    pub ratio: f32,
    /// How much transforms and `zoom` enlarge the box.
    pub magnification: f32,
}

impl Screen {
    /// In quarters, so that a transform in motion seldom resizes the canvas, and a slight one never does.
    fn enlargement(self) -> f32 {
        ((self.magnification * 4.0 - 0.25).ceil() / 4.0).max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use kit::vec2;

    fn canvas(size: Vec2, screen_ratio: f32, fixed_ratio: Option<f32>) -> [u32; 2] {
        Sizing::new(size, Screen { ratio: screen_ratio, magnification: 1.0 }, fixed_ratio, 1.0).view.pixels
    }

    #[test]
    fn ratio_area_and_side_are_capped() {
        assert_eq!(canvas(vec2(375.0, 600.0), 3.0, None), [750, 1200]);
        assert_eq!(canvas(vec2(375.0, 600.0), 1.0, Some(3.0)), [1125, 1800]);
        assert_eq!(canvas(vec2(3840.0, 2160.0), 2.0, None), [3840, 2160]);
        assert_eq!(canvas(vec2(1.0, 32_768.0), 1.0, None), [1, 8192]);
    }
}
