//! Names what a scene is doing, without flicker.

use kit::common::State;

/// A stroke's pauses between events and at its turns are shorter than this.
const ACTIVE_HOLD_SECONDS: f64 = 0.25;
const CALM_BELOW_ENERGY: f32 = 0.03;
const ROUSED_ABOVE_ENERGY: f32 = 0.08;

/// How a scene is moving, apart from any stirring.
#[derive(Clone, Copy)]
pub enum Motion {
    AtRest,
    /// It is not being simulated.
    Suspended,
    /// It will come to rest.
    Fading,
    /// It never rests, so its energy says whether it is calm.
    Endless {
        energy: f32,
    },
}

pub struct Activity {
    state: State,
    still_for_seconds: f64,
    ever_stirred: bool,
}

impl Default for Activity {
    fn default() -> Self {
        Self { state: State::Still, still_for_seconds: 0.0, ever_stirred: false }
    }
}

impl Activity {
    pub fn stir(&mut self) {
        self.still_for_seconds = 0.0;
        self.ever_stirred = true;
    }

    pub fn pass(&mut self, seconds: f64) {
        self.still_for_seconds += seconds;
    }

    pub fn still_for_seconds(&self) -> f64 {
        self.still_for_seconds
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn judge(&mut self, motion: Motion) {
        let calm_below = if self.state == State::Still { ROUSED_ABOVE_ENERGY } else { CALM_BELOW_ENERGY };
        self.state = match motion {
            Motion::Suspended => State::Still,
            _ if self.ever_stirred && self.still_for_seconds < ACTIVE_HOLD_SECONDS => State::Active,
            Motion::AtRest => State::Still,
            Motion::Endless { energy } if energy < calm_below => State::Still,
            Motion::Endless { .. } | Motion::Fading => State::Settling,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(activity: &mut Activity, seconds: f64, motion: Motion) -> State {
        activity.pass(seconds);
        activity.judge(motion);
        activity.state()
    }

    #[test]
    fn a_stir_runs_through_all_three_states() {
        let mut activity = Activity::default();
        assert_eq!(after(&mut activity, 0.0, Motion::AtRest), State::Still);
        activity.stir();
        assert_eq!(after(&mut activity, 0.1, Motion::Fading), State::Active);
        assert_eq!(after(&mut activity, 0.5, Motion::Fading), State::Settling);
        assert_eq!(after(&mut activity, 0.5, Motion::AtRest), State::Still);
    }

    #[test]
    fn energy_between_the_thresholds_keeps_the_state() {
        let mut activity = Activity::default();
        let states = [0.05, 0.2, 0.05, 0.01].map(|energy| after(&mut activity, 0.1, Motion::Endless { energy }));
        assert_eq!(states, [State::Still, State::Settling, State::Settling, State::Still]);
    }
}
