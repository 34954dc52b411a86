use super::Prompt;
use crate::chrome::set_title;
use crate::code::Code;
use leptos::html::custom;
use leptos::prelude::*;

const INSTALL: &str = r#"<script src="https://unpkg.com/stillwater-elements/npm/dist/wake-sea.js"></script>
<wake-sea style="height: 100vh"></wake-sea>"#;

const CARDS: [(&str, &str, &str); 3] = [
    ("wake-sea", "The sea", "Glass until you touch it. Then a ship's wake, feathered and crossing, under the moon."),
    ("sardine-shoal", "The shoal", "Two thousand fish with one mind. Cut through them and the alarm runs silver."),
    ("letter-grid", "The grid", "Wallpaper with weight. Letters in any script tumble aside and wobble home."),
];

const PROMISES: [(&str, &str, &str, &str); 4] = [
    (
        "Free at rest",
        "Calm water and settled letters ask for no frames at all. Nor does anything that is scrolled out of view.",
        "docs/performance/",
        "See the figures",
    ),
    (
        "Kind to the page",
        "Links stay clickable, phones still scroll, and reduced motion is honoured. If anything fails, CSS takes over.",
        "docs/guides/accessibility/",
        "Read how",
    ),
    (
        "Aware of it, too",
        "Fish stream round your headline, buttons bob on the swell, and your photograph lies under the water.",
        "docs/guides/obstacles-images-words/",
        "Try the examples",
    ),
    (
        "At home anywhere",
        "One script tag in a CMS, or one import in React, Vue, Svelte or Next. There is no bundler setting to find.",
        "docs/guides/frameworks/",
        "Pick a framework",
    ),
];

#[component]
pub fn Home() -> impl IntoView {
    set_title("Living backgrounds in one tag");
    let card = |(tag, name, line): (&'static str, &'static str, &'static str)| {
        let is_grid = tag == "letter-grid";
        view! {
            <li class="card">
                {custom(tag).attr("spacing", is_grid.then_some("24")).attr("radius", is_grid.then_some("70"))}
                <h3><a href=format!("{tag}/")>{name}</a></h3>
                <code>{format!("<{tag}>")}</code>
                <p>{line}</p>
            </li>
        }
    };
    let promise = |(name, line, href, label): (&'static str, &'static str, &'static str, &'static str)| {
        view! { <li><h3>{name}</h3><p>{line}</p><a href=href>{label}</a></li> }
    };
    view! {
        <wake-sea class="hero" css-energy moon-x="0.72" autopilot="once">
            <div class="scrim">
                <h1>"Backgrounds that "<em>"answer"</em>" the hand."</h1>
                <p class="lead">"Water, fish and letters, each a real simulation and a single HTML tag."</p>
            </div>
            <Code text=INSTALL />
            <Prompt mouse="Move your pointer over the water" touch="Draw a finger over the water" />
        </wake-sea>
        <section class="band">
            <h2>"Three living things"</h2>
            <ul class="cards">{CARDS.map(card)}</ul>
        </section>
        <section class="band">
            <h2>"Made to be left running"</h2>
            <ul class="promises">{PROMISES.map(promise)}</ul>
            <p class="colophon"><code>"npm install stillwater-elements"</code>"Rust and WebAssembly. MIT or Apache-2.0."</p>
        </section>
    }
}
