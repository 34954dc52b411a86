//! What a call of a method, or a reading of a property, does to a life.

use super::Life;
use crate::pacer::Span;
use crate::stage::Stage;
use crate::{Effect, Page};
use kit::common::{ActiveRenderer, CommonMember};
use kit::table::Write;
use kit::vec2;

impl<P: Page> Life<P> {
    pub(super) fn call(&mut self, member: usize, is_command: bool, arguments: [f64; 3]) {
        let common = CommonMember::ALL.get(member).copied();
        // Measuring may force a layout, which a loop of readings or of `steer` must not pay for.
        let is_cheap = !is_command || matches!(common, Some(CommonMember::Steer | CommonMember::Play));
        if !is_cheap || (self.stage.is_none() && (is_command || common.is_none())) {
            self.catch_up_with_page();
        }
        if is_command && !self.can_have_scene() && common != Some(CommonMember::Play) {
            self.has_postponed_commands = true;
            return self.page.perform(Effect::PostponeCommand);
        }
        let (own, numbers) = (member.wrapping_sub(CommonMember::ALL.len()), arguments.map(|number| number as f32));
        match common {
            Some(common) => self.call_common(common, arguments),
            None if is_command => self.stir(&|scene, page| scene.call(own, numbers, page)),
            // A reading opens no canvas, and so takes no context from another element.
            None => {
                self.build_stage();
                self.stage.iter_mut().for_each(|stage| stage.consult().call(own, numbers, &mut self.page));
            }
        }
    }

    fn call_common(&mut self, member: CommonMember, [first, second, _]: [f64; 3]) {
        let result: &dyn Write = match member {
            CommonMember::Energy => &self.readings().energy,
            CommonMember::PointerSpeed => &self.readings().pointer_speed,
            CommonMember::State => &self.run.activity.state(),
            CommonMember::StillFor => &self.run.activity.still_for_seconds(),
            CommonMember::Running => &self.is_running(),
            CommonMember::ActiveRenderer => {
                &self.stage.as_ref().map_or(ActiveRenderer::Css, |stage| stage.display.renderer())
            }
            // The shell encodes or copies the canvas.
            CommonMember::Snapshot | CommonMember::DrawTo => {
                self.catch_up_with_page();
                self.stage.iter_mut().for_each(Stage::doubt_content);
                &self.draw_at_rest()
            }
            CommonMember::Play => return self.presence.play(),
            CommonMember::Reset => {
                self.restart();
                return self.run.direct();
            }
            CommonMember::Steer => {
                // Like a real pointer, it is worth another element's context.
                if self.is_seen() && !self.is_stopped() && !self.can_draw() {
                    self.prepare(true);
                }
                return self.run.steer((!first.is_nan()).then(|| vec2(first as f32, second as f32)));
            }
            CommonMember::Advance => return self.advance(first),
            // The shell has these, because they work without wasm.
            CommonMember::Ready | CommonMember::Pause => return,
        };
        self.page.answer(result);
    }

    fn advance(&mut self, seconds: f64) {
        self.stage.iter_mut().for_each(Stage::doubt_content);
        let (Some(_), orders, Some(stage)) = (self.prepare(self.is_running()), self.orders(), &mut self.stage) else {
            return;
        };
        let longest_seconds = stage.scene().longest_advance_seconds().floor().max(1.0);
        if seconds > longest_seconds.into() {
            self.page.perform(Effect::RefuseAdvance { longest_seconds });
        } else {
            let now = self.page.now_seconds();
            self.run.simulate(
                stage.change(),
                &Span { from_page_seconds: now, to_page_seconds: now, seconds },
                orders,
                true,
            );
        }
        stage.draw(&mut self.page, self.run.clock.lead_seconds(), true);
    }
}
