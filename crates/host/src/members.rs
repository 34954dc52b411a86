//! The methods and read-only properties that every element has.

use crate::{Host, Scene, js};
use kit::common::CommonMember;
use kit::pacer::Span;
use kit::table::Members;
use kit::vec2;
use wasm_bindgen::JsValue;

impl<S: Scene> Host<S> {
    /// Members are numbered in table order: the common ones, then the scene's.
    pub fn call(&mut self, member: usize, arguments: [f64; 3]) -> JsValue {
        self.count_idle_time();
        let result = match CommonMember::ALL.get(member) {
            Some(&common) => self.call_common(common, arguments),
            None => self.call_scene(member - CommonMember::ALL.len(), arguments.map(|argument| argument as f32)),
        };
        self.settle();
        result
    }

    fn call_common(&mut self, member: CommonMember, [first, second, _]: [f64; 3]) -> JsValue {
        match member {
            CommonMember::Energy => return self.readings().energy.into(),
            CommonMember::PointerSpeed => return self.readings().pointer_speed.into(),
            CommonMember::State => return self.run.activity.state().word().into(),
            CommonMember::StillFor => return self.run.activity.still_for_seconds().into(),
            CommonMember::ActiveRenderer => return self.display.renderer_name().into(),
            CommonMember::Running => return self.is_running().into(),
            // The shell encodes or copies the canvas, before the browser clears it.
            CommonMember::Snapshot | CommonMember::DrawTo => {
                self.catch_up_with_page();
                self.draw_now(false);
                return self.display.live_canvas().cloned().into();
            }
            CommonMember::Reset => self.reset(),
            CommonMember::Steer => {
                let target = (!first.is_nan()).then(|| vec2(first as f32, second as f32));
                self.run.pointers.steer(target, self.run.clock.now_seconds());
                self.run.owes_step = true;
                self.wants_context = self.display.is_still();
            }
            CommonMember::Advance => self.advance(first),
            // The shell has these, because they work without wasm.
            CommonMember::Ready | CommonMember::Play | CommonMember::Pause => {}
        }
        JsValue::UNDEFINED
    }

    fn call_scene(&mut self, index: usize, arguments: [f32; 3]) -> JsValue {
        let Some(&member) = S::Member::ALL.get(index) else { return JsValue::UNDEFINED };
        let is_command = S::Member::IS_COMMAND[index];
        // A reading takes no context from another element.
        if self.scene.is_none() || (is_command && self.display.live_canvas().is_none()) {
            self.prepare(self.is_running());
        }
        let Some(scene) = &mut self.scene else { return JsValue::UNDEFINED };
        let result = scene.call(member, arguments);
        if is_command {
            self.run.stir();
        }
        result
    }

    fn advance(&mut self, seconds: f64) {
        self.catch_up_with_page();
        if let (true, Some(scene)) = (self.prepare(self.is_running()), &mut self.scene) {
            let now = js::now_seconds();
            self.run.simulate(scene, &Span { from_page_seconds: now, to_page_seconds: now, seconds });
            scene.draw(self.run.clock.lead_seconds() as f32);
            scene.catch_up_readings();
            self.owes_drawing = false;
            self.float_buoys();
        }
    }

    /// A synchronous call sees changes that the observers have yet to report.
    fn catch_up_with_page(&mut self) {
        self.measure();
        if let Some(connection) = &mut self.connection {
            connection.marks.is_stale |= connection.marks.has_news();
        }
    }
}
