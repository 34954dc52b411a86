//! `<letter-grid>`: a wall of letters on springs.

mod constants;
mod draw;
mod fitting;
mod gpu;
mod lettering;
mod options;
mod picture;
mod scene;
mod sim;

pub use options::ELEMENT;
pub use scene::LetterGrid;
