//! What every component is made of.

use crate::Handle;
use crate::convert::{FromJs, ToAttribute};
use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use leptos::{ev, html};
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

/// A tag's attributes and listeners. A prop that was not given costs nothing.
#[derive(Default)]
pub struct Tag(Vec<AnyAttribute>);

impl Tag {
    pub fn option<Value>(&mut self, name: &'static str, value: Option<Signal<Value>>)
    where
        Value: ToAttribute + Send + Sync + 'static,
    {
        if let Some(value) = value {
            self.attribute(name, Signal::derive(move || value.with(Value::to_attribute)));
        }
    }

    /// Not generic, so that an app's wasm holds it once.
    fn attribute(&mut self, name: &'static str, text: Signal<Option<String>>) {
        self.0.push(custom_attribute(name, move || text.get()).into_any_attr());
    }

    pub fn event<Detail: FromJs + 'static>(&mut self, name: &'static str, callback: Option<Callback<Detail>>) {
        if let Some(callback) = callback {
            // An element that has left the page may still send its last readings.
            self.listen(name, Box::new(move |event| _ = callback.try_run(Detail::from_js(event.detail()))));
        }
    }

    fn listen(&mut self, name: &'static str, listener: Box<dyn FnMut(CustomEvent)>) {
        self.0.push(ev::on(ev::Custom::<CustomEvent>::new(name), listener).into_any_attr());
    }

    pub fn view<Element: JsCast + 'static>(
        self,
        name: &'static str,
        handle: Handle<Element>,
        children: Option<Children>,
    ) -> impl IntoView {
        // This use of the class makes wasm-bindgen import the script that defines it.
        handle.node.on_load(move |element| {
            if !element.is_instance_of::<Element>() {
                leptos::logging::warn!("<{name}> does not run, because it is not in this window's document.");
            }
        });
        html::custom(name).node_ref(handle.node).add_any_attr(self.0).child(children.map(|children| children()))
    }
}
