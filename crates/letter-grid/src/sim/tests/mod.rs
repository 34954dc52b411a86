//! Ways to set up and drive a grid, for the tests here and in `draw`.

mod endurance;
mod headline;
mod layout;
mod physics;

use super::cells::{self, Wording};
use super::lattice::Lattice;
use super::spring::Motion;
use super::*;
use crate::constants::{FADE_MARGIN_PX, REST_PX};
use kit::table::Options as _;
use kit::{Obstacle, Rng, STEP_SECONDS, vec2};

pub const SCREEN: Vec2 = vec2(1280.0, 720.0);

pub fn options(mode: Mode) -> Options {
    Options { mode, ..Options::defaults() }
}

pub fn grid(options: &Options, size: Vec2) -> Grid {
    let mut grid = Grid::new(options, size);
    grid.wording = Wording { alphabet: (0..26).collect(), alphabet_length: 26, ..Wording::default() };
    grid.deal_plain(7);
    grid
}

impl Grid {
    fn deal_plain(&mut self, seed: u32) {
        cells::deal(&mut self.cells, &self.lattice, &self.wording, seed);
        self.shades = vec![Shade::default(); self.cells.len()];
        cells::survey(&mut self.clearances, &self.lattice, &[], 0.0);
    }

    pub fn step(&mut self, pointers: &[Pointer]) {
        if self.gather_forces(pointers) {
            self.move_letters();
        }
    }

    pub fn wait(&mut self, steps: usize) {
        (0..steps).for_each(|_| self.step(&[]));
    }

    pub fn stroke(&mut self, from: Vec2, to: Vec2, steps: usize) {
        let at = |step: usize| from.lerp(to, step as f32 / steps as f32);
        (0..steps).for_each(|step| self.step(&[Pointer::sweeping(at(step), at(step + 1))]));
    }

    fn index_near(&self, point: Vec2) -> usize {
        let [column, row] = self.lattice.nearest(point);
        row * self.lattice.columns + column
    }

    fn home_of(&self, index: usize) -> Vec2 {
        self.lattice.home(index % self.lattice.columns, index / self.lattice.columns)
    }

    fn near(&self, point: Vec2) -> Motion {
        self.motions[self.index_near(point)]
    }

    fn offset(&self, index: usize) -> Vec2 {
        self.motions[index].offset.into()
    }

    fn release(&mut self, offset_px: f32, angle: f32) {
        self.motions[0] = Motion { offset: [offset_px, 0.0], angle, swing_px: offset_px, ..Motion::default() };
        self.stir();
    }
}

pub fn random_point(rng: &mut Rng, size: Vec2) -> Vec2 {
    let point = vec2(rng.f32(), rng.f32());
    if rng.u8(..12) == 0 { (point - 0.5) * 200_000.0 } else { point * size }
}

/// One step of a few pointers that wander, jump and park, and sometimes a ripple.
pub fn stir_at_random(grid: &mut Grid, rng: &mut Rng, size: Vec2) {
    let mut pointers = [Pointer::sweeping(Vec2::ZERO, Vec2::ZERO); kit::MAX_POINTERS];
    let count = if rng.u8(..20) == 0 { pointers.len() } else { rng.usize(..3) };
    for (id, pointer) in (0..).zip(&mut pointers[..count]) {
        let from = random_point(rng, size);
        let to = from.lerp(random_point(rng, size), [0.0, 1e-6, 0.05, 1.0][rng.usize(..4)]);
        *pointer = Pointer { id, ..Pointer::sweeping(from, to) };
    }
    if rng.u8(..10) == 0 {
        grid.ripple(random_point(rng, size));
    }
    grid.step(&pointers[..count]);
}
