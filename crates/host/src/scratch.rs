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
