//! Carries data across the boundary, in JavaScript arrays.

use js_sys::{Array, Float32Array};
use kit::table::{Read, Values, Writer};
use wasm_bindgen::{JsCast, JsValue};

pub struct ListReader {
    list: Array,
    next: u32,
}

impl ListReader {
    pub fn new(list: JsValue) -> Self {
        Self { list: list.unchecked_into(), next: 0 }
    }

    pub fn read<T: Read>(list: JsValue) -> T {
        T::read(&mut Self::new(list))
    }

    pub(crate) fn take(&mut self) -> JsValue {
        self.next += 1;
        self.list.get(self.next - 1)
    }
}

impl Values for ListReader {
    /// JavaScript converts it, so `true` is 1 and a word is NaN.
    fn number(&mut self) -> f64 {
        self.take().unchecked_into_f64()
    }

    fn text(&mut self) -> String {
        self.take().as_string().unwrap_or_default()
    }
}

pub struct ListWriter(pub Array);

impl Writer for ListWriter {
    fn number(&mut self, number: f64) {
        self.0.push(&number.into());
    }

    fn text(&mut self, text: &str) {
        self.0.push(&text.into());
    }

    fn floats(&mut self, floats: &[f32]) {
        self.0.push(&Float32Array::from(floats));
    }
}
