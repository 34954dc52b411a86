//! The one trait that an element implements.

use crate::{Borrowing, MarkedBox, Page, Patch, Picture, Replica};
use kit::table::{ElementSpec, Values, Write};
use kit::{Obstacle, Pointer, Unsupported, Vec2};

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

/// How a buoy rides the scene, relative to its place in the layout.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub offset: Vec2,
    /// About the x, y and z axes, as CSS turns them.
    pub tilt_radians: [f32; 3],
}

/// A body in the scene that the autopilot's strokes should cross, wherever it goes.
#[derive(Clone, Copy)]
pub struct Quarry {
    pub center: Vec2,
    pub radius: f32,
    /// Whether strokes come whenever pointers are idle, also without `autopilot`.
    pub is_always_hunted: bool,
}

/// Where a scene sends what it has to say.
pub trait Outbox {
    /// The result of the member being called, of the type that its table gives.
    fn answer(&mut self, result: &dyn Write);

    /// One of the element's own events.
    fn emit(&mut self, event: &dyn Write);

    /// A message for the console, such as a limit that was passed. The same text is shown only once.
    fn warn(&mut self, message: &'static str);

    /// Moves an element of the page, given by its index among the marked boxes.
    fn float_buoy(&mut self, mark: u32, pose: Pose);

    /// Copies what the canvas now shows at its top left to `tile`, a part of a layer above the page's content that
    /// covers `area`. So a copy of a heading lies above a scrim, as the heading does, and is sharp at any `quality`.
    fn lift(&mut self, area: Patch, tile: Patch);

    /// Has the page draw the immersed copies in that layer. `poses` has five numbers for each piece that is not at rest:
    /// its index among those of all copies, its offset, its angle, and the glyphs that it has decoded through, or 0.
    fn lift_pieces(&mut self, area: Patch, poses: Vec<f32>);
}

/// What is known of a scene before there is one.
pub struct SceneKind<P: Page> {
    pub(crate) build: fn(&mut dyn Values, View, u32) -> Box<dyn Scene<P>>,
    pub(crate) has_canvas2d: bool,
}

impl<P: Page> SceneKind<P> {
    pub const fn of<S: Scene<P> + 'static>(element: &ElementSpec) -> Self {
        Self { build: |options, view, seed| Box::new(S::new(options, view, seed)), has_canvas2d: element.has_canvas2d }
    }
}

/// A simulation and its pictures.
///
/// Data flows one way: options and pointers, then fixed steps, then a drawing, then readings. After any change it is
/// drawn once more, and it is stepped until it is at rest. Any method but `draw` may be called while no surface is
/// attached.
pub trait Scene<P: Page> {
    /// The seed's first frame.
    fn new(options: &mut dyn Values, view: View, seed: u32) -> Self
    where
        Self: Sized;

    /// Returns to a seed's first frame, keeping the surface and everything that was set.
    fn reset(&mut self, seed: u32);

    /// Applies changed options without restarting. It may happen every frame.
    fn configure(&mut self, options: &mut dyn Values);

    /// Follows a changed box or canvas size, keeping the motion. A resized canvas is blank.
    fn resize(&mut self, view: View);

    /// At most `MAX_OBSTACLES`. On a scrolling page they may move every frame.
    fn set_obstacles(&mut self, obstacles: &[Obstacle]);

    /// The size at which it wants the picture.
    fn picture_pixels(&self, view: View) -> [u32; 2] {
        view.pixels
    }

    fn set_picture(&mut self, _picture: Picture<P::Image>) {}

    fn set_replicas(&mut self, _replicas: Vec<Replica<P::Image>>) {}

    fn borrowing(&self) -> Borrowing {
        Borrowing::default()
    }

    fn quarry(&self) -> Option<Quarry> {
        None
    }

    /// Called before the first drawing, then when the font changes or a face loads.
    fn set_font(&mut self, _font: P::Font) {}

    /// Starts to draw on a surface. After an error, the next renderer is tried.
    fn attach(&mut self, surface: P::Surface) -> Result<(), Unsupported>;

    /// Readies what a first stroke needs. To spare start-up, it is called a moment after the canvas or the content is
    /// new, and once more a moment later.
    fn warm_up(&mut self) {}

    /// Drops everything made from the surface. State that lived there restarts from rest.
    fn detach(&mut self);

    /// Advances by `STEP_SECONDS`.
    fn step(&mut self, pointers: &[Pointer]);

    /// Adds the last step to what the picture keeps of earlier ones, such as foam. `advance` calls it after each step
    /// of its last second, so that the picture does not depend on how time was divided. Live frames leave it to `draw`.
    fn gather_trails(&mut self) {}

    /// A click or a tap.
    fn tap(&mut self, position: Vec2);

    /// Turns the first frame into the single one shown under reduced motion. `reset` undoes it.
    fn compose_still(&mut self) {}

    /// Says that no step will follow the next drawing, so it should show a change whole, rather than its start.
    fn hold(&mut self) {}

    /// Shows the scene as it will be `lead_seconds`, less than a step, after the last step.
    fn draw(&mut self, lead_seconds: f32, outbox: &mut dyn Outbox);

    /// Makes the readings exact, even if that means waiting for the GPU. Only `advance` calls it, after drawing.
    fn catch_up_readings(&mut self) {}

    /// From 0 to 1.
    fn energy(&self) -> f32;

    /// Whether it moves with no input. Such a scene never sleeps, and gets a pause button.
    fn moves_by_itself(&self) -> bool;

    /// The frame rate that its present motion needs, if that is less than the screen's.
    fn enough_fps(&self) -> Option<f32> {
        None
    }

    /// Whether further steps would change nothing while the pointers stay as they are. Frames then stop, after
    /// one last drawing.
    fn is_at_rest(&self) -> bool;

    /// Every marked element, after each survey of the page. It is for a scene with buoys.
    fn set_marked_boxes(&mut self, _marked: &[MarkedBox], _outbox: &mut dyn Outbox) {}

    /// Called after each drawing.
    fn float_buoys(&mut self, _outbox: &mut dyn Outbox) {}

    /// The most that one `advance` may simulate, so that it blocks the page for a few seconds at worst.
    fn longest_advance_seconds(&self) -> f32;

    /// Runs a method or reads a property, by its index in the element's table. The arguments are valid, and padded
    /// with zeros. A command counts as stirring.
    fn call(&mut self, member: usize, arguments: [f32; 3], outbox: &mut dyn Outbox);

    /// Sends the events and warnings that have come up since it was last asked.
    fn report(&mut self, _outbox: &mut dyn Outbox) {}
}
