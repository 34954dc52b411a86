//! Decides how much time each animation frame simulates.

use kit::STEP_SECONDS;

/// A longer gap between frames is a stall or a hidden tab, and catching it up would look like a jump.
const LONGEST_GAP_SECONDS: f64 = 0.1;
/// Stepping may take this long in a frame. Past it the scene slows down, so that the page does not.
const STEP_BUDGET_SECONDS: f64 = 0.025;
/// With no cap, a screen faster than 120 Hz gets every second or third frame, which is smooth to any eye.
const SHORTEST_UNCAPPED_SECONDS: f64 = 1.0 / 132.0;
/// Frames come slightly early as often as late.
const JITTER_SECONDS: f64 = 0.002;

/// The stretch of the page's clock that a frame covers.
pub struct Span {
    pub from_page_seconds: f64,
    pub to_page_seconds: f64,
    /// The time to simulate: at most the whole stretch.
    pub seconds: f64,
}

#[derive(Default)]
pub struct Pacer {
    last_page_seconds: Option<f64>,
    due_page_seconds: f64,
    /// Seconds of work per simulated second, smoothed.
    load: f64,
}

impl Pacer {
    /// Forgets the last frame, so that the time until the next is not simulated.
    pub fn stop(&mut self) {
        self.last_page_seconds = None;
        self.due_page_seconds = 0.0;
    }

    /// Nothing, if the cap on the frame rate skips this frame.
    pub fn admit(&mut self, page_seconds: f64, max_fps: Option<f32>) -> Option<Span> {
        let step_seconds = f64::from(STEP_SECONDS);
        let cap_seconds = max_fps.map_or(0.0, |fps| 1.0 / f64::from(fps));
        let due = self.due_page_seconds.min(page_seconds + cap_seconds);
        let is_too_soon = |last: f64| max_fps.is_none() && page_seconds - last < SHORTEST_UNCAPPED_SECONDS;
        if page_seconds < due - JITTER_SECONDS || self.last_page_seconds.is_some_and(is_too_soon) {
            return None;
        }
        self.due_page_seconds = if page_seconds - due > cap_seconds { page_seconds } else { due } + cap_seconds;

        let from_page_seconds = self.last_page_seconds.replace(page_seconds).unwrap_or(page_seconds - step_seconds);
        let affordable_seconds = (STEP_BUDGET_SECONDS.max(cap_seconds / 2.0) / self.load).max(step_seconds);
        let seconds = (page_seconds - from_page_seconds).min(LONGEST_GAP_SECONDS + cap_seconds).min(affordable_seconds);
        Some(Span { from_page_seconds, to_page_seconds: page_seconds, seconds: seconds.max(0.0) })
    }

    pub fn record_work(&mut self, work_seconds: f64, simulated_seconds: f64) {
        if simulated_seconds > 0.0 {
            self.load += (work_seconds / simulated_seconds - self.load) * 0.2;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cap_skips_frames_but_no_time() {
        for max_fps in [1.0, 24.0, 30.0, 60.0] {
            let mut pacer = Pacer::default();
            let spans: Vec<_> =
                (0..=600).filter_map(|frame| pacer.admit(5.0 + f64::from(frame) / 60.0, Some(max_fps))).collect();
            assert_eq!(spans.len() as f32 - 1.0, max_fps * 10.0);
            assert!((spans.iter().map(|span| span.seconds).sum::<f64>() - 10.0).abs() < 0.02);
        }
    }

    #[test]
    fn a_very_fast_screen_gets_an_even_share_of_its_frames() {
        for (hertz, max_fps, expected) in [(120, None, 120), (144, None, 72), (240, None, 120), (240, Some(240.0), 240)]
        {
            let mut pacer = Pacer::default();
            let admitted =
                (0..hertz).filter_map(|frame| pacer.admit(5.0 + f64::from(frame) / f64::from(hertz), max_fps));
            assert_eq!(admitted.count(), expected);
        }
    }

    #[test]
    fn a_long_gap_is_clamped() {
        let mut pacer = Pacer::default();
        pacer.admit(1.0, None);
        assert_eq!(pacer.admit(61.0, None).unwrap().seconds, LONGEST_GAP_SECONDS);
    }

    #[test]
    fn steps_that_cost_more_than_they_simulate_come_one_a_frame() {
        let mut pacer = Pacer::default();
        (0..20).for_each(|_| pacer.record_work(0.04, 1.0 / 60.0));
        pacer.admit(1.0, None);
        assert_eq!(pacer.admit(1.08, None).unwrap().seconds, f64::from(STEP_SECONDS));
    }
}
