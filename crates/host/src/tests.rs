//! The parts that read the page, on a real page. The contract suite tests them together.

use crate::hands::Hands;
use crate::marks::Marks;
use crate::watch::Signal;
use crate::{Font, Shell, js};
use kit::pointers::Pointers;
use kit::{Obstacle, Vec2, vec2};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::*;
use web_sys::Event;

wasm_bindgen_test_configure!(run_in_browser);

const SIZE: Vec2 = vec2(400.0, 200.0);

#[wasm_bindgen(inline_js = r#"
export function shellAround(children) {
  const element = document.body.appendChild(document.createElement("div"));
  element.style = "position: fixed; left: 50px; top: 20px; width: 400px; height: 200px; scale: 0.5; transform-origin: 0 0";
  element.innerHTML = children;
  return { element, stage: element, connection: new AbortController().signal, relay: () => () => {}, warn(text) { this.warning = text; } };
}
export function mouse(clientX, clientY) {
  return new PointerEvent("pointermove", { clientX, clientY, pointerType: "mouse" });
}"#)]
extern "C" {
    /// A stage at (50, 20) in the viewport, shown at half its size.
    #[wasm_bindgen(js_name = shellAround)]
    fn shell_around(children: &str) -> Shell;
    fn mouse(client_x: f32, client_y: f32) -> Event;
}

fn surveyed(shell: &Shell) -> Marks {
    let mut marks = Marks::new(shell, "");
    marks.survey(shell, "", SIZE, true);
    marks
}

#[wasm_bindgen_test]
fn obstacles_are_measured_in_the_stages_own_pixels() {
    let shell = shell_around(
        r#"<div data-obstacle style="margin-left: 40px; width: 100px; height: 60px; border-radius: 25%"></div>
        <div data-obstacle hidden></div><div data-obstacle="false">Text</div><div data-obstacle style="margin-top: 900px">Far</div>"#,
    );
    let card = Obstacle { center: vec2(90.0, 30.0), half_size: vec2(50.0, 30.0), corner_radius: 15.0 };
    assert_eq!(surveyed(&shell).obstacles, [card]);
}

#[wasm_bindgen_test]
fn too_many_obstacles_are_cut_with_a_warning() {
    let shell = shell_around(&r#"<div data-obstacle style="height: 1px"></div>"#.repeat(70));
    assert_eq!(surveyed(&shell).obstacles.len(), kit::MAX_OBSTACLES);
    assert!(js::field(&shell, "warning").as_string().unwrap().contains("64 data-obstacle"));
}

#[wasm_bindgen_test]
fn an_inline_buoy_is_a_block_only_while_it_is_a_buoy() {
    let marks = surveyed(&shell_around("<span data-buoy>Buoy</span>"));
    let buoy = marks.buoys[0].element.clone();
    assert_eq!(js::computed_style(&buoy, "display"), "inline-block");
    drop(marks);
    assert_eq!(js::computed_style(&buoy, "display"), "inline");
}

#[wasm_bindgen_test]
fn a_swipe_through_the_box_runs_from_edge_to_edge() {
    let (stage, mut hands, mut pointers) = (shell_around("").stage(), Hands::default(), Pointers::default());
    for event in [40.0, 150.0, 260.0, 300.0].map(|client_x| mouse(client_x, 70.0)) {
        hands.follow(Signal::PointerMoved, &event, &stage, SIZE, &mut pointers);
    }
    let later = js::now_seconds() + 0.01;
    let swipe = pointers.step(later, 0.0)[0];
    assert_eq!((swipe.from, swipe.to), (vec2(-20.0, 100.0), vec2(420.0, 100.0)));
    assert!(pointers.step(later, 0.0).is_empty());
}

#[wasm_bindgen_test]
fn a_canvas_accepts_the_font() {
    let (_, context) = js::scratch_canvas([1, 1]).unwrap();
    context.set_font(
        &Font { style: "italic".into(), weight: "300".into(), family: "\"A B\", serif".into() }.at_size(13.5),
    );
    assert_eq!(context.font(), "italic 300 13.5px \"A B\", serif");
}
