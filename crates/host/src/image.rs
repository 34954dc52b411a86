//! Loads a scene's image through the browser, and explains a failure.

use crate::watch::Signal;
use crate::{Shell, js};
use kit::{sizing, vec2};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlCanvasElement, HtmlImageElement};

const MAX_SIDE_PX: f32 = 4096.0;

#[derive(Default)]
pub struct ImageLoader {
    url: String,
    /// Only the latest request counts, however the earlier ones end.
    loading: Option<HtmlImageElement>,
}

impl ImageLoader {
    /// Says whether the scene should drop its image now. Otherwise the old one stays until the new one is ready.
    pub fn request(&mut self, shell: &Shell, url: &str) -> bool {
        if url == self.url {
            return false;
        }
        self.url = url.into();
        self.loading = (!url.is_empty()).then(|| {
            let image: HtmlImageElement = js::create("img");
            image.set_cross_origin(Some("anonymous"));
            image.set_src(url);
            shell.when_settled(&image.decode().unchecked_into(), &image, [Signal::ImageDecoded, Signal::ImageFailed]);
            image
        });
        url.is_empty()
    }

    /// Nothing, if a later request has replaced this one.
    pub fn finish(&mut self, image: &JsValue) -> Option<HtmlImageElement> {
        self.loading.take_if(|loading| AsRef::<JsValue>::as_ref(loading) == image)
    }

    /// An image does not say why it failed. A fetch of the same URL does.
    pub fn diagnose(&self, shell: &Shell) {
        let response = js::window().fetch_with_str(&self.url);
        shell.when_settled(&response.unchecked_into(), &self.url.as_str().into(), [Signal::ImageDiagnosed; 2]);
    }
}

pub fn to_canvas(image: &HtmlImageElement) -> Option<HtmlCanvasElement> {
    let size = vec2(image.natural_width() as f32, image.natural_height() as f32);
    let pixels = sizing::pixels(size, (MAX_SIDE_PX / size.max_element()).min(1.0));
    let (canvas, context) = js::scratch_canvas(pixels)?;
    context
        .draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, pixels[0].into(), pixels[1].into())
        .ok()?;
    Some(canvas)
}

pub fn warn_of_failure(shell: &Shell, url: JsValue, response_or_error: &JsValue) {
    let status = js::field(response_or_error, "status");
    let cause: [JsValue; 2] = match status.as_f64() {
        Some(200.0..300.0) => ["the browser cannot decode it as an image".into(), "".into()],
        Some(_) => ["the server answered ".into(), status],
        None => [
            "it is unreachable, or blocked: another origin must send CORS headers, and file:// cannot".into(),
            "".into(),
        ],
    };
    let url = url.unchecked_into::<js_sys::JsString>().slice(0, 200).into();
    let [text, number] = cause;
    shell.warn(&js::join(&["src=\"".into(), url, "\" is not shown: ".into(), text, number, ".".into()]));
}
