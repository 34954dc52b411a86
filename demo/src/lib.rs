//! The site. It loads the built package with a script tag, as any page would, and uses only its public interface.

mod chrome;
mod code;
mod live;
mod pages;
mod playground;

use leptos::prelude::*;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::path;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    mount_to_body(App);
}

/// The folder that the site is served from, without its last slash. Each page's `<base>` points there.
fn site_root() -> String {
    let base = document().base_uri().ok().flatten().and_then(|base| web_sys::Url::new(&base).ok());
    base.map(|url| url.pathname().trim_end_matches('/').to_string()).unwrap_or_default()
}

#[component]
fn App() -> impl IntoView {
    view! {
        <Router base=site_root()>
            <chrome::Header />
            <main tabindex="-1">
                <Routes fallback=pages::NotFound>
                    <Route path=path!("") view=pages::Home />
                    <Route path=path!("wake-sea") view=pages::Sea />
                    <Route path=path!("sardine-shoal") view=pages::Shoal />
                    <Route path=path!("letter-grid") view=pages::Grid />
                    <Route path=path!("playground/:tag") view=playground::Playground />
                    <Route path=path!("docs/*page") view=pages::Docs />
                </Routes>
            </main>
        </Router>
    }
}
