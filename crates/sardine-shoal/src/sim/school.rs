//! The fish, stored four to a block so that every stage of a step runs in SIMD.

use crate::lanes::{GOLDEN_STRIDE, Vec2x4, fit, saturate, splat, splat_int, whole};
use kit::{Vec2, vec2};
use wide::{f32x4, i32x4};

/// A flinch weaker than this is only a shimmer. Above it, the fish is frightened.
pub const SHIMMER_STRENGTH: f32 = 0.45;
const ALARM_SECONDS: f32 = 1.8;

#[derive(Clone, Copy, Default)]
pub struct FourFish {
    pub position: Vec2x4,
    pub velocity: Vec2x4,
    /// From 0 to 1.
    pub flash: f32x4,
    /// The strength of the last flinch, up to 1. Positive is clockwise.
    pub flinch: f32x4,
    pub flinch_age_seconds: f32x4,
    /// A whole number below the count. It stays with a fish, whose place in the school changes with every step.
    pub id: f32x4,
}

impl FourFish {
    /// From 0 to 1: what is left of the last fright.
    #[inline(always)]
    pub fn alarm(&self) -> f32x4 {
        let fright = saturate((self.flinch.abs() - splat(SHIMMER_STRENGTH)) * splat(1.0 / (1.0 - SHIMMER_STRENGTH)));
        fright * saturate(f32x4::ONE - self.flinch_age_seconds * splat(1.0 / ALARM_SECONDS))
    }

    /// A number that tells one fish's habits from another's, spread evenly over all the integers.
    #[inline(always)]
    pub fn character(&self) -> i32x4 {
        let id = whole(self.id);
        id * id * splat_int(GOLDEN_STRIDE as i32)
    }

    #[inline(always)]
    pub fn split(&self) -> [Fish; 4] {
        let motion = f32x4::transpose([self.position.x, self.position.y, self.velocity.x, self.velocity.y]);
        let mood = f32x4::transpose([self.flash, self.flinch, self.flinch_age_seconds, self.id]);
        let fish = |lane: usize| Fish { motion: motion[lane], mood: mood[lane] };
        [fish(0), fish(1), fish(2), fish(3)]
    }

    #[inline(always)]
    fn join([a, b, c, d]: &[Fish; 4]) -> Self {
        let [x, y, vx, vy] = f32x4::transpose([a.motion, b.motion, c.motion, d.motion]);
        let [flash, flinch, flinch_age_seconds, id] = f32x4::transpose([a.mood, b.mood, c.mood, d.mood]);
        Self { position: Vec2x4 { x, y }, velocity: Vec2x4 { x: vx, y: vy }, flash, flinch, flinch_age_seconds, id }
    }
}

/// One lane of `FourFish`, in a form that is quick to move.
#[derive(Clone, Copy, Default)]
pub struct Fish {
    motion: f32x4,
    mood: f32x4,
}

impl Fish {
    pub fn calm(id: usize, position: Vec2, velocity: Vec2) -> Self {
        Self {
            motion: f32x4::from_array([position.x, position.y, velocity.x, velocity.y]),
            mood: f32x4::from_array([0.0, 0.0, ALARM_SECONDS, id as f32]),
        }
    }

    pub fn position(&self) -> Vec2 {
        vec2(self.motion.as_array()[0], self.motion.as_array()[1])
    }

    pub fn velocity(&self) -> Vec2 {
        vec2(self.motion.as_array()[2], self.motion.as_array()[3])
    }

    pub fn id(&self) -> usize {
        self.mood.as_array()[3] as usize
    }
}

#[derive(Default)]
pub struct School {
    /// Spare lanes of the last block shadow the last fish.
    pub blocks: Vec<FourFish>,
    count: usize,
    /// Where the fish are lined up in a new order, before `regroup`.
    pub line: Vec<Fish>,
}

impl School {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn fish(&self, index: usize) -> Fish {
        self.blocks[index / 4].split()[index % 4]
    }

    /// Makes room in `line` for this many fish.
    pub fn prepare_line(&mut self, count: usize) {
        fit(&mut self.line, count.next_multiple_of(4));
    }

    /// Replaces the school with the first `count` fish in `line`.
    pub fn regroup(&mut self, count: usize) {
        self.count = count;
        self.prepare_line(count);
        let last = self.line[count - 1];
        self.line[count..].fill(last);
        fit(&mut self.blocks, count.div_ceil(4));
        for (block, fish) in self.blocks.iter_mut().zip(self.line.as_chunks().0) {
            *block = FourFish::join(fish);
        }
    }

    /// The corners of the smallest box that holds every fish.
    pub fn bounds(&self) -> [Vec2; 2] {
        let (mut low, mut high) = (Vec2x4::splat(Vec2::MAX), Vec2x4::splat(Vec2::MIN));
        for fish in &self.blocks {
            (low, high) = (low.min(fish.position), high.max(fish.position));
        }
        [
            vec2(low.x.fast_reduce_min(), low.y.fast_reduce_min()),
            vec2(high.x.fast_reduce_max(), high.y.fast_reduce_max()),
        ]
    }
}
