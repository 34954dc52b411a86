//! The unseen hand, for visitors who do not hover. It is the shoal's predator too.

use crate::Quarry;
use kit::common::Autopilot as Mode;
use kit::math::{clamp, lerp, sin_cos, smoothstep};
use kit::{Pointer, PointerSource, Rng, STEP_SECONDS, Vec2, vec2};
use std::f32::consts::TAU;

const AUTOPILOT_ID: i32 = i32::MIN + 2;
/// The scene is seen at rest for a moment first.
const ENTRANCE_DELAY_SECONDS: f32 = 0.3;
/// With the two seconds in which a sea fades, the longest is over within five.
const STROKE_SECONDS: [f32; 2] = [1.5, 2.5];
const STROKE_PX_PER_SECOND: f32 = 440.0;
/// The share of the box, on each side, that a stroke keeps out of.
const MARGIN: f32 = 0.07;
/// How far a stroke swings from its line, as a share of the box's shorter side.
const SWING: f32 = 0.13;
const LEAST_REST_SECONDS: f32 = 1.0;

/// A hunter starts and ends this many of its quarry's radii away, and misses the middle by at most the next.
const HUNT_REACH_RADII: f32 = 1.9;
const HUNT_MISS_RADII: f32 = 0.75;
const HUNT_SECONDS: f32 = 6.0;
const ENTRANCE_HUNT_SECONDS: f32 = 2.8;
const LEAST_HUNT_REST_SECONDS: f32 = 2.5;
/// A touch screen has no hovering pointer to keep a quarry moving, so its hunter waits at most this long.
const TOUCH_DELAY_SECONDS: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Orders {
    pub mode: Mode,
    pub idle_delay_seconds: f32,
    pub size: Vec2,
    /// The middle of the page's content that should take part.
    pub content: Option<Vec2>,
}

/// An S along a line. It crosses the line at `through`.
#[derive(Clone, Copy)]
struct Stroke {
    /// From the quarry, if there is one, since that may move.
    through: Vec2,
    heading: Vec2,
    /// How far the line runs behind and ahead of `through`, in px. The first is negative.
    ends: [f32; 2],
    swing_px: f32,
    seconds: f32,
    elapsed_seconds: f32,
}

impl Stroke {
    /// Along the box's length, so that it has room, and never level.
    fn across(Orders { size, content, .. }: Orders, rng: &mut Rng) -> Self {
        let (low, high) = (size * MARGIN, size * (1.0 - MARGIN));
        let through = content.unwrap_or(size * (vec2(rng.f32(), rng.f32()) * 0.2 + 0.4)).max(low).min(high);
        let rise = lerp(0.3, 0.55, rng.f32()) * (size.y / size.x).max(1.0).sqrt();
        let heading = (vec2(sign(rng), -rise) * size).normalize();
        let (first, second) = ((low - through) / heading, (high - through) / heading);
        let ends = [first.min(second).max_element(), first.max(second).min_element()];
        let seconds = clamp((ends[1] - ends[0]) / STROKE_PX_PER_SECOND, STROKE_SECONDS[0], STROKE_SECONDS[1]);
        Self { through, heading, ends, swing_px: sign(rng) * SWING * size.min_element(), seconds, elapsed_seconds: 0.0 }
    }

    /// Mostly level, as a hunter in open water swims.
    fn past(quarry: Quarry, seconds: f32, rng: &mut Rng) -> Self {
        let (heading, reach) = (vec2(sign(rng), rng.f32() - 0.5).normalize(), HUNT_REACH_RADII * quarry.radius);
        let through = heading.perp() * (2.0 * rng.f32() - 1.0) * HUNT_MISS_RADII * quarry.radius;
        Self {
            through,
            heading,
            ends: [-reach, reach],
            swing_px: sign(rng) * SWING * reach,
            seconds,
            elapsed_seconds: 0.0,
        }
    }

    fn position(&self) -> Vec2 {
        let ([behind, ahead], share) = (self.ends, self.elapsed_seconds / self.seconds);
        // It gathers way and loses it, as a hand does.
        let along = lerp(behind, ahead, lerp(share, smoothstep(0.0, 1.0, share), 0.35));
        let swing = sin_cos(TAU * along / (ahead - behind).max(1.0)).0;
        self.through + self.heading * along + self.heading.perp() * (swing * self.swing_px)
    }
}

fn sign(rng: &mut Rng) -> f32 {
    if rng.bool() { 1.0 } else { -1.0 }
}

pub struct Autopilot {
    rng: Rng,
    stroke: Option<Stroke>,
    /// Since the last stroke ended, or anything else stirred the scene.
    idle_seconds: f32,
    /// The share of the usual rest that a hunter adds to it. It is absent unless the last thing to happen was a stroke.
    rest_variation: Option<f32>,
    has_had_entrance: bool,
    is_on_touch_screen: bool,
    pointer_count: usize,
}

impl Autopilot {
    pub fn new(seed: u32) -> Self {
        Self {
            rng: Rng::with_seed(seed.into()),
            stroke: None,
            idle_seconds: 0.0,
            rest_variation: None,
            has_had_entrance: false,
            is_on_touch_screen: false,
            pointer_count: 0,
        }
    }

    pub fn give_way(&mut self) {
        (self.stroke, self.idle_seconds, self.rest_variation, self.has_had_entrance) = (None, 0.0, None, true);
    }

    /// Counts time in which the scene slept.
    pub fn pass(&mut self, seconds: f32) {
        if self.has_had_entrance {
            self.idle_seconds += seconds;
        }
    }

    /// Zero during a stroke, and nothing if none will come.
    pub fn seconds_until_stroke(&self, orders: Orders, quarry: Option<Quarry>) -> Option<f32> {
        let is_hunting = quarry.is_some_and(|quarry| quarry.is_always_hunted);
        let delay_seconds = match (orders.mode, self.rest_variation) {
            (Mode::None, _) if !is_hunting => return None,
            _ if self.stroke.is_some() => 0.0,
            (Mode::Once | Mode::Idle, _) if !self.has_had_entrance => ENTRANCE_DELAY_SECONDS,
            (_, Some(variation)) if is_hunting => LEAST_HUNT_REST_SECONDS * (1.0 + variation),
            _ if is_hunting && self.is_on_touch_screen => orders.idle_delay_seconds.min(TOUCH_DELAY_SECONDS),
            _ if is_hunting => orders.idle_delay_seconds,
            (Mode::Idle, _) => orders.idle_delay_seconds.max(LEAST_REST_SECONDS),
            _ => return None,
        };
        Some((delay_seconds - self.idle_seconds).max(0.0))
    }

    /// Takes what the other pointers did in a step, and gives what this one did.
    pub fn step(&mut self, others: &[Pointer], orders: Orders, quarry: Option<Quarry>) -> Option<Pointer> {
        self.idle_seconds += STEP_SECONDS;
        let has_newcomer = others.len() > std::mem::replace(&mut self.pointer_count, others.len());
        for other in others {
            if other.source != PointerSource::Steer {
                self.is_on_touch_screen = other.source == PointerSource::Touch;
            }
            if has_newcomer || other.has_moved() || other.source == PointerSource::Touch {
                self.give_way();
                return None;
            }
        }
        if self.seconds_until_stroke(orders, quarry) != Some(0.0) {
            self.stroke = None;
            return None;
        }
        let hunt_seconds =
            if self.has_had_entrance || orders.mode == Mode::None { HUNT_SECONDS } else { ENTRANCE_HUNT_SECONDS };
        let stroke = self.stroke.get_or_insert_with(|| match quarry {
            Some(quarry) => Stroke::past(quarry, hunt_seconds, &mut self.rng),
            None => Stroke::across(orders, &mut self.rng),
        });
        let (origin, from) = (quarry.map_or(Vec2::ZERO, |quarry| quarry.center), stroke.position());
        stroke.elapsed_seconds += STEP_SECONDS;
        let swept = Pointer::sweeping(origin + from, origin + stroke.position());
        if stroke.elapsed_seconds >= stroke.seconds {
            self.give_way();
            self.rest_variation = Some(self.rng.f32());
        }
        Some(Pointer { id: AUTOPILOT_ID, source: PointerSource::Auto, ..swept })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORDERS: Orders =
        Orders { mode: Mode::Once, idle_delay_seconds: 4.0, size: vec2(1280.0, 720.0), content: None };
    const BALL: Option<Quarry> = Some(Quarry { center: vec2(600.0, 300.0), radius: 200.0, is_always_hunted: true });

    /// Where it is in each step.
    fn fly(
        pilot: &mut Autopilot,
        seconds: f32,
        others: &[Pointer],
        orders: Orders,
        quarry: Option<Quarry>,
    ) -> Vec<Option<Vec2>> {
        (0..(seconds * 60.0) as u32).map(|_| Some(pilot.step(others, orders, quarry)?.to)).collect()
    }

    fn stroke_count(path: &[Option<Vec2>]) -> usize {
        path.windows(2).filter(|pair| pair[0].is_none() && pair[1].is_some()).count()
    }

    #[test]
    fn an_entrance_is_one_long_stroke_past_the_content_in_any_box() {
        for (seed, size) in (0..60).zip([vec2(1280.0, 720.0), vec2(375.0, 760.0), vec2(1400.0, 200.0)].iter().cycle()) {
            let orders = Orders { size: *size, content: Some(*size * vec2(0.35, 0.6)), ..ORDERS };
            let path = fly(&mut Autopilot::new(seed), 20.0, &[], orders, None);
            assert!(stroke_count(&path) == 1 && path[175..].iter().all(Option::is_none));
            let places: Vec<Vec2> = path.iter().flatten().copied().collect();
            assert!(places.iter().any(|place| place.distance(orders.content.unwrap()) < 10.0));
            assert!(places[0].distance(places[places.len() - 1]) > 0.45 * size.max_element());
            let inside = places.iter().filter(|place| place.min(size - **place).min_element() > 0.0).count();
            assert!(inside * 10 >= places.len() * 9, "seed {seed}");
        }
    }

    #[test]
    fn the_seed_decides_the_stroke() {
        let [first, again, other] = [1, 1, 2].map(|seed| fly(&mut Autopilot::new(seed), 3.0, &[], ORDERS, None));
        assert!(first == again && first != other);
    }

    #[test]
    fn idle_strokes_recur_and_none_come_unasked() {
        let count = |mode| stroke_count(&fly(&mut Autopilot::new(1), 20.0, &[], Orders { mode, ..ORDERS }, None));
        assert_eq!([Mode::None, Mode::Once, Mode::Idle].map(count), [0, 1, 4]);
    }

    #[test]
    fn a_hunter_comes_when_idle_and_yields_at_once() {
        let (pilot, orders) = (&mut Autopilot::new(1), Orders { mode: Mode::None, ..ORDERS });
        let parked = [Pointer::sweeping(Vec2::ZERO, Vec2::ZERO)];
        assert_eq!(stroke_count(&fly(pilot, 3.9, &[], orders, BALL)), 0);
        assert!(fly(pilot, 3.1, &[], orders, BALL).pop().flatten().unwrap().distance(vec2(600.0, 300.0)) < 160.0);
        assert!(pilot.step(&parked, orders, BALL).is_none());
        assert_eq!(stroke_count(&fly(pilot, 4.2, &parked, orders, BALL)), 1, "a mouse left lying counts as idle");
        assert!(pilot.step(&[Pointer::sweeping(Vec2::ZERO, Vec2::ONE)], orders, BALL).is_none());
    }

    #[test]
    fn a_hunter_comes_sooner_after_a_touch() {
        let (pilot, orders) = (&mut Autopilot::new(1), Orders { mode: Mode::None, ..ORDERS });
        let finger = Pointer { source: PointerSource::Touch, ..Pointer::sweeping(Vec2::ZERO, Vec2::ZERO) };
        assert_eq!(stroke_count(&fly(pilot, 5.0, &[finger], orders, BALL)), 0);
        assert_eq!(stroke_count(&fly(pilot, 1.6, &[], orders, BALL)), 1);
    }
}
