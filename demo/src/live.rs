//! Reads and drives a tag through its public interface.

use js_sys::{Array, Function, Reflect};
use leptos::html::Custom;
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};

pub type TagRef = NodeRef<Custom<&'static str>>;

pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(100);

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn number(object: &JsValue, name: &str) -> f64 {
    field(object, name).as_f64().unwrap_or_default()
}

pub fn word(object: &JsValue, name: &str) -> String {
    field(object, name).as_string().unwrap_or_default()
}

pub fn call(tag: &JsValue, method: &str, arguments: &[JsValue]) {
    if let Some(method) = field(tag, method).dyn_ref::<Function>() {
        let _ = method.apply(tag, &arguments.iter().collect::<Array>());
    }
}

/// Looks at a tag ten times a second, for as long as the component lives.
pub fn sample(tag: TagRef, look: impl Fn(&JsValue) + 'static) {
    let tick = move || drop(tag.get_untracked().inspect(|tag| look(tag)));
    if let Ok(interval) = set_interval_with_handle(tick, SAMPLE_INTERVAL) {
        on_cleanup(move || interval.clear());
    }
}

/// A reading of a tag, as a signal.
pub fn watch<T>(tag: TagRef, read: fn(&JsValue) -> T) -> Memo<T>
where
    T: Clone + Default + PartialEq + Send + Sync + 'static,
{
    let latest = RwSignal::new(T::default());
    sample(tag, move |tag| latest.set(read(tag)));
    Memo::new(move |_| latest.get())
}

/// Calls `on_frame` each animation frame, with the seconds since the first, for as long as it returns true.
pub fn animate(on_frame: impl FnMut(f64) -> bool + 'static) {
    fn next(mut on_frame: impl FnMut(f64) -> bool + 'static, started_ms: Option<f64>) {
        request_animation_frame(move || {
            let now_ms = js_sys::Date::now();
            let started_ms = started_ms.unwrap_or(now_ms);
            if on_frame((now_ms - started_ms) / 1000.0) {
                next(on_frame, Some(started_ms));
            }
        });
    }
    next(on_frame, None);
}
