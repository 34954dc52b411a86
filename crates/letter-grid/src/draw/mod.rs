//! From the letters' state to pixels, on either surface.

pub mod atlas;
mod blit;
pub mod canvas;
mod flash_limiter;
mod glyph;
pub mod lifting;
pub mod look;
pub mod shading;
pub mod stamp;
#[cfg(test)]
mod tests;
mod texels;
mod tones;
