//! The `src` image, at one pixel a letter.

use host::scratch;
use kit::{Vec2, vec2};
use web_sys::HtmlCanvasElement;

/// Straight RGBA in rows. The image covers the lattice and is centred on it.
pub fn sample(image: &HtmlCanvasElement, shape: [u32; 2]) -> Option<Vec<u8>> {
    let (_, context) = scratch::canvas(shape)?;
    // The default filter skips most pixels of a large image, which speckles fine detail.
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    let (cells, pixels) = (vec2(shape[0] as f32, shape[1] as f32), vec2(image.width() as f32, image.height() as f32));
    let size = pixels * (cells / pixels).max_element();
    let [[left, top], [width, height]] = [(cells - size) / 2.0, size].map(|pair: Vec2| pair.as_dvec2().to_array());
    context.draw_image_with_html_canvas_element_and_dw_and_dh(image, left, top, width, height).ok()?;
    Some(context.get_image_data(0.0, 0.0, shape[0].into(), shape[1].into()).ok()?.data().0)
}
