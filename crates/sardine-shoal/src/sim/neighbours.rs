//! Separation, alignment and cohesion, and seeing a neighbour flinch.
//!
//! This is most of a step, so it runs in 16-bit fixed point: eight fish against one neighbour at a time. Coordinates
//! wrap, which is harmless because only nearby fish are ever subtracted.

use super::cells::{Cells, ROW_UNITS};
use super::fright;
use super::school::{FourFish, School};
use super::senses::Senses;
use super::tuning::{DASH_OVER_CRUISE, Tuning};
use crate::lanes::{Vec3x4, fit, hoisted, splat, splat_int, splat8, whole};
use bytemuck::cast;
use kit::Rng;
use std::ops::Range;
use wide::{f32x4, i16x8, i32x4, u16x8};

/// With more fish than this nearby in their own row, eight fish read only a sample. A calm ball has about 20.
const ROW_CAP: usize = 170;
/// The largest difference between two fish's leads. A sum wraps only if over 128 neighbours all dash the other way.
const LEAD_UNITS: f32 = 255.0;
/// The weight of a touching neighbour in the separation sum.
const TOUCHING_WEIGHT: f32 = 128.0;
pub const SIGHT_SQUARED: i16 = (ROW_UNITS * ROW_UNITS) as i16;

/// A fish as its neighbours see it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Glimpse {
    pub position: [i16; 3],
    /// Velocity times `alignment`, plus position times `cohesion`. Both rules are linear, so one mean serves the two.
    pub lead: [i16; 3],
    pub signal: i32,
}

/// The separation in fixed point, and the way back to px/s².
#[derive(Clone, Copy, Default)]
pub struct Scales {
    pub separation_squared: i16,
    /// Brings `separation_squared` to just under 2¹⁶.
    pub overlap_gain: u16,
    pub urge_per_lead: f32,
    pub urge_per_push: f32,
}

impl Scales {
    fn new(tuning: &Tuning, units_per_px: f32) -> Self {
        let separation = tuning.separation * units_per_px;
        let separation_squared = ((separation * separation + 0.5) as i16).max(2);
        let widest_lead =
            2.0 * DASH_OVER_CRUISE * tuning.cruise_speed * tuning.alignment + tuning.sight * tuning.cohesion;
        let overlap_gain = u16::MAX / separation_squared as u16;
        // The gain is rounded down, which weakens the weight by its fourth power.
        let shortfall = f32::from(overlap_gain) * f32::from(separation_squared) / f32::from(u16::MAX);
        Self {
            separation_squared,
            overlap_gain,
            urge_per_lead: (widest_lead / LEAD_UNITS).max(0.01),
            urge_per_push: tuning.repulsion
                / (TOUCHING_WEIGHT * units_per_px * (shortfall * shortfall) * (shortfall * shortfall)),
        }
    }
}

#[derive(Default)]
pub struct Neighbours {
    pub senses: Vec<Senses>,
    pub glimpses: Vec<Glimpse>,
    pub scales: Scales,
    runs: Vec<Range<u32>>,
    /// How many fish read only a sample in the last survey.
    #[cfg(test)]
    pub capped: usize,
}

impl Neighbours {
    pub fn make_room(&mut self, count: usize) {
        fit(&mut self.senses, 2 * count.div_ceil(8));
        fit(&mut self.glimpses, count.next_multiple_of(8));
    }

    /// Starts each fish's senses afresh from its neighbours. The school must be sorted into `cells`.
    pub fn survey(&mut self, school: &School, cells: &Cells, tuning: &Tuning, rng: &mut Rng) {
        self.scales = Scales::new(tuning, cells.units_per_px);
        let scales = self.scales;
        let (alignment, cohesion) =
            (splat(tuning.alignment / scales.urge_per_lead), splat(tuning.cohesion / scales.urge_per_lead));
        let lead_of = |fish: &FourFish| {
            let lead = fish.velocity * alignment + fish.position * cohesion;
            [whole(lead.x), whole(lead.y), whole(lead.z)]
        };
        for (fish, glimpses) in school.blocks.iter().zip(self.glimpses.as_chunks_mut::<4>().0) {
            let ([x, y, z], [lead_x, lead_y, lead_z]) = (cells.units(fish.position), lead_of(fish));
            let fields = [
                cast(pair(x, y)),
                cast(pair(z, lead_x)),
                cast(pair(lead_y, lead_z)),
                cast(fright::signal(fish, tuning)),
            ];
            // SAFETY: a glimpse is those sixteen bytes, in that order.
            *glimpses = unsafe { std::mem::transmute::<[f32x4; 4], [Glimpse; 4]>(f32x4::transpose(fields)) };
        }
        #[cfg(test)]
        (self.capped = 0);

        for ([even, odd], senses) in school.blocks.as_chunks().0.iter().zip(self.senses.as_chunks_mut::<2>().0) {
            let (even_units, odd_units) = (cells.units(even.position), cells.units(odd.position));
            let span = [cells.cell_of(even_units).as_array()[0], cells.cell_of(odd_units).as_array()[3]];
            cells.runs_near(span, &mut self.runs);
            // Every `stride`th candidate from a random start, so that each is as likely to be read as any other.
            let stride = cells.count_beside(span).div_ceil(ROW_CAP);
            let skip = if stride > 1 { rng.u32(..) as usize % stride } else { 0 };
            #[cfg(test)]
            (self.capped += if stride > 1 { 8 } else { 0 });

            let mut sums =
                Sums::over(pairs(even_units, odd_units), &self.glimpses, &self.runs, [skip, stride], &scales);
            for (sum, own) in sums.lead.iter_mut().zip(pairs(lead_of(even), lead_of(odd))) {
                *sum -= own * sums.seen;
            }
            *senses = [sums.senses(16, stride, &scales), sums.senses(0, stride, &scales)];
        }
    }
}

/// The low halves of each, in alternate lanes.
#[inline(always)]
fn pair(even: i32x4, odd: i32x4) -> i16x8 {
    cast::<i32x4, _>(even & splat_int(0xffff) | odd << 16)
}

#[inline(always)]
fn pairs(even: [i32x4; 3], odd: [i32x4; 3]) -> [i16x8; 3] {
    [pair(even[0], odd[0]), pair(even[1], odd[1]), pair(even[2], odd[2])]
}

#[derive(Clone, Copy, Default)]
struct Sums {
    seen: i16x8,
    lead: [i16x8; 3],
    push: [i16x8; 3],
    signal: i16x8,
}

impl Sums {
    #[inline(never)]
    fn over(
        [x, y, z]: [i16x8; 3],
        all: &[Glimpse],
        runs: &[Range<u32>],
        [mut skip, stride]: [usize; 2],
        scales: &Scales,
    ) -> Self {
        let [separation_squared, gain]: [u16x8; 2] =
            cast([splat8(scales.separation_squared), splat8(scales.overlap_gain as i16)]);
        let (out_of_sight, sight_squared): (u16x8, _) =
            hoisted((cast(splat8(ROW_UNITS as i16)), splat8(SIGHT_SQUARED)));
        // Limited, so that the square of a far fish's offset does not wrap.
        let squared = |away: i16x8| {
            let away = cast::<_, u16x8>(away.abs()).min(out_of_sight);
            away * away
        };
        let mut sums = Self::default();
        for run in runs {
            let (run, mut index) = (&all[run.start as usize..run.end as usize], skip);
            while let Some(Glimpse { position, lead, signal }) = run.get(index) {
                let away = [x - splat8(position[0]), y - splat8(position[1]), z - splat8(position[2])];
                let distance_squared = squared(away[0]) + squared(away[1]) + squared(away[2]);

                let is_seen = sight_squared.simd_gt(cast::<_, i16x8>(distance_squared));
                sums.seen -= is_seen;
                sums.lead[0] += is_seen & splat8(lead[0]);
                sums.lead[1] += is_seen & splat8(lead[1]);
                sums.lead[2] += is_seen & splat8(lead[2]);
                sums.signal = sums.signal.max(is_seen & splat8(*signal as i16));

                index += stride;
                let overlap = separation_squared.saturating_sub(distance_squared);
                // In deep water most candidates touch none of the eight.
                if !cast::<_, i16x8>(overlap).simd_gt(i16x8::ZERO).any() {
                    continue;
                }

                // The weight is (1 - distance² / separation²)⁴, up to `TOUCHING_WEIGHT`. A flatter one lets fish pair up.
                let overlap: u16x8 = (overlap * gain) >> 8;
                let overlap: u16x8 = (overlap * overlap) >> 8;
                let weight: i16x8 = cast::<u16x8, _>((overlap * overlap) >> 9);
                sums.push[0] = sums.push[0].saturating_add(away[0] * weight);
                sums.push[1] = sums.push[1].saturating_add(away[1] * weight);
                sums.push[2] = sums.push[2].saturating_add(away[2] * weight);
            }
            skip = index - run.len();
        }
        sums
    }

    /// Of the even lanes with a shift of 16, and of the odd ones with 0.
    #[inline(always)]
    fn senses(&self, shift: u32, stride: usize, scales: &Scales) -> Senses {
        let half = |lanes: i16x8| -> i32x4 { (cast::<_, i32x4>(lanes) << shift) >> 16 };
        let float = |lanes: i16x8| f32x4::from_i32x4(half(lanes));
        let vector = |[x, y, z]: [i16x8; 3]| Vec3x4 { x: float(x), y: float(y), z: float(z) };
        let follow = vector(self.lead) * (splat(scales.urge_per_lead) / float(self.seen).fast_max(f32x4::ONE));
        Senses {
            urge: follow + vector(self.push) * splat(scales.urge_per_push * stride as f32),
            scare: fright::scare_from(half(self.signal)),
        }
    }
}
