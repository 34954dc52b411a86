//! All that Rust asks of the shell. `life::Page` and `life::Outbox` say what each means.

use kit::Vec2;
use kit::table::Floats;
use life::{Canvas, Piece};

kit::outgoing! {
    pub enum Request {
        /// An `Effect` follows.
        Perform,
        /// An event follows.
        Emit { is_common: bool },
        /// A member's result follows.
        Answer,
        Warn { message: &'static str },
        FloatBuoy { mark: u32, offset: Vec2, pitch_radians: f32, yaw_radians: f32, roll_radians: f32 },
        /// The shell is to report `Fact::TimerRang`.
        RingTimer,
        /// Gives the page's clock, in ms.
        Now,
        /// Gives the width and the height.
        Size,
        /// Gives a `Survey`.
        Survey,
        /// Gives the options' values, in table order. The scene's end with a bit for each that has an attribute.
        Options { are_common: bool },
        /// Gives nothing, or whether it is shown, whether it is loading, whether it is playing, and a canvas or nothing.
        NewPicture { pixels: Vec2 },
        /// Gives nothing, or a list in which each `ReplicaPlace` is followed by its canvas.
        NewReplicas,
        Lift { area_origin: Vec2, area_size: Vec2, tile_origin: Vec2, tile_size: Vec2 },
        LiftPieces { area_origin: Vec2, area_size: Vec2, poses: Floats },
        /// Gives the style, the weight and the family.
        Font,
        /// Gives a context, or nothing.
        OpenCanvas { canvas: Canvas, insists: bool },
        /// Gives the width and the height that were granted.
        FitCanvas { pixels: Vec2, css_size: Vec2 },
        IsContextLost,
        HasFreeContext,
    }
}

kit::incoming! {
    /// All of a `life::Replica` but its image. The waterline is NaN if it is immersed.
    pub struct ReplicaPlace { origin: Vec2, size: Vec2, ratio: f32, detail_px: f32, waterline: f32, pieces: Vec<Piece> }
}
