//! The box and the obstacles over it, as they were last measured.

use crate::sizing::Screen;
use crate::{MarkedBox, Page};
use kit::{MAX_OBSTACLES, Obstacle, Vec2};

/// A longer box stretches its picture.
const MAX_SIDE_PX: f32 = 100_000.0;
/// An obstacle this far outside the box still shapes what is inside it.
const REACH_PX: f32 = 100.0;

#[derive(Default)]
pub struct Layout {
    /// In whole CSS pixels. It keeps its last value while the box is empty, and is zero until there has been one.
    pub size: Vec2,
    has_area: bool,
    is_concealed: bool,
    pub screen: Screen,
    pub obstacles: Vec<Obstacle>,
    pub marked: Vec<MarkedBox>,
    /// Whether the page may have changed since the last survey.
    pub is_in_doubt: bool,
}

impl Layout {
    pub fn is_visible(&self) -> bool {
        self.has_area && !self.is_concealed
    }

    /// No observer reports that an ancestor has stopped hiding the box.
    pub fn may_be_revealed_silently(&self) -> bool {
        self.has_area && self.is_concealed
    }

    pub fn measure_box(&mut self, page: &impl Page) {
        let measured = page.size();
        self.has_area = measured.min_element() >= 1.0;
        let size = measured.min(Vec2::splat(MAX_SIDE_PX)).ceil();
        if self.has_area && size != self.size {
            (self.size, self.is_in_doubt) = (size, true);
        }
    }

    /// Says whether the obstacles changed.
    pub fn survey(&mut self, page: &mut impl Page) -> bool {
        let survey = page.survey();
        self.screen = Screen { ratio: survey.screen_ratio, magnification: survey.magnification };
        (self.is_concealed, self.is_in_doubt) = (survey.is_concealed, false);
        self.marked = survey.marked;
        let mut obstacles = Vec::new();
        for &MarkedBox { center, half_size, corner_radius, is_obstacle, .. } in &self.marked {
            let beyond_box_px = ((center - self.size / 2.0).abs() - half_size - self.size / 2.0).max_element();
            if !is_obstacle || half_size.min_element() <= 0.0 || beyond_box_px > REACH_PX {
                continue;
            }
            if obstacles.len() == MAX_OBSTACLES {
                page.warn("only the first 64 data-obstacle elements over the scene are solid.");
                break;
            }
            obstacles.push(Obstacle { center, half_size, corner_radius: corner_radius.min(half_size.min_element()) });
        }
        std::mem::replace(&mut self.obstacles, obstacles) != self.obstacles
    }
}
