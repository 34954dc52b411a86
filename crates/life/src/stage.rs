//! A scene on its canvas. Every change to the scene passes through here, so it knows whether the picture is current.

use crate::display::Display;
use crate::layout::Layout;
use crate::sizing::Sizing;
use crate::{Page, Scene, SceneKind, View};
use kit::Unsupported;
use kit::common::{ActiveRenderer, CommonOptions};

pub struct Stage<P: Page> {
    scene: Box<dyn Scene<P>>,
    pub display: Display,
    /// What the canvas was last fitted to.
    sizing: Option<Sizing>,
    is_drawn: bool,
    /// Whether the scene holds the single frame for reduced motion, which may live in the canvas's context.
    is_composed: bool,
}

impl<P: Page> Stage<P> {
    pub fn new(page: &mut P, kind: &SceneKind<P>, view: View, seed: u32, layout: &Layout) -> Self {
        let mut scene = (kind.build)(&mut page.scene_options(), view, seed);
        scene.set_font(page.font());
        scene.set_picture(page.picture());
        scene.set_obstacles(&layout.obstacles);
        scene.set_marked_boxes(&layout.marked, page);
        Self { scene, display: Display::default(), sizing: None, is_drawn: false, is_composed: false }
    }

    pub fn scene(&self) -> &dyn Scene<P> {
        &*self.scene
    }

    pub fn change(&mut self) -> &mut dyn Scene<P> {
        self.is_drawn = false;
        &mut *self.scene
    }

    /// For what leaves the picture as it is.
    pub fn consult(&mut self) -> &mut dyn Scene<P> {
        &mut *self.scene
    }

    /// Whether the page shows the scene as it is, at this size.
    pub fn shows(&self, sizing: Sizing) -> bool {
        self.is_drawn && self.sizing == Some(sizing) && self.display.renderer() != ActiveRenderer::Css
    }

    pub fn reset(&mut self, seed: u32) {
        self.change().reset(seed);
        self.is_composed = false;
    }

    pub fn compose_still(&mut self, seed: u32) {
        if !self.is_composed {
            self.reset(seed);
            self.change().compose_still();
            self.is_composed = true;
        }
    }

    /// Readies a working canvas of the right size, and says whether that left it blank.
    pub fn ready_canvas(
        &mut self,
        page: &mut P,
        sizing: Sizing,
        options: &CommonOptions,
        has_canvas2d: bool,
    ) -> Result<bool, Unsupported> {
        if self.display.is_open() && page.is_context_lost() {
            self.lose_canvas(page);
        }
        if !self.display.is_open() {
            (self.sizing, self.is_composed) = (None, false);
            self.display.open(page, &mut *self.scene, options.renderer, has_canvas2d)?;
        }
        let is_blank = self.sizing.replace(sizing) != Some(sizing);
        if is_blank {
            let pixels = page.fit_canvas(sizing.view.pixels, sizing.css_size);
            self.change().resize(View { pixels, ..sizing.view });
        }
        Ok(is_blank)
    }

    /// `is_exact` waits for the GPU, so that readings are of this very drawing.
    pub fn draw(&mut self, page: &mut P, lead_seconds: f64, is_exact: bool) {
        self.scene.draw(lead_seconds as f32);
        if is_exact {
            self.scene.catch_up_readings();
        }
        self.scene.float_buoys(page);
        self.is_drawn = true;
    }

    pub fn lose_canvas(&mut self, page: &mut P) {
        self.display.count_loss(page.now_seconds());
        self.close_canvas(page, false);
    }

    pub fn close_canvas(&mut self, page: &mut P, leaves_still: bool) {
        self.display.close(page, &mut *self.scene, leaves_still);
    }
}
