//! Reads real pointers from the window's events.

use crate::placement::Placement;
use crate::watch::Signal;
use kit::pointers::Pointers;
use kit::{PointerSource, Vec2, vec2};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent, TouchEvent};

/// A mouse or a pen. Fingers use the browser's identifiers.
const CURSOR_ID: i32 = i32::MIN + 1;
/// Measuring can force a layout, so one measurement serves for this long unless the page scrolls.
const PLACEMENT_LIFE_SECONDS: f64 = 0.1;
/// A position outside the box starts a stroke if the next one, inside, follows this soon.
const APPROACH_SECONDS: f64 = 0.1;
const TAP_SLOP_PX: f32 = 10.0;

#[derive(Default)]
pub struct Hands {
    placement: Placement,
    placed_at_seconds: Option<f64>,
    /// The cursor's last position outside the box, and when.
    approach: Option<(Vec2, f64)>,
    /// Where the box was when the cursor last reported.
    origin_at_cursor: Vec2,
    finger_ids: Vec<i32>,
    finger_pressed_at: Option<Vec2>,
}

impl Hands {
    /// Follows one event, and returns where it tapped, if it did.
    pub fn follow(
        &mut self,
        signal: Signal,
        event: &Event,
        stage: &Element,
        size: Vec2,
        pointers: &mut Pointers,
    ) -> Option<Vec2> {
        let seconds = event.time_stamp() / 1000.0;
        if matches!(signal, Signal::Scrolled | Signal::PointerPressed) {
            self.placed_at_seconds = None;
        }
        match signal {
            Signal::Scrolled if !pointers.is_down(CURSOR_ID) => self.approach = None,
            Signal::Scrolled => self.place(stage, size, seconds, pointers),
            Signal::PointerLeft => self.leave(event.unchecked_ref(), pointers),
            Signal::Touched => {
                self.place(stage, size, seconds, pointers);
                self.follow_fingers(event.unchecked_ref(), seconds, pointers);
            }
            _ => {
                self.place(stage, size, seconds, pointers);
                return self.follow_pointer(signal, event.unchecked_ref(), seconds, pointers);
            }
        }
        None
    }

    pub fn forget_placement(&mut self) {
        self.placed_at_seconds = None;
    }

    fn place(&mut self, stage: &Element, size: Vec2, seconds: f64, pointers: &mut Pointers) {
        if self.placed_at_seconds.is_some_and(|placed| (seconds - placed).abs() < PLACEMENT_LIFE_SECONDS) {
            return;
        }
        let placement = Placement::measure(stage, size);
        // The box moved under the cursor, which would otherwise read as a stroke.
        if placement.client_origin.distance(self.origin_at_cursor) > TAP_SLOP_PX {
            self.lift_cursor(pointers);
        }
        (self.placement, self.placed_at_seconds) = (placement, Some(seconds));
    }

    fn lift_cursor(&mut self, pointers: &mut Pointers) {
        pointers.lift(CURSOR_ID);
        self.approach = None;
    }

    fn leave(&mut self, event: &PointerEvent, pointers: &mut Pointers) {
        // A frame swallows the moves made over it, so entering one is leaving too.
        let has_left =
            event.related_target().is_none_or(|target| target.unchecked_ref::<Element>().tag_name() == "IFRAME");
        if has_left && event.pointer_type() != "touch" {
            self.lift_cursor(pointers);
        }
    }

    fn follow_pointer(
        &mut self,
        signal: Signal,
        event: &PointerEvent,
        seconds: f64,
        pointers: &mut Pointers,
    ) -> Option<Vec2> {
        let position = self.locate(event);
        let is_inside = self.placement.is_near(position, Vec2::ZERO);
        let is_press = matches!(signal, Signal::PointerPressed) && event.button() == 0;
        let source = match event.pointer_type().as_str() {
            "touch" => return self.finger_tap(signal, position).filter(|_| is_inside),
            // A pen on the screen also sends touch events.
            "pen" if !self.finger_ids.is_empty() => return None,
            "pen" => PointerSource::Pen,
            _ => PointerSource::Mouse,
        };
        if let Some((outside, at)) = self.approach.take().filter(|(_, at)| is_inside && seconds - at < APPROACH_SECONDS)
        {
            pointers.record(CURSOR_ID, source, outside, at);
        }
        self.origin_at_cursor = self.placement.client_origin;
        self.approach = (!is_inside).then_some((position, seconds));
        self.record(CURSOR_ID, source, position, seconds, pointers);
        (is_press && is_inside).then_some(position)
    }

    /// A finger taps on release, because its press may begin a scroll.
    fn finger_tap(&mut self, signal: Signal, position: Vec2) -> Option<Vec2> {
        match signal {
            Signal::PointerPressed => self.finger_pressed_at = Some(position),
            Signal::PointerReleased => {
                return self.finger_pressed_at.take().filter(|pressed| pressed.distance(position) < TAP_SLOP_PX);
            }
            _ => {}
        }
        None
    }

    /// Reads every finger that is down, since one whose target was removed never reports its end.
    fn follow_fingers(&mut self, event: &TouchEvent, seconds: f64, pointers: &mut Pointers) {
        let touches = event.touches();
        let fingers = || (0..touches.length()).filter_map(|index| touches.get(index));
        for id in self.finger_ids.drain(..).filter(|id| fingers().all(|finger| finger.identifier() != *id)) {
            pointers.lift(id);
        }
        for finger in fingers() {
            self.finger_ids.push(finger.identifier());
            self.record(finger.identifier(), PointerSource::Touch, self.locate(&finger), seconds, pointers);
        }
    }

    /// Records a position inside the box, or the one by which a stroke leaves it.
    fn record(&self, id: i32, source: PointerSource, position: Vec2, seconds: f64, pointers: &mut Pointers) {
        let is_inside = self.placement.is_near(position, Vec2::ZERO);
        if is_inside || pointers.is_down(id) {
            pointers.record(id, source, position, seconds);
        }
        if !is_inside {
            pointers.lift(id);
        }
    }

    /// web-sys would round these to integers.
    fn locate(&self, event_or_touch: &wasm_bindgen::JsValue) -> Vec2 {
        let [x, y] =
            ["clientX", "clientY"].map(|name| crate::js::field(event_or_touch, name).as_f64().unwrap_or(-1e6) as f32);
        self.placement.to_local(vec2(x, y))
    }
}
