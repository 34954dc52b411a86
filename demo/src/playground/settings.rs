//! What the visitor has changed. The address, the controls, the scene and the snippet all follow it.

use super::catalogue::{self, HEADING, HEADING_TEXT, PICTURE};
use super::values;
use kit::table::{ElementSpec, Kind};
use leptos::prelude::*;
use manifest::Attribute;
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct Change {
    pub name: String,
    pub kind: Kind,
    pub value: String,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub element: &'static ElementSpec,
    pub settable: &'static [Attribute],
    pub values: RwSignal<BTreeMap<String, String>>,
    /// The address may name a picture that is not here.
    pub shows_picture: RwSignal<bool>,
    /// What to say beside each control about its last value.
    remarks: RwSignal<BTreeMap<String, String>>,
}

impl Settings {
    pub fn new(element: &'static ElementSpec) -> Self {
        let settable = catalogue::settable(element).leak();
        Self {
            element,
            settable,
            values: RwSignal::default(),
            shows_picture: RwSignal::default(),
            remarks: RwSignal::default(),
        }
    }

    /// Those that are attributes of the tag, in table order.
    pub fn changed(self) -> Vec<Change> {
        let change =
            |one: &Attribute| Some(Change { value: self.given(&one.name)?, name: one.name.clone(), kind: one.kind });
        self.attributes().filter_map(change).collect()
    }

    pub fn attributes(self) -> impl Iterator<Item = &'static Attribute> {
        self.settable.iter().filter(|one| ![PICTURE, HEADING, HEADING_TEXT].contains(&one.name.as_str()))
    }

    pub fn given(self, name: &str) -> Option<String> {
        self.values.read().get(name).cloned()
    }

    pub fn value(self, name: &str) -> String {
        self.given(name).unwrap_or_else(|| self.default_of(name).into())
    }

    /// The default, like an empty text, is no change.
    pub fn set(self, name: &str, text: &str) {
        self.keep(name, if text == untrack(|| self.default_of(name)) { "" } else { text });
    }

    /// Takes what the scene would make of the text, even if that is the default for now.
    pub fn keep(self, name: &str, text: &str) {
        let (value, remark) = match self.find(name).map(|one| one.kind) {
            _ if text.is_empty() => (Some(String::new()), String::new()),
            Some(Kind::Keyword(words)) if name == HEADING => {
                (words[1..].contains(&text).then(|| text.into()), String::new())
            }
            _ => values::check(self.element.tag, name, text),
        };
        self.remark_on(name, remark);
        match value {
            Some(value) if value.is_empty() => self.values.write().remove(name),
            Some(value) => self.values.write().insert(name.into(), value),
            None => None,
        };
    }

    pub fn remark(self, name: &str) -> String {
        self.remarks.read().get(name).cloned().unwrap_or_default()
    }

    pub fn remark_on(self, name: &str, remark: String) {
        self.remarks.write().insert(name.into(), remark);
    }

    pub fn clear(self) {
        self.values.write().clear();
        self.remarks.write().clear();
    }

    fn find(self, name: &str) -> Option<&'static Attribute> {
        self.settable.iter().find(|one| one.name == name)
    }

    pub fn default_of(self, name: &str) -> &'static str {
        let default = self.preset_value(name);
        catalogue::default_over_picture(self.element, name, default)
            .filter(|_| self.shows_picture.get())
            .unwrap_or(default)
    }

    fn preset_value(self, name: &str) -> &'static str {
        let (presets, chosen) = (self.element.presets, self.given("preset"));
        let preset = presets.iter().find(|preset| Some(preset.name) == chosen.as_deref()).unwrap_or(&presets[0]);
        self.find(name).map_or("", |one| one.default_under(preset))
    }
}
