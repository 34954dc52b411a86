use super::samples::Samples;
use crate::{Color, Rng};

pub struct OptionSpec {
    /// The field's name. With hyphens for underscores, it is the attribute's.
    pub field: &'static str,
    /// As a page would write it.
    pub default: &'static str,
    pub kind: Kind,
    pub doc: &'static str,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// Read into a `bool`.
    Flag,
    /// Read into an enum declared with `keywords!`, whose `KIND` this is.
    Keyword(&'static [&'static str]),
    /// Read into an `f32` or `u32`. If the default is a word, such as `auto`, into an `Option<f32>`.
    Number(Range),
    /// Read into a `Color`.
    Color,
    /// Read into a `String`, as are the next two.
    Text {
        max_length: u32,
    },
    Url,
    Selector,
}

#[derive(Clone, Copy)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    /// Such as `px`, `s`, `px/s` or `×` for a multiplier. `share` runs from 0 to 1, and also accepts percentages.
    pub unit: &'static str,
    pub whole: bool,
}

pub const fn number(min: f64, max: f64, unit: &'static str) -> Kind {
    Kind::Number(Range { min, max, unit, whole: false })
}

pub const fn text(max_length: u32) -> Kind {
    Kind::Text { max_length }
}

impl Kind {
    /// Rounds a number to an integer.
    pub const fn whole(self) -> Self {
        match self {
            Self::Number(range) => Self::Number(Range { whole: true, ..range }),
            other => other,
        }
    }
}

/// Valid values in table order: a flag is 0 or 1, a keyword its index, a number's word NaN, and a colour four numbers.
pub trait Values {
    fn number(&mut self) -> f64;
    fn text(&mut self) -> String;
}

pub trait OptionValue {
    fn read(values: &mut dyn Values) -> Self;
}

impl OptionValue for bool {
    fn read(values: &mut dyn Values) -> Self {
        values.number() == 1.0
    }
}

impl OptionValue for f32 {
    fn read(values: &mut dyn Values) -> Self {
        values.number() as f32
    }
}

impl OptionValue for u32 {
    fn read(values: &mut dyn Values) -> Self {
        values.number() as u32
    }
}

impl OptionValue for Option<f32> {
    fn read(values: &mut dyn Values) -> Self {
        Some(f32::read(values)).filter(|number| !number.is_nan())
    }
}

impl OptionValue for Color {
    fn read(values: &mut dyn Values) -> Self {
        Self { red: f32::read(values), green: f32::read(values), blue: f32::read(values), alpha: f32::read(values) }
    }
}

impl OptionValue for String {
    fn read(values: &mut dyn Values) -> Self {
        values.text()
    }
}

/// A settings struct declared with `options!`.
pub trait Options: Sized {
    const TABLE: &[OptionSpec];

    fn read(values: &mut dyn Values) -> Self;

    /// For tests. Only a browser can read a colour, so each is an opaque grey.
    fn defaults() -> Self {
        Self::read(&mut Samples::of(Self::TABLE, None))
    }

    /// For property tests: any valid values, with the ends of each range often.
    fn arbitrary(rng: &mut Rng) -> Self {
        Self::read(&mut Samples::of(Self::TABLE, Some(rng)))
    }
}

/// Declares a settings struct and its table. Each line is `field: Type = "default", kind;` under a doc sentence.
#[macro_export]
macro_rules! options {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty = $default:literal, $kind:expr;)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, PartialEq)]
        #[cfg_attr(test, derive(Debug))]
        pub struct $name { $($(#[doc = $doc])+ pub $field: $type),+ }

        impl $crate::table::Options for $name {
            const TABLE: &[$crate::table::OptionSpec] = &[$($crate::table::OptionSpec {
                field: stringify!($field),
                default: $default,
                kind: $kind,
                doc: concat!($($doc),+),
            }),+];

            fn read(values: &mut dyn $crate::table::Values) -> Self {
                Self { $($field: $crate::table::OptionValue::read(values)),+ }
            }
        }
    };
}
