//! Trades drawing resolution for frame rate.
//!
//! Late frames alone prove nothing: a power-saving display or a busy page looks the same. So before it lowers
//! anything, the governor skips one drawing to learn whether a frame then comes sooner.

pub const LOWEST_SCALE: f32 = 0.5;
const SCALES: [f32; 3] = [1.0, 0.7, LOWEST_SCALE];
/// Sixty frames a second are enough, also on faster displays.
const GOOD_INTERVAL_SECONDS: f32 = 1.0 / 60.0;
const LATE_RATIO: f32 = 1.12;
/// No middle level can mend frames as late as this, and trying one would take seconds.
const HOPELESS_INTERVAL_SECONDS: f32 = 0.1;
const WINDOW_FRAMES: u32 = 12;
/// Very late frames are judged sooner, after this long.
const WINDOW_SECONDS: f32 = 0.6;
/// More than the frames that a GPU queues, so that the skipped one is among them.
const PROBE_FRAMES: u32 = 4;
const FIRST_PATIENCE_WINDOWS: u32 = 15;

pub struct Governor {
    level: usize,
    display_interval_seconds: f32,
    /// How late frames were at full resolution, until the lowest level has been compared with it.
    full_interval_seconds: Option<f32>,
    window: Window,
    probe: Option<Probe>,
    good_windows: u32,
    /// Good windows needed before a sharper level is tried. It doubles with each drop, so levels do not oscillate.
    patience_windows: u32,
}

#[derive(Default)]
struct Window {
    frames: u32,
    seconds: f32,
    longest_seconds: f32,
}

struct Probe {
    frames_left: u32,
    late_interval_seconds: f32,
    shortest_seconds: f32,
}

impl Default for Governor {
    fn default() -> Self {
        Self {
            level: 0,
            display_interval_seconds: GOOD_INTERVAL_SECONDS,
            full_interval_seconds: None,
            window: Window::default(),
            probe: None,
            good_windows: 0,
            patience_windows: FIRST_PATIENCE_WINDOWS,
        }
    }
}

impl Governor {
    /// The share of the full resolution to draw at.
    pub fn scale(&self) -> f32 {
        SCALES[self.level.min(SCALES.len() - 1)]
    }

    /// Takes the time since the last animation frame, and says whether to draw this one.
    pub fn admit(&mut self, interval_seconds: f32) -> bool {
        if self.probe.is_some() {
            self.continue_probe(interval_seconds);
        } else {
            self.window.frames += 1;
            self.window.seconds += interval_seconds;
            self.window.longest_seconds = self.window.longest_seconds.max(interval_seconds);
            if self.window.frames == WINDOW_FRAMES || (self.window.frames > 3 && self.window.seconds > WINDOW_SECONDS) {
                self.judge_window();
            }
        }
        self.probe.as_ref().is_none_or(|probe| probe.frames_left < PROBE_FRAMES)
    }

    fn is_late(&self, interval_seconds: f32) -> bool {
        interval_seconds > self.display_interval_seconds * LATE_RATIO
    }

    fn judge_window(&mut self) {
        // One hiccup, such as a garbage collection, is forgiven.
        let Window { frames, seconds, longest_seconds } = std::mem::take(&mut self.window);
        let mean_seconds = (seconds - longest_seconds) / (frames - 1) as f32;
        if !self.is_late(mean_seconds) {
            self.display_interval_seconds = self.display_interval_seconds.min(mean_seconds.max(GOOD_INTERVAL_SECONDS));
            self.good_windows += 1;
            if self.level > 0 && self.good_windows >= self.patience_windows {
                self.level -= 1;
                self.good_windows = 0;
            }
            return;
        }
        self.good_windows = 0;
        if self.level + 1 < SCALES.len() {
            self.probe = Some(Probe {
                frames_left: PROBE_FRAMES,
                late_interval_seconds: mean_seconds,
                shortest_seconds: f32::INFINITY,
            });
        } else if self.full_interval_seconds.take().is_some_and(|full| full < mean_seconds * LATE_RATIO) {
            // The cost does not lie in the pixels, so a blur buys nothing.
            (self.level, self.display_interval_seconds) = (0, mean_seconds);
        }
    }

    fn continue_probe(&mut self, interval_seconds: f32) {
        let Some(probe) = &mut self.probe else { return };
        probe.shortest_seconds = probe.shortest_seconds.min(interval_seconds);
        probe.frames_left -= 1;
        if probe.frames_left > 0 {
            return;
        }
        let Probe { shortest_seconds, late_interval_seconds, .. } = *probe;
        self.probe = None;
        if shortest_seconds * LATE_RATIO < late_interval_seconds {
            // The first frames of a stroke are its cheapest, so the probe's last one may be a truer measure.
            let late_seconds = late_interval_seconds.max(interval_seconds);
            if self.level == 0 {
                self.full_interval_seconds = Some(late_seconds);
            }
            self.level = if late_seconds > HOPELESS_INTERVAL_SECONDS { SCALES.len() - 1 } else { self.level + 1 };
            self.display_interval_seconds = GOOD_INTERVAL_SECONDS;
            self.patience_windows = self.patience_windows.saturating_mul(2);
        } else {
            self.display_interval_seconds = late_interval_seconds;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The scale after each frame, on a display that shows a frame at the first refresh after it is drawn.
    fn scales(governor: &mut Governor, hertz: f32, full_cost_seconds: f32, frames: usize) -> Vec<f32> {
        let mut drew = true;
        let frame = |_| {
            let cost_seconds = if drew { full_cost_seconds * governor.scale().powi(2) } else { 0.0 };
            drew = governor.admit((cost_seconds * hertz).ceil().max(1.0) / hertz);
            governor.scale()
        };
        (0..frames).map(frame).collect()
    }

    #[test]
    fn a_slow_display_never_blurs_a_cheap_scene() {
        for hertz in [24.0, 30.0, 60.0, 144.0] {
            assert!(
                scales(&mut Governor::default(), hertz, 0.004, 600).iter().all(|&scale| scale == 1.0),
                "{hertz} Hz"
            );
        }
    }

    #[test]
    fn a_slow_display_misses_one_drawing_in_all() {
        let mut governor = Governor::default();
        assert_eq!((0..3000).filter(|_| !governor.admit(1.0 / 30.0)).count(), 1);
    }

    #[test]
    fn a_costly_scene_drops_to_half_at_most_and_recovers() {
        let mut governor = Governor::default();
        assert_eq!(scales(&mut governor, 60.0, 0.2, 60).last(), Some(&LOWEST_SCALE));
        assert_eq!(scales(&mut governor, 60.0, 0.004, 2000).last(), Some(&1.0));
    }

    #[test]
    fn a_very_costly_scene_drops_in_one_go_and_stays_there_though_its_first_frames_were_cheap() {
        let mut governor = Governor::default();
        assert!([0.016, 0.667, 0.15].into_iter().all(|seconds| governor.admit(seconds)));
        assert!(!governor.admit(0.233));
        [0.267, 0.017, 0.383, 0.45].into_iter().for_each(|seconds| _ = governor.admit(seconds));
        assert!(scales(&mut governor, 60.0, 0.5, 100).iter().all(|&scale| scale == LOWEST_SCALE));
    }

    #[test]
    fn a_drawing_that_costs_the_same_at_any_size_stays_sharp() {
        let (mut governor, mut drew) = (Governor::default(), true);
        for frame in 0..600 {
            drew = governor.admit(if drew { 0.05 } else { GOOD_INTERVAL_SECONDS });
            assert!(frame < 60 || governor.scale() == 1.0);
        }
    }

    #[test]
    fn a_borderline_scene_seldom_changes_level() {
        let scales = scales(&mut Governor::default(), 60.0, 0.02, 3600);
        assert!(scales.windows(2).filter(|pair| pair[0] != pair[1]).count() <= 7);
    }
}
