//! The letters of the page's own text. They are few, so Rust moves them for both engines, by the wallpaper's law.

use super::cells::MASS_RANGE;
use super::forces::Forces;
use super::law;
use super::spring::{Motion, Springs};
use crate::options::{Mode, Options};
use host::Piece;
use kit::math::{clamp, lerp, smoothstep};
use kit::{Obstacle, Pointer, Rng, STEP_SECONDS, Vec2};

/// Type up to this size moves as the wallpaper does. Heft is the square root of how many times larger a letter is.
const WALLPAPER_SIZE_PX: f32 = 16.0;
/// A pointer reaches a letter this share of its size sooner, because it meets the edge and not the middle.
const EDGE_PER_SIZE: f32 = 0.25;
/// What becomes of a wave train's `balance` for a very heavy letter, as a multiple.
const HEAVIEST_BALANCE: f32 = -2.0;
/// Three flashes a second need more changes than this.
const DECODED_GLYPHS_PER_SECOND: f32 = 6.0;
const TAKE_OFF_SECONDS: [f32; 2] = [STEP_SECONDS, 5.0 * STEP_SECONDS];
/// A crowd of small, quick letters would pass WCAG's limit on flashes, so it is made heavier: by its summed font sizes
/// over `CROWD_PX`, up to a most. Type from `UNCROWDED_SIZE_PX` up is slow enough. These are fitted to measurements.
const CROWD_PX: f32 = 1500.0;
const MOST_CROWD_HEFT: f32 = 4.0;
const UNCROWDED_SIZE_PX: f32 = 56.0;

pub struct Letter {
    /// Its centre is its home, in the scene.
    pub piece: Piece,
    pub motion: Motion,
    pub heft: f32,
    mass: f32,
    springs: Springs,
}

pub struct Headline {
    /// Those of each element.
    elements: Vec<Vec<Letter>>,
    forces: Forces,
    is_stirred: bool,
    /// It starts again at each rest, so it never loses precision.
    seconds: f32,
}

impl Headline {
    pub fn new() -> Self {
        Self { elements: Vec::new(), forces: Forces::new(), is_stirred: false, seconds: 0.0 }
    }

    /// Each element is an origin and its pieces. It keeps the motion of an earlier one with as many, so that scrolling
    /// or a hover colour does not stop it.
    pub fn hang<'a>(&mut self, elements: impl Iterator<Item = (Vec2, &'a [Piece])>) {
        let mut earlier = std::mem::take(&mut self.elements);
        for (origin, pieces) in elements {
            let old = earlier.iter_mut().find(|old| old.len() == pieces.len()).map(std::mem::take).unwrap_or_default();
            let mut letters = Vec::new();
            for (index, piece) in pieces.iter().enumerate() {
                letters.push(Letter {
                    piece: Piece { center: origin + piece.center, ..*piece },
                    motion: old.get(index).filter(|_| !piece.is_pinned).map_or(Motion::default(), |old| old.motion),
                    heft: 1.0,
                    mass: 1.0,
                    springs: bytemuck::Zeroable::zeroed(),
                });
            }
            self.elements.push(letters);
        }
    }

    /// It must follow `hang`.
    pub fn configure(&mut self, options: &Options, seed: u32) {
        // Type has weight, also among dots.
        let mode = if options.mode == Mode::Dots { Mode::Springs } else { options.mode };
        let options = Options { mode, ..options.clone() };
        self.forces.configure(&options);
        let small_px: f32 = self.letters().map(|one| one.piece.size_px).filter(|px| *px < UNCROWDED_SIZE_PX).sum();
        let crowd_heft = clamp(small_px / CROWD_PX, 1.0, MOST_CROWD_HEFT);
        for letters in &mut self.elements {
            let mut rng = Rng::with_seed(seed.into());
            for letter in letters {
                let size_px = letter.piece.size_px;
                let least_heft = if size_px < UNCROWDED_SIZE_PX { crowd_heft } else { 1.0 };
                letter.heft = (size_px / WALLPAPER_SIZE_PX).sqrt().max(least_heft);
                letter.mass = lerp(MASS_RANGE[0], MASS_RANGE[1], rng.f32());
                letter.springs = Springs::with_heft(&options, letter.heft);
            }
        }
    }

    /// Sends every letter home at once. `configure` must follow.
    pub fn rest(&mut self) {
        self.elements.iter_mut().flatten().for_each(|letter| letter.motion = Motion::default());
        *self = Self { elements: std::mem::take(&mut self.elements), ..Self::new() };
    }

    pub fn ripple(&mut self, center: Vec2) {
        self.forces.start_wave(center);
    }

    pub fn step(&mut self, pointers: &[Pointer]) {
        let forces = &mut self.forces;
        self.is_stirred = forces.advance(pointers, 1) && !self.elements.is_empty();
        let (reach_px, strength, balance) = (forces.reach_px, forces.strength, forces.wave_shape.balance);
        for Letter { piece, motion, heft, mass, springs } in self.elements.iter_mut().flatten() {
            if !piece.is_pinned && (self.is_stirred || !motion.is_home()) {
                forces.reach_px = reach_px + EDGE_PER_SIZE * piece.size_px;
                forces.strength = strength / *heft;
                // A train's pushes and pulls cancel for a small letter. A large one spans several, and rides their swell.
                forces.wave_shape.balance = balance * lerp(HEAVIEST_BALANCE, 1.0, heft.recip());
                law::step(motion, piece.center, *mass, forces, springs);
            }
        }
        (forces.reach_px, forces.strength, forces.wave_shape.balance) = (reach_px, strength, balance);
        self.seconds = if self.is_home() { 0.0 } else { self.seconds + STEP_SECONDS };
    }

    pub fn letters(&self) -> impl Iterator<Item = &Letter> {
        self.elements.iter().flatten()
    }

    pub fn is_home(&self) -> bool {
        self.letters().all(|letter| letter.motion.is_home())
    }

    pub fn is_at_rest(&self) -> bool {
        !self.is_stirred && self.is_home()
    }

    /// How much of the motion to show. None in the first step, in which the copy takes the real text's place.
    pub fn take_off(&self) -> f32 {
        smoothstep(TAKE_OFF_SECONDS[0], TAKE_OFF_SECONDS[1], self.seconds)
    }

    /// How many glyphs a letter has decoded through, or 0 if it shows its own. Masses keep them out of step.
    pub fn decoded_glyphs(&self, letter: &Letter) -> f32 {
        let glyphs = ((self.seconds + letter.mass) * DECODED_GLYPHS_PER_SECOND).ceil();
        if letter.motion.decoding_seconds > 0.0 && self.take_off() > 0.0 { glyphs } else { 0.0 }
    }

    /// Adds a box round each line of letters, for the wallpaper to keep clear of.
    pub fn add_lines(&self, boxes: &mut Vec<Obstacle>) {
        let first = boxes.len();
        for Letter { piece: Piece { center, half_size, size_px, .. }, .. } in self.letters() {
            let (mut low, mut high) = (center - half_size, center + half_size);
            if let Some(line) = boxes[first..].last().copied() {
                let gap = (center - line.center).abs() - line.half_size;
                if gap.y < 0.0 && gap.x < half_size.x + size_px {
                    (low, high) = (low.min(line.center - line.half_size), high.max(line.center + line.half_size));
                    boxes.pop();
                }
            }
            boxes.push(Obstacle { center: (low + high) / 2.0, half_size: (high - low) / 2.0, corner_radius: 0.0 });
        }
    }
}
