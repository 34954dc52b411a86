//! Particular orders of events.

use super::probe::LONGEST_ADVANCE_SECONDS;
use super::visit::Visit;
use super::world::Shown;
use crate::{Effect, Fact};
use kit::Vec2;
use kit::common::{Autopilot, CommonMember, State};

fn connected(has_canvas2d: bool, option: u32) -> Visit {
    let mut visit = Visit::new(has_canvas2d);
    visit.truth().option = option;
    visit.connect();
    visit
}

#[test]
fn a_command_waits_for_a_box() {
    let mut visit = Visit::new(true);
    let size = std::mem::replace(&mut visit.truth().size, Vec2::ZERO);
    visit.connect();
    visit.own_command();
    assert!(visit.truth().commands.is_empty());
    visit.truth().size = size;
    visit.report(Fact::Moved);
    assert_eq!(visit.truth().commands, [1]);
}

#[test]
fn a_still_that_moves_by_itself_waits_for_a_free_context() {
    let mut visit = connected(false, 1);
    visit.evict();
    visit.wait(3.0);
    assert!(matches!(visit.truth().shown, Shown::Still(Some(_))));
    visit.truth().has_free_context = true;
    visit.report(Fact::ContextFreed);
    visit.wait(0.1);
    assert!(visit.holds_context());
    assert_eq!(visit.truth().contexts_taken_from_others, 0);
}

#[test]
fn a_wake_fades_behind_a_still_which_is_then_redrawn_once() {
    let mut visit = connected(false, 0);
    visit.own_command();
    visit.evict();
    visit.wait(3.0);
    let truth = visit.truth();
    assert_eq!((truth.drawing().unwrap().revision, truth.contexts_taken_from_others), (truth.revision, 1));
}

#[test]
fn a_scene_that_is_revealed_with_no_report_runs_again() {
    let mut visit = connected(true, 1);
    visit.truth().survey.is_concealed = true;
    visit.wait(0.6);
    assert!(!visit.truth().awaits_frame);
    visit.truth().survey.is_concealed = false;
    visit.wait(0.2);
    assert!(visit.truth().awaits_frame);
}

#[test]
fn too_long_an_advance_is_refused_whole() {
    let mut visit = connected(true, 1);
    let revision = visit.truth().revision;
    visit.command(CommonMember::Advance, 5.5);
    assert!(visit.notices.contains(&Effect::RefuseAdvance { longest_seconds: LONGEST_ADVANCE_SECONDS }));
    assert_eq!(visit.truth().revision, revision);
    visit.command(CommonMember::Advance, 5.0);
    assert_eq!(visit.truth().revision, revision + 300);
}

#[test]
fn between_the_autopilots_strokes_it_sleeps_and_is_never_active() {
    let mut visit = Visit::new(true);
    visit.truth().options.autopilot = Autopilot::Idle;
    visit.connect();
    let awake: Vec<bool> = (0..120).map(|_| (visit.wait(0.1), visit.truth().awaits_frame).1).collect();
    assert_eq!(awake.windows(2).filter(|pair| !pair[0] && pair[1]).count(), 2);
    assert!(awake.iter().filter(|is_awake| **is_awake).count() < 60);
    assert!(!visit.notices.contains(&Effect::ShowState { state: State::Active }));
}

#[test]
fn a_scene_warms_up_after_its_start_and_then_needs_no_timer() {
    for moves_by_itself in [false, true] {
        let mut visit = connected(false, moves_by_itself.into());
        visit.wait(0.1);
        assert_eq!(visit.truth().warm_ups, 0);
        visit.wait(3.0);
        let truth = visit.truth();
        assert_eq!((truth.warm_ups, truth.timer_due_seconds.is_some()), (2, moves_by_itself));
    }
}
