//! Small conveniences over the browser. They leave number formatting to JavaScript, because Rust's is large.

use crate::Context2d;
use js_sys::{Array, Object, Reflect};
use kit::{Vec2, vec2};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlCanvasElement, HtmlElement, Window};

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}

pub fn array(items: &[JsValue]) -> Array {
    items.iter().collect()
}

/// Writes strings and numbers one after another.
pub fn join(parts: &[JsValue]) -> String {
    array(parts).join("").into()
}

/// A canvas outside the page, for drawing something that will be read back.
pub fn scratch_canvas(pixels: [u32; 2]) -> Option<(HtmlCanvasElement, Context2d)> {
    let canvas = canvas(pixels);
    let context = context(&canvas, "2d", &[("willReadFrequently", true.into())])?;
    Some((canvas, context))
}

pub(crate) fn canvas(pixels: [u32; 2]) -> HtmlCanvasElement {
    let canvas = create("canvas");
    resize_canvas(&canvas, pixels);
    canvas
}

pub(crate) fn resize_canvas(canvas: &HtmlCanvasElement, pixels: [u32; 2]) {
    canvas.set_width(pixels[0]);
    canvas.set_height(pixels[1]);
}

pub(crate) fn context<T: JsCast>(canvas: &HtmlCanvasElement, kind: &str, settings: &[(&str, JsValue)]) -> Option<T> {
    Some(canvas.get_context_with_context_options(kind, &object(settings)).ok()??.unchecked_into())
}

pub(crate) fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).ok().unwrap_throw().unchecked_into()
}

pub(crate) fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

pub(crate) fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &JsValue::from_str(name)).unwrap_or_default()
}

pub(crate) fn now_seconds() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now() / 1000.0)
}

pub(crate) fn computed_style(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}

#[wasm_bindgen]
extern "C" {
    /// web-sys takes the value only as a Rust string, and making one from a number would allocate.
    type Style;

    #[wasm_bindgen(method, js_name = setProperty)]
    fn set_property(this: &Style, property: &str, value: JsValue);
}

pub(crate) fn set_style(element: &Element, property: &str, value: impl Into<JsValue>) {
    element.unchecked_ref::<HtmlElement>().style().unchecked_into::<Style>().set_property(property, value.into());
}

/// An element's top left and size in the viewport, after transforms.
pub(crate) fn client_box(element: &Element) -> (Vec2, Vec2) {
    let rect = element.get_bounding_client_rect();
    (vec2(rect.x() as f32, rect.y() as f32), vec2(rect.width() as f32, rect.height() as f32))
}
