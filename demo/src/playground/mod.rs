//! Every option of a tag as a control, generated from its table.

mod address;
mod catalogue;
mod controls;
mod look;
mod monitor;
mod picture;
mod scale;
mod settings;
mod snippet;
mod stage;
mod values;

use crate::code::Code;
use crate::switch::Switch;
use catalogue::{HEADING, HEADING_TEXT};
use controls::Controls;
use kit::table::ElementSpec;
use leptos::prelude::*;
use look::Look;
use manifest::{ELEMENTS, letter_grid, sardine_shoal, wake_sea};
use monitor::{Events, Monitor};
use picture::{Picture, Source};
use settings::Settings;
use snippet::{FORMATS, Heading, Snippet};

// One island with a prop would bring a JSON parser into the wasm.
#[island]
pub fn SeaPlayground() -> impl IntoView {
    playground(&wake_sea::ELEMENT)
}

#[island]
pub fn ShoalPlayground() -> impl IntoView {
    playground(&sardine_shoal::ELEMENT)
}

#[island]
pub fn GridPlayground() -> impl IntoView {
    playground(&letter_grid::ELEMENT)
}

fn playground(element: &'static ElementSpec) -> AnyView {
    let settings = Settings::new(element);
    address::follow(settings);
    let (look, picture, events) = (Look::new(settings), Picture::new(settings), Events::new());
    let (stage, scene) = stage::stage(settings, look, picture, events);
    let is_live = RwSignal::new(false);
    Effect::new(move || is_live.set(true));
    let link = |other: &ElementSpec| {
        let is_current = other.tag == element.tag;
        view! { <a href=format!("../{}/", other.tag) aria-current=is_current.then_some("page")>{format!("<{}>", other.tag)}</a> }
    };
    let reset = move |_| {
        settings.clear();
        address::write(settings);
        scene.get_untracked().inspect(|scene| scene.reset());
    };
    view! {
        <div class="playground">
            <header><h1>"Playground"</h1><nav aria-label="Elements">{ELEMENTS.iter().map(link).collect_view()}</nav></header>
            <div class="stage">{stage}</div>
            // A field reports its change before the click that leaves it, so the address is right before a link is followed.
            <section class="controls" aria-label="Options" on:change=move |_| address::write(settings)>
                <p class="remark unhydrated">"The controls need JavaScript and WebAssembly."</p>
                <fieldset disabled=move || !is_live.get()>
                    <Controls settings look picture />
                    <button on:click=reset>"Back to the defaults"</button>
                </fieldset>
            </section>
            <SnippetPanel settings look picture />
            <Monitor scene events cause=move || settings.values.track() />
        </div>
    }
    .into_any()
}

#[component]
fn SnippetPanel(settings: Settings, look: Look, picture: Picture) -> impl IntoView {
    let format = RwSignal::new(FORMATS[0]);
    let heading = move |mark| Heading { mark, text: settings.value(HEADING_TEXT), style: look.of_heading() };
    let snippet = move || Snippet {
        format: format.get(),
        tag: settings.element.tag,
        changes: settings.changed(),
        style: look.of_tag(),
        picture: picture.source.get(),
        heading: settings.given(HEADING).map(heading),
    };
    let hosting = move || match picture.source.get() {
        Some(Source::Own { name, .. }) => {
            format!("Upload \"{name}\" to your site, beside the page, or change src to its address there.")
        }
        _ => String::new(),
    };
    view! {
        <section class="snippet" aria-label="Snippet">
            <Switch label="Snippet" words=FORMATS.to_vec() value=move || format.get().to_string() on_choose=move |word| format.set(word) />
            <p class="remark" role="status">{hosting}</p>
            <Code text=move || snippet().write() />
        </section>
    }
}
