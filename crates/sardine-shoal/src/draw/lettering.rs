//! Has the browser set the `shape` text or shrink an immersed element, and reads back the ink.

use crate::sim::{Layout, Shape};
use host::{Context2d, Font, Replica, scratch};
use kit::{Vec2, vec2};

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
    let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
    for (index, line) in lines().enumerate() {
        let (ink, baseline) = (context.measure_text(line).ok()?, index as f32 * LINE_HEIGHT);
        low = low.min(vec2(-ink.actual_bounding_box_left() as f32, baseline - ink.actual_bounding_box_ascent() as f32));
        high =
            high.max(vec2(ink.actual_bounding_box_right() as f32, baseline + ink.actual_bounding_box_descent() as f32));
    }
    let extent = (high - low).max(Vec2::ONE);
    let scale = cells_per_px(extent);
    let (size, offset) = ((extent * scale + 2.0 * BORDER_CELLS).ceil(), BORDER_CELLS - low * scale);

    canvas.set_width(size.x as u32);
    canvas.set_height(size.y as u32);
    use_font();
    context.set_transform(scale.into(), 0.0, 0.0, scale.into(), offset.x.into(), offset.y.into()).ok()?;
    for (index, line) in lines().enumerate() {
        context.fill_text(line, 0.0, (index as f32 * LINE_HEIGHT).into()).ok()?;
    }
    read_ink(&context, size)
}

/// `None` if the copy has no ink.
pub fn trace(replica: &Replica) -> Option<Shape> {
    let extent = replica.size * cells_per_px(replica.size);
    let size = (extent + 2.0 * BORDER_CELLS).ceil();
    let (_, context) = scratch::canvas([size.x as u32, size.y as u32])?;
    let border = BORDER_CELLS.into();
    context
        .draw_image_with_html_canvas_element_and_dw_and_dh(
            &replica.image,
            border,
            border,
            extent.x.into(),
            extent.y.into(),
        )
        .ok()?;
    read_ink(&context, size)
}

/// Where the cells of a traced copy lie in the box.
pub fn frame_of(replica: &Replica) -> Layout {
    let px_per_cell = 1.0 / cells_per_px(replica.size);
    Layout { origin: replica.origin - (BORDER_CELLS - 0.5) * px_per_cell, px_per_cell }
}

fn cells_per_px(extent: Vec2) -> f32 {
    (CELLS / (extent.x * extent.y)).sqrt().min(LONGEST_SIDE_CELLS / extent.max_element())
}

fn read_ink(context: &Context2d, size: Vec2) -> Option<Shape> {
    Shape::new(&context.get_image_data(0.0, 0.0, size.x.into(), size.y.into()).ok()?.data(), size.x as usize)
}
