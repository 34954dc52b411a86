//! Everything on the GPU: the shallow solver, and the one look that both waters share.

mod field;
mod painter;
mod shallow;
mod soundings;
mod variants;

pub use painter::{Painter, Picture};
pub use shallow::Shallow;
