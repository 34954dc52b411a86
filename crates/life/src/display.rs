//! The canvas: which renderer it has, and what happens when its context is lost or wanted elsewhere.

use crate::{Canvas, Effect, Page, Scene};
use kit::Unsupported;
use kit::common::{ActiveRenderer, Renderer};

/// A GPU that loses more contexts than this in quick succession is left alone.
const MAX_LOSSES: u32 = 8;
const LOSSES_FORGOTTEN_AFTER_SECONDS: f64 = 30.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Showing {
    #[default]
    CssScene,
    WebGl2,
    Canvas2d,
    /// The last drawing of a scene that has only WebGL2 and gave up its context.
    Still,
}

#[derive(Default)]
pub struct Display {
    showing: Showing,
    losses: u32,
    last_loss_seconds: f64,
}

impl Display {
    pub fn renderer(&self) -> ActiveRenderer {
        match self.showing {
            Showing::CssScene => ActiveRenderer::Css,
            Showing::WebGl2 | Showing::Still => ActiveRenderer::WebGl2,
            Showing::Canvas2d => ActiveRenderer::Canvas2d,
        }
    }

    /// Whether the scene is attached to a canvas.
    pub fn is_open(&self) -> bool {
        matches!(self.showing, Showing::WebGl2 | Showing::Canvas2d)
    }

    pub fn is_still(&self) -> bool {
        self.showing == Showing::Still
    }

    /// Attaches the scene to the first renderer that works.
    pub fn open<P: Page>(
        &mut self,
        page: &mut P,
        scene: &mut dyn Scene<P>,
        wanted: Renderer,
        has_canvas2d: bool,
    ) -> Result<(), Unsupported> {
        let choices: &[Canvas] = match wanted {
            _ if !has_canvas2d => &[Canvas::WebGl2],
            Renderer::Auto => &[Canvas::HardwareWebGl2, Canvas::Canvas2d, Canvas::WebGl2],
            Renderer::WebGl2 => &[Canvas::WebGl2, Canvas::Canvas2d],
            Renderer::Canvas2d => &[Canvas::Canvas2d, Canvas::WebGl2],
        };
        let mut failure = Unsupported("the WebGL2 context keeps being lost");
        for &canvas in choices {
            let showing = if canvas == Canvas::Canvas2d { Showing::Canvas2d } else { Showing::WebGl2 };
            if showing == Showing::WebGl2 && self.losses > MAX_LOSSES {
                continue;
            }
            let surface = page.open_canvas(canvas, !has_canvas2d);
            match surface
                .ok_or(Unsupported("the browser gave no working canvas context"))
                .and_then(|on| scene.attach(on))
            {
                Ok(()) => {
                    self.showing = showing;
                    return Ok(());
                }
                Err(cause) => failure = cause,
            }
            self.close(page, scene, false);
        }
        Err(failure)
    }

    pub fn close<P: Page>(&mut self, page: &mut P, scene: &mut dyn Scene<P>, leaves_still: bool) {
        scene.detach();
        page.perform(Effect::CloseCanvas { leaves_still });
        self.showing = if leaves_still { Showing::Still } else { Showing::CssScene };
    }

    pub fn count_loss(&mut self, now_seconds: f64) {
        let is_recent = now_seconds - self.last_loss_seconds < LOSSES_FORGOTTEN_AFTER_SECONDS;
        self.losses = if is_recent { self.losses + 1 } else { 1 };
        self.last_loss_seconds = now_seconds;
    }
}
