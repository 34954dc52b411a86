//! The one frame request and the one timer that an element may have.

use crate::reporter::is_news;
use crate::{Effect, Page};

/// What the timer is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    /// End the life of an element that has left. A move within the page is over by then.
    Retire,
    /// Redraw a still. That takes another element's context, so changes are gathered first.
    RefreshStill,
    /// Survey a page that may have changed. One that changes every frame is still measured only this often.
    SurveySoon,
    /// Survey for what no observer reports: an element that merely moves, or an ancestor's opacity.
    Poll,
    /// Let a resting scene get ready for its first stroke. Its delay is short enough to hold up no autopilot.
    WarmUp,
    /// Wake for the autopilot's next stroke.
    Stroke { delay_ms: u32 },
}

impl Errand {
    fn delay_ms(self) -> u32 {
        match self {
            Self::Retire | Self::SurveySoon => 100,
            Self::WarmUp => 150,
            Self::RefreshStill => 250,
            Self::Poll => 500,
            Self::Stroke { delay_ms } => delay_ms,
        }
    }
}

#[derive(Default)]
pub struct Schedule {
    awaits_frame: bool,
    errand: Option<Errand>,
}

impl Schedule {
    pub fn set(&mut self, page: &mut impl Page, wants_frame: bool, errand: Option<Errand>) {
        if is_news(&mut self.awaits_frame, wants_frame) {
            page.perform(Effect::RequestFrame { is_wanted: wants_frame });
        }
        if is_news(&mut self.errand, errand) {
            page.set_timer(errand.map(Errand::delay_ms));
        }
    }

    pub fn take_frame(&mut self) {
        self.awaits_frame = false;
    }

    pub fn take_errand(&mut self) -> Option<Errand> {
        self.errand.take()
    }
}
