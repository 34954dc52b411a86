//! The sea that wind makes: trains of waves drawn from a JONSWAP spectrum, each on the water's own cosine modes.
//!
//! In a sea that is fully grown, the wind gives what breaking takes. So each train keeps its height, and nothing builds
//! up. Their frequencies share no measure, so the sum never repeats.

use super::grid::Grid;
use kit::math::{exp, sin_cos};
use kit::{Rng, STEPS_PER_SECOND, Vec2, vec2};
use std::f32::consts::TAU;

const TRAINS: usize = 700;
/// At the spectrum's peak, in a box 1280 px long. The wavelength grows with the square root of the box.
const PEAK_WAVELENGTH_PX: f32 = 170.0;
const PEAK_PERIOD_SECONDS: f32 = 4.5;
const REFERENCE_LENGTH_PX: f32 = 1280.0;
/// The trains' wavenumbers, as natural logarithms of their share of the peak's.
const LOG_WAVENUMBERS: [f32; 2] = [-0.6, 1.5];
/// JONSWAP's peak: the logarithm of its height over a Pierson-Moskowitz sea's, and its width in frequency.
const PEAK_LOG_GAIN: f32 = 0.7;
const PEAK_WIDTH: f32 = 0.08;
/// Shorter waves than about this many times the peak's wavenumber are left to the wake.
const CUTOFF: f32 = 3.4;
/// How far from straight down the box a train may head, and the root mean square slope at `swell="1"`.
const LONG_CRESTED: (f32, f32) = (0.6, 0.026);
/// A net of light needs waves that cross.
const CROSSING: (f32, f32) = (1.45, 0.024);

struct Train {
    /// In units of the peak's wavenumber.
    wave_vector: Vec2,
    /// In units of the peak's.
    frequency: f32,
    height: f32,
    phase_turns: f32,
}

#[derive(Default)]
pub struct Swell {
    seed: u32,
    /// Empty until there is a swell.
    trains: Vec<Train>,
    pub strength: f32,
    is_crossing: bool,
    /// At the peak.
    pub wavelength_px: f32,
    steps: u32,
}

impl Swell {
    pub fn new(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn configure(&mut self, strength: f32, is_crossing: bool, box_size: Vec2) {
        self.strength = strength;
        self.wavelength_px = PEAK_WAVELENGTH_PX * (box_size.max_element() / REFERENCE_LENGTH_PX).sqrt();
        if self.is_running() && (self.trains.is_empty() || self.is_crossing != is_crossing) {
            let shape = if is_crossing { CROSSING } else { LONG_CRESTED };
            (self.trains, self.is_crossing) = (draw_trains(&mut Rng::with_seed(self.seed.into()), shape), is_crossing);
        }
    }

    pub fn is_running(&self) -> bool {
        self.strength > 0.0
    }

    pub fn step(&mut self) {
        self.steps += u32::from(self.is_running());
    }

    /// Adds it to a field of modes, as it will be `lead_seconds` after the last step. Gives the columns that it reaches.
    pub fn add_to(&self, modes: &mut [f32], grid: &Grid, lead_seconds: f32) -> usize {
        let seconds = f64::from(self.steps) / STEPS_PER_SECOND + f64::from(lead_seconds);
        let (periods, scale) = (seconds / f64::from(PEAK_PERIOD_SECONDS), self.strength * self.wavelength_px / TAU);
        let (width, mut columns) = (grid.columns(), 0);
        for train in if self.is_running() { &self.trains[..] } else { &[] } {
            let [column, row] = (train.wave_vector * 2.0 * grid.size / self.wavelength_px + 0.5).as_uvec2().to_array();
            let (column, row) = (column as usize, row as usize);
            if column >= width || row + 1 >= grid.rows() {
                continue;
            }
            let turns = (periods * f64::from(train.frequency)).fract() as f32 + train.phase_turns;
            let ((sin, cos), at) = (sin_cos(TAU * turns), row * width + column);
            modes[at] += scale * train.height * cos;
            // One mode only stands. Its two neighbours make a sine out of it, so it travels, except at the very edges.
            if row > 0 {
                modes[at - width] += 0.5 * scale * train.height * sin;
                modes[at + width] -= 0.5 * scale * train.height * sin;
            }
            columns = columns.max(column + 1);
        }
        columns
    }
}

fn draw_trains(rng: &mut Rng, (spread_radians, slope): (f32, f32)) -> Vec<Train> {
    let mut trains: Vec<_> = (0..TRAINS)
        .map(|index| {
            let share = (index as f32 + rng.f32()) / TRAINS as f32;
            let wavenumber = exp(kit::math::lerp(LOG_WAVENUMBERS[0], LOG_WAVENUMBERS[1], share));
            // Deep water's dispersion relation, ω² = g·k.
            let frequency = wavenumber.sqrt();
            let (off_peak, squared) = ((frequency - 1.0) / PEAK_WIDTH, wavenumber * wavenumber);
            let log_energy = PEAK_LOG_GAIN * exp(-0.5 * off_peak * off_peak) - 1.25 / squared;
            let (across, down) = sin_cos(spread_radians * rng.f32());
            let height = exp(0.5 * (log_energy - squared / (CUTOFF * CUTOFF))) / wavenumber;
            Train { wave_vector: wavenumber * vec2(across, down), frequency, height, phase_turns: rng.f32() }
        })
        .collect();
    // Over the box and over a period, a train's mean square is 3/16 of its square.
    let squared_slope: f32 = trains.iter().map(|train| (train.height * train.wave_vector).length_squared()).sum();
    let scale = slope / (squared_slope * 3.0 / 16.0).sqrt();
    trains.iter_mut().for_each(|train| train.height *= scale);
    trains
}
