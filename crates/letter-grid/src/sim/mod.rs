//! The letters and their physics, without a browser.

pub mod cells;
pub mod forces;
pub mod headline;
pub mod lattice;
mod law;
pub mod spring;
#[cfg(test)]
pub mod tests;
mod unrest;

use crate::options::{Mode, Options};
use cells::{Cell, Clearance, Shade, Wording};
use forces::Forces;
use kit::{Pointer, Vec2, vec2};
use lattice::Lattice;
use spring::{Motion, Springs};
use unrest::Unrest;
use wide::f32x4;

/// The swing times the spacing, summed in squares over all letters, at which `energy` reads one half. In px².
const HALF_ENERGY: f32 = 6500.0;

pub struct Grid {
    pub lattice: Lattice,
    pub wording: Wording,
    pub cells: Vec<Cell>,
    pub shades: Vec<Shade>,
    pub clearances: Vec<Clearance>,
    /// While the GPU moves the letters, this is a copy that is a few frames old.
    pub motions: Vec<Motion>,
    pub springs: Springs,
    pub forces: Forces,
    pub unrest: Unrest,
    /// Counts everything that may have set letters moving, to tell whether an old copy of `motions` still holds.
    pub stirs: u32,
    /// What `stirs` was when the letters were last seen still.
    still_at_stirs: Option<u32>,
    energy: f32,
}

impl Grid {
    /// The letters are at home, and have yet to be dealt.
    pub fn new(options: &Options, size: Vec2) -> Self {
        let mut grid = Self {
            lattice: Lattice::default(),
            wording: Wording::default(),
            cells: Vec::new(),
            shades: Vec::new(),
            clearances: Vec::new(),
            motions: Vec::new(),
            springs: bytemuck::Zeroable::zeroed(),
            forces: Forces::new(),
            unrest: Unrest::default(),
            stirs: 0,
            still_at_stirs: Some(0),
            energy: 0.0,
        };
        grid.configure(options);
        grid.lay_out(Lattice::new(size, options.spacing));
        grid
    }

    pub fn configure(&mut self, options: &Options) {
        self.springs = Springs::new(options);
        self.forces.configure(options);
        self.stir_held_dots();
    }

    /// Each letter keeps its row, its column and its motion.
    pub fn lay_out(&mut self, lattice: Lattice) {
        if lattice.shape() != self.lattice.shape() {
            let mut motions = vec![Motion::default(); lattice.count()];
            let old_rows = self.motions.chunks(self.lattice.columns.max(1));
            for (row, old_row) in motions.chunks_mut(lattice.columns.max(1)).zip(old_rows) {
                row.iter_mut().zip(old_row).for_each(|(motion, old)| *motion = *old);
            }
            self.motions = motions;
        }
        self.lattice = lattice;
        self.unrest.fit(vec2(lattice.columns as f32, lattice.rows as f32) * lattice.spacing);
        self.stir_held_dots();
    }

    /// Sends every letter home at once, and forgets the pointers and waves.
    pub fn rest(&mut self, options: &Options) {
        self.motions.fill(Motion::default());
        self.unrest.rest();
        self.forces = Forces::new();
        self.forces.configure(options);
        self.measure(self.stirs);
    }

    pub fn ripple(&mut self, center: Vec2) {
        self.forces.start_wave(center);
        self.stir();
    }

    /// Starts a step, and says whether an engine has to move the letters.
    pub fn gather_forces(&mut self, pointers: &[Pointer]) -> bool {
        if self.forces.advance(pointers, self.wording.alphabet_length) {
            self.stir();
        }
        self.unrest.step(&self.forces, &self.springs);
        !self.is_at_rest()
    }

    /// The Rust engine's part of a step.
    pub fn move_letters(&mut self) {
        let Self { lattice, forces, springs, .. } = self;
        let [columns, rows] = forces.extent().map_or([0..0, 0..0], |[low, high]| lattice.covering(low, high));
        let mut letters = self.motions.iter_mut().zip(&self.cells);
        for row in 0..lattice.rows {
            let reached = if rows.contains(&row) { columns.clone() } else { 0..0 };
            for column in 0..lattice.columns {
                let Some((motion, cell)) = letters.next() else { break };
                if motion.is_home() && !reached.contains(&column) {
                    continue;
                }
                law::step(motion, lattice.home(column, row), cell.mass, forces, springs);
            }
        }
        self.measure(self.stirs);
    }

    /// Takes the readings from `motions`, which show the letters as they were at a given count of `stirs`.
    pub fn measure(&mut self, stirs: u32) {
        let (mut squares, mut decoding_seconds) = (f32x4::ZERO, 0.0);
        for motion in &self.motions {
            squares += self.springs.squared_swings(bytemuck::cast(*motion));
            decoding_seconds += motion.decoding_seconds;
        }
        let amount = squares.reduce_add().sqrt() * self.lattice.spacing;
        self.energy = amount / (amount + HALF_ENERGY);
        self.still_at_stirs = (amount + decoding_seconds == 0.0).then_some(stirs);
    }

    pub fn energy(&self) -> f32 {
        self.energy
    }

    pub fn is_at_rest(&self) -> bool {
        self.still_at_stirs == Some(self.stirs)
    }

    /// The number of the glyph that a letter shows now.
    #[inline(always)]
    pub fn shown_glyph(&self, index: usize) -> usize {
        let cell = &self.cells[index];
        match self.forces.mode {
            Mode::Dots => 0,
            _ if self.motions[index].decoding_seconds == 0.0 => cell.glyph as usize,
            _ => cell.decoded_glyph(self.forces.decoded_glyphs, self.wording.alphabet_length),
        }
    }

    fn stir(&mut self) {
        self.stirs = self.stirs.wrapping_add(1);
    }

    /// Dots at rest under a parked pointer have somewhere new to go when the options or their homes change.
    fn stir_held_dots(&mut self) {
        if !self.forces.bodies.is_empty() {
            self.stir();
        }
    }
}
