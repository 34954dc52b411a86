use crate::CDN;
use crate::code::Code;
use crate::prompt::Prompt;
use leptos::prelude::*;
use stillwater_leptos::{Autopilot, Handle, LetterGrid, SardineShoal, WakeSea};

const RECIPES: [(&str, &str, &str); 3] = [
    ("hotel", "A hotel's hero", "Your photograph, with real water below the shore."),
    ("scroll-story", "A scroll story", "Fish that form your logo, then let it go."),
    ("portfolio", "A portfolio", "A portrait in letters, and a name on springs."),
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
        "One script tag in a CMS, or one import in React, Vue, Svelte, Astro, Angular or Leptos. There is no bundler setting to find.",
        "docs/guides/frameworks/",
        "Pick a framework",
    ),
];

#[component]
pub fn Home() -> impl IntoView {
    let recipe = |(page, name, line): (&'static str, &'static str, &'static str)| {
        view! {
            <Card href=format!("docs/recipes/{page}/") name line>
                <img src=format!("docs/images/{page}.jpg") alt="" loading="lazy" />
            </Card>
        }
    };
    let promise = |(name, line, href, label): (&'static str, &'static str, &'static str, &'static str)| {
        view! { <li><h3>{name}</h3><p>{line}</p><a href=href>{label}</a></li> }
    };
    view! {
        <Hero />
        <section class="band">
            <h2>"Three living things"</h2>
            <ul class="cards">
                <Card href="wake-sea/" name="The sea" tag="<wake-sea>" line="Glass, until a pointer cuts a ship's wake across it, feathered and crossing, under the moon.">
                    <WakeSea autopilot=Autopilot::Once />
                </Card>
                <Card href="sardine-shoal/" name="The shoal" tag="<sardine-shoal>" line="Two thousand fish with one mind. When one takes fright, the alarm runs silver.">
                    <SardineShoal />
                </Card>
                <Card href="letter-grid/" name="The grid" tag="<letter-grid>" line="Wallpaper with weight. Letters in any script tumble aside and wobble home.">
                    <LetterGrid spacing=24.0 radius=70.0 rest_opacity=0.3 autopilot=Autopilot::Once />
                </Card>
            </ul>
        </section>
        <section class="band">
            <h2>"Bring your own picture"</h2>
            <ul class="cards">{RECIPES.map(recipe)}</ul>
        </section>
        <section class="band">
            <h2>"Made to be left running"</h2>
            <ul class="promises">{PROMISES.map(promise)}</ul>
            <p class="colophon"><code>"npm install stillwater-elements"</code>"Rust and WebAssembly. MIT or Apache-2.0."</p>
        </section>
    }
}

#[island]
fn Hero() -> impl IntoView {
    let sea = Handle::new();
    let install =
        format!("<script src=\"{CDN}/dist/wake-sea.js\"></script>\n<wake-sea style=\"height: 100vh\"></wake-sea>");
    view! {
        <WakeSea handle=sea moon_x=0.8 autopilot=Autopilot::Once attr:class="hero">
            <div>
                <h1 data-immersed>"Backgrounds that "<em>"answer"</em>" the hand."</h1>
                <p class="lead">"Water, fish and letters, each a real simulation and a single HTML tag."</p>
            </div>
            <Code text=install />
            <Prompt scene=sea.any() mouse="Move your pointer through the words" touch="Draw a finger through the words" />
        </WakeSea>
    }
}

/// The link's box covers the picture too.
#[component]
fn Card(
    #[prop(into)] href: String,
    name: &'static str,
    #[prop(optional)] tag: Option<&'static str>,
    line: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <li class="card">
            {children()}
            <h3><a href=href>{name}</a></h3>
            {tag.map(|tag| view! { <code>{tag}</code> })}
            <p>{line}</p>
        </li>
    }
}
