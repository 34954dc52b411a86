//! Seeded random lives, and what must hold in all of them.

use super::visit::Visit;
use super::world::{Drawing, Shown, Truth};
use crate::Fact;
use kit::common::{Autopilot, CommonEvent, CommonMember, Quality, Renderer};
use kit::{PointerSource, Rng, Vec2, vec2};

const LIVES: u64 = 20_000;
const HAPPENINGS_PER_LIFE: usize = 60;

#[test]
fn a_life_never_draws_unseen_rests_on_a_stale_picture_or_loses_a_command() {
    let setting = |name| std::env::var(name).ok().map(|number| number.parse::<u64>().unwrap());
    let seeds = setting("SEED").map_or(0..setting("LIVES").unwrap_or(LIVES), |seed| seed..seed + 1);
    for seed in seeds {
        assert!(std::panic::catch_unwind(|| live(seed)).is_ok(), "SEED={seed} fails");
    }
}

fn live(seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let visit = &mut Visit::new(rng.bool());
    visit.truth().size *= f32::from(rng.u8(..4).min(1));
    visit.truth().has_webgl = rng.u8(..20) > 0;
    for _ in 0..HAPPENINGS_PER_LIFE {
        let Truth { drawings, commands_wiped: wiped, .. } = *visit.truth();
        let happening = happen(visit, rng);
        let truth = visit.truth();
        assert!(truth.is_seen() || !truth.awaits_frame, "a frame is requested unseen");
        assert!(truth.is_seen() || truth.drawings == drawings || happening == Happening::Call, "it drew unseen");
        assert!(truth.commands_wiped == wiped || happening != Happening::Other, "a command was wiped");
        assert!(!truth.hides_immersed || matches!(truth.shown, Shown::Live { .. }), "text is hidden with no copy");
        drop(truth);
        if rng.u8(..12) == 0 {
            expect_to_settle(visit);
        }
    }
    visit.truth().size = vec2(300.0, 100.0);
    visit.connect();
    assert!(
        visit.has_failed || visit.truth().commands == Vec::from_iter(1..=visit.commands_given),
        "a command was lost"
    );
}

#[derive(PartialEq)]
enum Happening {
    /// It may run waiting commands, which may draw or reset.
    Call,
    /// It starts the scene afresh.
    Restart,
    Other,
}

fn happen(visit: &mut Visit, rng: &mut Rng) -> Happening {
    // Most of a life is spent in view.
    let (is_usual, had_waiting) = (rng.u8(..3) > 0, !visit.waiting.is_empty());
    let mut happening = Happening::Other;
    match rng.u8(..26) {
        0..=2 => {
            visit.connect();
            happening = if visit.truth().prefers_stillness { Happening::Restart } else { happening };
        }
        3 => visit.disconnect(),
        4 => visit.change(|page| {
            page.is_in_view = is_usual;
            Fact::Scrolled { is_in_view: is_usual }
        }),
        5 => visit.change(|page| {
            page.is_tab_shown = is_usual;
            Fact::TabSwitched { is_tab_shown: is_usual }
        }),
        6 => {
            happening = Happening::Restart;
            visit.change(|page| {
                page.prefers_stillness = !is_usual;
                Fact::MotionPreferred { prefers_stillness: !is_usual }
            });
        }
        7 | 8 => {
            visit.truth().size =
                if is_usual { vec2(rng.u16(2..900).into(), rng.u16(2..900).into()) } else { Vec2::ZERO };
            // The page may call before any observer has reported.
            if rng.bool() {
                visit.own_command();
            }
            visit.change(|_| Fact::Moved);
        }
        9 => visit.change(|page| {
            (page.survey.is_concealed, page.survey.screen_ratio) = (!is_usual, rng.u8(1..3).into());
            Fact::Moved
        }),
        10 => visit.change(|page| {
            page.set_obstacle_count(rng.usize(..3));
            Fact::MayHaveMoved
        }),
        11 => visit.change(|page| {
            (page.options.paused, page.options.max_fps) = (!is_usual, rng.bool().then_some(20.0));
            Fact::CommonOptionsChanged
        }),
        12 => visit.change(|page| {
            page.options.autopilot = if is_usual { Autopilot::None } else { Autopilot::Once };
            page.options.quality = *rng.choice(Quality::ALL).unwrap();
            page.options.renderer = *rng.choice(Renderer::ALL).unwrap();
            Fact::CommonOptionsChanged
        }),
        13 => visit.change(|page| {
            page.option = rng.u32(..3);
            Fact::SceneOptionsChanged
        }),
        14 => visit.change(|page| {
            *if is_usual { &mut page.picture } else { &mut page.font } += 1;
            if is_usual { Fact::ContentChanged } else { Fact::FontChanged }
        }),
        15 if visit.holds_context() && visit.truth().is_connected => visit.change(|page| {
            page.is_context_lost = true;
            Fact::ContextLost
        }),
        16 => visit.evict(),
        17 => visit.change(|page| {
            page.has_free_context = true;
            Fact::ContextFreed
        }),
        18 => visit.own_command(),
        19 => {
            let members = [CommonMember::Steer, CommonMember::Advance, CommonMember::Reset, CommonMember::Play];
            visit.command(rng.choice(members).unwrap(), rng.f64() * 0.3);
            happening = Happening::Call;
        }
        20 => {
            let effects = |truth: &Truth| (truth.contexts_taken_from_others, truth.shown.clone());
            let before = effects(&visit.truth());
            visit.read(rng.choice([None, Some(CommonMember::Energy), Some(CommonMember::Running)]).unwrap());
            assert!(had_waiting || before == effects(&visit.truth()), "a reading had an effect");
        }
        21 => {
            visit.read(Some(CommonMember::Snapshot));
            happening = Happening::Call;
        }
        22 if visit.truth().follows_pointers => visit.change(|page| Fact::CursorMoved {
            source: PointerSource::Mouse,
            position: page.size * rng.f32(),
            page_seconds: page.now_seconds,
            is_press: !is_usual,
        }),
        // Slow frames set the governor to work.
        _ => (0..rng.u8(1..30)).for_each(|_| visit.tick(if is_usual { 1.0 / 60.0 } else { 0.07 })),
    }
    if had_waiting { Happening::Call } else { happening }
}

/// Left alone, a life that is seen shows the truth, and goes on only if its scene moves by itself.
fn expect_to_settle(visit: &mut Visit) {
    visit.wait(5.0);
    let (has_failed, has_waiting) = (visit.has_failed, !visit.waiting.is_empty());
    let truth = visit.truth();
    assert!(
        has_failed || !has_waiting || !truth.is_connected || truth.size == Vec2::ZERO,
        "a command waits for nothing"
    );
    if has_failed || !truth.is_seen() {
        return;
    }
    let drawing = truth.drawing().expect("it shows no drawing").clone();
    let inputs = [truth.option, truth.picture, truth.font, truth.survey.marked.len() as u32];
    let (is_endless, is_stopped) = (truth.option % 2 == 1, truth.options.paused || truth.prefers_stillness);
    if is_endless && !is_stopped && (truth.has_free_context || !matches!(truth.shown, Shown::Still(_))) {
        assert!(truth.awaits_frame, "a scene that moves by itself is frozen");
    }
    if truth.awaits_frame {
        assert!(is_endless && !truth.options.paused, "it never sleeps");
        return assert_eq!((drawing.size, drawing.inputs), (truth.size, inputs));
    }
    let ratio = truth.survey.screen_ratio * if truth.options.quality == Quality::Low { 0.5 } else { 1.0 };
    let pixels = (truth.size * ratio).round().as_uvec2().into();
    assert_eq!(
        drawing,
        Drawing { revision: truth.revision, size: truth.size, pixels, inputs },
        "it rests on a stale picture"
    );
    assert_eq!(truth.timer_due_seconds, None, "it is not free at rest");
    let last_energy = truth.events.iter().rev().find_map(|event| match event {
        CommonEvent::Energy { energy, .. } => Some(*energy),
        _ => None,
    });
    assert!(is_stopped || is_endless || last_energy.is_none_or(|energy| energy == 0.0), "it sleeps lit");
    assert!(is_stopped || is_endless || !truth.hides_immersed, "it sleeps with the real text hidden");
}
