//! The least that an element can be. Tests build it to weigh what all tags share, and a new element starts from it.

mod options;

pub use options::ELEMENT;

use host::{Browser, Outbox, Scene, Surface, Unsupported, View};
use kit::table::Values;
use kit::{Obstacle, Pointer, Vec2, vec2};
use options::{Event, Member};
use std::hint::black_box;

pub struct Blank {
    poked_at: Option<Vec2>,
}

/// `black_box` keeps the optimiser from dropping the code that feeds a real scene.
impl Scene<Browser> for Blank {
    fn new(_options: &mut dyn Values, _view: View, _seed: u32) -> Self {
        Self { poked_at: None }
    }

    fn reset(&mut self, _seed: u32) {}

    fn configure(&mut self, _options: &mut dyn Values) {}

    fn resize(&mut self, _view: View) {}

    fn set_obstacles(&mut self, _obstacles: &[Obstacle]) {}

    fn attach(&mut self, _surface: Surface) -> Result<(), Unsupported> {
        Ok(())
    }

    fn detach(&mut self) {}

    fn step(&mut self, pointers: &[Pointer]) {
        black_box(pointers);
    }

    fn tap(&mut self, position: Vec2) {
        self.poked_at = Some(position);
    }

    fn draw(&mut self, _lead_seconds: f32, _outbox: &mut dyn Outbox) {}

    fn energy(&self) -> f32 {
        black_box(0.0)
    }

    fn moves_by_itself(&self) -> bool {
        black_box(false)
    }

    fn is_at_rest(&self) -> bool {
        black_box(true)
    }

    fn longest_advance_seconds(&self) -> f32 {
        f32::INFINITY
    }

    fn call(&mut self, member: usize, [x, y, _]: [f32; 3], _outbox: &mut dyn Outbox) {
        match Member::ALL[member] {
            Member::Poke => self.tap(vec2(x, y)),
            Member::Crash => panic!("asked to crash"),
        }
    }

    fn report(&mut self, outbox: &mut dyn Outbox) {
        if let Some(position) = self.poked_at.take() {
            poke_failed(outbox, position);
        }
    }
}

/// Named like the standard library's panics, which the release build turns into traps. This one must survive.
#[inline(never)]
fn poke_failed(outbox: &mut dyn Outbox, Vec2 { x, y }: Vec2) {
    outbox.emit(&Event::Poked { x, y });
}
