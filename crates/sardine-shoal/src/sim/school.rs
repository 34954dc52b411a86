//! The fish, stored four to a block so that every stage of a step runs in SIMD.

use super::tuning::Tuning;
use crate::lanes::{Vec3x4, fit, saturate, splat, splat_int, triangle_wave, whole};
use bytemuck::{Pod, Zeroable, cast_mut, cast_ref};
use glam::Vec3;
use wide::f32x4;

/// A flinch weaker than this is only a shimmer. Above it, the fish is frightened.
pub const SHIMMER_STRENGTH: f32 = 0.45;
const ALARM_SECONDS: f32 = 1.8;
/// How far back a fish dives to pass behind an obstacle, in ball radii.
const DIVE_RADII: f32 = 2.4;
const FIELDS: usize = 12;

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct FourFish {
    pub position: Vec3x4,
    pub velocity: Vec3x4,
    /// How far a turn has rolled it, up to 1. Positive is clockwise.
    pub bank: f32x4,
    /// The strength of the last flinch, signed like `bank`.
    pub flinch: f32x4,
    pub flinch_age_seconds: f32x4,
    /// A whole number below the count. It stays with a fish, whose place in the school changes with every step.
    pub id: f32x4,
    /// The share of the sun that the fish above it block.
    pub shade: f32x4,
    /// From 0 to 1 as it goes behind an obstacle.
    pub dive: f32x4,
}

// SAFETY: it is `FIELDS` vectors of floats with no padding.
unsafe impl Zeroable for FourFish {}
// SAFETY: as above.
unsafe impl Pod for FourFish {}

/// A way in which fish differ. Each is 2³² times an irrational number, so ids spread evenly over all of them at once.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Habit {
    Height = 0xd1b5_4a33,
    Girth = 0xabc9_8389,
    Pace = 0x8cb9_2ba7,
    Nerve = 0x6a09_e667,
    Straying = 0xbb67_ae85,
    Polish = 0x3c6e_f373,
    Size = 0xa54f_f53b,
}

impl FourFish {
    /// From 0 to 1: what is left of the last fright.
    #[inline(always)]
    pub fn alarm(&self) -> f32x4 {
        let fright = saturate((self.flinch.abs() - splat(SHIMMER_STRENGTH)) * splat(1.0 / (1.0 - SHIMMER_STRENGTH)));
        fright * saturate(f32x4::ONE - self.flinch_age_seconds * splat(1.0 / ALARM_SECONDS))
    }

    /// From 0 to 1.
    #[inline(always)]
    pub fn flash(&self) -> f32x4 {
        self.bank.abs()
    }

    /// From -1 to 1. It swings to and fro as `phase` goes round the integers.
    #[inline(always)]
    pub fn habit(&self, habit: Habit, phase: u32) -> f32x4 {
        // Without the square, habits would fall on a lattice, whose planes show as stripes.
        let id = whole(self.id);
        triangle_wave(id * id * splat_int(habit as i32) + splat_int(phase as i32))
    }

    /// In px toward the viewer. Neighbours dive together, so the rules leave the dive out.
    #[inline(always)]
    pub fn z(&self, tuning: &Tuning) -> f32x4 {
        self.position.z - self.dive * splat(DIVE_RADII * tuning.ball_radius)
    }
}

/// One lane of `FourFish`.
#[derive(Clone, Copy, Default)]
pub struct Fish([f32; FIELDS]);

impl Fish {
    pub fn calm(id: usize, position: Vec3, velocity: Vec3) -> Self {
        let (Vec3 { x, y, z }, age) = (position, ALARM_SECONDS);
        Self([x, y, z, velocity.x, velocity.y, velocity.z, 0.0, 0.0, age, id as f32, 0.0, 0.0])
    }

    pub fn position(&self) -> Vec3 {
        Vec3::from_slice(&self.0)
    }

    pub fn velocity(&self) -> Vec3 {
        Vec3::from_slice(&self.0[3..])
    }

    pub fn id(&self) -> usize {
        self.0[9] as usize
    }
}

#[derive(Default)]
pub struct School {
    /// Always an even number, for the neighbour search. Spare lanes shadow the last fish.
    pub blocks: Vec<FourFish>,
    count: usize,
    /// Four fields of every fish, on their way to a new order.
    line: Vec<f32x4>,
}

impl School {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn fish(&self, index: usize) -> Fish {
        Fish(cast_ref::<_, [[f32; 4]; FIELDS]>(&self.blocks[index / 4]).map(|field| field[index % 4]))
    }

    /// Replaces the school.
    pub fn fill(&mut self, count: usize, fish_at: &mut dyn FnMut(usize) -> Fish) {
        self.count = count;
        fit(&mut self.blocks, 2 * count.div_ceil(8));
        fit(&mut self.line, 4 * self.blocks.len());
        let mut fish = Fish::default();
        for index in 0..self.line.len() {
            if index < count {
                fish = fish_at(index);
            }
            for (field, value) in cast_mut::<_, [[f32; 4]; FIELDS]>(&mut self.blocks[index / 4]).iter_mut().zip(fish.0)
            {
                field[index % 4] = value;
            }
        }
    }

    /// Moves each fish to its new index. Spare lanes must be given their own.
    pub fn reorder(&mut self, indices: &[[u32; 4]]) {
        let line = &mut self.line[..];
        for part in 0..FIELDS / 4 {
            for (block, indices) in self.blocks.iter().zip(indices) {
                let [a, b, c, d] = f32x4::transpose(cast_ref::<_, [[f32x4; 4]; FIELDS / 4]>(block)[part]);
                line[indices[0] as usize] = a;
                line[indices[1] as usize] = b;
                line[indices[2] as usize] = c;
                line[indices[3] as usize] = d;
            }
            let last = line[self.count - 1];
            line[self.count..].fill(last);
            for (block, fields) in self.blocks.iter_mut().zip(line.as_chunks().0) {
                cast_mut::<_, [[f32x4; 4]; FIELDS / 4]>(block)[part] = f32x4::transpose(*fields);
            }
        }
    }
}
