//! The page's own content, as a scene gets it.

use kit::Vec2;

/// The element in `slot="picture"`, or the image in `src`. It shows behind the canvas unless a scene replaces it.
pub struct Picture<Image> {
    /// Whether there is one. Until it has loaded, its plain ground shows.
    pub is_shown: bool,
    pub is_loading: bool,
    /// Whether it is a video that plays, or a canvas, which may change at any time.
    pub is_playing: bool,
    /// The whole box as the picture fills it, at the size that the scene wants. It is absent if its pixels cannot be read.
    pub image: Option<Image>,
}

/// A faithful copy of a `data-immersed` or `data-reflected` element that lies over the scene.
///
/// Its corner and size are whole screen pixels. A copy that has only moved has the same `image` as before.
#[derive(Clone)]
pub struct Replica<Image> {
    pub image: Image,
    pub origin: Vec2,
    pub size: Vec2,
    /// Pixels of the image per CSS pixel.
    pub ratio: f32,
    /// The size of its smallest type, or else its own height.
    pub detail_px: f32,
    /// For a reflection, the height in which it is mirrored.
    pub waterline: Option<f32>,
    /// Only the grid's shell finds these.
    pub pieces: Vec<Piece>,
}

kit::incoming! {
    /// A letter, a ligature, a joined word or an image: the box of its ink, from its copy's origin, and its font size.
    /// It is pinned while the real element must show, as when it is selected.
    #[derive(Clone, Copy)]
    pub struct Piece { center: Vec2, half_size: Vec2, size_px: f32, is_pinned: bool }
}

impl<Image> Replica<Image> {
    /// Where it meets the scene: its own middle, or a place in its reflection.
    pub fn focus(&self) -> Vec2 {
        let center = self.origin + self.size / 2.0;
        self.waterline.map_or(center, |waterline| Vec2::new(center.x, 2.0 * waterline - center.y))
    }
}

/// What a scene is doing with the page's content now.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Borrowing {
    /// Each drawing should have the picture's latest frame.
    pub reads_picture: bool,
    /// The picture's element is hidden.
    pub replaces_picture: bool,
    /// The immersed elements that have copies are hidden, and each drawing has the latest copies.
    pub replaces_immersed: bool,
}

/// A patch of the layer that lies above the page's content, in screen pixels from the scene's top left.
#[derive(Clone, Copy)]
pub struct Patch {
    pub origin: Vec2,
    pub size: Vec2,
}
