//! `<wake-sea>`: dark water that a pointer cuts like a hull.

mod draw;
pub mod options;
mod scene;
mod sim;

host::export!(scene::Sea);
