//! The one trait that an element implements.

use crate::js;
use gl::{Gl, Unsupported};
use kit::table::{Members, Options};
use kit::{Obstacle, Pointer, Vec2};
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

pub use web_sys::CanvasRenderingContext2d as Context2d;

/// The box that a scene fills, and the pixels that show it. Neither is ever empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// In CSS pixels.
    pub size: Vec2,
    /// The canvas's size. `quality="auto"` changes it in mid-motion, so the simulation must not depend on it.
    pub pixels: [u32; 2],
}

impl View {
    /// Canvas pixels per CSS pixel. The two axes differ only by rounding.
    pub fn scale(&self) -> Vec2 {
        Vec2::new(self.pixels[0] as f32, self.pixels[1] as f32) / self.size
    }
}

/// A new context on the element's canvas, with premultiplied alpha.
///
/// WebGL2 has no antialiasing or depth buffer, and does not keep its pixels between frames.
pub enum Surface {
    WebGl2(Gl),
    Canvas2d(Context2d),
}

/// The element's CSS font, without a size.
#[derive(Clone, PartialEq)]
pub struct Font {
    pub style: String,
    pub weight: String,
    pub family: String,
}

impl Font {
    /// A value for a 2D context's `font`.
    pub fn at_size(&self, size_px: f32) -> String {
        let [style, weight, family] = [&self.style, &self.weight, &self.family].map(JsValue::from);
        js::join(&[style, " ".into(), weight, " ".into(), size_px.into(), "px ".into(), family])
    }
}

/// How a buoy rides the scene, relative to its place in the layout.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub offset: Vec2,
    /// About the x, y and z axes, as CSS turns them.
    pub tilt_radians: [f32; 3],
}

/// A simulation and its pictures. The host owns the page, the clock and the canvas.
///
/// Data flows one way: options and pointers, then fixed steps, then a drawing, then readings. After any change the
/// host draws once more, and it keeps stepping until the scene is at rest. Any method but `draw` may be called while
/// no surface is attached.
pub trait Scene: Sized {
    type Options: Options + Clone + PartialEq;
    type Member: Members;

    /// Whether `attach` accepts `Surface::Canvas2d`.
    const HAS_CANVAS2D: bool;
    /// Whether `data-buoy` descendants follow `buoy_pose`.
    const HAS_BUOYS: bool = false;

    /// The URL of the image that `set_image` should get. Empty for none.
    fn image_url(_options: &Self::Options) -> &str {
        ""
    }

    /// The characters that the scene draws in the element's font, so that the host can load it. Empty for none.
    fn lettering(_options: &Self::Options) -> String {
        String::new()
    }

    /// The seed's first frame.
    fn new(options: Self::Options, view: View, seed: u32) -> Self;

    /// Returns to a seed's first frame, keeping the surface and everything that was set.
    fn reset(&mut self, seed: u32);

    /// Applies changed options without restarting. It may happen every frame.
    fn configure(&mut self, options: Self::Options);

    /// Follows a changed box or canvas size, keeping the motion. A resized canvas is blank.
    fn resize(&mut self, view: View);

    /// At most `MAX_OBSTACLES`. On a scrolling page they may move every frame.
    fn set_obstacles(&mut self, obstacles: &[Obstacle]);

    /// A decoded, upright and readable image of at most 4,096 px a side.
    fn set_image(&mut self, _image: Option<HtmlCanvasElement>) {}

    /// Called before the first drawing if there is any `lettering`, then when the font changes or a face loads.
    fn set_font(&mut self, _font: Font) {}

    /// Starts to draw on a surface. After an error, the host tries the next renderer.
    fn attach(&mut self, surface: Surface) -> Result<(), Unsupported>;

    /// Drops everything made from the surface. State that lived there restarts from rest.
    fn detach(&mut self);

    /// Advances by `STEP_SECONDS`.
    fn step(&mut self, pointers: &[Pointer]);

    /// A click or a tap.
    fn tap(&mut self, position: Vec2);

    /// Turns the first frame into the single one shown under reduced motion. `reset` undoes it.
    fn compose_still(&mut self) {}

    /// Shows the scene as it will be `lead_seconds`, less than a step, after the last step.
    fn draw(&mut self, lead_seconds: f32);

    /// Makes the readings exact, even if that means waiting for the GPU. Only `advance` calls it, after drawing.
    fn catch_up_readings(&mut self) {}

    /// From 0 to 1.
    fn energy(&self) -> f32;

    /// Whether it moves with no input. Such a scene never sleeps, and gets a pause button.
    fn moves_by_itself(&self) -> bool;

    /// Whether further steps would change nothing while the pointers stay as they are. The host then stops asking
    /// for frames, after one last drawing.
    fn is_at_rest(&self) -> bool;

    fn buoy_pose(&self, _center: Vec2, _half_size: Vec2) -> Pose {
        Pose::default()
    }

    /// Runs a method or reads a property. The arguments are valid, and padded with zeros. A method with no
    /// result counts as stirring.
    fn call(&mut self, member: Self::Member, arguments: [f32; 3]) -> JsValue;

    /// Takes a message for the console, such as a limit that was passed. The same text is shown only once.
    fn take_warning(&mut self) -> Option<&'static str> {
        None
    }
}
