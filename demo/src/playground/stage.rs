//! The scene itself, with the settings as its attributes and children.

use super::catalogue::{HEADING, HEADING_TEXT};
use super::look::{Look, css};
use super::monitor::Events;
use super::picture::Picture;
use super::settings::Settings;
use crate::prompt::Prompt;
use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use stillwater_leptos::{ErrorEvent, FallbackEvent, Handle, LetterGrid, SardineShoal, StillnessEvent, WakeSea};

/// The scene's view, and its handle.
pub fn stage(settings: Settings, look: Look, picture: Picture, events: Events) -> (AnyView, Handle) {
    // The scene's own button sets and clears `paused`.
    let follow_pause = move |name, is_paused: bool| {
        events.record(name, String::new());
        settings.set("paused", &is_paused.to_string());
    };
    macro_rules! scene {
        ($component:ident $($own:tt)*) => {{
            let handle = Handle::new();
            let scene = view! {
                <$component
                    handle
                    on_energy=move |event| events.record_energy(event)
                    on_stillness=move |event: StillnessEvent| events.record("stillness", event.state.to_string())
                    on_play=move |()| follow_pause("play", false)
                    on_pause=move |()| follow_pause("pause", true)
                    on_load=move |()| events.record("load", String::new())
                    on_error=move |event: ErrorEvent| events.record("error", event.message)
                    on_fallback=move |event: FallbackEvent| events.record("fallback", event.reason.to_string())
                    $($own)*
                >
                    {children(settings, look, picture, handle.any())}
                </$component>
            };
            (scene.into_any().add_any_attr(attributes(settings, look)).into_any(), handle.any())
        }};
    }
    match settings.element.tag {
        "wake-sea" => scene!(WakeSea),
        "sardine-shoal" => scene!(SardineShoal on_formed=move |()| events.record("formed", String::new())),
        _ => scene!(LetterGrid),
    }
}

/// The controls come from the option tables, so the options go by name and not as props.
fn attributes(settings: Settings, look: Look) -> Vec<AnyAttribute> {
    let follow =
        |name: &'static str, value: Memo<Option<String>>| custom_attribute(name, move || value.get()).into_any_attr();
    let options = settings.attributes().map(|one| follow(&one.name, Memo::new(move |_| settings.given(&one.name))));
    options.chain([follow("style", Memo::new(move |_| Some(css(&look.of_tag()))))]).collect()
}

fn children(settings: Settings, look: Look, picture: Picture, scene: Handle) -> AnyView {
    let image = move || {
        let source = picture.source.get()?;
        Some(view! { <img slot="picture" src=source.url_on_stage()? style=css(&source.style()) alt="" /> })
    };
    let mark = Memo::new(move |_| settings.given(HEADING));
    let (style, text) = (Memo::new(move |_| css(&look.of_heading())), Memo::new(move |_| settings.value(HEADING_TEXT)));
    let heading = move || {
        let mark = mark.get();
        let is = |word| (mark.as_deref() == Some(word)).then_some("");
        mark.is_some().then(|| view! {
            <h2 data-immersed=is("immersed") data-obstacle=is("obstacle") data-buoy=is("buoy") data-reflected=is("reflected") style=style>{text}</h2>
        })
    };
    view! { {image}{heading}<Prompt scene mouse="" touch="" /> }.into_any()
}
