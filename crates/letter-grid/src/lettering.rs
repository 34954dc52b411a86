//! From the `alphabet` and `text` options to numbered glyphs.

use crate::options::Options;
use crate::sim::cells::Wording;
use js_sys::{Array, Intl, Map, Object, RegExp};
use std::ops::Range;
use wasm_bindgen::prelude::*;

pub const MAX_GLYPHS: usize = 4096;
pub const TOO_MANY_GLYPHS: &str = "alphabet and text have over 4,096 different characters. The rest are left out.";
/// Matches text whose first letter is of a script that is written from the right.
const STARTS_AT_RIGHT: &str = r"^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e800}-\u{1efff}]";
const LETTER_OR_DIGIT: &str = r"[\p{L}\p{N}]";

#[wasm_bindgen]
extern "C" {
    /// One grapheme cluster from `Intl.Segmenter`.
    type Grapheme;
    #[wasm_bindgen(method, getter)]
    fn segment(this: &Grapheme) -> JsValue;

    /// `RegExp.test` for a string that JavaScript holds.
    type Pattern;
    #[wasm_bindgen(method)]
    fn test(this: &Pattern, text: &JsValue) -> bool;
}

pub struct Lettering {
    /// Each different grapheme cluster, in the order of their numbers.
    pub glyphs: Array,
    pub overflowed: bool,
    numbers: Map,
}

impl Lettering {
    pub fn read(options: &Options) -> (Self, Wording) {
        let mut this = Self { glyphs: Array::new(), overflowed: false, numbers: Map::new() };
        let alphabet = this.number(if options.alphabet.is_empty() { " " } else { &options.alphabet });
        let alphabet_length = this.glyphs.length() as usize;
        let text = this.number(&options.text);
        let (right_to_left, opposed_runs) = this.find_directions(&text, &options.text);
        (this, Wording { alphabet, alphabet_length, text, right_to_left, opposed_runs })
    }

    fn number(&mut self, text: &str) -> Vec<u16> {
        let graphemes = Array::from(&Intl::Segmenter::new(&Array::new(), &Object::new()).segment(text));
        let mut numbers = Vec::new();
        for index in 0..graphemes.length() {
            let glyph = graphemes.get(index).unchecked_into::<Grapheme>().segment();
            let number = self.numbers.get(&glyph).as_f64().map_or(self.glyphs.length(), |number| number as u32);
            if number as usize == MAX_GLYPHS {
                self.overflowed = true;
                continue;
            }
            self.numbers.set(&glyph, &number.into());
            self.glyphs.set(number, glyph);
            numbers.push(number as u16);
        }
        numbers
    }

    /// Says whether the text starts at the right, and finds each run that goes the other way, such as a year in
    /// Hebrew text.
    fn find_directions(&self, numbers: &[u16], text: &str) -> (bool, Vec<Range<usize>>) {
        let [starts_at_right, letter_or_digit] =
            [STARTS_AT_RIGHT, LETTER_OR_DIGIT].map(|source| RegExp::new(source, "u").unchecked_into::<Pattern>());
        let right_to_left = starts_at_right.test(&text.into());
        let (mut run, mut runs) = (0..0, Vec::new());
        for index in 0..=numbers.len() {
            let glyph = numbers.get(index).map(|number| self.glyphs.get(u32::from(*number)));
            match glyph {
                Some(glyph) if !letter_or_digit.test(&glyph) => {}
                Some(glyph) if starts_at_right.test(&glyph) != right_to_left => {
                    run = if run.is_empty() { index } else { run.start }..index + 1;
                }
                _ => runs.extend(Some(std::mem::take(&mut run)).filter(|run| !run.is_empty())),
            }
        }
        (right_to_left, runs)
    }
}
