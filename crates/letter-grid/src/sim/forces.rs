//! What pointers and ripples do during one step, in the form that both engines read.

use crate::constants::FLICK_PX;
use crate::options::{Mode, Options};
use bytemuck::{Pod, Zeroable};
use kit::math::smoothstep;
use kit::{MAX_POINTERS, Pointer, STEP_SECONDS, Vec2};

pub const MAX_WAVES: usize = 4;
/// A parked pointer starts to let go of the letters after the first time, and has let go by the second.
const PARKED_SECONDS: [f32; 2] = [0.7, 1.3];
/// Anything less in a step is rounding.
const LEAST_MOVE_PX: f32 = 0.01;
const DOT_REACH_RATIO: f32 = 180.0 / 95.0;
const DECODED_GLYPHS_PER_SECOND: f32 = 8.0;

/// A pointer's stroke during one step.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Body {
    pub from: [f32; 2],
    /// A unit vector.
    pub heading: [f32; 2],
    pub velocity: [f32; 2],
    /// Never quite zero.
    pub length_px: f32,
    /// Falls from 1 to 0 once it is parked.
    pub presence: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Wave {
    pub center: [f32; 2],
    /// The radius of its leading edge.
    pub front_px: f32,
    /// In px/s², or among dots in px.
    pub push: f32,
}

/// The kind of wave that a click sends.
#[derive(Clone, Copy)]
pub struct WaveShape {
    pub width_px: f32,
    /// Half periods across the width: it pushes in the first, pulls in the second, and so on.
    pub lobes: f32,
    /// How much of one whole period is taken away. With four lobes, a half makes the pushes and pulls cancel, so
    /// that a train swings each letter out and in and leaves it nearly at home.
    pub balance: f32,
    speed: f32,
    fade_seconds: f32,
    push: f32,
}

impl WaveShape {
    fn of(mode: Mode) -> Self {
        let ring = Self { width_px: 76.0, lobes: 1.0, balance: 0.0, speed: 640.0, fade_seconds: 1.8, push: 2800.0 };
        match mode {
            Mode::Waves => {
                Self { width_px: 170.0, lobes: 4.0, balance: 0.5, speed: 620.0, fade_seconds: 1.4, push: 10_000.0 }
            }
            Mode::Springs => ring,
            Mode::Dots => Self { width_px: 140.0, push: 20.0, ..ring },
        }
    }
}

pub struct Forces {
    pub mode: Mode,
    pub reach_px: f32,
    pub strength: f32,
    pub wave_shape: WaveShape,
    pub bodies: Vec<Body>,
    pub waves: Vec<Wave>,
    /// How many glyphs the decoding has gone through. It wraps, so it never loses precision.
    pub decoded_glyphs: f32,
    /// Each pointer's id, and how long it has been parked.
    parked: [(i32, f32); MAX_POINTERS],
    pointer_count: usize,
}

impl Forces {
    pub fn new() -> Self {
        Self {
            mode: Mode::Waves,
            reach_px: 0.0,
            strength: 0.0,
            wave_shape: WaveShape::of(Mode::Waves),
            bodies: Vec::with_capacity(MAX_POINTERS),
            waves: Vec::with_capacity(MAX_WAVES),
            decoded_glyphs: 0.0,
            parked: [(0, 0.0); MAX_POINTERS],
            pointer_count: 0,
        }
    }

    pub fn configure(&mut self, options: &Options) {
        self.mode = options.mode;
        self.reach_px = options.radius * if options.mode == Mode::Dots { DOT_REACH_RATIO } else { 1.0 };
        self.strength = options.strength;
        self.wave_shape = WaveShape::of(options.mode);
    }

    pub fn start_wave(&mut self, center: Vec2) {
        if self.waves.len() == MAX_WAVES {
            self.waves.remove(0);
        }
        self.waves.push(Wave { center: center.into(), front_px: 0.0, push: 0.0 });
    }

    /// Moves on to the next step, and says whether it brings anything new to the letters.
    pub fn advance(&mut self, pointers: &[Pointer], alphabet_length: usize) -> bool {
        let had_waves = !self.waves.is_empty();
        self.spread_waves();
        let pointers_act = self.follow(pointers);
        if pointers_act {
            self.decoded_glyphs += DECODED_GLYPHS_PER_SECOND * STEP_SECONDS;
            if self.decoded_glyphs >= alphabet_length as f32 {
                self.decoded_glyphs = self.decoded_glyphs.fract();
            }
        }
        had_waves || pointers_act
    }

    /// The corners of a rectangle outside which nothing pushes.
    pub fn extent(&self) -> Option<[Vec2; 2]> {
        let [mut low, mut high] = [Vec2::INFINITY, Vec2::NEG_INFINITY];
        let mut include =
            |center: Vec2, radius: f32| [low, high] = [low.min(center - radius), high.max(center + radius)];
        for Body { from, heading, length_px, .. } in &self.bodies {
            include(Vec2::from(*from) + Vec2::from(*heading) * (length_px / 2.0), self.reach_px + length_px / 2.0);
        }
        for wave in &self.waves {
            include(wave.center.into(), wave.front_px);
        }
        (low.x <= high.x).then_some([low, high])
    }

    fn spread_waves(&mut self) {
        let WaveShape { speed, fade_seconds, push, .. } = self.wave_shape;
        for wave in &mut self.waves {
            wave.front_px += speed * STEP_SECONDS;
            wave.push = push * (1.0 - wave.front_px / (speed * fade_seconds));
        }
        self.waves.retain(|wave| wave.push > 0.0);
    }

    fn follow(&mut self, pointers: &[Pointer]) -> bool {
        let (parked_before, count_before) = (self.parked, self.pointer_count);
        let mut acts = pointers.len() != count_before;
        self.pointer_count = pointers.len();
        self.bodies.clear();
        for (pointer, parked) in pointers.iter().zip(&mut self.parked) {
            let before = parked_before.iter().take(count_before).find(|(id, _)| *id == pointer.id);
            let is_parked = pointer.from.distance(pointer.to) < LEAST_MOVE_PX;
            let seconds = before.filter(|_| is_parked).map_or(0.0, |(_, seconds)| seconds + STEP_SECONDS);
            *parked = (pointer.id, seconds);
            let presence = 1.0 - smoothstep(PARKED_SECONDS[0], PARKED_SECONDS[1], seconds);
            // Dots stay pushed aside under a parked pointer, which costs nothing once they are there.
            let holds_dots = self.mode == Mode::Dots;
            acts |= if holds_dots { seconds == 0.0 } else { presence > 0.0 };
            if holds_dots || presence > 0.0 {
                self.bodies.push(Body::new(pointer, presence));
            }
        }
        acts
    }
}

impl Body {
    fn new(pointer: &Pointer, presence: f32) -> Self {
        const SHORTEST_PX: f32 = 0.05;
        let stroke = pointer.to - pointer.from;
        let length_px = stroke.length();
        let heading = if length_px > SHORTEST_PX { stroke / length_px } else { Vec2::X };
        let velocity = pointer.velocity * (FLICK_PX / STEP_SECONDS / pointer.velocity.length()).min(1.0);
        Self {
            from: pointer.from.into(),
            heading: heading.into(),
            velocity: velocity.into(),
            length_px: length_px.max(SHORTEST_PX),
            presence,
        }
    }
}
