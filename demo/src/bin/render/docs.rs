//! The reading pages, and their contents lists.

use crate::document::root_of;
use crate::markdown::Article;
use leptos::prelude::*;

/// Each heading of the contents, and the folder of its pages.
const CHAPTERS: [(&str, &str); 4] = [
    ("Guides", "docs/guides"),
    ("Recipes", "docs/recipes"),
    ("How they work", "docs/simulations"),
    ("Look up", "docs"),
];

const LEADING_PAGES: [&str; 5] = ["any-page", "frameworks", "hotel", "wake-sea", "reference"];

fn chapter<'a>(folder: &str, all: &'a [Article]) -> Vec<&'a Article> {
    let mut articles: Vec<_> = all.iter().filter(|one| one.path.rsplitn(3, '/').nth(2) == Some(folder)).collect();
    articles.sort_by_key(|one| !LEADING_PAGES.iter().any(|name| one.path.contains(name)));
    articles
}

pub fn index(all: &[Article]) -> AnyView {
    let entry = |one: &Article| {
        view! { <li><a href=format!("../{}", one.path)>{one.title.clone()}</a><p>{one.summary.clone()}</p></li> }
    };
    let section = |(heading, folder): (&'static str, &str)| {
        view! { <h2 class="label">{heading}</h2><ul>{chapter(folder, all).into_iter().map(entry).collect_view()}</ul> }
    };
    view! { <div class="docs-index"><h1>"Docs"</h1>{CHAPTERS.map(section)}</div> }.into_any()
}

pub fn article(current: &Article, all: &[Article]) -> AnyView {
    // A `<details>` cannot be opened by the style sheet, so each width has a list of its own.
    view! {
        <div class="docs">
            <details class="contents"><summary>"Contents"</summary>{contents(current, all)}</details>
            {contents(current, all)}
            <article class="prose" inner_html=current.html.clone()></article>
        </div>
    }
    .into_any()
}

fn contents(current: &Article, all: &[Article]) -> AnyView {
    let section =
        |(anchor, heading): &(String, String)| view! { <li><a href=format!("#{anchor}")>{heading.clone()}</a></li> };
    let entry = |one: &Article| {
        let is_current = one.path == current.path;
        let sections = (is_current && !one.sections.is_empty())
            .then(|| view! { <ul>{one.sections.iter().map(section).collect_view()}</ul> });
        let href = root_of(&current.path) + &one.path;
        view! { <li><a href=href aria-current=is_current.then_some("page")>{one.title.clone()}</a>{sections}</li> }
    };
    let list = |(heading, folder): (&'static str, &str)| {
        view! { <div><p class="label">{heading}</p><ul>{chapter(folder, all).into_iter().map(entry).collect_view()}</ul></div> }
    };
    view! { <nav aria-label="Docs">{CHAPTERS.map(list)}</nav> }.into_any()
}
