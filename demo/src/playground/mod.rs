//! Every option of a tag as a control, generated from its table.

mod controls;
mod monitor;
mod scale;
mod settings;
mod snippet;

use crate::chrome::{PageLink, Switch, set_title};
use crate::code::Code;
use crate::live::{self, TagRef};
use crate::pages::NotFound;
use controls::{Control, PictureUrl};
use kit::table::{ElementSpec, Kind};
use leptos::html::custom;
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use manifest::{Attribute, ELEMENTS};
use monitor::Monitor;
use settings::{CONTENT, Settings};

#[component]
pub fn Playground() -> impl IntoView {
    let params = use_params_map();
    let tag = Memo::new(move |_| params.read().get("tag").unwrap_or_default());
    move || match ELEMENTS.iter().find(|element| element.tag == *tag.read()) {
        Some(element) => view! { <Bench element /> }.into_any(),
        None => NotFound().into_any(),
    }
}

#[component]
fn Bench(element: &'static ElementSpec) -> impl IntoView {
    set_title(&format!("<{}> playground", element.tag));
    let (settings, tag, own_picture) = (Settings::in_url(element), TagRef::new(), PictureUrl::default());
    provide_context(own_picture);
    Effect::new(move || {
        if let Some(tag) = tag.get() {
            apply(settings, &tag, own_picture);
        }
    });

    let format = RwSignal::new(String::from(snippet::FORMATS[0]));
    let code = Signal::derive(move || {
        snippet::write(&format.read(), element.tag, &settings.changed(), settings.content_mark())
    });
    let other = |other: &ElementSpec| {
        let tag = other.tag;
        view! { <PageLink href=format!("playground/{tag}/")>{format!("<{tag}>")}</PageLink> }
    };
    let (common, own): (Vec<_>, Vec<_>) =
        manifest::attributes(element).into_iter().partition(|attribute| attribute.is_common);
    let control = move |attribute: Attribute| view! { <Control attribute settings /> };
    let switch = move |name: &'static str, words| {
        view! { <Switch label=name words value=Signal::derive(move || settings.value(name)) on_choose=move |word| settings.set(name, word) /> }
    };
    let heading = move || settings.content_mark().map(|mark| custom("h2").attr(mark, "").child(snippet::HEADING));
    let reset = move |_| {
        settings.clear();
        tag.get().inspect(|tag| live::call(tag, "reset", &[]));
    };
    view! {
        <div class="playground">
            <header><h1>"Playground"</h1><nav aria-label="Elements">{ELEMENTS.iter().map(other).collect_view()}</nav></header>
            <div class="view">
                {custom(element.tag).class("stage").node_ref(tag).child(heading)}
                <Monitor tag element />
            </div>
            <section class="controls" aria-label="Options">
                {switch("preset", element.presets.iter().map(|preset| preset.name).collect())}
                {switch(CONTENT, settings.content_words())}
                {own.into_iter().map(control).collect_view()}
                <details><summary>"On every element"</summary>{common.into_iter().map(control).collect_view()}</details>
                <button on:click=reset>"Back to the defaults"</button>
            </section>
            <section class="snippet" aria-label="Snippet">
                <Switch label="Snippet" words=snippet::FORMATS.to_vec() value=format on_choose=move |word| format.set(word) />
                <Code text=code />
            </section>
        </div>
    }
}

/// Gives the tag exactly the changed attributes, except that a picture of the visitor's own comes from memory.
fn apply(settings: Settings, tag: &web_sys::Element, own_picture: PictureUrl) {
    let changed = settings.changed();
    for name in settings.attribute_names() {
        let change = changed.iter().find(|change| change.name == name);
        let value = change.and_then(|change| match change.kind {
            Kind::Url => own_picture.resolve(&change.value),
            _ => Some(change.value.clone()),
        });
        if tag.get_attribute(&name) != value {
            let _ = value.map_or_else(|| tag.remove_attribute(&name), |value| tag.set_attribute(&name, &value));
        }
    }
}
