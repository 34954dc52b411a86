//! What surrounds every page.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use wasm_bindgen::JsCast;

const SECTIONS: [(&str, &str); 5] = [
    ("wake-sea/", "Sea"),
    ("sardine-shoal/", "Shoal"),
    ("letter-grid/", "Grid"),
    ("playground/wake-sea/", "Playground"),
    ("docs/guides/any-page/", "Docs"),
];

/// The current page as a link to it is written: from the site's root, with a last slash.
pub fn use_page() -> Memo<String> {
    let (path, root) = (use_location().pathname, crate::site_root());
    Memo::new(move |_| format!("{}/", path.read().trim_start_matches(&root).trim_matches('/')))
}

pub fn set_title(page: &str) {
    document().set_title(&format!("{page} · Stillwater"));
}

#[component]
pub fn Header() -> impl IntoView {
    let page = use_page();
    // A screen reader hears of a new page only if the focus moves to it.
    Effect::watch(move || page.get(), |_, _, _| focus_main(), false);
    let link = move |(href, label): (&'static str, &'static str)| {
        let is_current = move || page.read().split('/').next() == href.split('/').next();
        view! { <a href=href aria-current=move || is_current().then_some("true")>{label}</a> }
    };
    view! {
        <header class="masthead">
            <button class="skip" on:click=|_| focus_main()>"Skip to content"</button>
            <a class="wordmark" href="./">"Stillwater"</a>
            <nav aria-label="Site">{SECTIONS.map(link)}</nav>
        </header>
    }
}

fn focus_main() {
    if let Ok(Some(main)) = document().query_selector("main") {
        let _ = main.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

/// A link that knows when it leads to the current page.
#[component]
pub fn PageLink(#[prop(into)] href: String, children: Children) -> impl IntoView {
    let (page, target) = (use_page(), href.clone());
    view! { <a href=href aria-current=move || (*page.read() == target).then_some("page")>{children()}</a> }
}

/// One of a few words, as a row of radio buttons.
#[component]
pub fn Switch(
    #[prop(into)] label: String,
    words: Vec<&'static str>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_choose: Callback<(String,)>,
) -> impl IntoView {
    let choice = |word: &'static str| {
        let choose = move |_| on_choose.run((word.into(),));
        view! {
            <label>
                <input type="radio" name=label.clone() prop:checked=move || *value.read() == word on:change=choose />
                {word}
            </label>
        }
    };
    view! { <fieldset class="switch"><legend>{label.clone()}</legend><div>{words.into_iter().map(choice).collect_view()}</div></fieldset> }
}
