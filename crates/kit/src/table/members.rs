use super::{Kind, number};

/// A method or a read-only property.
pub struct MemberSpec {
    /// The variant's name. With a small first letter, it is the member's.
    pub variant: &'static str,
    pub access: Access,
    pub doc: &'static str,
}

#[derive(Clone, Copy)]
pub struct Access {
    /// At most three. A property has none.
    pub parameters: Option<&'static [Parameter]>,
    /// TypeScript for the result. `void` marks a command, which waits if the element is not ready.
    pub result_type: &'static str,
    /// JavaScript for the result before `ready` and in the CSS scene.
    pub result_at_rest: &'static str,
    /// TypeScript parameter lists, for a method that takes more than numbers.
    pub signatures: &'static [&'static str],
}

/// A numeric argument. The shell checks it as it does an attribute.
pub struct Parameter {
    pub name: &'static str,
    /// Empty if the argument is required.
    pub default: &'static str,
    pub kind: Kind,
}

pub const X: Parameter = Parameter { name: "x", default: "", kind: number(-100_000.0, 100_000.0, "px") };
pub const Y: Parameter = Parameter { name: "y", ..X };

pub const fn method(parameters: &'static [Parameter]) -> Access {
    Access { parameters: Some(parameters), result_type: "void", result_at_rest: "undefined", signatures: &[] }
}

pub const fn reading(result_type: &'static str, result_at_rest: &'static str) -> Access {
    Access { parameters: None, result_type, result_at_rest, signatures: &[] }
}

impl Access {
    pub const fn returning(self, result_type: &'static str, result_at_rest: &'static str) -> Self {
        Self { result_type, result_at_rest, ..self }
    }

    pub const fn called_as(self, signatures: &'static [&'static str]) -> Self {
        Self { signatures, ..self }
    }
}

/// An enum declared with `members!`.
pub trait Members: Copy + 'static {
    const ALL: &[Self];
    const TABLE: &[MemberSpec];
    /// Whether each changes the scene, as a method with no result does.
    const IS_COMMAND: &[bool];
}

/// Declares an enum of methods and read-only properties, and its table. Each line is `Variant = access;` under a doc
/// sentence.
#[macro_export]
macro_rules! members {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[doc = $doc:literal])+ $variant:ident = $access:expr;)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy)]
        pub enum $name { $($(#[doc = $doc])+ $variant),+ }

        impl $crate::table::Members for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const IS_COMMAND: &[bool] = &[$(matches!($access.result_type.as_bytes(), b"void")),+];
            const TABLE: &[$crate::table::MemberSpec] = &[$($crate::table::MemberSpec {
                variant: stringify!($variant),
                access: $access,
                doc: concat!($($doc),+),
            }),+];
        }
    };
}
