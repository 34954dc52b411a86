//! What surrounds every page.

use hydration_context::SsrSharedContext;
use leptos::prelude::*;
use std::sync::Arc;

const SECTIONS: [(&str, &str); 5] = [
    ("wake-sea/", "Sea"),
    ("sardine-shoal/", "Shoal"),
    ("letter-grid/", "Grid"),
    ("playground/wake-sea/", "Playground"),
    ("docs/", "Docs"),
];

/// The way from a page back to the site's root. With only such links, the site works under any path.
pub fn root_of(path: &str) -> String {
    if path.is_empty() { "./".into() } else { "../".repeat(path.matches('/').count()) }
}

pub struct Page<'a> {
    /// From the site's root, with a last slash.
    pub path: &'a str,
    pub root: &'a str,
    pub title: &'a str,
    pub description: &'a str,
}

impl Page<'_> {
    pub fn render(&self, main: &dyn Fn() -> AnyView) -> String {
        let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
        format!("<!doctype html>{}", owner.with(|| self.document(main()).to_html()))
    }

    fn document(&self, main: AnyView) -> AnyView {
        let url = |path: &str| format!("{}{path}", self.root);
        let link = |(href, label): (&'static str, &'static str)| {
            let is_current = self.path.split('/').next() == href.split('/').next();
            view! { <a href=url(href) aria-current=is_current.then_some("true")>{label}</a> }
        };
        view! {
            <html lang="en">
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1" />
                    <title>{format!("{} · Stillwater", self.title)}</title>
                    <meta name="description" content=self.description.to_string() />
                    <link rel="icon" href=url("icon.svg") />
                    <link rel="stylesheet" href=url("site.css") />
                    <style inner_html=stillwater_leptos::STYLE_SHEET></style>
                    <script type="module" src=url("start.js")></script>
                </head>
                <body>
                    <header class="masthead">
                        <a class="skip" href="#main">"Skip to content"</a>
                        <a class="wordmark" href=url("")>"Stillwater"</a>
                        <nav aria-label="Site">{SECTIONS.map(link)}</nav>
                    </header>
                    <main id="main">{main}</main>
                </body>
            </html>
        }
        .into_any()
    }
}
