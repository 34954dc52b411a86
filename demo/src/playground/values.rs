//! The browser's and the elements' own reading of values, from `scripts/values.ts`. A server has neither.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../../demo/scripts/values.ts")]
extern "C" {
    #[wasm_bindgen(js_name = check)]
    fn check_in_browser(tag: &str, name: &str, text: &str) -> js_sys::Array;
    pub fn rgba(color: &str) -> Vec<u8>;
}

/// The value to use, if there is one, and what the visitor should know.
pub fn check(tag: &str, name: &str, text: &str) -> (Option<String>, String) {
    let answer = check_in_browser(tag, name, text);
    (answer.get(0).as_string(), answer.get(1).as_string().unwrap_or_default())
}
