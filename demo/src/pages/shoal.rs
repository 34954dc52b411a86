use super::{Onward, Prompt};
use crate::chrome::set_title;
use crate::live::{TagRef, field, number, watch, word};
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

const FIELD_LOG: [(&str, &str); 3] = [
    ("06:12", "Ball holding at twelve metres. No leader that we can find."),
    ("06:31", "Something unseen comes through. The far side flashes before it arrives."),
    ("06:33", "The hole has closed. You would not know it had been there."),
];

#[component]
pub fn Shoal() -> impl IntoView {
    set_title("Cold Silver");
    let shoal = TagRef::new();
    let count = watch(shoal, |shoal| number(shoal, "count"));
    let alarm = watch(shoal, |shoal| format!("{:.0}%", number(shoal, "energy") * 100.0));
    let predator = watch(shoal, name_predator);
    let entry = |(time, line): (&'static str, &'static str)| view! { <li><time class="label">{time}</time>{line}</li> };
    view! {
        <sardine-shoal class="showpiece shoal" count="3200" center-x="0.5" center-y="0.47" node_ref=shoal>
            <h1><span class="scrim">"Cold"</span>" "<span class="outline">"Silver"</span></h1>
            <section class="panel readouts" aria-label="Readouts">
                <dl>
                    <div><dt>"Fish"</dt><dd>{count}</dd></div>
                    <div><dt>"Alarm"</dt><dd>{alarm}</dd></div>
                    <div><dt>"Predator"</dt><dd>{predator}</dd></div>
                </dl>
                <Prompt mouse="Swim your pointer into them" touch="Every finger is a predator" />
            </section>
            <section class="panel log">
                <h2 class="label">"Field log"</h2>
                <ol>{FIELD_LOG.map(entry)}</ol>
                <Onward tag="sardine-shoal" />
            </section>
        </sardine-shoal>
    }
}

fn name_predator(shoal: &JsValue) -> &'static str {
    let threats = field(shoal, "threats");
    match Array::is_array(&threats).then(|| word(&Array::from(&threats).get(0), "source")).as_deref() {
        None | Some("") => "None",
        Some("auto") => "Unseen",
        Some(_) => "You",
    }
}
