//! `<wake-sea>`: dark water that a pointer cuts like a hull.

mod buoys;
mod draw;
mod options;
mod scene;
mod sim;

pub use options::ELEMENT;
pub use scene::Sea;
