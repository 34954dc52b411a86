use crate::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::*;

wasm_bindgen_test_configure!(run_in_browser);

fn context() -> Gl {
    let canvas = web_sys::window().unwrap().document().unwrap().create_element("canvas").unwrap();
    canvas.unchecked_into::<web_sys::HtmlCanvasElement>().get_context("webgl2").unwrap().unwrap().unchecked_into()
}

#[wasm_bindgen_test]
fn a_shader_steps_uploaded_float_state() {
    let gl = context();
    allow_float_targets(&gl);
    let source = "uniform sampler2D state; uniform float gain; in vec2 uv; out vec4 next;
        void main() { next = texture(state, uv) * gain; }";
    let program = Program::covering(&gl, &[source]).unwrap();
    let mut state = PingPong::new(&gl, Format::RGBA32F, Filter::Nearest, [1, 1]).unwrap();
    state.current.texture.upload(&[1f32, -2.0, 0.5, 0.0]);
    for _ in 0..3 {
        state.step(|current| program.bind().set("gain", &[2.0]).set_texture("state", 0, current).cover());
    }
    let mut readback = Readback::<[f32; 4]>::new(&gl, [1, 1]).unwrap();
    readback.read_blocking(&state.current);
    assert_eq!(readback.texels, [[8.0, -16.0, 4.0, 0.0]]);
}

#[wasm_bindgen_test]
fn a_readback_never_arrives_in_the_task_that_asked() {
    let gl = context();
    let target = Target::new(&gl, Format::RGBA8, Filter::Nearest, [1, 1]).unwrap();
    target.texture.upload(&[1u8, 2, 3, 4]);
    let mut readback: Readback = Readback::new(&gl, [1, 1]).unwrap();
    readback.request(&target);
    assert!(readback.is_waiting() && !readback.collect());
    readback.read_blocking(&target);
    assert_eq!(readback.texels, [[1, 2, 3, 4]]);
}

#[wasm_bindgen_test]
fn what_the_context_cannot_do_is_an_error() {
    let gl = context();
    assert!(Program::covering(&gl, &["not GLSL"]).is_err());
    assert!(Target::new(&gl, Format::RGBA16F, Filter::Nearest, [1, 1]).is_err(), "no extension was asked for");
}
