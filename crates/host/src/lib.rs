//! The life of an element in a page. An element crate implements [`Scene`] and calls [`export!`].

pub mod js;
mod scene;

pub use gl::Unsupported;
pub use scene::{Context2d, Font, Pose, Scene, Surface, View};

/// Exports a scene as the `Engine` class that the shell drives.
#[macro_export]
macro_rules! export {
    ($scene:ty) => {
        pub use $scene as Exported;
    };
}
