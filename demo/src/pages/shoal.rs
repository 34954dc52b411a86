use super::Onward;
use crate::prompt::Prompt;
use leptos::prelude::*;
use stillwater_leptos::sardine_shoal::Source;
use stillwater_leptos::{EnergyEvent, Handle, SardineShoal, SardineShoalElement, State, StillnessEvent};

const FISH_COUNT: u32 = 3200;

const FIELD_LOG: [(&str, &str); 3] = [
    ("06:12", "Ball holding at twelve metres. No leader that we can find."),
    ("06:31", "Something unseen comes through. The far side flashes before it arrives."),
    ("06:33", "The hole has closed. You would not know it had been there."),
];

#[island]
pub fn Shoal() -> impl IntoView {
    let (shoal, alarm, predator) = (Handle::new(), RwSignal::new(0.0), RwSignal::new("None"));
    let look_for_predator = move || predator.set(shoal.get_untracked().map_or("None", name_predator));
    let on_energy = move |event: EnergyEvent| {
        alarm.set(event.energy);
        look_for_predator();
    };
    let entry = |(time, line): (&'static str, &'static str)| view! { <li><time class="label">{time}</time>{line}</li> };
    view! {
        <SardineShoal
            handle=shoal count=FISH_COUNT center_y=0.47 on_energy on_stillness=move |_: StillnessEvent| look_for_predator()
            attr:class="showpiece shoal"
        >
            <h1><span class="scrim">"Cold"</span>" "<span class="outline">"Silver"</span></h1>
            <section class="panel readouts" aria-label="Readouts">
                <dl>
                    <div><dt>"Fish"</dt><dd>{FISH_COUNT}</dd></div>
                    <div><dt>"Alarm"</dt><dd>{move || format!("{:.0}%", alarm.get() * 100.0)}</dd></div>
                    <div><dt>"Predator"</dt><dd>{predator}</dd></div>
                </dl>
                <Prompt scene=shoal.any() mouse="Swim your pointer into them" touch="Every finger is a predator" />
            </section>
            <section class="panel log">
                <h2 class="label">"Field log"</h2>
                <ol>{FIELD_LOG.map(entry)}</ol>
                <Onward tag="sardine-shoal" />
            </section>
        </SardineShoal>
    }
}

/// A pointer at rest is a threat too, but the fish are not fleeing it.
fn name_predator(shoal: SardineShoalElement) -> &'static str {
    if shoal.energy() > 0.0 && shoal.threats().iter().any(|threat| threat.source == Source::Auto) {
        "Unseen"
    } else if shoal.state() == State::Active {
        "You"
    } else {
        "None"
    }
}
