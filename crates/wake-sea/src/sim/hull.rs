//! The boat that follows each pointer.

use kit::math::{easing, smoothstep};
use kit::{MAX_POINTERS, Pointer, STEP_SECONDS, Vec2};

/// The share of the way to its pointer that a hull covers in a step. Pointer events are uneven and rounded to pixels,
/// and each jolt would ring through the wake.
const FOLLOWED_SHARE: f32 = 0.55;
/// Slower than this, a hull has arrived.
const STOPPED_PX_PER_SECOND: f32 = 3.0;
const GLOW_RISE_SECONDS: f32 = 0.06;
const GLOW_FALL_SECONDS: f32 = 0.22;
const DARK_BELOW_GLOW: f32 = 0.004;
const FULL_GLOW_PX_PER_SECOND: f32 = 120.0;

#[derive(Clone, Copy, Default)]
pub struct Hull {
    /// Its pointer, until that is lifted.
    id: Option<i32>,
    target: Vec2,
    /// Where the last step began and ended.
    pub from: Vec2,
    pub to: Vec2,
    /// The last direction in which it moved.
    pub heading: Vec2,
    /// The brightness of its bow, from 0 to 1.
    pub glow: f32,
}

impl Hull {
    pub fn speed(&self) -> f32 {
        self.from.distance(self.to) / STEP_SECONDS
    }

    /// Where it will be, less than a step from now, if it holds its course.
    pub fn position_after(&self, seconds: f32) -> Vec2 {
        self.to + (self.to - self.from) * (seconds / STEP_SECONDS)
    }

    fn sail(&mut self) {
        self.from = self.to;
        let run = (self.target - self.to) * FOLLOWED_SHARE;
        if run.length() > STOPPED_PX_PER_SECOND * STEP_SECONDS {
            self.to += run;
            self.heading = run / run.length();
        }
        let wanted = smoothstep(0.0, FULL_GLOW_PX_PER_SECOND, self.speed());
        let seconds = if wanted > self.glow { GLOW_RISE_SECONDS } else { GLOW_FALL_SECONDS };
        self.glow += (wanted - self.glow) * easing(STEP_SECONDS, seconds);
        if self.glow < DARK_BELOW_GLOW {
            self.glow = 0.0;
        }
    }
}

pub struct Fleet {
    pub hulls: Vec<Hull>,
}

impl Fleet {
    pub fn new() -> Self {
        Self { hulls: vec![Hull::default(); MAX_POINTERS] }
    }

    pub fn fastest(&self) -> &Hull {
        self.hulls
            .iter()
            .fold(&self.hulls[0], |fastest, hull| if hull.speed() > fastest.speed() { hull } else { fastest })
    }

    /// A hull whose pointer was lifted finishes its run and goes dark.
    pub fn follow(&mut self, pointers: &[Pointer]) {
        for hull in &mut self.hulls {
            hull.id = hull.id.filter(|id| pointers.iter().any(|pointer| pointer.id == *id));
        }
        pointers.iter().for_each(|pointer| self.aim(pointer));
        self.hulls.iter_mut().for_each(Hull::sail);
    }

    fn aim(&mut self, pointer: &Pointer) {
        let mut darkest_free: Option<&mut Hull> = None;
        for hull in &mut self.hulls {
            if hull.id == Some(pointer.id) {
                // An id can return at once in another place, and no stroke may join the two.
                if hull.target == pointer.from {
                    hull.target = pointer.to;
                    return;
                }
                hull.id = None;
            }
            if hull.id.is_none() && darkest_free.as_ref().is_none_or(|free| hull.glow < free.glow) {
                darkest_free = Some(hull);
            }
        }
        if let Some(hull) = darkest_free {
            *hull = Hull { id: Some(pointer.id), target: pointer.to, to: pointer.from, ..Hull::default() };
        }
    }
}
