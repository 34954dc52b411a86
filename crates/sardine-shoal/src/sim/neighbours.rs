//! Separation, alignment and cohesion, and seeing a neighbour flinch.
//!
//! This is most of a step, so it runs in 16-bit fixed point: eight fish against one neighbour at a time. Coordinates
//! wrap, which is harmless because only nearby fish are ever subtracted.

use super::cells::{Cells, ROW_UNITS, SIGHT_COLUMNS};
use super::fright;
use super::school::School;
use super::senses::Senses;
use super::tuning::{DASH_OVER_CRUISE, Tuning};
use crate::lanes::{fit, splat, splat8, whole};
use bytemuck::cast;
use kit::{Rng, vec2};
use wide::{i16x8, u16x8};

/// With more fish than this in the nearby cells, only a sample is read. A calm ball has about 200.
pub const CANDIDATE_CAP: usize = 512;
const LANES: usize = 8;
/// Fish that search together span at most this many columns, so that their squared offsets fit in 16 bits.
const GROUP_COLUMNS: usize = 7;
/// The largest difference between two fish's leads, such that a capped sum of them fits in 16 bits.
const LEAD_UNITS: f32 = (i16::MAX as usize / CANDIDATE_CAP - 1) as f32;
/// The weight of a touching neighbour in the separation sum.
const TOUCHING_WEIGHT: f32 = 128.0;
/// The share of `sight` within which a flinch is catching.
const CONTAGION_REACH: f32 = 0.6;

/// A fish as its neighbours see it.
#[derive(Clone, Copy, Default)]
pub struct Glimpse {
    pub position: [i16; 2],
    /// Velocity times `alignment`, plus position times `cohesion`. Both rules are linear, so one mean serves the two.
    pub lead: [i16; 2],
    pub signal: i16,
}

/// The radii in fixed point, and the way back to px/s².
#[derive(Clone, Copy, Default)]
pub struct Scales {
    pub sight_squared: i16,
    pub contagion_squared: i16,
    pub separation_squared: i16,
    /// Brings `separation_squared` to just under 2¹⁶.
    pub overlap_gain: u16,
    pub urge_per_lead: f32,
    pub urge_per_push: f32,
}

impl Scales {
    fn new(tuning: &Tuning, units_per_px: f32) -> Self {
        let squared =
            |px: f32| ((px * px * units_per_px * units_per_px + 0.5) as i16).clamp(2, (ROW_UNITS * ROW_UNITS) as i16);
        let widest_lead =
            2.0 * DASH_OVER_CRUISE * tuning.cruise_speed * tuning.alignment + tuning.sight * tuning.cohesion;
        Self {
            sight_squared: squared(tuning.sight),
            contagion_squared: squared(CONTAGION_REACH * tuning.sight),
            separation_squared: squared(tuning.separation),
            overlap_gain: u16::MAX / squared(tuning.separation) as u16,
            urge_per_lead: (widest_lead / LEAD_UNITS).max(0.01),
            urge_per_push: tuning.repulsion / (TOUCHING_WEIGHT * units_per_px),
        }
    }
}

#[derive(Default)]
pub struct Neighbours {
    pub senses: Vec<Senses>,
    pub glimpses: Vec<Glimpse>,
    pub scales: Scales,
    /// How many fish read only a sample in the last survey.
    #[cfg(test)]
    pub capped: usize,
}

impl Neighbours {
    pub fn make_room(&mut self, count: usize) {
        fit(&mut self.senses, count.div_ceil(4));
        fit(&mut self.glimpses, count.next_multiple_of(4) + LANES);
    }

    /// Starts each fish's senses afresh from its neighbours. The school must be sorted into `cells`.
    pub fn survey(&mut self, school: &School, cells: &Cells, tuning: &Tuning, rng: &mut Rng) {
        self.scales = Scales::new(tuning, cells.units_per_px);
        self.take_glimpses(school, cells, tuning);
        if let Some(partly_used) = self.senses.last_mut() {
            *partly_used = Senses::default();
        }
        #[cfg(test)]
        (self.capped = 0);

        let start = |cell: usize| cells.starts[cell] as usize;
        let (mut first, mut first_cell) = (0, 0);
        while first < school.count() {
            while start(first_cell + 1) <= first {
                first_cell += 1;
            }
            let end = start(first_cell + GROUP_COLUMNS).min(first + LANES);
            let mut last_cell = first_cell;
            while start(last_cell + 1) < end {
                last_cell += 1;
            }
            let (left, right) = (first_cell - SIGHT_COLUMNS, last_cell + SIGHT_COLUMNS + 1);
            let runs = [
                [start(left - cells.columns), start(right - cells.columns)],
                [start(left), start(right)],
                [start(left + cells.columns), start(right + cells.columns)],
            ];
            self.survey_group(first, end, &runs, rng);
            (first, first_cell) = (end, last_cell);
        }
    }

    fn take_glimpses(&mut self, school: &School, cells: &Cells, tuning: &Tuning) {
        let alignment = splat(tuning.alignment / self.scales.urge_per_lead);
        let cohesion = splat(tuning.cohesion / self.scales.urge_per_lead);
        for (fish, glimpses) in school.blocks.iter().zip(self.glimpses.as_chunks_mut::<4>().0) {
            let [x, y] = cells.units(fish.position);
            let lead = fish.velocity * alignment + fish.position * cohesion;
            let (lead_x, lead_y, signal) = (whole(lead.x), whole(lead.y), fright::signal(fish, tuning));
            for (lane, glimpse) in glimpses.iter_mut().enumerate() {
                *glimpse = Glimpse {
                    position: [x.as_array()[lane] as i16, y.as_array()[lane] as i16],
                    lead: [lead_x.as_array()[lane] as i16, lead_y.as_array()[lane] as i16],
                    signal: signal.as_array()[lane] as i16,
                };
            }
        }
    }

    fn survey_group(&mut self, first: usize, end: usize, runs: &[[usize; 2]; 3], rng: &mut Rng) {
        let group = &self.glimpses[first..first + LANES];
        let mut sums = Sums::default();
        let mut position = [i16x8::ZERO; 2];
        for (lane, glimpse) in group.iter().enumerate() {
            position[0].as_mut_array()[lane] = glimpse.position[0];
            position[1].as_mut_array()[lane] = glimpse.position[1];
        }

        // Every `stride`th candidate from a random start, so that each is as likely to be read as any other.
        let stride = runs.iter().map(|[start, end]| end - start).sum::<usize>().div_ceil(CANDIDATE_CAP);
        let mut skip = if stride > 1 { rng.u32(..) as usize % stride } else { 0 };
        for [start, end] in runs {
            skip = sums.add_run(position, &self.glimpses[*start..*end], skip, stride, &self.scales);
        }
        #[cfg(test)]
        (self.capped += if stride > 1 { end - first } else { 0 });

        let urge_per_push = self.scales.urge_per_push * stride as f32;
        for (lane, glimpse) in group[..end - first].iter().enumerate() {
            let seen = sums.seen.as_array()[lane];
            let lead =
                |axis: usize| sums.lead[axis].as_array()[lane].wrapping_sub(glimpse.lead[axis].wrapping_mul(seen));
            let follow = vec2(lead(0).into(), lead(1).into()) * (self.scales.urge_per_lead / f32::from(seen.max(1)));
            let push = vec2(sums.push[0].as_array()[lane].into(), sums.push[1].as_array()[lane].into()) * urge_per_push;
            let (senses, slot) = (&mut self.senses[(first + lane) / 4], (first + lane) % 4);
            senses.urge.set_lane(slot, follow + push);
            senses.crowd.as_mut_array()[slot] = f32::from(seen) * stride as f32;
            senses.scare.as_mut_array()[slot] = fright::scare_from(sums.signal.as_array()[lane]);
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Sums {
    seen: i16x8,
    lead: [i16x8; 2],
    push: [i16x8; 2],
    signal: i16x8,
}

impl Sums {
    /// Returns how many candidates to skip in the next run.
    #[inline(never)]
    fn add_run(&mut self, [x, y]: [i16x8; 2], run: &[Glimpse], skip: usize, stride: usize, scales: &Scales) -> usize {
        let (sight_squared, contagion_squared) = (splat8(scales.sight_squared), splat8(scales.contagion_squared));
        let [separation_squared, gain]: [u16x8; 2] =
            cast([splat8(scales.separation_squared), splat8(scales.overlap_gain as i16)]);
        let mut sums = *self;
        let mut index = skip;
        while let Some(other) = run.get(index) {
            let (away_x, away_y) = (x - splat8(other.position[0]), y - splat8(other.position[1]));
            let distance_squared = (away_x * away_x).saturating_add(away_y * away_y);

            let is_seen = sight_squared.simd_gt(distance_squared);
            sums.seen -= is_seen;
            sums.lead[0] += is_seen & splat8(other.lead[0]);
            sums.lead[1] += is_seen & splat8(other.lead[1]);
            sums.signal = sums.signal.max(contagion_squared.simd_gt(distance_squared) & splat8(other.signal));

            // The weight is (1 - distance² / separation²)⁴, up to `TOUCHING_WEIGHT`. A flatter one lets fish pair up.
            let overlap: u16x8 = (separation_squared.saturating_sub(cast(distance_squared)) * gain) >> 8;
            let overlap: u16x8 = (overlap * overlap) >> 8;
            let weight: i16x8 = cast::<u16x8, _>((overlap * overlap) >> 9);
            sums.push[0] = sums.push[0].saturating_add(away_x * weight);
            sums.push[1] = sums.push[1].saturating_add(away_y * weight);
            index += stride;
        }
        *self = sums;
        index - run.len()
    }
}
