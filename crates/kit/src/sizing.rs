//! How many pixels a box gets.

use glam::Vec2;

const MAX_SCREEN_RATIO: f32 = 2.0;
/// A 4K screen's.
const MAX_SCREEN_PIXELS: f32 = 3840.0 * 2160.0;
/// The largest canvas that iOS allows.
const MAX_EXPORT_PIXELS: f32 = 4096.0 * 4096.0;
const MAX_SIDE_PIXELS: f32 = 8192.0;

/// Canvas pixels per CSS pixel at full quality.
pub fn full_ratio(size: Vec2, screen_ratio: f32, fixed_ratio: Option<f32>) -> f32 {
    let max_pixels = if fixed_ratio.is_some() { MAX_EXPORT_PIXELS } else { MAX_SCREEN_PIXELS };
    let wanted = fixed_ratio.unwrap_or(screen_ratio.min(MAX_SCREEN_RATIO));
    wanted.min((max_pixels / size.element_product()).sqrt()).min(MAX_SIDE_PIXELS / size.max_element())
}

pub fn pixels(size: Vec2, ratio: f32) -> [u32; 2] {
    (size * ratio + 0.5).to_array().map(|side| (side as u32).max(1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    fn canvas(size: Vec2, screen_ratio: f32, fixed_ratio: Option<f32>) -> [u32; 2] {
        pixels(size, full_ratio(size, screen_ratio, fixed_ratio))
    }

    #[test]
    fn ratio_area_and_side_are_capped() {
        assert_eq!(canvas(vec2(375.0, 600.0), 3.0, None), [750, 1200]);
        assert_eq!(canvas(vec2(375.0, 600.0), 1.0, Some(3.0)), [1125, 1800]);
        assert_eq!(canvas(vec2(3840.0, 2160.0), 2.0, None), [3840, 2160]);
        assert_eq!(canvas(vec2(1.0, 32_768.0), 1.0, None), [1, 8192]);
    }
}
