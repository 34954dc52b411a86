/// An sRGB colour with straight alpha. Each channel runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color {
    pub red: f32,
    pub green: f32,
    pub blue: f32,
    pub alpha: f32,
}

impl Color {
    pub fn straight(self) -> [f32; 4] {
        [self.red, self.green, self.blue, self.alpha]
    }

    /// The form in which colours mix and canvases composite.
    pub fn premultiplied(self) -> [f32; 4] {
        [self.red * self.alpha, self.green * self.alpha, self.blue * self.alpha, self.alpha]
    }
}
