//! Follows the element's CSS font, and asks for the faces that a scene's lettering needs.

use crate::watch::Signal;
use crate::{Font, Shell, js};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ResizeObserver;

#[derive(Default)]
pub struct Fonts {
    lettering: String,
    font: Option<Font>,
}

impl Fonts {
    pub fn watch(shell: &Shell) {
        shell.observer(ResizeObserver::new, Signal::FontChanged).observe(&shell.font_probe());
        shell.listen(&js::document().fonts(), &["loadingdone"], Signal::FontLoaded);
    }

    /// The font, if the scene has lettering.
    pub fn current(&self) -> Option<Font> {
        self.font.clone()
    }

    /// Says whether the font changed.
    pub fn set_lettering(&mut self, shell: &Shell, lettering: String) -> bool {
        if lettering == self.lettering {
            return false;
        }
        self.lettering = lettering;
        self.reread(shell) || {
            self.load(shell);
            false
        }
    }

    /// Says whether the font changed.
    pub fn reread(&mut self, shell: &Shell) -> bool {
        let font = (!self.lettering.is_empty()).then(|| {
            let [style, weight, family] =
                ["font-style", "font-weight", "font-family"].map(|name| js::computed_style(&shell.stage(), name));
            Font { style, weight, family }
        });
        let changed = font != self.font;
        if changed {
            self.font = font;
            self.load(shell);
        }
        changed
    }

    /// A canvas does not wait for a web font, and the page may use it nowhere else.
    fn load(&self, shell: &Shell) {
        if let Some(font) = &self.font {
            let (faces, font) = (js::document().fonts(), font.at_size(16.0));
            if faces.check_with_text(&font, &self.lettering) == Ok(false) {
                let loading = faces.load_with_text(&font, &self.lettering).unchecked_into();
                shell.when_settled(&loading, &JsValue::NULL, [Signal::FontLoaded, Signal::FontChanged]);
            }
        }
    }
}
