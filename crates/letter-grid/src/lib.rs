//! A wall of letters on springs.

mod constants;
mod draw;
mod gpu;
mod lettering;
pub mod options;
mod picture;
mod scene;
mod sim;

use scene::LetterGrid;

host::export!(LetterGrid);
