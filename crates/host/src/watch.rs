//! Subscribes to the page. Every callback is a [`Signal`], and ends with the connection.

use crate::{Shell, js};
use gloo_timers::callback::Timeout;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, IntersectionObserver, MediaQueryList, ResizeObserver};

macro_rules! signals {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        /// Why the page calls. The shell sends the first five itself, by their numbers.
        #[derive(Clone, Copy)]
        pub enum Signal { $($(#[$doc])* $name),+ }

        impl Signal {
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

signals! {
    Connected,
    Disconnected,
    /// The pool wants this element's WebGL context.
    Evicted,
    /// Another element no longer needs its context.
    ContextFreed,
    FontChanged,
    /// It has been out of the page for too long to be moving within it.
    Abandoned,
    Frame,
    Resized,
    PixelRatioChanged,
    Intersected,
    /// The tab's visibility or the motion preference changed.
    Woken,
    ContextLost,
    /// A sea that shows a still may now draw what changed.
    StillOutdated,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    PointerLeft,
    Touched,
    Scrolled,
    LayoutChanged,
    SurveyDue,
    FontLoaded,
    ImageDecoded,
    ImageFailed,
    ImageDiagnosed,
}

#[wasm_bindgen]
extern "C" {
    /// web-sys binds these methods only for Rust closures, which would bypass the trap guard.
    type Subscribable;

    #[wasm_bindgen(method, js_name = addEventListener)]
    fn add_event_listener(this: &Subscribable, name: &str, listener: &Function, options: &JsValue);

    #[wasm_bindgen(method)]
    fn then(this: &Subscribable, on_fulfilled: &Function, on_rejected: &Function);
}

impl Shell {
    pub(crate) fn callback(&self, signal: Signal) -> Function {
        self.relay(signal as u32)
    }

    /// Listens passively and in the capture phase, so it neither delays scrolling nor misses a stopped event.
    pub(crate) fn listen(&self, target: &EventTarget, names: &[&str], signal: Signal) {
        // Each pixel ratio has a query of its own, which is spent once the ratio changes.
        let once = matches!(signal, Signal::PixelRatioChanged);
        let options = js::object(&[
            ("capture", true.into()),
            ("passive", true.into()),
            ("once", once.into()),
            ("signal", self.connection().into()),
        ]);
        let callback = self.callback(signal);
        names
            .iter()
            .for_each(|name| target.unchecked_ref::<Subscribable>().add_event_listener(name, &callback, &options));
    }

    pub(crate) fn watch_media(&self, query: &str, signal: Signal) -> Option<MediaQueryList> {
        let list = js::window().match_media(query).ok()??;
        self.listen(&list, &["change"], signal);
        Some(list)
    }

    /// Makes an observer that disconnects with the element.
    pub(crate) fn observer<T: JsCast>(&self, make: fn(&Function) -> Result<T, JsValue>, signal: Signal) -> T {
        let observer = make(&self.callback(signal)).ok().unwrap_throw();
        let disconnect =
            js::field(observer.as_ref(), "disconnect").unchecked_into::<Function>().bind0(observer.as_ref());
        self.connection().unchecked_ref::<Subscribable>().add_event_listener("abort", &disconnect, &JsValue::UNDEFINED);
        observer
    }

    /// Signals how a promise ends. `subject` comes first, and the outcome second.
    pub(crate) fn when_settled(&self, promise: &Promise, subject: &JsValue, outcomes: [Signal; 2]) {
        let [fulfilled, rejected]: [Function; 2] =
            outcomes.map(|signal| self.callback(signal).bind1(&JsValue::NULL, subject).unchecked_into());
        promise.unchecked_ref::<Subscribable>().then(&fulfilled, &rejected);
    }

    /// Dropping the result cancels it.
    pub(crate) fn after(&self, delay_ms: u32, signal: Signal) -> Timeout {
        let callback = self.callback(signal);
        Timeout::new(delay_ms, move || drop(callback.call0(&JsValue::NULL)))
    }

    pub(crate) fn watch_pixel_ratio(&self) {
        let query = js::join(&["(resolution:".into(), js::window().device_pixel_ratio().into(), "dppx)".into()]);
        self.watch_media(&query, Signal::PixelRatioChanged);
    }

    pub(crate) fn watch_page(&self) {
        let (window, stage) = (js::window(), self.stage());
        self.observer(ResizeObserver::new, Signal::Resized).observe(&stage);
        self.observer(IntersectionObserver::new, Signal::Intersected).observe(&stage);
        self.watch_pixel_ratio();
        self.listen(&js::document(), &["visibilitychange"], Signal::Woken);
        self.listen(&stage, &["webglcontextlost", "contextrestored"], Signal::ContextLost);
        self.listen(&window, &["pointermove"], Signal::PointerMoved);
        self.listen(&window, &["pointerdown"], Signal::PointerPressed);
        self.listen(&window, &["pointerup"], Signal::PointerReleased);
        self.listen(&window, &["pointerout", "pointercancel"], Signal::PointerLeft);
        // Pointer events are cancelled once the browser pans. Touch events go on.
        self.listen(&window, &["touchstart", "touchmove", "touchend", "touchcancel"], Signal::Touched);
        self.listen(&window, &["scroll"], Signal::Scrolled);
    }
}
