//! Joins an element's life to the TypeScript shell and the browser. An element implements `Scene<Browser>`.

mod browser;
mod font;
mod list;
mod request;
pub mod scratch;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

pub use browser::{Browser, Surface};
pub use font::Font;
pub use kit::Unsupported;
pub use life::{Borrowing, MarkedBox, Outbox, Patch, Piece, Pose, Quarry, Scene, View};
pub use list::ListReader;
pub use web_sys::CanvasRenderingContext2d as Context2d;

pub type Picture = life::Picture<web_sys::HtmlCanvasElement>;
pub type Replica = life::Replica<web_sys::HtmlCanvasElement>;
