//! Turns any run of elapsed times into whole fixed steps.

use kit::STEPS_PER_SECOND;

/// Lets sixty advances of 1/60 s make sixty steps, whichever way each one was rounded.
const ROUNDING_STEPS: f64 = 1e-4;

/// The simulation's own time.
#[derive(Default)]
pub struct Clock {
    steps_taken: f64,
    steps_owed: f64,
}

impl Clock {
    pub fn add(&mut self, seconds: f64) {
        self.steps_owed += seconds * STEPS_PER_SECOND;
    }

    /// Takes one step if a whole one is owed. The fraction carries over.
    pub fn take_step(&mut self) -> bool {
        let owed = self.steps_owed >= 1.0 - ROUNDING_STEPS;
        if owed {
            self.steps_owed -= 1.0;
            self.steps_taken += 1.0;
        }
        owed
    }

    /// The time at the end of the last step.
    pub fn stepped_seconds(&self) -> f64 {
        self.steps_taken / STEPS_PER_SECOND
    }

    /// Time that was added but not yet stepped. A drawing looks this far ahead, so that 120 Hz is smooth.
    pub fn lead_seconds(&self) -> f64 {
        if self.steps_owed < ROUNDING_STEPS { 0.0 } else { self.steps_owed / STEPS_PER_SECOND }
    }

    pub fn now_seconds(&self) -> f64 {
        self.stepped_seconds() + self.lead_seconds()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_is_sixty_steps_at_any_refresh_rate() {
        for hertz in [1, 24, 30, 60, 120, 144, 240] {
            let mut clock = Clock::default();
            let mut steps = 0;
            for _ in 0..hertz {
                clock.add(f64::from(1.0 / hertz as f32));
                while clock.take_step() {
                    steps += 1;
                }
            }
            assert_eq!((steps, clock.lead_seconds()), (60, 0.0), "{hertz} Hz");
        }
    }

    #[test]
    fn a_fraction_of_a_step_becomes_lead() {
        let mut clock = Clock::default();
        clock.add(0.025);
        assert!(clock.take_step() && !clock.take_step());
        assert!((clock.lead_seconds() - 0.5 / 60.0).abs() < 1e-9);
    }
}
