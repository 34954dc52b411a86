use crate::STEP_SECONDS;
use glam::Vec2;

/// Ten fingers, a mouse or pen, and the page's own.
pub const MAX_POINTERS: usize = 12;

crate::keywords! {
    pub enum PointerSource { Mouse = "mouse", Pen = "pen", Touch = "touch", Steer = "steer", Auto = "auto" }
}

/// What one pointer did during one step.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// The same for as long as the pointer stays down or over the box.
    pub id: i32,
    pub source: PointerSource,
    /// Where the last step left it. On its first step, where it appeared. Either end may lie outside the box.
    pub from: Vec2,
    pub to: Vec2,
    /// Smoothed, in px/s. Steadier than `to - from`, which is zero in a step that no event reached.
    pub velocity: Vec2,
}

impl Pointer {
    /// A pointer that covers one step at a steady speed.
    pub fn sweeping(from: Vec2, to: Vec2) -> Self {
        Self { id: 0, source: PointerSource::Steer, from, to, velocity: (to - from) / STEP_SECONDS }
    }

    pub fn has_moved(&self) -> bool {
        self.from != self.to
    }
}
