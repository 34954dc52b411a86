//! The CSS that makes a scene's text readable. The stage and the snippet share it, so a paste looks as the stage did.

use super::catalogue::HEADING;
use super::settings::Settings;
use super::values;
use leptos::prelude::*;

const PAPER: &str = "#fffdf8";
const INK: &str = "#070b12";
/// Out of 255. On a brighter ground, ink has more contrast than white.
const BRIGHT_LUMA: f32 = 125.0;

pub type Style = Vec<(&'static str, &'static str)>;

pub fn css(style: &Style) -> String {
    style.iter().map(|(name, value)| format!("{name}: {value}")).collect::<Vec<_>>().join("; ")
}

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Dark,
    Bright,
    Clear,
}

#[derive(Clone, Copy)]
pub struct Look {
    settings: Settings,
    /// Only a browser can read a colour.
    ground: RwSignal<Option<Ground>>,
}

impl Look {
    pub fn new(settings: Settings) -> Self {
        let look = Self { settings, ground: RwSignal::new(None) };
        let color = Memo::new(move |_| settings.value(settings.element.ground_color));
        Effect::new(move || {
            let bytes = values::rgba(&color.read());
            let luma: f32 =
                bytes.iter().zip([0.2126, 0.7152, 0.0722]).map(|(&byte, share)| f32::from(byte) * share).sum();
            look.ground.set(Some(match () {
                _ if bytes[3] < 128 => Ground::Clear,
                _ if luma > BRIGHT_LUMA => Ground::Bright,
                _ => Ground::Dark,
            }));
        });
        look
    }

    fn ink(self) -> &'static str {
        if self.ground.get() == Some(Ground::Dark) { "white" } else { INK }
    }

    /// A colour option as the scene has it, with no name of another colour left in it.
    pub fn resolve(self, color: &str) -> String {
        let prefix = format!("var(--{}-", self.settings.element.css_prefix);
        let other = color.strip_prefix(&prefix).map(|name| self.settings.value(name.trim_end_matches(')')));
        other.as_deref().unwrap_or(color).to_lowercase().replace("currentcolor", self.ink())
    }

    pub fn of_tag(self) -> Style {
        let has = |name| self.settings.given(name).is_some();
        let (is_grid, is_clear) =
            (self.settings.element.tag == "letter-grid", self.ground.get() == Some(Ground::Clear));
        let rules = [
            (has(HEADING), ("display", "grid")),
            (has(HEADING), ("place-items", "center")),
            (is_clear, ("background", PAPER)),
            (has(HEADING) || is_grid || is_clear, ("color", self.ink())),
            (has("shape") || is_grid, ("font-family", "system-ui, sans-serif")),
            (has("shape"), ("font-weight", "800")),
        ];
        rules.into_iter().filter_map(|(applies, rule)| applies.then_some(rule)).collect()
    }

    pub fn of_heading(self) -> Style {
        let (tag, mark) = (self.settings.element.tag, self.settings.value(HEADING));
        let font = match (tag, mark.as_str()) {
            ("sardine-shoal", "immersed") => "800 clamp(2.5rem, 7vw, 6rem) / 1 system-ui, sans-serif",
            // The waterline is the bottom of the box.
            (_, "reflected") => "400 clamp(2rem, 6vw, 5rem) / 0.8 Georgia, serif",
            _ => "400 clamp(2rem, 6vw, 5rem) / 1 Georgia, serif",
        };
        let mut style = vec![("margin", "0"), ("font", font), ("text-align", "center")];
        if self.settings.shows_picture.get() && tag != "letter-grid" {
            style.extend([("color", "white"), ("text-shadow", "0 0 0.06em black, 0 0 0.25em black, 0 0 0.6em black")]);
        }
        style
    }
}
