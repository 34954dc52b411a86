//! The energy plot, the frame rate and the event log.

use crate::live::{self, TagRef, field, number, watch, word};
use kit::table::ElementSpec;
use leptos::prelude::*;
use std::collections::VecDeque;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::CustomEvent;

const PLOTTED_SAMPLES: usize = 80;
const LOGGED_EVENTS: usize = 4;
const FPS_WINDOW_SECONDS: f64 = 0.5;

#[component]
pub fn Monitor(tag: TagRef, element: &'static ElementSpec) -> impl IntoView {
    let energies = RwSignal::new(VecDeque::from([0.0; PLOTTED_SAMPLES]));
    live::sample(tag, move |tag| {
        let energy = number(tag, "energy");
        if energy > 0.0 || energies.read_untracked().iter().any(|&earlier| earlier > 0.0) {
            let mut energies = energies.write();
            energies.pop_front();
            energies.push_back(energy);
        }
    });
    let outline = move || {
        let points = energies.get().into_iter().enumerate().map(|(x, energy)| format!("L{x} {:.3}", 1.0 - energy));
        format!("M-1 1.1{}L{PLOTTED_SAMPLES} 1.1", points.collect::<String>())
    };
    let renderer = watch(tag, |tag| word(tag, "activeRenderer"));
    let log = log_events(tag, element);
    view! {
        <section class="monitor" aria-label="Readings">
            <div>
                <h2 class="label">"Energy "{move || format!("{:.2}", energies.read()[PLOTTED_SAMPLES - 1])}</h2>
                <svg viewBox=format!("0 0 {} 1.02", PLOTTED_SAMPLES - 1) preserveAspectRatio="none" aria-hidden="true"><path d=outline /></svg>
            </div>
            <div><h2 class="label">"Page frame rate"</h2><p class="fps">{frame_rate(tag)}</p><p>{renderer}</p></div>
            <div><h2 class="label">"Events"</h2><ol>{move || log.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol></div>
        </section>
    }
}

/// Counts frames only while the tag runs, so that a sleeping scene leaves the page idle.
fn frame_rate(tag: TagRef) -> Signal<String> {
    let is_running = watch(tag, |tag| field(tag, "running").is_truthy());
    let (text, is_counting) = (RwSignal::new(String::from("…")), RwSignal::new(false));
    Effect::new(move || {
        if !is_running.get() || is_counting.get() {
            return;
        }
        is_counting.set(true);
        let mut frames = 0.0;
        live::animate(move |seconds| {
            let Some(is_running) = is_running.try_get_untracked() else { return false };
            let is_done = seconds >= FPS_WINDOW_SECONDS || !is_running;
            if is_done {
                text.set(if is_running { format!("{:.0} fps", frames / seconds) } else { "…".into() });
                is_counting.set(false);
            }
            frames += 1.0;
            !is_done
        });
    });
    Signal::derive(move || if is_running.get() { text.get() } else { "At rest".into() })
}

/// Newest first. A run of `energy` events shows only its last.
fn log_events(tag: TagRef, element: &'static ElementSpec) -> RwSignal<VecDeque<String>> {
    let log = RwSignal::new(VecDeque::<String>::new());
    let record = Closure::<dyn Fn(CustomEvent)>::new(move |event: CustomEvent| {
        let (name, detail) = (event.type_(), event.detail());
        let summary = match name.as_str() {
            "energy" => format!("{:.2} at {:.0} px/s", number(&detail, "energy"), number(&detail, "pointerSpeed")),
            _ => word(&detail, "state") + &word(&detail, "reason"),
        };
        log.try_update(|log| {
            if name == "energy" && log.front().is_some_and(|line| line.starts_with("energy")) {
                log.pop_front();
            }
            log.push_front(format!("{name} {summary}"));
            log.truncate(LOGGED_EVENTS);
        });
    });
    let record = record.into_js_value();
    tag.on_load(move |tag| {
        manifest::event_names(element)
            .for_each(|name| drop(tag.add_event_listener_with_callback(&name, record.unchecked_ref())))
    });
    log
}
