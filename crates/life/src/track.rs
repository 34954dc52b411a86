//! One pointer's timed positions, replayed a step at a time.

use kit::Vec2;
use kit::math::easing;

const VELOCITY_EASING_SECONDS: f32 = 0.05;
/// Faster than any hand. It bounds what a jump can do to a scene.
const MAX_SPEED_PX_PER_SECOND: f32 = 20_000.0;
/// Two frames of a 1,000 Hz mouse. Later samples replace the last, which only straightens the path.
const MAX_WAITING_SAMPLES: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub position: Vec2,
    pub seconds: f64,
}

#[derive(Clone, Copy)]
pub struct Track {
    /// How far the replay has come.
    pub cursor: Sample,
    pub velocity: Vec2,
    waiting: [Sample; MAX_WAITING_SAMPLES],
    waiting_count: usize,
}

impl Track {
    pub fn starting_at(cursor: Sample) -> Self {
        Self { cursor, velocity: Vec2::ZERO, waiting: [cursor; MAX_WAITING_SAMPLES], waiting_count: 0 }
    }

    pub fn is_replayed(&self) -> bool {
        self.waiting_count == 0
    }

    pub fn push(&mut self, sample: Sample) {
        let index = self.waiting_count.min(MAX_WAITING_SAMPLES - 1);
        self.waiting[index] = sample;
        self.waiting_count = index + 1;
    }

    /// Once every sample is replayed, takes the pointer to have rested until `seconds`.
    pub fn rest_until(&mut self, seconds: f64) {
        if self.is_replayed() && seconds > self.cursor.seconds {
            self.move_cursor(Sample { seconds, ..self.cursor });
        }
    }

    /// Moves the cursor along the waiting samples, no further than `seconds`.
    pub fn replay_until(&mut self, seconds: f64) {
        let waiting = &self.waiting[..self.waiting_count];
        let passed = waiting.iter().take_while(|sample| sample.seconds <= seconds).count();
        let mut reached = waiting[..passed].last().copied().unwrap_or(self.cursor);
        if let Some(next) = waiting.get(passed).filter(|_| seconds > reached.seconds) {
            let share = (seconds - reached.seconds) / (next.seconds - reached.seconds);
            // Unlike `Vec2::lerp`, this leaves a parked pointer exactly where it is.
            reached =
                Sample { position: reached.position + (next.position - reached.position) * share as f32, seconds };
        }
        self.waiting.copy_within(passed.., 0);
        self.waiting_count -= passed;
        self.move_cursor(reached);
    }

    /// Velocity comes from the samples' own times, so neither the frame rate nor the event rate changes it.
    fn move_cursor(&mut self, to: Sample) {
        let seconds = (to.seconds - self.cursor.seconds) as f32;
        if seconds > 0.0 {
            let velocity = (to.position - self.cursor.position) / seconds;
            let bounded = velocity * (MAX_SPEED_PX_PER_SECOND / velocity.length()).min(1.0);
            self.velocity = self.velocity.lerp(bounded, easing(seconds, VELOCITY_EASING_SECONDS));
            if self.velocity.length_squared() < 0.01 {
                self.velocity = Vec2::ZERO;
            }
        }
        self.cursor = to;
    }
}
