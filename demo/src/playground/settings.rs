//! What the visitor has changed. It lives in the URL's query, so a link restores it.

use kit::table::{ElementSpec, Kind};
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use std::collections::BTreeMap;
use std::time::Duration;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

/// The setting that puts a heading in the scene. It is not an attribute.
pub const CONTENT: &str = "heading";
/// Safari refuses a page that rewrites its URL at the rate of a dragged slider.
const URL_DELAY: Duration = Duration::from_millis(300);

#[derive(Clone)]
pub struct Change {
    pub name: String,
    pub kind: Kind,
    pub value: String,
}

#[derive(Clone, Copy)]
pub struct Settings {
    element: &'static ElementSpec,
    values: RwSignal<BTreeMap<String, String>>,
}

impl Settings {
    pub fn in_url(element: &'static ElementSpec) -> Self {
        let settings = Self { element, values: RwSignal::default() };
        let query = use_query_map().get_untracked();
        for name in settings.attribute_names().into_iter().chain([CONTENT.into()]) {
            if let Some(value) = query.get(&name) {
                untrack(|| settings.set(&name, value));
            }
        }
        let mut write_later = debounce(URL_DELAY, |query: String| {
            let url =
                window().location().pathname().unwrap_or_default() + if query.is_empty() { "" } else { "?" } + &query;
            let _ = window().history().map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
        });
        Effect::new(move || write_later(settings.query()));
        settings
    }

    fn query(self) -> String {
        let Ok(query) = UrlSearchParams::new() else { return String::new() };
        self.values.read().iter().for_each(|(name, value)| query.append(name, value));
        query.to_string().into()
    }

    fn kinds(self) -> impl Iterator<Item = (String, Kind)> {
        let options = manifest::attributes(self.element).into_iter().map(|attribute| (attribute.name, attribute.kind));
        [("preset".into(), Kind::Keyword(&[]))].into_iter().chain(options)
    }

    pub fn attribute_names(self) -> Vec<String> {
        self.kinds().map(|(name, _)| name).collect()
    }

    /// In table order.
    pub fn changed(self) -> Vec<Change> {
        let values = self.values.read();
        self.kinds().filter_map(|(name, kind)| Some(Change { value: values.get(&name)?.clone(), name, kind })).collect()
    }

    pub fn value(self, name: &str) -> String {
        self.values.with(|values| values.get(name).cloned()).unwrap_or_else(|| self.default_of(name).into())
    }

    /// An empty value, like the default, is no change.
    pub fn set(self, name: &str, value: String) {
        let is_change = !value.is_empty() && value != self.default_of(name);
        self.values
            .update(|values| drop(if is_change { values.insert(name.into(), value) } else { values.remove(name) }));
    }

    pub fn clear(self) {
        self.values.write().clear();
    }

    pub fn content_words(self) -> Vec<&'static str> {
        let on_water: &[&str] = if self.element.has_buoys { &["buoy", "reflected"] } else { &[] };
        [&["none", "obstacle", "immersed"], on_water].concat()
    }

    /// The attribute that marks the heading, if there is one.
    pub fn content_mark(self) -> Option<&'static str> {
        match self.value(CONTENT).as_str() {
            "obstacle" => Some("data-obstacle"),
            "buoy" => Some("data-buoy"),
            "immersed" => Some("data-immersed"),
            "reflected" => Some("data-reflected"),
            _ => None,
        }
    }

    pub fn default_of(self, name: &str) -> &'static str {
        let presets = self.element.presets;
        match name {
            CONTENT => "none",
            "preset" => presets[0].name,
            _ => {
                let chosen = self.value("preset");
                let preset = presets.iter().find(|preset| preset.name == chosen).unwrap_or(&presets[0]);
                let attributes = manifest::attributes(self.element);
                attributes.iter().find(|one| one.name == name).map_or("", |one| one.default_under(preset))
            }
        }
    }
}
