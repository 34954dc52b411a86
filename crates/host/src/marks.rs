//! Finds and measures the page's `data-obstacle` and `data-buoy` elements.

use crate::buoys::Buoy;
use crate::placement::Placement;
use crate::watch::Signal;
use crate::{Shell, js};
use gloo_timers::callback::Timeout;
use kit::{MAX_OBSTACLES, Obstacle, Vec2};
use wasm_bindgen::JsCast;
use web_sys::{Element, MutationObserver, ResizeObserver};

const MAX_BUOYS: usize = 256;
/// A page that changes every frame is still measured only this often.
const SURVEY_DELAY_MS: u32 = 100;
/// No observer reports an element that merely moves, so a running scene also looks this often.
const POLL_MS: u32 = 500;
/// An obstacle this far outside the box still shapes what is inside it.
const REACH_PX: f32 = 100.0;

/// The marked elements, for as long as one connection lasts.
pub struct Marks {
    pub obstacles: Vec<Obstacle>,
    pub buoys: Vec<Buoy>,
    /// The element that the `scope` option selects.
    pub scope: Option<Element>,
    /// Whether the next frame must survey first.
    pub is_stale: bool,
    marked: Vec<Element>,
    mutations: MutationObserver,
    sizes: ResizeObserver,
    delay: Option<Timeout>,
    polling: Option<Timeout>,
}

impl Marks {
    pub fn new(shell: &Shell, selector: &str) -> Self {
        shell.listen(&js::window(), &["resize", "transitionend", "animationend"], Signal::LayoutChanged);
        shell.listen(&js::document(), &["load", "readystatechange"], Signal::LayoutChanged);
        let mut marks = Self {
            obstacles: Vec::new(),
            buoys: Vec::new(),
            scope: None,
            is_stale: true,
            marked: Vec::new(),
            mutations: shell.observer(MutationObserver::new, Signal::LayoutChanged),
            sizes: shell.observer(ResizeObserver::new, Signal::LayoutChanged),
            delay: None,
            polling: None,
        };
        marks.watch_scope(shell, selector);
        marks
    }

    /// With a selector it watches the whole tree, since the scope itself may come later or be replaced.
    pub fn watch_scope(&mut self, shell: &Shell, selector: &str) {
        let element = shell.element();
        let watched = if selector.is_empty() { element.into() } else { element.get_root_node() };
        let changes = js::object(&["subtree", "childList", "attributes"].map(|kind| (kind, true.into())));
        self.mutations.disconnect();
        let _ = self.mutations.observe_with_options(&watched, changes.unchecked_ref());
        self.is_stale = true;
    }

    pub fn survey_soon(&mut self, shell: &Shell) {
        self.delay.get_or_insert_with(|| shell.after(SURVEY_DELAY_MS, Signal::SurveyDue));
    }

    /// Leaves the survey to the next frame.
    pub fn postpone(&mut self) {
        (self.is_stale, self.delay) = (true, None);
    }

    pub fn has_any(&self) -> bool {
        !self.marked.is_empty()
    }

    /// Keeps a survey coming. It runs between frames, where the layout is clean.
    pub fn poll(&mut self, shell: &Shell) {
        if self.has_any() && self.polling.is_none() {
            self.polling = Some(shell.after(POLL_MS, Signal::SurveyDue));
        }
    }

    /// Whether the page may have changed since the last survey, also within this task.
    pub fn has_news(&self) -> bool {
        self.mutations.take_records().length() > 0 || self.delay.is_some()
    }

    /// Measures everything, and says whether the obstacles changed.
    pub fn survey(&mut self, shell: &Shell, selector: &str, size: Vec2, with_buoys: bool) -> bool {
        if self.is_stale || self.delay.is_some() {
            self.buoys.iter_mut().for_each(Buoy::make_transformable);
        }
        (self.is_stale, self.delay, self.polling) = (false, None, None);
        self.find_scope(shell, selector);
        self.find_marked(shell, if with_buoys { "[data-obstacle],[data-buoy]" } else { "[data-obstacle]" });
        if with_buoys {
            self.adopt_buoys(shell);
        }
        // These changes are the survey's own.
        self.mutations.take_records();
        let obstacles = self.measure(shell, size, with_buoys);
        obstacles != std::mem::replace(&mut self.obstacles, obstacles.clone())
    }

    fn find_scope(&mut self, shell: &Shell, selector: &str) {
        self.scope = None;
        if selector.is_empty() {
            return;
        }
        // A document, a shadow root and an element all have `querySelector`.
        self.scope = shell.element().get_root_node().unchecked_ref::<Element>().query_selector(selector).ok().flatten();
        if self.scope.is_none() && js::document().ready_state() == "complete" {
            shell.warn(&js::join(&["scope=\"".into(), selector.into(), "\" matches no element.".into()]));
        }
    }

    fn find_marked(&mut self, shell: &Shell, selector: &str) {
        let root = self.scope.clone().unwrap_or_else(|| shell.element().into());
        let Ok(found) = root.query_selector_all(selector) else { return };
        let marked: Vec<Element> =
            (0..found.length()).filter_map(|index| Some(found.get(index)?.unchecked_into())).collect();
        if marked != self.marked {
            self.sizes.disconnect();
            marked.iter().chain([&root]).for_each(|element| self.sizes.observe(element));
            self.marked = marked;
        }
    }

    fn adopt_buoys(&mut self, shell: &Shell) {
        let mut known = std::mem::take(&mut self.buoys);
        for element in self.marked.iter().filter(|element| is_marked(element, "data-buoy")) {
            if self.buoys.len() == MAX_BUOYS {
                shell.warn("only the first 256 data-buoy elements float.");
                break;
            }
            let index = known.iter().position(|buoy| buoy.element == *element);
            self.buoys.push(index.map_or_else(|| Buoy::new(element.clone()), |index| known.remove(index)));
        }
    }

    fn measure(&mut self, shell: &Shell, size: Vec2, with_buoys: bool) -> Vec<Obstacle> {
        let mut obstacles = Vec::new();
        if !self.has_any() {
            return obstacles;
        }
        let placement = Placement::measure(&shell.stage(), size);
        let mut buoys = self.buoys.iter_mut().peekable();
        for element in &self.marked {
            let (client_origin, client_size) = js::client_box(element);
            let half_size = client_size * placement.local_per_client / 2.0;
            let mut center = placement.to_local(client_origin) + half_size;
            if let Some(buoy) = buoys.next_if(|buoy| with_buoys && buoy.element == *element) {
                center -= buoy.offset();
                (buoy.center, buoy.half_size) = (center, half_size);
            }
            let is_present = half_size.min_element() > 0.0 && placement.is_near(center, half_size + REACH_PX);
            if !is_present || !is_marked(element, "data-obstacle") {
                continue;
            }
            if obstacles.len() == MAX_OBSTACLES {
                shell.warn("only the first 64 data-obstacle elements over the scene are solid.");
            } else {
                obstacles.push(Obstacle {
                    center,
                    half_size,
                    corner_radius: corner_radius(element, half_size.min_element()),
                });
            }
        }
        obstacles
    }
}

/// Frameworks write `data-buoy={false}` as the text "false".
fn is_marked(element: &Element, attribute: &str) -> bool {
    element.get_attribute(attribute).is_some_and(|value| value != "false")
}

fn corner_radius(element: &Element, largest: f32) -> f32 {
    let text = js::computed_style(element, "border-top-left-radius");
    let number = js_sys::parse_float(&text) as f32;
    kit::math::clamp(if text.ends_with('%') { number / 50.0 * largest } else { number }, 0.0, largest)
}
