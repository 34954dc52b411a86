//! The real page. Everything goes through one function of the shell's, in `npm/src/link.ts`.

use crate::list::{ListReader, ListWriter};
use crate::request::{ReplicaPlace, Request};
use crate::{Context2d, Font};
use gl::Gl;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use kit::common::{CommonEvent, CommonOptions};
use kit::table::{Floats, Read, Values, Write};
use kit::{Vec2, vec2};
use life::{Canvas, Effect, Outbox, Page, Patch, Picture, Pose, Replica, Survey};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// A context on the element's canvas, in its default state and with premultiplied alpha.
///
/// WebGL2 has no antialiasing or depth buffer.
pub enum Surface {
    WebGl2(Gl),
    Canvas2d(Context2d),
}

#[wasm_bindgen]
extern "C" {
    /// A function. `js_sys::Function` would catch what it throws, which only the shell's guard may do.
    #[derive(Clone)]
    type Shell;

    #[wasm_bindgen(method)]
    fn call(this: &Shell, context: &JsValue, request: &Array) -> JsValue;
}

impl Shell {
    fn send(&self, request: &Request, payload: Option<&dyn Write>) -> JsValue {
        let mut list = ListWriter(Array::new());
        request.write(&mut list);
        payload.inspect(|payload| payload.write(&mut list));
        self.call(&JsValue::NULL, &list.0)
    }

    fn ask(&self, request: Request) -> JsValue {
        self.send(&request, None)
    }

    fn ask_for<T: JsCast>(&self, request: Request) -> Option<T> {
        present(self.ask(request))
    }
}

fn present<T: JsCast>(value: JsValue) -> Option<T> {
    value.is_truthy().then(|| value.unchecked_into())
}

pub struct Browser {
    shell: Shell,
    /// Dropping it cancels it.
    timer: Option<Timeout>,
}

impl Browser {
    pub fn new(shell: JsValue) -> Self {
        Self { shell: shell.unchecked_into(), timer: None }
    }
}

impl Outbox for Browser {
    fn answer(&mut self, result: &dyn Write) {
        self.shell.send(&Request::Answer, Some(result));
    }

    fn emit(&mut self, event: &dyn Write) {
        self.shell.send(&Request::Emit { is_common: false }, Some(event));
    }

    fn warn(&mut self, message: &'static str) {
        self.shell.ask(Request::Warn { message });
    }

    fn lift(&mut self, area: Patch, tile: Patch) {
        let [area_origin, area_size, tile_origin, tile_size] = [area.origin, area.size, tile.origin, tile.size];
        self.shell.ask(Request::Lift { area_origin, area_size, tile_origin, tile_size });
    }

    fn lift_pieces(&mut self, area: Patch, poses: Vec<f32>) {
        self.shell.ask(Request::LiftPieces { area_origin: area.origin, area_size: area.size, poses: Floats(poses) });
    }

    fn float_buoy(&mut self, mark: u32, pose: Pose) {
        let Pose { offset, tilt_radians: [pitch_radians, yaw_radians, roll_radians] } = pose;
        self.shell.ask(Request::FloatBuoy { mark, offset, pitch_radians, yaw_radians, roll_radians });
    }
}

impl Page for Browser {
    type Surface = Surface;
    type Image = HtmlCanvasElement;
    type Font = Font;

    fn perform(&mut self, effect: Effect) {
        self.shell.send(&Request::Perform, Some(&effect));
    }

    fn emit_common(&mut self, event: CommonEvent) {
        self.shell.send(&Request::Emit { is_common: true }, Some(&event));
    }

    fn set_timer(&mut self, delay_ms: Option<u32>) {
        self.timer = delay_ms.map(|delay_ms| {
            let shell = self.shell.clone();
            Timeout::new(delay_ms, move || drop(shell.ask(Request::RingTimer)))
        });
    }

    fn now_seconds(&self) -> f64 {
        self.shell.ask(Request::Now).unchecked_into_f64() / 1000.0
    }

    fn size(&self) -> Vec2 {
        ListReader::read(self.shell.ask(Request::Size))
    }

    fn survey(&self) -> Survey {
        ListReader::read(self.shell.ask(Request::Survey))
    }

    fn common_options(&self) -> CommonOptions {
        ListReader::read(self.shell.ask(Request::Options { are_common: true }))
    }

    fn scene_options(&self) -> impl Values {
        ListReader::new(self.shell.ask(Request::Options { are_common: false }))
    }

    fn new_picture(&mut self, [width, height]: [u32; 2]) -> Option<Picture<HtmlCanvasElement>> {
        let list = &mut ListReader::new(
            self.shell.ask_for(Request::NewPicture { pixels: vec2(width as f32, height as f32) })?,
        );
        Some(Picture {
            is_shown: Read::read(list),
            is_loading: Read::read(list),
            is_playing: Read::read(list),
            image: present(list.take()),
        })
    }

    fn new_replicas(&mut self) -> Option<Vec<Replica<HtmlCanvasElement>>> {
        let list = &mut ListReader::new(self.shell.ask_for(Request::NewReplicas)?);
        let count = u32::read(list);
        let replica = |_| {
            let ReplicaPlace { origin, size, ratio, detail_px, waterline, pieces } = Read::read(list);
            let waterline = Some(waterline).filter(|height| !height.is_nan());
            Replica { image: list.take().unchecked_into(), origin, size, ratio, detail_px, waterline, pieces }
        };
        Some((0..count).map(replica).collect())
    }

    fn font(&self) -> Font {
        ListReader::read(self.shell.ask(Request::Font))
    }

    fn open_canvas(&mut self, canvas: Canvas, insists: bool) -> Option<Surface> {
        let context: JsValue = self.shell.ask_for(Request::OpenCanvas { canvas, insists })?;
        Some(match canvas {
            Canvas::Canvas2d => Surface::Canvas2d(context.unchecked_into()),
            Canvas::WebGl2 | Canvas::HardwareWebGl2 => Surface::WebGl2(context.unchecked_into()),
        })
    }

    fn fit_canvas(&mut self, [width, height]: [u32; 2], css_size: Vec2) -> [u32; 2] {
        let granted = self.shell.ask(Request::FitCanvas { pixels: vec2(width as f32, height as f32), css_size });
        ListReader::read::<Vec2>(granted).max(Vec2::ONE).as_uvec2().into()
    }

    fn is_context_lost(&self) -> bool {
        self.shell.ask(Request::IsContextLost).is_truthy()
    }

    fn has_free_context(&self) -> bool {
        self.shell.ask(Request::HasFreeContext).is_truthy()
    }
}
