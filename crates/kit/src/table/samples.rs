//! Values for tests, made from a table alone.

use super::{Kind, OptionSpec, Range, Values};
use crate::Rng;
use std::collections::VecDeque;

const ODD_TEXTS: [&str; 6] = ["", " ", "A", "Hello, world", "é🐟中文 שלום", "<b>&amp;</b>"];

#[derive(Default)]
pub struct Samples {
    numbers: VecDeque<f64>,
    texts: VecDeque<String>,
}

impl Samples {
    /// The defaults, or arbitrary values if given a generator.
    pub fn of(table: &[OptionSpec], mut rng: Option<&mut Rng>) -> Self {
        let mut samples = Self::default();
        for option in table {
            match rng.as_deref_mut() {
                Some(rng) => samples.push_arbitrary(option, rng),
                None => samples.push_default(option),
            }
        }
        samples
    }

    fn push_default(&mut self, option: &OptionSpec) {
        match option.kind {
            Kind::Flag => self.numbers.push_back(0.0),
            Kind::Keyword(words) => {
                let index = words.iter().position(|word| *word == option.default);
                self.numbers.push_back(index.expect("the default is one of the keywords") as f64);
            }
            Kind::Number(_) => self.numbers.push_back(option.default.parse().unwrap_or(f64::NAN)),
            Kind::Color => self.numbers.extend([0.5, 0.5, 0.5, 1.0]),
            Kind::Text { .. } => self.texts.push_back(option.default.into()),
            Kind::Url | Kind::Selector => {}
        }
    }

    fn push_arbitrary(&mut self, option: &OptionSpec, rng: &mut Rng) {
        match option.kind {
            _ if rng.u8(..4) == 0 => self.push_default(option),
            Kind::Flag => self.numbers.push_back(f64::from(rng.u8(..2))),
            Kind::Keyword(words) => self.numbers.push_back(rng.usize(..words.len()) as f64),
            Kind::Number(Range { min, max, whole, .. }) => {
                // Cubed, because wide ranges are used mostly near their low end.
                let number = min + (max - min) * [0.0, 1.0, rng.f64(), rng.f64().powi(3)][rng.usize(..4)];
                self.numbers.push_back(if whole { number.round() } else { number });
            }
            Kind::Color => self.numbers.extend([(); 4].map(|()| rng.f64())),
            Kind::Text { .. } => self.texts.push_back(ODD_TEXTS[rng.usize(..ODD_TEXTS.len())].into()),
            Kind::Url | Kind::Selector => {}
        }
    }
}

impl Values for Samples {
    fn number(&mut self) -> f64 {
        self.numbers.pop_front().expect("each field's type matches its kind")
    }

    fn text(&mut self) -> String {
        self.texts.pop_front().expect("each field's type matches its kind")
    }
}
