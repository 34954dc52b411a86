//! The life of an element, as a state machine that knows no browser.
//!
//! A [`Life`] takes one [`Fact`] at a time from its [`Page`]. It steps and draws its [`Scene`], and tells the page
//! each [`Effect`] that follows.

mod activity;
mod autopilot;
mod clock;
mod content;
mod display;
mod gestures;
mod governor;
mod layout;
mod life;
mod pacer;
mod page;
mod pointers;
mod presence;
mod reporter;
mod run;
mod scene;
mod schedule;
mod sizing;
mod stage;
#[cfg(test)]
mod tests;
mod track;

pub use content::{Borrowing, Patch, Picture, Piece, Replica};
pub use life::Life;
pub use page::{Canvas, Effect, Fact, MarkedBox, Page, Survey};
pub use scene::{Outbox, Pose, Quarry, Scene, SceneKind, View};
