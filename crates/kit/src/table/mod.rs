//! The tables that declare an element's interface, once.
//!
//! The settings struct comes from them here. The `manifest` crate turns them into the shell's attribute list, the
//! types, the reference and the playground. Element code never reads a table, so the linker leaves the names and
//! doc sentences out of its wasm.

mod members;
mod options;
mod samples;

pub use members::{Access, MemberSpec, Members, Parameter, X, Y, method, reading};
pub use options::{Kind, OptionSpec, OptionValue, Options, Range, Values, number, text};

/// Everything that is particular to one tag.
pub struct ElementSpec {
    pub tag: &'static str,
    pub doc: &'static str,
    /// Starts its custom properties: `wake` gives `--wake-water-color`.
    pub css_prefix: &'static str,
    /// A CSS `background` that stands in for the scene. It may use each colour option's custom property.
    pub css_scene: &'static str,
    pub has_canvas2d: bool,
    pub options: &'static [OptionSpec],
    /// The first is the default, and sets nothing.
    pub presets: &'static [Preset],
    pub members: &'static [MemberSpec],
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
            pub const KIND: $crate::table::Kind = $crate::table::Kind::Keyword(&[$($word),+]);

            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }

        impl $crate::table::OptionValue for $name {
            fn read(values: &mut dyn $crate::table::Values) -> Self {
                Self::ALL[(values.number() as usize).min(Self::ALL.len() - 1)]
            }
        }
    };
}
