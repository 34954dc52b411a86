//! Every element's whole interface, for the build and the site.

use kit::common::{CommonMember, CommonOptions};
use kit::table::{ElementSpec, Kind, MemberSpec, OptionSpec, Options, Preset};

/// Includes each table by path, so that the site and the build need not compile the scenes.
macro_rules! elements {
    ($($module:ident = $path:literal,)+) => {
        $(#[path = $path] pub mod $module;)+
        pub const ELEMENTS: &[ElementSpec] = &[$($module::ELEMENT),+];
    };
}

elements! {
    wake_sea = "../../wake-sea/src/options.rs",
    sardine_shoal = "../../sardine-shoal/src/options.rs",
    letter_grid = "../../letter-grid/src/options.rs",
}

#[path = "../../blank-scene/src/options.rs"]
pub mod blank_scene;

/// An option as a page sees it.
#[derive(Clone)]
pub struct Attribute {
    pub name: String,
    pub default: &'static str,
    pub kind: Kind,
    pub doc: &'static str,
    /// Whether every element has it.
    pub is_common: bool,
}

impl Attribute {
    fn new(option: &OptionSpec, is_common: bool) -> Self {
        let OptionSpec { field, default, kind, doc } = *option;
        Self { name: field.replace('_', "-"), default, kind, doc: doc.trim(), is_common }
    }

    /// The one place where a preset is resolved. The shell, `stillwater.css` and the playground all look up its result.
    pub fn default_under(&self, preset: &Preset) -> &'static str {
        preset.values.iter().find(|(name, _)| *name == self.name).map_or(self.default, |(_, value)| value)
    }

    pub fn property(&self) -> String {
        small_first(&pascal_case(&self.name))
    }
}

/// In the order in which Rust reads their values. `preset` is apart, because only the shell reads it.
pub fn attributes(element: &ElementSpec) -> Vec<Attribute> {
    let common = CommonOptions::TABLE.iter().map(|option| Attribute::new(option, true));
    let own = element.options.iter().map(|option| Attribute::new(option, false));
    let mut attributes: Vec<_> = common.chain(own).collect();
    for attribute in &mut attributes {
        if let (false, Kind::Keyword([others @ .., "canvas2d"])) = (element.has_canvas2d, attribute.kind) {
            attribute.kind = Kind::Keyword(others);
        }
    }
    attributes
}

pub fn preset(element: &ElementSpec) -> Attribute {
    let words = element.presets.iter().map(|preset| preset.name).collect::<Vec<_>>().leak();
    Attribute {
        name: "preset".into(),
        default: words[0],
        kind: Kind::Keyword(words),
        doc: "A named set of defaults. Other attributes win over it.",
        is_common: false,
    }
}

/// In the order in which Rust numbers them, each with whether every element has it.
pub fn members(element: &ElementSpec) -> impl Iterator<Item = (&MemberSpec, bool)> {
    CommonMember::TABLE.iter().map(|member| (member, true)).chain(element.members.iter().map(|member| (member, false)))
}

/// `wake-sea` gives `WakeSea`.
pub fn pascal_case(hyphenated: &str) -> String {
    hyphenated.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

pub fn small_first(name: &str) -> String {
    name[..1].to_lowercase() + &name[1..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(attribute: &Attribute, value: &str) -> bool {
        match attribute.kind {
            Kind::Keyword(words) => words.contains(&value),
            Kind::Number(range) => {
                value.parse().map_or(value == attribute.default, |number| (range.min..=range.max).contains(&number))
            }
            _ => true,
        }
    }

    #[test]
    fn every_default_and_preset_value_is_allowed() {
        for element in ELEMENTS {
            let attributes = attributes(element);
            let defaults = attributes.iter().map(|attribute| (attribute.name.as_str(), attribute.default));
            for (name, value) in defaults.chain(element.presets.iter().flat_map(|preset| preset.values).copied()) {
                let attribute = attributes.iter().find(|attribute| attribute.name == name);
                assert!(attribute.is_some_and(|attribute| accepts(attribute, value)), "{} {name}={value}", element.tag);
            }
        }
    }
}
