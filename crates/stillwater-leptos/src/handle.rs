use crate::Stillwater;
use leptos::html::Custom;
use leptos::prelude::*;
use std::marker::PhantomData;
use wasm_bindgen::JsCast;

/// The way to a component's element, for its methods and readings. Pass it as the `handle` prop.
pub struct Handle<Element = Stillwater> {
    pub(crate) node: NodeRef<Custom<&'static str>>,
    element: PhantomData<fn() -> Element>,
}

impl<Element: JsCast> Handle<Element> {
    /// A handle that has no element yet.
    pub fn new() -> Self {
        Self { node: NodeRef::new(), element: PhantomData }
    }

    /// The element, once it has been built or hydrated. An effect that asks runs again then. A server never has one.
    pub fn get(self) -> Option<Element> {
        self.node.try_get().flatten().map(JsCast::unchecked_into)
    }

    /// As [`get`](Self::get), but no effect runs again.
    pub fn get_untracked(self) -> Option<Element> {
        untrack(|| self.get())
    }

    /// The same handle with only what every element has, for code that takes any of the three.
    pub fn any(self) -> Handle {
        Handle { node: self.node, element: PhantomData }
    }
}

impl<Element: JsCast> Default for Handle<Element> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Element> Clone for Handle<Element> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Element> Copy for Handle<Element> {}
