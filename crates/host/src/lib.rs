//! The life of an element in a page. An element crate implements [`Scene`] and calls [`export!`].

#[cfg(target_arch = "wasm32")]
mod allocator;
mod buoys;
mod display;
mod fonts;
mod frame;
mod hands;
mod image;
pub mod js;
mod life;
mod marks;
mod members;
mod placement;
mod reporter;
mod run;
mod scene;
mod shell;
mod signals;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod watch;

pub use gl::Unsupported;
pub use life::Host;
pub use scene::{Context2d, Font, Pose, Scene, Surface, View};
pub use shell::Shell;

/// Exports a scene as the `Engine` class that the shell drives.
#[macro_export]
macro_rules! export {
    ($scene:ty) => {
        mod engine {
            #[allow(clippy::wildcard_imports)]
            use super::*;
            use ::wasm_bindgen::prelude::{JsValue, wasm_bindgen};

            #[wasm_bindgen]
            pub struct Engine($crate::Host<$scene>);

            #[wasm_bindgen]
            impl Engine {
                #[wasm_bindgen(constructor)]
                pub fn new(shell: $crate::Shell, values: &::js_sys::Array) -> Self {
                    Self($crate::Host::new(shell, values))
                }

                pub fn configure(&mut self, values: &::js_sys::Array) {
                    self.0.configure(values);
                }

                pub fn signal(&mut self, signal: u32, first: JsValue, second: JsValue) {
                    self.0.signal(signal, first, second);
                }

                pub fn call(&mut self, member: usize, first: f64, second: f64, third: f64) -> JsValue {
                    self.0.call(member, [first, second, third])
                }
            }
        }
    };
}
