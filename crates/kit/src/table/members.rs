use super::{Kind, Type, Typed, number};

/// A method or a read-only property.
pub struct MemberSpec {
    /// The variant's name. With a small first letter, it is the member's.
    pub variant: &'static str,
    pub access: Access,
    pub doc: &'static str,
}

#[derive(Clone, Copy)]
pub struct Access {
    pub takes: Takes,
    /// `Nothing` marks a command, which waits until there is a scene to act on.
    pub result: Type,
}

#[derive(Clone, Copy)]
pub enum Takes {
    /// It is a property.
    NoCall,
    /// At most three.
    Numbers(&'static [Parameter]),
    /// These, or a single null, which arrives as NaN.
    NumbersOrNull(&'static [Parameter]),
    DrawingContext,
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

pub const fn command(parameters: &'static [Parameter]) -> Access {
    Access { takes: Takes::Numbers(parameters), result: Type::Nothing }
}

pub const fn query<Result: Typed>(parameters: &'static [Parameter]) -> Access {
    Access { takes: Takes::Numbers(parameters), result: Result::TYPE }
}

pub const fn property<Result: Typed>() -> Access {
    Access { takes: Takes::NoCall, result: Result::TYPE }
}

/// Declares an enum of methods and read-only properties, and its table. Each line is `Variant = access;` under a doc
/// sentence.
#[macro_export]
macro_rules! members {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[doc = $doc:literal])+ $variant:ident = $access:expr;)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name { $($(#[doc = $doc])+ $variant),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const TABLE: &[$crate::table::MemberSpec] = &[$($crate::table::MemberSpec {
                variant: stringify!($variant),
                access: $access,
                doc: concat!($($doc),+),
            }),+];
        }
    };
}
