//! Turns pointers, taps and rain into presses on the water, and decides how fast the waves fade. Both waters share it.

use super::grid::Grid;
use super::hull::{Fleet, Hull};
use super::perspective::Perspective;
use super::tempo::Tempo;
use crate::options::{Options, Waves};
use kit::math::{exp, smoothstep};
use kit::{Obstacle, Pointer, Rng, STEP_SECONDS, Vec2, vec2};

/// Twelve fast fingers need about half as many. Further presses in a step are dropped.
const MAX_PRESSES: usize = 192;
const MAX_PRESSES_PER_HULL: f32 = 48.0;
/// Gaussians this many radii apart merge into an even trough.
const PRESS_SPACING_RADII: f32 = 1.4;
/// Places are rounded, so that a stroke is the same to the last bit however its time was divided.
const PLACES_PER_PX: f32 = 128.0;
/// Depths, in radii.
const HULL_DRAUGHT: f32 = 0.75;
const SPLASH_DEPTH: f32 = 6.0;
const RAINDROP_DEPTH: f32 = 2.6;
const SPLASH_OVER_DROP_RADIUS: f32 = 1.35;
/// A hull presses in proportion to its speed up to about here, and then only a little harder.
const PLANING_PX_PER_SECOND: f32 = 70.0;

/// Foam lasts for at most this share of `fade`.
pub const FOAM_SHARE_OF_FADE: f32 = 0.5;
/// Each decay is the exponent by which waves shrink over one `fade`.
const STROKE_DECAY: f32 = 0.5;
const RAIN_DECAY: f32 = 2.2;
/// It sets in gradually, so that a wake lingers and then is gone.
const SETTLING_DECAY: f32 = 5.5;
/// For a hand that crosses the box once a second. Without it, fast strokes would fill the box with chop.
const TRAVEL_DECAY: f32 = 2.4;

/// A brief push on a Gaussian patch of water.
#[derive(Clone, Copy)]
pub struct Press {
    pub center: Vec2,
    pub radius: f32,
    /// About how far it makes the water swing, in px.
    pub depth: f32,
    /// How long before the end of the step it came.
    pub age_seconds: f32,
}

/// Everything that acts on the water in one step.
pub struct Forcing<'a> {
    pub presses: &'a [Press],
    /// The share of its height that a wave keeps.
    pub retained: f32,
    /// For deep water, in px/s².
    pub gravity: f32,
    /// For shallow water, in px/s.
    pub shallow_speed: f32,
}

/// What the stirring needs to know of the scene.
pub struct Setting<'a> {
    pub options: &'a Options,
    pub grid: Grid,
    pub perspective: Perspective,
    /// The water in use, which the options may not be able to have.
    pub waves: Waves,
    pub obstacles: &'a [Obstacle],
}

pub struct Stirring {
    pub fleet: Fleet,
    pub tempo: Tempo,
    rng: Rng,
    /// On the plane.
    pointers: Vec<Pointer>,
    presses: Vec<Press>,
    /// Places and strengths, waiting for the next step.
    splashes: Vec<(Vec2, f32)>,
    /// Time since the last stir, in units of `fade`. From 1 on, the sea is glass.
    settled: f32,
}

impl Stirring {
    pub fn new(seed: u32) -> Self {
        Self {
            fleet: Fleet::new(),
            tempo: Tempo::UNSET,
            rng: Rng::with_seed(seed.into()),
            pointers: Vec::new(),
            presses: Vec::with_capacity(MAX_PRESSES),
            splashes: Vec::with_capacity(MAX_PRESSES),
            settled: 1.0,
        }
    }

    pub fn splash(&mut self, center: Vec2, strength: f32) {
        if self.splashes.len() < MAX_PRESSES {
            self.splashes.push((center, strength));
        }
    }

    /// Whether the last wave has faded.
    pub fn is_glass(&self) -> bool {
        self.settled >= 1.0
    }

    /// Whether so long has passed since the last stir that its foam has melted.
    pub fn is_foamless(&self) -> bool {
        self.settled > FOAM_SHARE_OF_FADE
    }

    pub fn is_at_rest(&self) -> bool {
        self.is_glass() && self.splashes.is_empty() && self.fleet.hulls.iter().all(|hull| hull.glow == 0.0)
    }

    /// Gives nothing while the sea is glass.
    pub fn step(&mut self, pointers: &[Pointer], setting: &Setting) -> Option<Forcing<'_>> {
        let on_plane = |point| (setting.perspective.plane_point(point) * PLACES_PER_PX + 0.5).floor() / PLACES_PER_PX;
        self.pointers.clear();
        self.pointers.extend(pointers.iter().map(|one| Pointer {
            from: on_plane(one.from),
            to: on_plane(one.to),
            ..*one
        }));
        self.fleet.follow(&self.pointers);
        let hand_speed = self.fleet.fastest().speed();
        self.tempo.follow(hand_speed, self.is_glass(), setting.options, &setting.grid);

        self.presses.clear();
        for index in 0..self.fleet.hulls.len() {
            self.press_along(self.fleet.hulls[index], setting);
        }
        while let Some((center, strength)) = self.splashes.pop() {
            self.drop_on(
                on_plane(center),
                SPLASH_OVER_DROP_RADIUS * self.tempo.drop_radius,
                SPLASH_DEPTH * strength,
                setting,
            );
        }
        let is_stirred = !self.presses.is_empty();
        self.rain(setting);

        let retained = self.fade(is_stirred, hand_speed, setting);
        let Tempo { gravity, shallow_speed, .. } = self.tempo;
        (!self.is_glass()).then_some(Forcing { presses: &self.presses, retained, gravity, shallow_speed })
    }

    /// Presses along the whole of a hull's run, so that a fast one leaves no beads.
    fn press_along(&mut self, hull: Hull, setting: &Setting) {
        let (speed, radius) = (hull.speed(), self.tempo.hull_radius);
        let [enters, leaves] = shares_inside(hull.from, hull.to, setting.grid.size);
        if speed == 0.0 || enters >= leaves {
            return;
        }
        let run = (leaves - enters) * speed * STEP_SECONDS;
        let count = (run / (PRESS_SPACING_RADII * radius)).ceil().min(MAX_PRESSES_PER_HULL);
        let share_each = (leaves - enters) / count;
        // A steady pressure, given as kicks: each is its depth times the angle that a wave of the hull's size turns.
        let radians_per_second = match setting.waves {
            Waves::Deep => (self.tempo.gravity / radius).sqrt(),
            Waves::Shallow => (self.tempo.shallow_speed * speed).sqrt() / radius,
        };
        let effort = smoothstep(0.0, PLANING_PX_PER_SECOND, speed) * (0.7 + 0.8 * speed / (speed + 900.0));
        let depth = HULL_DRAUGHT * radius * effort * radians_per_second * share_each * STEP_SECONDS;
        for index in 0..count as u32 {
            let share = enters + (index as f32 + 0.5) * share_each;
            let (center, age_seconds) = (hull.from.lerp(hull.to, share), (1.0 - share) * STEP_SECONDS);
            self.press(Press { center, radius, depth, age_seconds }, setting);
        }
    }

    fn rain(&mut self, setting: &Setting) {
        let mut drops_due = setting.options.rain * STEP_SECONDS;
        while drops_due > 0.0 {
            if self.rng.f32() < drops_due {
                let (center, weight) = (vec2(self.rng.f32(), self.rng.f32()) * setting.grid.size, self.rng.f32());
                self.drop_on(center, self.tempo.drop_radius, RAINDROP_DEPTH * (0.4 + weight * weight), setting);
            }
            drops_due -= 1.0;
        }
    }

    fn drop_on(&mut self, center: Vec2, radius: f32, depth_radii: f32, setting: &Setting) {
        self.press(Press { center, radius, depth: depth_radii * radius, age_seconds: 0.0 }, setting);
    }

    fn press(&mut self, mut press: Press, setting: &Setting) {
        // Depths follow the radius, and that the longest side of a cell, which in a thin box dwarfs the box.
        let room = (setting.grid.size.min_element() / (SPLASH_DEPTH * press.radius)).min(1.0);
        press.depth *= setting.options.strength * room;
        let is_afloat = press.center.cmpge(Vec2::ZERO).all()
            && press.center.cmple(setting.grid.size).all()
            && setting
                .obstacles
                .iter()
                .all(|obstacle| obstacle.distance(setting.perspective.screen_point(press.center)) > 0.0);
        if is_afloat && press.depth > 0.0 && self.presses.len() < MAX_PRESSES {
            self.presses.push(press);
        }
    }

    /// The share of its height that a wave keeps in this step.
    fn fade(&mut self, is_stirred: bool, hand_speed: f32, setting: &Setting) -> f32 {
        let Options { fade, rain, .. } = *setting.options;
        let fades = STEP_SECONDS / fade;
        let furthest = if rain > 0.0 { RAIN_DECAY / (2.0 * SETTLING_DECAY) } else { 1.0 };
        self.settled = if is_stirred { 0.0 } else { (self.settled + fades).min(furthest) };
        let crossings_per_second = (hand_speed / setting.grid.size.max_element()).min(10.0);
        let travel_decay = if is_stirred { TRAVEL_DECAY * crossings_per_second } else { 0.0 };
        exp(-fades * (STROKE_DECAY + travel_decay + 2.0 * SETTLING_DECAY * self.settled))
    }
}

/// The shares of the way from `from` to `to` at which a line enters and leaves the box.
fn shares_inside(from: Vec2, to: Vec2, size: Vec2) -> [f32; 2] {
    // The nudge keeps a line that runs along an axis from dividing by zero.
    let run = to - from + 1e-9;
    let (near, far) = (-from / run, (size - from) / run);
    [near.min(far).max_element().max(0.0), near.max(far).min_element().min(1.0)]
}
