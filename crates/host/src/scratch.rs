//! Canvases outside the page, for drawing something that will be read back.

use crate::Context2d;
use js_sys::{Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, Window};

pub fn canvas([width, height]: [u32; 2]) -> Option<(HtmlCanvasElement, Context2d)> {
    let document = js_sys::global().unchecked_into::<Window>().document()?;
    let canvas: HtmlCanvasElement = document.create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let settings = Object::new();
    Reflect::set(&settings, &"willReadFrequently".into(), &true.into()).ok()?;
    let context = canvas.get_context_with_context_options("2d", &settings).ok()??.unchecked_into();
    Some((canvas, context))
}

/// Whether a canvas gives back what was drawn on it. Privacy modes give blank or scrambled pixels, and say nothing.
pub fn is_readable() -> bool {
    /// Some only add a little noise, which does no harm.
    const TOLERANCE: u8 = 8;
    let read = || {
        let (_, context) = canvas([16, 1])?;
        context.set_fill_style_str("#48c");
        context.fill_rect(0.0, 0.0, 8.0, 1.0);
        Some(context.get_image_data(0.0, 0.0, 16.0, 1.0).ok()?.data().0)
    };
    let drawn = |index: usize| if index < 32 { [0x44, 0x88, 0xcc, 0xff][index % 4] } else { 0 };
    read().is_some_and(|bytes| bytes.iter().enumerate().all(|(index, byte)| byte.abs_diff(drawn(index)) <= TOLERANCE))
}
