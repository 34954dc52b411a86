//! Has the browser set the `shape` text, and reads back its ink.

use crate::sim::Shape;
use host::{Font, scratch};
use kit::vec2;

/// Any size will do for measuring.
const TRIAL_SIZE: f32 = 100.0;
const LINE_HEIGHT: f32 = 1.1 * TRIAL_SIZE;
/// About how many cells the ink's bounding box is given. Memory and time follow this, not the text or the screen.
const CELLS: f32 = 60_000.0;
const LONGEST_SIDE_CELLS: f32 = 1600.0;
const BORDER_CELLS: f32 = 3.0;

/// `None` if the text has no ink.
pub fn shape_of(text: &str, font: &Font) -> Option<Shape> {
    let (canvas, context) = scratch::canvas([1, 1])?;
    let lines = || text.split(['\n', '\u{2028}']);
    let use_font = || {
        context.set_font(&font.at_size(TRIAL_SIZE));
        context.set_text_align("center");
    };

    use_font();
    let (mut low, mut high) = (kit::Vec2::MAX, kit::Vec2::MIN);
    for (index, line) in lines().enumerate() {
        let (ink, baseline) = (context.measure_text(line).ok()?, index as f32 * LINE_HEIGHT);
        low = low.min(vec2(-ink.actual_bounding_box_left() as f32, baseline - ink.actual_bounding_box_ascent() as f32));
        high =
            high.max(vec2(ink.actual_bounding_box_right() as f32, baseline + ink.actual_bounding_box_descent() as f32));
    }
    let extent = (high - low).max(kit::Vec2::ONE);
    let scale = (CELLS / (extent.x * extent.y)).sqrt().min(LONGEST_SIDE_CELLS / extent.max_element());
    let (size, offset) = ((extent * scale + 2.0 * BORDER_CELLS).ceil(), BORDER_CELLS - low * scale);

    canvas.set_width(size.x as u32);
    canvas.set_height(size.y as u32);
    use_font();
    context.set_transform(scale.into(), 0.0, 0.0, scale.into(), offset.x.into(), offset.y.into()).ok()?;
    for (index, line) in lines().enumerate() {
        context.fill_text(line, 0.0, (index as f32 * LINE_HEIGHT).into()).ok()?;
    }
    Shape::new(&context.get_image_data(0.0, 0.0, size.x.into(), size.y.into()).ok()?.data(), size.x as usize)
}
