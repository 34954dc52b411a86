use super::Onward;
use crate::prompt::Prompt;
use leptos::prelude::*;
use std::time::Duration;
use stillwater_leptos::{EnergyEvent, Handle, State, StillnessEvent, WakeSea};

const BUOYS: [(&str, &str, &str); 3] = [
    ("Fl G 5s", "Fairway", "Marks the deep channel. Pass close and it nods."),
    ("Q R", "Bar Ledge", "Rides whatever reaches it, and not a moment sooner."),
    ("Iso W 4s", "Last Light", "Only a paragraph, moored to the water beneath it."),
];

#[island]
pub fn Sea() -> impl IntoView {
    let sea = Handle::<stillwater_leptos::WakeSeaElement>::new();
    let (knots, energy, state) = (RwSignal::new(0.0), RwSignal::new(0.0), RwSignal::new(State::Still));
    let on_energy = move |event: EnergyEvent| {
        energy.set(event.energy);
        knots.set(sea.get_untracked().map_or(0.0, |sea| sea.hull_knots()));
    };
    let buoy = |(light, name, line): (&'static str, &'static str, &'static str)| {
        view! { <li class="panel" data-buoy><p class="label">{light}</p><h2>{name}</h2><p>{line}</p></li> }
    };
    view! {
        <WakeSea
            handle=sea energy_interval=0.05 on_energy on_stillness=move |event: StillnessEvent| state.set(event.state)
            attr:class="showpiece sea"
        >
            <div class="title">
                <h1 data-reflected>"Slack Tide"</h1>
                <Prompt scene=sea.any() mouse="Your pointer is the only boat out tonight" touch="Your finger is the only boat out" />
            </div>
            <ul class="buoys">{BUOYS.map(buoy)}</ul>
            <Instruments sea=sea.any() knots energy state />
        </WakeSea>
    }
}

#[component]
fn Instruments(sea: Handle, knots: RwSignal<f64>, energy: RwSignal<f64>, state: RwSignal<State>) -> impl IntoView {
    let percent = move || (energy.get() * 100.0).round();
    let condition = move || match state.get() {
        State::Active => "Under way",
        State::Settling => "Wake closing",
        State::Still => "Dead calm",
    };
    view! {
        <section class="panel instruments" aria-label="Instruments">
            <span class="lamp" aria-hidden="true"></span>
            <dl>
                <div><dt>"Knots"</dt><dd>{move || format!("{:.1}", knots.get())}</dd></div>
                <div>
                    <dt>"Wake"</dt>
                    <dd><div class="meter" role="meter" aria-label="Wake energy" aria-valuenow=percent style=("--percent", move || percent().to_string())></div></dd>
                </div>
                <div><dt>{condition}</dt><dd>{stopwatch(sea, state)}" s"</dd></div>
            </dl>
            <Onward tag="wake-sea" />
        </section>
    }
}

/// Whole seconds since the sea was last stirred.
fn stopwatch(sea: Handle, state: RwSignal<State>) -> RwSignal<u32> {
    let seconds = RwSignal::new(0);
    Effect::new(move || {
        let Some(sea) = sea.get() else { return };
        let tick = move || seconds.set(sea.still_for().round() as u32);
        tick();
        if state.get() != State::Active
            && let Ok(clock) = set_interval_with_handle(tick, Duration::from_secs(1))
        {
            on_cleanup(move || clock.clear());
        }
    });
    seconds
}
