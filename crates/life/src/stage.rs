//! A scene on its canvas. Every change to the scene passes through here, so it knows whether the picture is current.

use crate::display::Display;
use crate::layout::Layout;
use crate::reporter::is_news;
use crate::sizing::Sizing;
use crate::{Borrowing, Effect, Page, Scene, SceneKind, View};
use kit::common::{ActiveRenderer, CommonOptions};
use kit::{Unsupported, Vec2};

/// One to start work in the background, and one to take its results.
const WARM_UPS: u8 = 2;

pub struct Stage<P: Page> {
    scene: Box<dyn Scene<P>>,
    pub display: Display,
    /// What the canvas was last fitted to.
    sizing: Option<Sizing>,
    is_drawn: bool,
    /// Whether the scene holds the single frame for reduced motion, which may live in the canvas's context.
    is_composed: bool,
    /// The picture's size when the page's content was last fetched. It is absent if that has changed.
    content_pixels: Option<[u32; 2]>,
    /// For its present canvas and content.
    pub warm_ups_owed: u8,
    pub is_picture_loading: bool,
    /// The middle of the largest element that takes part.
    pub focus: Option<Vec2>,
    /// As of the drawing that the page shows.
    borrowing: Borrowing,
}

impl<P: Page> Stage<P> {
    pub fn new(page: &mut P, kind: &SceneKind<P>, view: View, seed: u32, layout: &Layout) -> Self {
        let mut scene = (kind.build)(&mut page.scene_options(), view, seed);
        scene.set_font(page.font());
        scene.set_obstacles(&layout.obstacles);
        scene.set_marked_boxes(&layout.marked, page);
        Self {
            scene,
            display: Display::default(),
            sizing: None,
            is_drawn: false,
            is_composed: false,
            content_pixels: None,
            warm_ups_owed: 0,
            is_picture_loading: false,
            focus: None,
            borrowing: Borrowing::default(),
        }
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
        self.is_drawn
            && self.content_pixels.is_some()
            && self.sizing == Some(sizing)
            && self.display.renderer() != ActiveRenderer::Css
    }

    pub fn doubt_content(&mut self) {
        self.content_pixels = None;
    }

    /// Hands the scene the page's content, if that may have changed.
    pub fn take_in_content(&mut self, page: &mut P, view_at_rest: View) {
        if is_news(&mut self.content_pixels, Some(self.scene.picture_pixels(view_at_rest))) {
            self.fetch_content(page, true, true);
            self.warm_ups_owed = WARM_UPS;
        }
    }

    fn fetch_content(&mut self, page: &mut P, with_picture: bool, with_replicas: bool) {
        if let Some(picture) = self.content_pixels.filter(|_| with_picture).and_then(|pixels| page.new_picture(pixels))
        {
            self.is_picture_loading = picture.is_loading;
            self.change().set_picture(picture);
        }
        if let Some(replicas) = with_replicas.then(|| page.new_replicas()).flatten() {
            self.focus = replicas.iter().max_by_key(|one| one.size.element_product() as u32).map(|one| one.focus());
            self.change().set_replicas(replicas);
        }
    }

    pub fn warm_up(&mut self) {
        if self.warm_ups_owed > 0 {
            self.warm_ups_owed -= 1;
            self.scene.warm_up();
        }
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
            (self.sizing, self.is_composed, self.warm_ups_owed) = (None, false, WARM_UPS);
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
        let Borrowing { reads_picture, replaces_immersed, .. } = self.scene.borrowing();
        self.fetch_content(page, reads_picture, replaces_immersed);
        self.scene.draw(lead_seconds as f32, page);
        self.stand_in(page, self.scene.borrowing());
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
        self.stand_in(page, Borrowing::default());
    }

    fn stand_in(&mut self, page: &mut P, borrowing: Borrowing) {
        if is_news(&mut self.borrowing, borrowing) {
            let Borrowing { replaces_picture: for_picture, replaces_immersed: for_immersed, .. } = borrowing;
            page.perform(Effect::StandIn { for_picture, for_immersed });
        }
    }
}
