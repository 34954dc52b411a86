//! Between Rust's values and an element's attributes, results and event details.

use js_sys::{Array, Float32Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

pub trait ToAttribute {
    /// `None` leaves the attribute out.
    fn to_attribute(&self) -> Option<String>;
}

impl ToAttribute for bool {
    fn to_attribute(&self) -> Option<String> {
        self.then(String::new)
    }
}

impl<Value: ToAttribute> ToAttribute for Option<Value> {
    fn to_attribute(&self) -> Option<String> {
        self.as_ref()?.to_attribute()
    }
}

macro_rules! written_as_displayed {
    ($($type:ty),+) => {
        $(impl $crate::convert::ToAttribute for $type {
            fn to_attribute(&self) -> Option<String> {
                Some(self.to_string())
            }
        })+
    };
}
pub(crate) use written_as_displayed;

written_as_displayed!(f64, u32, String);

/// The elements are generated from the same tables, so a value always has its type.
pub trait FromJs {
    fn from_js(value: JsValue) -> Self;
}

macro_rules! from_js {
    ($($type:ty = |$value:pat_param| $read:expr;)+) => {
        $(impl FromJs for $type {
            fn from_js($value: JsValue) -> Self {
                $read
            }
        })+
    };
}

from_js! {
    () = |_| ();
    bool = |value| value.is_truthy();
    f64 = |value| value.as_f64().unwrap_or_default();
    String = |value| value.as_string().unwrap_or_default();
    Box<[f32]> = |value| value.unchecked_into::<Float32Array>().to_vec().into();
    web_sys::Blob = |value| value.unchecked_into();
}

impl<Value: FromJs> FromJs for Option<Value> {
    fn from_js(value: JsValue) -> Self {
        (!value.is_null()).then(|| Value::from_js(value))
    }
}

impl<Item: FromJs> FromJs for Vec<Item> {
    fn from_js(value: JsValue) -> Self {
        value.unchecked_into::<Array>().into_iter().map(Item::from_js).collect()
    }
}

pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// No method throws: a bad argument gives a warning in the console.
pub fn call(element: &JsValue, name: &str, arguments: &[JsValue]) -> JsValue {
    get(element, name).unchecked_into::<Function>().apply(element, &arguments.iter().collect()).unwrap_or_default()
}

/// No promise of an element's rejects.
pub async fn settled(promise: JsValue) -> JsValue {
    promise.unchecked_into::<js_sys::Promise>().await.unwrap_or_default()
}

/// Declares an enum of the words that an attribute or a reading can be.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $(#[doc = concat!("`", $word, "`")] $variant),+ }

        impl $name {
            /// Every word, in the reference's order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(match self { $(Self::$variant => $word),+ })
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(word: &str) -> Result<Self, String> {
                match word {
                    $($word => Ok(Self::$variant),)+
                    _ => Err(format!("\"{word}\" is none of:{}", concat!($(" ", $word),+))),
                }
            }
        }

        $crate::convert::written_as_displayed!($name);

        impl $crate::convert::FromJs for $name {
            fn from_js(value: wasm_bindgen::JsValue) -> Self {
                value.as_string().and_then(|word| word.parse().ok()).unwrap_or(Self::ALL[0])
            }
        }
    };
}
pub(crate) use keywords;

/// Declares a struct that is read from an object, with each field's JavaScript name.
macro_rules! record {
    ($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty = $key:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name { $(pub $field: $type),+ }

        impl $crate::convert::FromJs for $name {
            fn from_js(value: wasm_bindgen::JsValue) -> Self {
                Self { $($field: $crate::convert::FromJs::from_js($crate::convert::get(&value, $key))),+ }
            }
        }
    };
}
pub(crate) use record;
