//! In a debug build, a panic prints its message and place before it traps.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn console_error(message: &str);
}

#[wasm_bindgen(start)]
fn print_panics() {
    std::panic::set_hook(Box::new(|panic| console_error(&panic.to_string())));
}
