//! Tells the page what changed: events, `--energy` and the pause button.

use crate::{Shell, js};
use kit::activity::State;
use wasm_bindgen::JsValue;
use web_sys::Element;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Readings {
    pub energy: f64,
    pub pointer_speed: f64,
}

impl Readings {
    /// Rounded, so that a change too small to show sends no event and restyles nothing.
    pub fn new(energy: f32, pointer_speed: f32) -> Self {
        let round = |value: f32, parts: f32| f64::from((value * parts + 0.5) as u32) / f64::from(parts);
        Self { energy: round(energy.min(1.0), 1000.0), pointer_speed: round(pointer_speed, 10.0) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Hold {
    pub with_button: bool,
    pub held: bool,
    pub for_reduced_motion: bool,
}

#[derive(Default)]
pub struct Reporter {
    state: Option<State>,
    readings: Readings,
    readings_at_seconds: f64,
    hold: Option<Hold>,
    /// The element outside the shadow root that carries `--energy`.
    scope: Option<Element>,
}

impl Reporter {
    pub fn report_state(&mut self, shell: &Shell, state: State) {
        let previous = self.state.replace(state);
        if previous != Some(state) {
            let previous = previous.map_or(JsValue::NULL, |previous| previous.word().into());
            shell.emit("stillness", &js::object(&[("state", state.word().into()), ("previous", previous)]));
        }
    }

    /// `seconds` is on the simulation's clock, which `reset` turns back.
    pub fn report_readings(&mut self, shell: &Shell, readings: Readings, seconds: f64, interval_seconds: f32) {
        if readings == self.readings || (seconds - self.readings_at_seconds).abs() + 1e-6 < interval_seconds.into() {
            return;
        }
        let energy_changed = readings.energy != self.readings.energy;
        (self.readings, self.readings_at_seconds) = (readings, seconds);
        if energy_changed {
            self.write_energy(&shell.slot());
            self.scope.as_ref().inspect(|scope| self.write_energy(scope));
        }
        shell.emit(
            "energy",
            &js::object(&[("energy", readings.energy.into()), ("pointerSpeed", readings.pointer_speed.into())]),
        );
    }

    pub fn report_hold(&mut self, shell: &Shell, hold: Hold) {
        if self.hold.replace(hold) != Some(hold) {
            shell.show_hold(hold.with_button, hold.held, hold.for_reduced_motion);
        }
    }

    pub fn set_scope(&mut self, scope: Option<&Element>) {
        if scope != self.scope.as_ref() {
            self.scope.take().inspect(|old| js::set_style(old, "--energy", ""));
            self.scope = scope.inspect(|new| self.write_energy(new)).cloned();
        }
    }

    fn write_energy(&self, element: &Element) {
        js::set_style(element, "--energy", self.readings.energy);
    }
}
