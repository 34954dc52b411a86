//! The energy plot, the frame rate and the event log.

use crate::renderer::use_active_renderer;
use leptos::prelude::*;
use std::collections::VecDeque;
use stillwater_leptos::{EnergyEvent, Handle};

const PLOTTED_EVENTS: usize = 80;
const LOGGED_EVENTS: usize = 3;
const FPS_WINDOW_MS: f64 = 500.0;

/// What a scene has said lately.
#[derive(Clone, Copy)]
pub struct Events {
    energies: RwSignal<VecDeque<f64>>,
    /// Newest first.
    log: RwSignal<VecDeque<(&'static str, String)>>,
}

impl Events {
    pub fn new() -> Self {
        Self { energies: RwSignal::new([0.0; PLOTTED_EVENTS].into()), log: RwSignal::default() }
    }

    /// A run of one event shows only its last.
    pub fn record(self, name: &'static str, summary: String) {
        let mut log = self.log.write();
        if log.front().is_some_and(|(last, _)| *last == name) {
            log.pop_front();
        }
        log.push_front((name, summary));
        log.truncate(LOGGED_EVENTS);
    }

    pub fn record_energy(self, EnergyEvent { energy, pointer_speed }: EnergyEvent) {
        self.record("energy", format!("{energy:.2} at {pointer_speed:.0} px/s"));
        let mut energies = self.energies.write();
        energies.pop_front();
        energies.push_back(energy);
    }
}

/// It looks at the scene again after each event, and each change of what `cause` reads.
#[component]
pub fn Monitor(scene: Handle, events: Events, cause: impl Fn() + 'static) -> impl IntoView {
    let outline = move || {
        let points =
            events.energies.get().into_iter().enumerate().map(|(x, energy)| format!("L{x} {:.3}", 1.0 - energy));
        format!("M-1 1.1{}L{PLOTTED_EVENTS} 1.1", points.collect::<String>())
    };
    let renderer = use_active_renderer(scene, move || (cause(), events.log.track()).1);
    let frame_rate = FrameRate { scene, text: RwSignal::new("At rest".into()), is_counting: StoredValue::new(false) };
    Effect::watch(move || renderer.track(), move |_, _, _| frame_rate.start(), false);
    let line = |(name, summary)| view! { <li>{format!("{name} {summary}")}</li> };
    view! {
        <section class="monitor" aria-label="Readings">
            <h2 class="label">"Energy "{move || format!("{:.2}", events.energies.read()[PLOTTED_EVENTS - 1])}</h2>
            <p>{frame_rate.text}" "{move || renderer.get().map(|renderer| format!("· {renderer}"))}</p>
            <svg viewBox=format!("0 0 {} 1.02", PLOTTED_EVENTS - 1) preserveAspectRatio="none" aria-hidden="true"><path d=outline /></svg>
            <ol aria-label="Events">{move || events.log.get().into_iter().map(line).collect_view()}</ol>
        </section>
    }
}

/// Counts the page's frames only while the scene runs, so that a sleeping one leaves the page idle.
#[derive(Clone, Copy)]
struct FrameRate {
    scene: Handle,
    text: RwSignal<String>,
    is_counting: StoredValue<bool>,
}

impl FrameRate {
    fn start(self) {
        if !self.is_counting.get_value() {
            self.count(js_sys::Date::now(), 0.0);
        }
    }

    fn count(self, started_ms: f64, frames: f64) {
        let is_running = self.scene.get_untracked().is_some_and(|scene| scene.running());
        self.is_counting.set_value(is_running);
        let elapsed_ms = js_sys::Date::now() - started_ms;
        if !is_running {
            self.text.set("At rest".into());
        } else if elapsed_ms < FPS_WINDOW_MS {
            request_animation_frame(move || self.count(started_ms, frames + 1.0));
        } else {
            self.text.set(format!("{:.0} fps", 1000.0 * frames / elapsed_ms));
            self.count(js_sys::Date::now(), 0.0);
        }
    }
}
