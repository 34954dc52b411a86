use super::NotFound;
use crate::chrome::{PageLink, set_title, use_page};
use leptos::prelude::*;

struct DocPage {
    path: &'static str,
    title: &'static str,
    /// Made at build time from the project's own Markdown.
    html: &'static str,
}

const PAGES: &[DocPage] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

/// Each heading of the contents, and the folder of its pages.
const CHAPTERS: [(&str, &str); 3] =
    [("Guides", "docs/guides"), ("How they work", "docs/simulations"), ("Look up", "docs")];

const LEADING_PAGES: [&str; 3] = ["any-page", "wake-sea", "reference"];

#[component]
pub fn Docs() -> impl IntoView {
    let path = use_page();
    let article = move || match PAGES.iter().find(|page| page.path == *path.read()) {
        Some(page) => {
            set_title(page.title);
            view! { <article class="prose" inner_html=page.html></article> }.into_any()
        }
        None => NotFound().into_any(),
    };
    let chapter = |(heading, folder): (&'static str, &'static str)| {
        let mut pages: Vec<_> = PAGES.iter().filter(|page| page.path.rsplitn(3, '/').nth(2) == Some(folder)).collect();
        pages.sort_by_key(|page| !LEADING_PAGES.iter().any(|name| page.path.contains(name)));
        let links = pages.into_iter().map(|page| view! { <li><PageLink href=page.path>{page.title}</PageLink></li> });
        view! { <div><h2 class="label">{heading}</h2><ul>{links.collect_view()}</ul></div> }
    };
    view! { <div class="docs">{article}<nav aria-label="Docs">{CHAPTERS.map(chapter)}</nav></div> }
}
