//! Plays the shell's part: it starts and ends lives, keeps commands that must wait, and turns the clock.

use super::probe::Probe;
use super::world::{CURRENT, Shown, Truth, World};
use crate::{Effect, Fact, Life, SceneKind};
use kit::common::CommonMember;
use kit::table::ElementSpec;
use std::cell::RefMut;
use std::collections::VecDeque;

const OWN_COMMAND: u32 = CommonMember::ALL.len() as u32;

pub struct Visit {
    world: World,
    has_canvas2d: bool,
    life: Option<Life<World>>,
    pub waiting: VecDeque<Fact>,
    pub commands_given: u32,
    pub has_failed: bool,
    /// Effects that the shell only shows.
    pub notices: Vec<Effect>,
}

impl Visit {
    pub fn new(has_canvas2d: bool) -> Self {
        let world = World::default();
        CURRENT.set(world.clone());
        Self {
            world,
            has_canvas2d,
            life: None,
            waiting: VecDeque::new(),
            commands_given: 0,
            has_failed: false,
            notices: Vec::new(),
        }
    }

    pub fn truth(&self) -> RefMut<'_, Truth> {
        self.world.0.borrow_mut()
    }

    /// Says whether the life took it now.
    pub fn report(&mut self, fact: Fact) -> bool {
        let Some(life) = &mut self.life else { return false };
        life.take(fact);
        let effects = std::mem::take(&mut self.truth().effects);
        let (is_taken, is_invited) =
            (!effects.contains(&Effect::PostponeCommand), effects.contains(&Effect::InviteCommands));
        for effect in effects {
            match effect {
                Effect::Retire { .. } | Effect::Fail { .. } => self.end(matches!(effect, Effect::Fail { .. })),
                _ => self.notices.push(effect),
            }
        }
        if is_invited && !matches!(fact, Fact::Called { is_command: true, .. }) {
            self.give_commands();
        }
        is_taken
    }

    fn end(&mut self, has_failed: bool) {
        (self.life, self.has_failed) = (None, has_failed);
        let truth = &mut *self.truth();
        (truth.shown, truth.awaits_frame, truth.timer_due_seconds) = (Shown::Css, false, None);
        (truth.follows_pointers, truth.is_context_lost, truth.unstepped_commands) = (false, false, 0);
        (truth.given_picture, truth.hides_immersed) = (None, false);
    }

    pub fn connect(&mut self) {
        self.disconnect();
        self.truth().is_connected = true;
        if self.life.is_none() && !self.has_failed {
            let element = ElementSpec {
                tag: "",
                doc: "",
                css_prefix: "",
                css_scene: "",
                css_sceneries: &[],
                ground_color: "",
                forced_colors: &[],
                has_canvas2d: self.has_canvas2d,
                has_buoys: false,
                options: &[],
                presets: &[],
                members: &[],
                events: &[],
            };
            self.life = Some(Life::new(self.world.clone(), SceneKind::of::<Probe>(&element)));
        }
        let Truth { is_in_view, is_tab_shown, prefers_stillness, .. } = *self.truth();
        self.report(Fact::Connected { is_in_view, is_tab_shown, prefers_stillness });
        self.give_commands();
    }

    pub fn disconnect(&mut self) {
        if std::mem::take(&mut self.truth().is_connected) {
            self.report(Fact::Disconnected);
        }
    }

    /// Changes the page, and reports it if the element is there to observe it.
    pub fn change(&mut self, change: impl FnOnce(&mut Truth) -> Fact) {
        let fact = change(&mut self.truth());
        let needs_observer = !matches!(
            fact,
            Fact::CommonOptionsChanged
                | Fact::SceneOptionsChanged
                | Fact::ContentChanged
                | Fact::FontChanged
                | Fact::ContextFreed
        );
        if self.truth().is_connected || !needs_observer {
            self.report(fact);
        }
    }

    pub fn holds_context(&self) -> bool {
        matches!(self.truth().shown, Shown::Live { is_webgl: true, .. })
    }

    pub fn evict(&mut self) {
        if self.holds_context() {
            self.truth().has_free_context = false;
            self.report(Fact::Evicted);
        }
    }

    pub fn command(&mut self, member: CommonMember, first: f64) {
        self.queue(member as u32, first);
    }

    pub fn own_command(&mut self) {
        self.commands_given += 1;
        self.queue(OWN_COMMAND, self.commands_given.into());
    }

    pub fn read(&mut self, member: Option<CommonMember>) {
        let member = member.map_or(OWN_COMMAND + 1, |common| common as u32);
        self.report(Fact::Called { member, is_command: false, first: 0.0, second: 0.0, third: 0.0 });
    }

    fn queue(&mut self, member: u32, first: f64) {
        self.waiting.push_back(Fact::Called { member, is_command: true, first, second: 50.0, third: 0.0 });
        self.give_commands();
    }

    fn give_commands(&mut self) {
        while let Some(&command) = self.waiting.front()
            && self.report(command)
        {
            self.waiting.pop_front();
        }
    }

    /// One refresh of the display.
    pub fn tick(&mut self, seconds: f64) {
        self.truth().now_seconds += seconds;
        let now_seconds = self.truth().now_seconds;
        if self.truth().timer_due_seconds.take_if(|due| *due <= now_seconds).is_some() {
            self.report(Fact::TimerRang);
        }
        if std::mem::take(&mut self.truth().awaits_frame) {
            self.report(Fact::Frame { page_seconds: now_seconds });
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 60.0) as u32).for_each(|_| self.tick(1.0 / 60.0));
    }
}
