//! WebGL2 resources that free themselves on drop.

mod program;
mod readback;
pub mod source;
mod target;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod texture;

pub use kit::Unsupported;
pub use program::Program;
pub use readback::Readback;
pub use target::{PingPong, Target, allow_float_targets, draw_to_canvas};
pub use texture::{Filter, Format, Texture};
pub use web_sys::WebGl2RenderingContext as Gl;

/// A context that is lost gives null for every new object.
const LOST: Unsupported = Unsupported("the WebGL2 context was lost");

/// Views wasm memory without a copy.
///
/// # Safety
/// The view dies when memory grows, so pass it straight to the browser.
unsafe fn view<T: bytemuck::Pod>(data: &[T], component_type: u32) -> js_sys::Object {
    // SAFETY: the caller's promise.
    unsafe {
        match component_type {
            Gl::FLOAT => js_sys::Float32Array::view(bytemuck::cast_slice(data)).into(),
            _ => js_sys::Uint8Array::view(bytemuck::cast_slice(data)).into(),
        }
    }
}

/// Like `view`, for the browser to write through.
///
/// # Safety
/// As for `view`.
unsafe fn view_mut<T: bytemuck::Pod>(data: &mut [T], component_type: u32) -> js_sys::Object {
    let (start, byte_count) = (data.as_mut_ptr(), size_of_val(data));
    // SAFETY: the caller's promise. Any bytes are a valid `Pod`.
    unsafe {
        match component_type {
            Gl::FLOAT => js_sys::Float32Array::view_mut_raw(start.cast(), byte_count / size_of::<f32>()).into(),
            _ => js_sys::Uint8Array::view_mut_raw(start.cast(), byte_count).into(),
        }
    }
}
