//! Every pointer over an element, from events at any rate to one segment per fixed step.

use crate::track::{Sample, Track};
use kit::{MAX_POINTERS, Pointer, PointerSource, Vec2};

const STEERED_ID: i32 = i32::MIN;
/// A real pointer that reports nothing for this long has stopped. Until then, its next event may only be late.
const EVENT_GAP_SECONDS: f64 = 0.1;

struct Contact {
    id: i32,
    source: PointerSource,
    track: Track,
    /// It stays until its path is replayed, so a flick between two frames still counts.
    lifted: bool,
}

#[derive(Default)]
pub struct Pointers {
    contacts: Vec<Contact>,
    steer_target: Option<Vec2>,
    this_step: Vec<Pointer>,
}

impl Pointers {
    /// Records a real pointer's position, at a time on the page's clock.
    pub fn record(&mut self, id: i32, source: PointerSource, position: Vec2, page_seconds: f64) {
        self.extend(id, source, Sample { position, seconds: page_seconds }, EVENT_GAP_SECONDS);
    }

    pub fn is_down(&self, id: i32) -> bool {
        self.contacts.iter().any(|contact| contact.id == id && !contact.lifted)
    }

    /// Ends a pointer's path. If it returns, no stroke joins the two.
    pub fn lift(&mut self, id: i32) {
        self.contacts.iter_mut().for_each(|contact| contact.lifted |= contact.id == id);
    }

    /// Drops the real pointers at once, and says whether there were any.
    pub fn forget_real(&mut self) -> bool {
        let before = self.contacts.len();
        self.contacts.retain(|contact| contact.id == STEERED_ID);
        self.contacts.len() < before
    }

    /// Aims or lifts the page's own pointer. It appears where it is first aimed.
    pub fn steer(&mut self, target: Option<Vec2>, now_seconds: f64) {
        self.steer_target = target;
        match target {
            None => self.lift(STEERED_ID),
            Some(_) if self.is_down(STEERED_ID) => {}
            Some(_) => self.travel(now_seconds),
        }
    }

    /// Has the page's own pointer reach its target at a time on the simulation's clock.
    pub fn travel(&mut self, arrival_seconds: f64) {
        if let Some(position) = self.steer_target {
            self.extend(STEERED_ID, PointerSource::Steer, Sample { position, seconds: arrival_seconds }, f64::INFINITY);
        }
    }

    /// Replays every pointer to the end of a step, which is given on both clocks.
    pub fn step(&mut self, page_seconds: f64, simulation_seconds: f64) -> &[Pointer] {
        self.contacts.retain(|contact| !(contact.lifted && contact.track.is_replayed()));
        self.this_step.clear();
        for Contact { id, source, track, .. } in &mut self.contacts {
            let from = track.cursor.position;
            if *id == STEERED_ID {
                // The margin absorbs rounding, so that a target due at the step's end is reached.
                track.replay_until(simulation_seconds + 1e-6);
            } else {
                track.replay_until(page_seconds);
                track.rest_until(page_seconds - EVENT_GAP_SECONDS);
            }
            let (to, velocity) = (track.cursor.position, track.velocity);
            self.this_step.push(Pointer { id: *id, source: *source, from, to, velocity });
        }
        &self.this_step
    }

    /// Adds a pointer to the step that was just replayed, if there is room, and gives them all.
    pub fn join(&mut self, pointer: Option<Pointer>) -> &[Pointer] {
        if self.this_step.len() < MAX_POINTERS {
            self.this_step.extend(pointer);
        }
        &self.this_step
    }

    /// Whether another step would tell the scene something new.
    pub fn has_news(&self) -> bool {
        self.contacts.iter().any(|contact| {
            contact.lifted
                || contact.track.velocity != Vec2::ZERO
                || (contact.id != STEERED_ID && !contact.track.is_replayed())
        })
    }

    /// The fastest pointer's smoothed speed, in px/s.
    pub fn speed(&self) -> f32 {
        self.contacts.iter().fold(0.0, |fastest, contact| contact.track.velocity.length().max(fastest))
    }

    fn extend(&mut self, id: i32, source: PointerSource, sample: Sample, longest_gap_seconds: f64) {
        if let Some(contact) = self.contacts.iter_mut().find(|contact| contact.id == id && !contact.lifted) {
            contact.track.rest_until(sample.seconds - longest_gap_seconds);
            contact.track.push(sample);
            return;
        }
        if self.contacts.len() == MAX_POINTERS {
            self.contacts.retain(|contact| !contact.lifted);
        }
        if self.contacts.len() < MAX_POINTERS {
            self.contacts.push(Contact { id, source, track: Track::starting_at(sample), lifted: false });
            self.this_step.reserve(MAX_POINTERS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use kit::vec2;

    const STEP: f64 = 1.0 / 60.0;

    #[test]
    fn speed_does_not_depend_on_the_event_rate() {
        for events_per_second in [20.0, 60.0, 125.0, 1000.0] {
            let mut pointers = Pointers::default();
            let mut event = 0.0;
            for step in 1..=60 {
                let now = f64::from(step) * STEP;
                while event <= now {
                    pointers.record(1, PointerSource::Mouse, vec2((event * 700.0).round() as f32, 0.0), event);
                    event += 1.0 / events_per_second;
                }
                pointers.step(now, now);
            }
            assert!((pointers.speed() / 700.0 - 1.0).abs() < 0.02, "{events_per_second}/s: {}", pointers.speed());
        }
    }

    #[test]
    fn a_parked_pointer_stays_but_has_no_news() {
        let mut pointers = Pointers::default();
        pointers.record(1, PointerSource::Mouse, vec2(0.0, 0.0), 0.0);
        pointers.record(1, PointerSource::Mouse, vec2(50.0, 0.0), STEP);
        let present = (1..60).all(|step| pointers.step(f64::from(step) * STEP, 0.0).len() == 1);
        assert!(present && !pointers.has_news());
        assert_eq!(pointers.speed(), 0.0);
    }

    #[test]
    fn a_flick_between_frames_counts_and_no_stroke_joins_the_next_touch() {
        let mut pointers = Pointers::default();
        pointers.record(1, PointerSource::Touch, vec2(0.0, 0.0), 0.0);
        pointers.record(1, PointerSource::Touch, vec2(30.0, 0.0), 0.005);
        pointers.lift(1);
        pointers.record(1, PointerSource::Touch, vec2(500.0, 0.0), 0.01);
        let paths: Vec<_> = pointers.step(STEP, STEP).iter().map(|pointer| (pointer.from.x, pointer.to.x)).collect();
        assert_eq!(paths, [(0.0, 30.0), (500.0, 500.0)]);
        assert_eq!(pointers.step(2.0 * STEP, 2.0 * STEP).len(), 1);
    }

    #[test]
    fn a_steered_pointer_travels_evenly_over_the_time_given() {
        let mut pointers = Pointers::default();
        pointers.steer(Some(vec2(0.0, 0.0)), 0.0);
        pointers.steer(Some(vec2(600.0, 0.0)), 0.0);
        pointers.travel(2.0);
        for step in 1..=120 {
            let pointer = pointers.step(0.0, f64::from(step) * STEP)[0];
            assert!((pointer.to.x - pointer.from.x - 5.0).abs() < 0.01);
        }
        assert!((pointers.speed() - 300.0).abs() < 1.0);
        pointers.travel(4.3);
        assert!((121..250).all(|step| !pointers.step(0.0, f64::from(step) * STEP)[0].has_moved()));
    }
}
