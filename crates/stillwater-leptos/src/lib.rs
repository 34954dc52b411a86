//! Stillwater's three living backgrounds as Leptos components: [`WakeSea`], [`SardineShoal`] and [`LetterGrid`].
//!
//! Each option is a prop that takes a value, a signal or a closure. Each event is an `on_` prop, and a [`Handle`]
//! reaches the methods and readings. wasm-bindgen puts the elements' scripts beside the app's own.

mod convert;
mod handle;
mod tag;

pub use handle::Handle;

/// Gives a server-rendered tag its size and a still picture until its script has run. Put it in a `<style>`.
pub const STYLE_SHEET: &str = include_str!("../generated/stillwater.css");

include!("../generated/components.rs");
