//! The tables that declare an element's interface, once.
//!
//! The settings struct comes from them here. The `manifest` crate turns them into the shell's attribute list, the
//! types, the reference and the playground. Element code never reads a table, so the linker leaves the names and
//! doc sentences out of its wasm.

mod data;
mod members;
mod messages;
mod options;
mod samples;

pub use data::{Field, Floats, ForShell, FromTop, Read, Type, Typed, Values, Write, Writer};
pub use members::{Access, MemberSpec, Parameter, Takes, X, Y, command, property, query};
pub use messages::MessageSpec;
pub use options::{Kind, OptionSpec, Options, Range, number, text};

/// Everything that is particular to one tag.
pub struct ElementSpec {
    pub tag: &'static str,
    pub doc: &'static str,
    /// Starts its custom properties: `wake` gives `--wake-water-color`.
    pub css_prefix: &'static str,
    /// A CSS `background` that stands in for the scene. It may use each colour option's custom property.
    pub css_scene: &'static str,
    /// Values of its `scenery` option, and the `background` that each has in place of `css_scene`.
    pub css_sceneries: &'static [(&'static str, &'static str)],
    /// The colour option that shows behind a picture, while it loads and wherever it does not cover the box.
    pub ground_color: &'static str,
    /// Colour options, and the system colours that replace them when the visitor forces colours.
    pub forced_colors: &'static [(&'static str, &'static str)],
    pub has_canvas2d: bool,
    /// Whether `data-buoy` descendants float on it.
    pub has_buoys: bool,
    pub options: &'static [OptionSpec],
    /// The first is the default, and sets nothing.
    pub presets: &'static [Preset],
    pub members: &'static [MemberSpec],
    /// Those that only this tag sends.
    pub events: &'static [MessageSpec],
}

/// A named set of defaults.
pub struct Preset {
    pub name: &'static str,
    pub doc: &'static str,
    /// Attribute names and values, as a page would write them.
    pub values: &'static [(&'static str, &'static str)],
}

/// Declares an enum whose variants have public names. It can be the type of an option.
#[macro_export]
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const WORDS: &[&str] = &[$($word),+];
            pub const KIND: $crate::table::Kind = $crate::table::Kind::Keyword(Self::WORDS);
        }

        impl $crate::table::Typed for $name {
            const TYPE: $crate::table::Type = $crate::table::Type::Keyword(Self::WORDS);
        }

        impl $crate::table::Read for $name {
            fn read(values: &mut dyn $crate::table::Values) -> Self {
                Self::ALL[(values.number() as usize).min(Self::ALL.len() - 1)]
            }
        }

        impl $crate::table::Write for $name {
            fn write(&self, writer: &mut dyn $crate::table::Writer) {
                writer.number((*self as u8).into());
            }
        }
    };
}
