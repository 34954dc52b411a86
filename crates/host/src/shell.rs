//! What the TypeScript shell offers Rust. `npm/src/link.ts` is the other side.

use js_sys::{Array, Function};
use kit::table::Values;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, HtmlElement};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Shell;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn element(this: &Shell) -> HtmlElement;

    /// The box behind the children, which holds the canvas.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn stage(this: &Shell) -> HtmlElement;

    /// Children inherit from it, so it carries `--energy`.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn slot(this: &Shell) -> HtmlElement;

    /// Hidden text whose size changes with the element's font.
    #[wasm_bindgen(method, getter, js_name = fontProbe)]
    pub(crate) fn font_probe(this: &Shell) -> HtmlElement;

    /// Aborts when the element leaves the page or the wasm traps.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn connection(this: &Shell) -> AbortSignal;

    /// Whether `play()` has overruled reduced motion.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn played(this: &Shell) -> bool;

    /// A callback that passes the trap guard and arrives in `Host::signal`.
    #[wasm_bindgen(method)]
    pub(crate) fn relay(this: &Shell, signal: u32) -> Function;

    /// Queues an event until Rust has returned.
    #[wasm_bindgen(method)]
    pub(crate) fn emit(this: &Shell, name: &str, detail: &JsValue);

    /// Shows a message in the console, once.
    #[wasm_bindgen(method)]
    pub(crate) fn warn(this: &Shell, message: &str);

    #[wasm_bindgen(method, js_name = showHold)]
    pub(crate) fn show_hold(this: &Shell, with_button: bool, held: bool, for_reduced_motion: bool);

    /// Asks the page's pool for a WebGL context. Only an insistent claim evicts an element that is in view.
    #[wasm_bindgen(method, js_name = claimContext)]
    pub(crate) fn claim_context(this: &Shell, insist: bool) -> bool;

    /// Gives the pool the means to end the claimed context, which must work even after a trap.
    #[wasm_bindgen(method, js_name = holdContext)]
    pub(crate) fn hold_context(this: &Shell, context: &gl::Gl);

    #[wasm_bindgen(method, js_name = releaseContext)]
    pub(crate) fn release_context(this: &Shell);

    #[wasm_bindgen(method, js_name = rankContext)]
    pub(crate) fn rank_context(this: &Shell, in_view: bool, just_stirred: bool);

    /// Frees this engine once Rust has returned. With a message, the element falls back to its CSS scene.
    #[wasm_bindgen(method)]
    pub(crate) fn retire(this: &Shell, no_renderer_message: Option<&str>);
}

/// The shell's flat list of option values: the common ones, then the scene's.
pub struct ShellValues<'a> {
    list: &'a Array,
    next: u32,
}

impl<'a> ShellValues<'a> {
    pub fn new(list: &'a Array) -> Self {
        Self { list, next: 0 }
    }

    fn take(&mut self) -> JsValue {
        self.next += 1;
        self.list.get(self.next - 1)
    }
}

impl Values for ShellValues<'_> {
    fn number(&mut self) -> f64 {
        self.take().as_f64().unwrap_or(f64::NAN)
    }

    fn text(&mut self) -> String {
        self.take().as_string().unwrap_or_default()
    }
}
