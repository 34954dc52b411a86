//! Tells the page what changed, and nothing twice.

use crate::{Effect, Page};
use kit::common::{CommonEvent, State};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Readings {
    pub energy: f64,
    pub pointer_speed: f64,
}

impl Readings {
    /// Rounded, so that a change too small to show sends no event and restyles nothing.
    pub fn new(energy: f32, pointer_speed: f32) -> Self {
        let round = |value: f32, parts: f32| f64::from((value * parts + 0.5) as u32) / f64::from(parts);
        Self { energy: round(energy, 1000.0), pointer_speed: round(pointer_speed, 10.0) }
    }
}

/// What the page was last told.
#[derive(Default)]
pub struct Reporter {
    state: Option<State>,
    readings: Readings,
    readings_at_seconds: f64,
    css_energy: f64,
    pause_state: [bool; 3],
    is_seen: bool,
    follows_pointers: bool,
}

impl Reporter {
    pub fn report_state(&mut self, page: &mut impl Page, state: State) {
        let previous = self.state.replace(state);
        if previous != Some(state) {
            page.perform(Effect::ShowState { state });
            page.emit_common(CommonEvent::Stillness { state, previous });
        }
    }

    /// `seconds` is on the simulation's clock, which `reset` turns back.
    pub fn report_readings(&mut self, page: &mut impl Page, readings: Readings, seconds: f64, interval_seconds: f32) {
        if readings != self.readings && (seconds - self.readings_at_seconds).abs() + 1e-6 >= interval_seconds.into() {
            (self.readings, self.readings_at_seconds) = (readings, seconds);
            let Readings { energy, pointer_speed } = readings;
            page.emit_common(CommonEvent::Energy { energy, pointer_speed });
        }
    }

    pub fn report_css_energy(&mut self, page: &mut impl Page, is_wanted: bool) {
        let energy = if is_wanted { self.readings.energy } else { 0.0 };
        if is_news(&mut self.css_energy, energy) {
            page.perform(Effect::ShowEnergy { energy });
        }
    }

    pub fn report_pause_state(
        &mut self,
        page: &mut impl Page,
        has_button: bool,
        is_stopped: bool,
        is_for_reduced_motion: bool,
    ) {
        if is_news(&mut self.pause_state, [has_button, is_stopped, is_for_reduced_motion]) {
            page.perform(Effect::ShowPauseState { has_button, is_stopped, is_for_reduced_motion });
        }
    }

    pub fn report_rank(&mut self, page: &mut impl Page, is_seen: bool, is_stirred: bool) {
        if is_news(&mut self.is_seen, is_seen) || is_stirred {
            page.perform(Effect::RankContext { is_seen, is_stirred });
        }
    }

    pub fn report_following(&mut self, page: &mut impl Page, is_wanted: bool) {
        if is_news(&mut self.follows_pointers, is_wanted) {
            page.perform(Effect::FollowPointers { is_wanted });
        }
    }
}

/// Keeps a value, and says whether it differs from the last.
pub fn is_news<T: Copy + PartialEq>(known: &mut T, value: T) -> bool {
    std::mem::replace(known, value) != value
}
