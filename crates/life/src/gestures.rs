//! Turns the page's reports of mice, pens and fingers into strokes and taps.

use crate::Fact;
use crate::pointers::Pointers;
use kit::{PointerSource, Vec2};

/// A mouse or a pen. Fingers use the browser's identifiers.
const CURSOR_ID: i32 = i32::MIN + 1;
/// A position outside the box starts a stroke if the next one, inside, follows this soon.
const APPROACH_SECONDS: f64 = 0.1;
/// iOS stamps some events with times far from the present.
const TRUSTED_STAMP_SECONDS: f64 = 0.1;
const TAP_SLOP_PX: f32 = 10.0;

#[derive(Default)]
pub struct Gestures {
    /// The cursor's last position outside the box, and when.
    approach: Option<(Vec2, f64)>,
    origin: Vec2,
    /// Where the box was when the cursor last reported.
    origin_at_cursor: Vec2,
    pen_position: Option<Vec2>,
    /// A pen on the screen also reports as a finger, which goes on when the page scrolls and so takes over.
    pen_finger_id: Option<i32>,
    finger_pressed_at: Option<Vec2>,
}

impl Gestures {
    /// Follows one fact, and returns where it tapped, if it did.
    pub fn follow(&mut self, fact: Fact, size: Vec2, now_seconds: f64, pointers: &mut Pointers) -> Option<Vec2> {
        let is_inside = |position: Vec2| position.min(size - position).min_element() >= 0.0;
        let trusted =
            |stamp: f64| if (stamp - now_seconds).abs() < TRUSTED_STAMP_SECONDS { stamp } else { now_seconds };
        match fact {
            Fact::Placed { origin } => {
                self.origin = origin;
                // The box moved under the cursor, which would otherwise read as a stroke.
                if origin.distance(self.origin_at_cursor) > TAP_SLOP_PX {
                    self.lift_cursor(pointers);
                }
            }
            Fact::CursorLeft => self.lift_cursor(pointers),
            Fact::CursorMoved { source: PointerSource::Pen, .. } if self.pen_finger_id.is_some() => {}
            Fact::CursorMoved { source, position, page_seconds, is_press } => {
                let (seconds, is_inside) = (trusted(page_seconds), is_inside(position));
                if let Some((outside, at)) =
                    self.approach.filter(|(_, at)| is_inside && seconds - at < APPROACH_SECONDS)
                {
                    pointers.record(CURSOR_ID, source, outside, at);
                }
                self.origin_at_cursor = self.origin;
                self.approach = (!is_inside).then_some((position, seconds));
                self.pen_position = (source == PointerSource::Pen).then_some(position);
                record(pointers, CURSOR_ID, source, position, seconds, is_inside);
                return (is_press && is_inside).then_some(position);
            }
            Fact::FingerMoved { id, position, page_seconds } => {
                if self.pen_position.is_some_and(|pen| pen.distance(position) < TAP_SLOP_PX) {
                    self.lift_cursor(pointers);
                    self.pen_finger_id = Some(id);
                }
                let source = if self.pen_finger_id == Some(id) { PointerSource::Pen } else { PointerSource::Touch };
                record(pointers, id, source, position, trusted(page_seconds), is_inside(position));
            }
            Fact::FingerLifted { id } => {
                self.pen_finger_id.take_if(|pen| *pen == id);
                pointers.lift(id);
            }
            // A finger taps on release, because its press may begin a scroll.
            Fact::FingerTapped { position, is_down } => {
                let pressed_at = std::mem::replace(&mut self.finger_pressed_at, is_down.then_some(position));
                return pressed_at.filter(|at| !is_down && at.distance(position) < TAP_SLOP_PX && is_inside(position));
            }
            _ => {}
        }
        None
    }

    fn lift_cursor(&mut self, pointers: &mut Pointers) {
        pointers.lift(CURSOR_ID);
        (self.approach, self.pen_position) = (None, None);
    }
}

/// Records a position inside the box, or the one by which a stroke leaves it.
fn record(pointers: &mut Pointers, id: i32, source: PointerSource, position: Vec2, seconds: f64, is_inside: bool) {
    if is_inside || pointers.is_down(id) {
        pointers.record(id, source, position, seconds);
    }
    if !is_inside {
        pointers.lift(id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use kit::vec2;

    const NOW_SECONDS: f64 = 50.0;

    fn after(facts: impl IntoIterator<Item = Fact>) -> Pointers {
        let (mut gestures, mut pointers) = (Gestures::default(), Pointers::default());
        for fact in facts {
            gestures.follow(fact, vec2(400.0, 200.0), NOW_SECONDS, &mut pointers);
        }
        pointers
    }

    fn cursor(source: PointerSource, x: f32) -> Fact {
        Fact::CursorMoved { source, position: vec2(x, 100.0), page_seconds: NOW_SECONDS, is_press: false }
    }

    fn finger(x: f32, page_seconds: f64) -> Fact {
        Fact::FingerMoved { id: 3, position: vec2(x, 100.0), page_seconds }
    }

    #[test]
    fn a_swipe_through_the_box_runs_from_edge_to_edge() {
        let mut pointers = after([-20.0, 200.0, 420.0, 500.0].map(|x| cursor(PointerSource::Mouse, x)));
        let swipe = pointers.step(NOW_SECONDS + 0.01, 0.0)[0];
        assert_eq!((swipe.from, swipe.to), (vec2(-20.0, 100.0), vec2(420.0, 100.0)));
        assert!(pointers.step(NOW_SECONDS + 0.01, 0.0).is_empty());
    }

    #[test]
    fn a_pen_that_also_reports_as_a_finger_is_one_pointer() {
        let pen = |x| [cursor(PointerSource::Pen, x), finger(x, NOW_SECONDS)];
        let mut pointers = after([50.0, 100.0, 150.0].into_iter().flat_map(pen));
        let present: Vec<_> = pointers.step(NOW_SECONDS + 0.01, 0.0).iter().map(|one| (one.source, one.to.x)).collect();
        assert_eq!(present, [(PointerSource::Pen, 150.0)]);
    }

    #[test]
    fn any_stamp_is_replayed_at_once_and_lets_the_scene_sleep() {
        for stamp in [0.0, NOW_SECONDS - 20.0, NOW_SECONDS + 1e6, f64::NAN] {
            let mut pointers = after([finger(50.0, stamp), finger(60.0, stamp + 1e-4)]);
            assert_eq!(pointers.step(NOW_SECONDS + 0.01, 0.0)[0].to.x, 60.0);
            assert!(pointers.speed() < 1000.0);
            pointers.step(NOW_SECONDS + 1.0, 0.0);
            assert!(!pointers.has_news());
        }
    }
}
