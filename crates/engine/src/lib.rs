//! The wasm module, with the elements that its features name. They share all code but their scenes.

#[cfg(target_arch = "wasm32")]
mod allocator;
#[cfg(debug_assertions)]
mod debug;

use host::{Browser, ListReader};
use life::{Life, SceneKind};
use wasm_bindgen::prelude::*;

/// One element's life.
#[wasm_bindgen]
pub struct Engine(Life<Browser>);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(tag: JsValue, shell: JsValue) -> Self {
        let kind = match tag.as_string().as_deref() {
            #[cfg(feature = "wake-sea")]
            Some("wake-sea") => const { SceneKind::of::<wake_sea::Sea>(&wake_sea::ELEMENT) },
            #[cfg(feature = "sardine-shoal")]
            Some("sardine-shoal") => const { SceneKind::of::<sardine_shoal::SardineShoal>(&sardine_shoal::ELEMENT) },
            #[cfg(feature = "letter-grid")]
            Some("letter-grid") => const { SceneKind::of::<letter_grid::LetterGrid>(&letter_grid::ELEMENT) },
            #[cfg(feature = "blank-scene")]
            Some("blank-scene") => const { SceneKind::of::<blank_scene::Blank>(&blank_scene::ELEMENT) },
            _ => panic!("this module was built without that tag"),
        };
        Self(Life::new(Browser::new(shell), kind))
    }

    pub fn take(&mut self, fact: JsValue) {
        self.0.take(ListReader::read(fact));
    }
}
