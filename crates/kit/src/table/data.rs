//! Data that crosses between Rust and the page, as a flat list of numbers and texts.
//!
//! Each Rust type describes itself in neutral terms, from which the build generates the other side.

use crate::Color;
use glam::Vec2;

#[derive(Clone, Copy)]
pub enum Type {
    Nothing,
    Flag,
    Number,
    Text,
    Color,
    /// Many numbers in one array.
    Floats,
    /// One of these words. A reading gives the first while there is no scene.
    Keyword(&'static [&'static str]),
    Optional(&'static Type),
    List(&'static Type),
    Record(&'static [Field]),
    /// See [`FromTop`].
    FromTop(&'static Type),
    /// A result that comes later.
    Awaited(&'static Type),
    /// A picture's file.
    Png,
}

#[derive(Clone, Copy)]
pub struct Field {
    /// In snake case.
    pub name: &'static str,
    pub of: Type,
}

pub trait Typed {
    const TYPE: Type;
}

/// A flag is 0 or 1, a keyword its index, an absent number NaN, and a colour four numbers. A list starts with its length.
pub trait Values {
    fn number(&mut self) -> f64;
    fn text(&mut self) -> String;
}

/// The reverse of [`Values`], except that an optional value starts with a flag.
pub trait Writer {
    fn number(&mut self, number: f64);
    fn text(&mut self, text: &str);
    fn floats(&mut self, floats: &[f32]);
}

pub trait Read {
    fn read(values: &mut dyn Values) -> Self;
}

pub trait Write {
    fn write(&self, writer: &mut dyn Writer);
}

/// Places down the scene. The shell adds where the scene starts, which in a very tall box is not the top.
pub struct FromTop<T>(pub T);

pub struct Floats(pub Vec<f32>);

/// An option that the shell acts on, and keeps to itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ForShell;

macro_rules! typed {
    ($($rust:ty = $neutral:expr,)+) => {
        $(impl Typed for $rust { const TYPE: Type = $neutral; })+
    };
}

typed! {
    ForShell = Type::Nothing,
    bool = Type::Flag,
    String = Type::Text,
    &str = Type::Text,
    Color = Type::Color,
    Floats = Type::Floats,
    Vec2 = Type::Record(&[Field { name: "x", of: Type::Number }, Field { name: "y", of: Type::Number }]),
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        typed! { $number = Type::Number, }

        impl Read for $number {
            fn read(values: &mut dyn Values) -> Self {
                values.number() as Self
            }
        }

        impl Write for $number {
            fn write(&self, writer: &mut dyn Writer) {
                writer.number(f64::from(*self));
            }
        }
    )+};
}

numbers!(f32, f64, i32, u32);

impl<T: Typed> Typed for Option<T> {
    const TYPE: Type = Type::Optional(&T::TYPE);
}

impl<T: Typed> Typed for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);
}

impl<T: Typed> Typed for FromTop<T> {
    const TYPE: Type = Type::FromTop(&T::TYPE);
}

impl Read for ForShell {
    fn read(_: &mut dyn Values) -> Self {
        Self
    }
}

impl Read for bool {
    fn read(values: &mut dyn Values) -> Self {
        values.number() == 1.0
    }
}

impl Read for Option<f32> {
    fn read(values: &mut dyn Values) -> Self {
        Some(f32::read(values)).filter(|number| !number.is_nan())
    }
}

impl Read for String {
    fn read(values: &mut dyn Values) -> Self {
        values.text()
    }
}

impl Read for Color {
    fn read(values: &mut dyn Values) -> Self {
        Self { red: f32::read(values), green: f32::read(values), blue: f32::read(values), alpha: f32::read(values) }
    }
}

impl Read for Vec2 {
    fn read(values: &mut dyn Values) -> Self {
        Self::new(f32::read(values), f32::read(values))
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(values: &mut dyn Values) -> Self {
        (0..u32::read(values)).map(|_| T::read(values)).collect()
    }
}

impl Write for bool {
    fn write(&self, writer: &mut dyn Writer) {
        u32::from(*self).write(writer);
    }
}

impl Write for &str {
    fn write(&self, writer: &mut dyn Writer) {
        writer.text(self);
    }
}

impl Write for String {
    fn write(&self, writer: &mut dyn Writer) {
        writer.text(self);
    }
}

impl Write for Floats {
    fn write(&self, writer: &mut dyn Writer) {
        writer.floats(&self.0);
    }
}

impl Write for Vec2 {
    fn write(&self, writer: &mut dyn Writer) {
        self.x.write(writer);
        self.y.write(writer);
    }
}

impl<T: Write> Write for FromTop<T> {
    fn write(&self, writer: &mut dyn Writer) {
        self.0.write(writer);
    }
}

impl<T: Write> Write for Option<T> {
    fn write(&self, writer: &mut dyn Writer) {
        self.is_some().write(writer);
        self.iter().for_each(|value| value.write(writer));
    }
}

impl<T: Write> Write for Vec<T> {
    fn write(&self, writer: &mut dyn Writer) {
        (self.len() as u32).write(writer);
        self.iter().for_each(|item| item.write(writer));
    }
}
