//! The picture. Both renderers share its water, sprites and palette, which know of no browser.

mod brush;
mod canvas;
mod easing;
mod flash_limiter;
mod lettering;
mod palette;
mod raster;
mod sprites;
#[cfg(test)]
mod tests;
mod water;
mod webgl;

pub use flash_limiter::FlashLimiter;
pub use lettering::{frame_of, shape_of, trace};
pub use sprites::Sprites;

use crate::sim::Shoal;
use canvas::CanvasRenderer;
use host::{Surface, Unsupported, View};
use webgl::GlRenderer;

pub enum Renderer {
    WebGl2(Box<GlRenderer>),
    Canvas2d(Box<CanvasRenderer>),
}

impl Renderer {
    pub fn new(surface: Surface) -> Result<Self, Unsupported> {
        Ok(match surface {
            Surface::WebGl2(gl) => Self::WebGl2(Box::new(GlRenderer::new(gl)?)),
            Surface::Canvas2d(context) => Self::Canvas2d(Box::new(CanvasRenderer::new(context))),
        })
    }

    /// Forgets what earlier frames left behind. Call it when the options or the view change.
    pub fn invalidate(&mut self) {
        match self {
            Self::WebGl2(renderer) => renderer.invalidate(),
            Self::Canvas2d(renderer) => renderer.invalidate(),
        }
    }

    pub fn draw(&mut self, shoal: &Shoal, sprites: &Sprites, view: &View) {
        match self {
            Self::WebGl2(renderer) => renderer.draw(shoal, sprites, view),
            Self::Canvas2d(renderer) => renderer.draw(shoal, sprites, view),
        }
    }
}
