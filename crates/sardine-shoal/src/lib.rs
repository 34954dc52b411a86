//! `<sardine-shoal>`: a bait ball that flees the pointer.

mod draw;
mod lanes;
mod options;
mod scene;
mod sim;

pub use options::ELEMENT;
pub use scene::SardineShoal;
