//! A scene that only notes what is done to it.

use super::world::{CURRENT, Drawing, Shown, World};
use crate::{Borrowing, Outbox, Picture, Scene, View};
use kit::table::Values;
use kit::{Obstacle, Pointer, Unsupported, Vec2};

const FADE_STEPS: u32 = 20;
pub const LONGEST_ADVANCE_SECONDS: f32 = 5.0;

pub struct Probe {
    world: World,
    view: View,
    inputs: [u32; 4],
    steps_to_rest: u32,
    is_attached: bool,
}

impl Probe {
    fn revise(&mut self) {
        self.world.0.borrow_mut().revision += 1;
    }

    fn disturb(&mut self) {
        self.steps_to_rest = FADE_STEPS;
        self.revise();
    }
}

impl Scene<World> for Probe {
    fn new(options: &mut dyn Values, view: View, _: u32) -> Self {
        let world = CURRENT.with_borrow(World::clone);
        Self { world, view, inputs: [options.number() as u32, 0, 0, 0], steps_to_rest: 0, is_attached: false }
    }

    fn reset(&mut self, _: u32) {
        self.steps_to_rest = 0;
        self.revise();
        let truth = &mut *self.world.0.borrow_mut();
        truth.commands_wiped += std::mem::take(&mut truth.unstepped_commands);
    }

    fn configure(&mut self, options: &mut dyn Values) {
        self.inputs[0] = options.number() as u32;
    }

    fn resize(&mut self, view: View) {
        assert!(view.size.min_element() >= 1.0 && !view.pixels.contains(&0));
        self.view = view;
    }

    fn set_picture(&mut self, picture: Picture<u32>) {
        self.inputs[1] = picture.image.unwrap_or_default();
    }

    fn borrowing(&self) -> Borrowing {
        Borrowing { replaces_immersed: self.steps_to_rest > 0, ..Borrowing::default() }
    }

    fn set_font(&mut self, font: u32) {
        self.inputs[2] = font;
    }

    fn set_obstacles(&mut self, obstacles: &[Obstacle]) {
        self.inputs[3] = obstacles.len() as u32;
    }

    fn attach(&mut self, (): ()) -> Result<(), Unsupported> {
        self.is_attached = true;
        Ok(())
    }

    fn warm_up(&mut self) {
        self.world.0.borrow_mut().warm_ups += 1;
    }

    fn detach(&mut self) {
        self.is_attached = false;
    }

    fn step(&mut self, pointers: &[Pointer]) {
        self.world.0.borrow_mut().unstepped_commands = 0;
        if pointers.iter().any(Pointer::has_moved) {
            self.disturb();
        } else if !self.is_at_rest() {
            self.steps_to_rest = self.steps_to_rest.saturating_sub(1);
            self.revise();
        }
    }

    fn tap(&mut self, _: Vec2) {
        self.disturb();
    }

    fn compose_still(&mut self) {
        self.revise();
    }

    fn draw(&mut self, _: f32, _: &mut dyn Outbox) {
        let truth = &mut *self.world.0.borrow_mut();
        let Shown::Live { drawing, .. } = &mut truth.shown else { panic!("there is no canvas to draw on") };
        assert!(self.is_attached && !truth.is_context_lost);
        let View { size, pixels } = self.view;
        *drawing = Some(Drawing { revision: truth.revision, size, pixels, inputs: self.inputs });
        truth.drawings += 1;
    }

    fn energy(&self) -> f32 {
        self.steps_to_rest as f32 / FADE_STEPS as f32
    }

    fn moves_by_itself(&self) -> bool {
        self.inputs[0] % 2 == 1
    }

    fn is_at_rest(&self) -> bool {
        self.steps_to_rest == 0 && !self.moves_by_itself()
    }

    fn longest_advance_seconds(&self) -> f32 {
        LONGEST_ADVANCE_SECONDS
    }

    /// The first member is a command, whose argument numbers it. The second is a reading.
    fn call(&mut self, member: usize, [number, ..]: [f32; 3], _: &mut dyn Outbox) {
        if member == 0 {
            assert!(self.is_attached, "a command may act on state that lives in the context");
            assert!(
                [Vec2::ZERO, self.view.size].contains(&self.world.0.borrow().size),
                "it acts on the box as it is now"
            );
            self.disturb();
            let truth = &mut *self.world.0.borrow_mut();
            truth.commands.push(number as u32);
            truth.unstepped_commands += 1;
        }
    }
}
