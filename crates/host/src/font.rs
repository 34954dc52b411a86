use js_sys::Array;
use kit::table::{Read, Values};
use wasm_bindgen::JsValue;

/// The element's CSS font, without a size.
#[derive(Clone, PartialEq)]
pub struct Font {
    pub style: String,
    pub weight: String,
    pub family: String,
}

impl Read for Font {
    fn read(values: &mut dyn Values) -> Self {
        Self { style: values.text(), weight: values.text(), family: values.text() }
    }
}

impl Font {
    /// A value for a 2D context's `font`. JavaScript writes the number, because Rust's formatting is large.
    pub fn at_size(&self, size_px: f32) -> String {
        let [style, weight, family] = [&self.style, &self.weight, &self.family].map(JsValue::from);
        [style, " ".into(), weight, " ".into(), size_px.into(), "px ".into(), family]
            .iter()
            .collect::<Array>()
            .join("")
            .into()
    }
}
