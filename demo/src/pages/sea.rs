use super::{Onward, Prompt};
use crate::chrome::set_title;
use crate::live::{TagRef, number, watch, word};
use leptos::prelude::*;

const TITLE: &str = "Slack Tide";

const BUOYS: [(&str, &str, &str); 3] = [
    ("Fl G 5s", "Fairway", "Marks the deep channel. Pass close and it nods."),
    ("Q R", "Bar Ledge", "Rides whatever reaches it, and not a moment sooner."),
    ("Iso W 4s", "Last Light", "Only a paragraph, moored to the water beneath it."),
];

#[component]
pub fn Sea() -> impl IntoView {
    set_title(TITLE);
    let sea = TagRef::new();
    let buoy = |(light, name, line): (&'static str, &'static str, &'static str)| {
        view! { <li class="panel" data-buoy><p class="label">{light}</p><h2>{name}</h2><p>{line}</p></li> }
    };
    view! {
        <wake-sea class="showpiece sea" css-energy energy-interval="0.05" node_ref=sea>
            <div class="title">
                <h1 data-reflected>{TITLE}</h1>
                <Prompt mouse="Your pointer is the only boat out tonight" touch="Your finger is the only boat out" />
            </div>
            <ul class="buoys">{BUOYS.map(buoy)}</ul>
            <Instruments sea />
        </wake-sea>
    }
}

#[component]
fn Instruments(sea: TagRef) -> impl IntoView {
    let knots = watch(sea, |sea| format!("{:.1}", number(sea, "hullKnots")));
    let energy = watch(sea, |sea| (number(sea, "energy") * 100.0).round());
    let still_for = watch(sea, |sea| format!("{:.0} s", number(sea, "stillFor").floor()));
    let state = watch(sea, |sea| match word(sea, "state").as_str() {
        "active" => "Under way",
        "settling" => "Wake closing",
        _ => "Dead calm",
    });
    view! {
        <section class="panel instruments" aria-label="Instruments">
            <span class="lamp" aria-hidden="true"></span>
            <dl>
                <div><dt>"Knots"</dt><dd>{knots}</dd></div>
                <div>
                    <dt>"Wake"</dt>
                    <dd><div class="meter" role="meter" aria-label="Wake energy" aria-valuenow=energy></div></dd>
                </div>
                <div><dt>{state}</dt><dd>{still_for}</dd></div>
            </dl>
            <Onward tag="wake-sea" />
        </section>
    }
}
