//! The parts of the site that run in the browser, as islands. `bin/render` writes the pages round them.

pub mod code;
pub mod pages;
pub mod playground;
mod prompt;
mod renderer;
mod switch;

/// Where the package's files are once it is published.
pub const CDN: &str = "https://unpkg.com/stillwater-elements/npm";

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_islands();
}
