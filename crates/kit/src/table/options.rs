use super::samples::Samples;
use super::{Read, Type};
use crate::Rng;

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
    /// Read into a `String`.
    Text {
        max_length: u32,
    },
    /// This and the next are `ForShell`.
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

    /// Whether a field of this type reads just what the shell writes for an option of this kind.
    pub const fn suits(self, field: Type) -> bool {
        match (self, field) {
            (Self::Keyword(offered), Type::Keyword(known)) => offered.len() == known.len(),
            (Self::Flag, Type::Flag)
            | (Self::Number(_), Type::Number | Type::Optional(Type::Number))
            | (Self::Color, Type::Color)
            | (Self::Text { .. }, Type::Text)
            | (Self::Url | Self::Selector, Type::Nothing) => true,
            _ => false,
        }
    }
}

/// A settings struct declared with `options!`.
pub trait Options: Read + Sized {
    const TABLE: &[OptionSpec];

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
///
/// A type that does not suit its kind would shift every later value, so it does not compile:
///
/// ```compile_fail,E0080
/// kit::options! {
///     pub struct Options {
///         /// A colour is four numbers.
///         tint: f32 = "red", kit::table::Kind::Color;
///     }
/// }
/// ```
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
        }

        impl $crate::table::Read for $name {
            fn read(values: &mut dyn $crate::table::Values) -> Self {
                Self { $($field: $crate::table::Read::read(values)),+ }
            }
        }

        $(const _: () = assert!(
            $kind.suits(<$type as $crate::table::Typed>::TYPE),
            concat!("the type of `", stringify!($field), "` does not suit its kind"),
        );)+
    };
}
