//! The page's picture, at one pixel a letter.

use host::{Context2d, scratch};
use web_sys::HtmlCanvasElement;

#[derive(Default)]
pub struct Sampler {
    /// Straight RGBA in rows. It is empty if there is no picture.
    pub pixels: Vec<u8>,
    scratch: Option<([u32; 2], Context2d)>,
}

impl Sampler {
    /// Says whether the pixels changed, which a page's canvas does not tell.
    pub fn sample(&mut self, image: Option<&HtmlCanvasElement>, shape: [u32; 2]) -> bool {
        let pixels = image.and_then(|image| self.read(image, shape)).unwrap_or_default();
        std::mem::replace(&mut self.pixels, pixels) != self.pixels
    }

    fn read(&mut self, image: &HtmlCanvasElement, shape: [u32; 2]) -> Option<Vec<u8>> {
        if self.scratch.as_ref().is_none_or(|(size, _)| *size != shape) {
            self.scratch = Some((shape, scratch::canvas(shape)?.1));
        }
        let ((_, context), [width, height]) = (self.scratch.as_ref()?, shape.map(f64::from));
        context.clear_rect(0.0, 0.0, width, height);
        context.draw_image_with_html_canvas_element_and_dw_and_dh(image, 0.0, 0.0, width, height).ok()?;
        Some(context.get_image_data(0.0, 0.0, width, height).ok()?.data().0)
    }
}
