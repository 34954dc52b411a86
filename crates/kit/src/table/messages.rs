//! Declares the structs and enums that cross between Rust and the page.

use super::Field;

/// One variant of an enum declared with `incoming!` or `outgoing!`. It crosses as its index, then its fields.
pub struct MessageSpec {
    pub variant: &'static str,
    pub fields: &'static [Field],
    pub doc: &'static str,
}

/// Declares a struct, or an enum of messages, that Rust reads from the page.
#[macro_export]
macro_rules! incoming {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty),+ $(,)? }) => {
        $crate::described! { $(#[$meta])* pub struct $name { $($(#[$field_meta])* $field: $type),+ } }

        impl $crate::table::Read for $name {
            fn read(values: &mut dyn $crate::table::Values) -> Self {
                Self { $($field: $crate::table::Read::read(values)),+ }
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[doc = $doc:literal])* $variant:ident $({ $($field:ident: $type:ty),+ $(,)? })?,)+
    }) => {
        $crate::described! { $(#[$meta])* pub enum $name { $($(#[doc = $doc])* $variant $({ $($field: $type),+ })?,)+ } }

        impl $crate::table::Read for $name {
            fn read(values: &mut dyn $crate::table::Values) -> Self {
                enum Index { $($variant),+ }
                match <u32 as $crate::table::Read>::read(values) {
                    $(index if index == Index::$variant as u32 => {
                        Self::$variant $({ $($field: $crate::table::Read::read(values)),+ })?
                    })+
                    _ => unreachable!("the shell's side is generated from this table"),
                }
            }
        }
    };
}

/// Declares a struct, or an enum of messages, that Rust writes for the page. An element's events are such an enum.
#[macro_export]
macro_rules! outgoing {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty),+ $(,)? }) => {
        $crate::described! { $(#[$meta])* pub struct $name { $($(#[$field_meta])* $field: $type),+ } }

        impl $crate::table::Write for $name {
            fn write(&self, writer: &mut dyn $crate::table::Writer) {
                $($crate::table::Write::write(&self.$field, writer);)+
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[doc = $doc:literal])* $variant:ident $({ $($field:ident: $type:ty),+ $(,)? })?,)+
    }) => {
        $crate::described! { $(#[$meta])* pub enum $name { $($(#[doc = $doc])* $variant $({ $($field: $type),+ })?,)+ } }

        impl $crate::table::Write for $name {
            fn write(&self, writer: &mut dyn $crate::table::Writer) {
                enum Index { $($variant),+ }
                let index = match self { $(Self::$variant { .. } => Index::$variant),+ };
                $crate::table::Write::write(&(index as u32), writer);
                match self {
                    $(Self::$variant $({ $($field),+ })? => { $($($crate::table::Write::write($field, writer);)+)? })+
                }
            }
        }
    };
}

/// What `incoming!` and `outgoing!` share: the type itself, and its description.
#[doc(hidden)]
#[macro_export]
macro_rules! described {
    (fields $($field:ident: $type:ty),*) => {
        &[$($crate::table::Field { name: stringify!($field), of: <$type as $crate::table::Typed>::TYPE }),*]
    };
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty),+ }) => {
        $(#[$meta])*
        pub struct $name { $($(#[$field_meta])* pub $field: $type),+ }

        impl $crate::table::Typed for $name {
            const TYPE: $crate::table::Type = $crate::table::Type::Record($crate::described!(fields $($field: $type),+));
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[doc = $doc:literal])* $variant:ident $({ $($field:ident: $type:ty),+ })?,)+
    }) => {
        $(#[$meta])*
        pub enum $name { $($(#[doc = $doc])* $variant $({ $($field: $type),+ })?),+ }

        impl $name {
            pub const TABLE: &[$crate::table::MessageSpec] = &[$($crate::table::MessageSpec {
                variant: stringify!($variant),
                fields: $crate::described!(fields $($($field: $type),+)?),
                doc: concat!($($doc),*),
            }),+];
        }
    };
}
