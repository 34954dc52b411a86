use crate::{Gl, LOST, Texture, Unsupported};
use std::cell::{OnceCell, RefCell};
use wasm_bindgen::prelude::*;
use web_sys::{WebGlProgram, WebGlShader, WebGlUniformLocation};

/// Float samplers must be `highp`, or phones read them at low precision.
const PREAMBLE: &str = "#version 300 es\nprecision highp float;precision highp int;precision highp sampler2D;\n";
const COVERING_TRIANGLE: &str = crate::shader!("covering_triangle.glsl");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = debug)]
    fn console_debug(log: Option<String>);
}

pub struct Program {
    gl: Gl,
    program: WebGlProgram,
    shaders: Vec<WebGlShader>,
    is_linked: OnceCell<bool>,
    locations: RefCell<Vec<(&'static str, Option<WebGlUniformLocation>)>>,
}

impl Program {
    /// Each stage is given in parts, such as a block of `#define`s and a `shader!`.
    pub fn new(gl: &Gl, vertex: &[&str], fragment: &[&str]) -> Result<Self, Unsupported> {
        let this = Self::start(gl, vertex, fragment)?;
        this.await_link().map(|()| this)
    }

    /// A program for `cover`. Its fragment stage may read `in vec2 uv`, which is (0, 0) at the target's first texel.
    pub fn covering(gl: &Gl, fragment: &[&str]) -> Result<Self, Unsupported> {
        Self::new(gl, &[COVERING_TRIANGLE], fragment)
    }

    /// As `covering`, but the browser compiles it while the page goes on. Call `await_link` before using it.
    pub fn start_covering(gl: &Gl, fragment: &[&str]) -> Result<Self, Unsupported> {
        Self::start(gl, &[COVERING_TRIANGLE], fragment)
    }

    fn start(gl: &Gl, vertex: &[&str], fragment: &[&str]) -> Result<Self, Unsupported> {
        let mut this = Self {
            gl: gl.clone(),
            program: gl.create_program().ok_or(LOST)?,
            shaders: Vec::new(),
            is_linked: OnceCell::new(),
            locations: RefCell::default(),
        };
        for (stage, parts) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(stage).ok_or(LOST)?;
            let mut source = String::from(PREAMBLE);
            parts.iter().for_each(|part| source.push_str(part));
            gl.shader_source(&shader, &source);
            gl.compile_shader(&shader);
            gl.attach_shader(&this.program, &shader);
            this.shaders.push(shader);
        }
        gl.link_program(&this.program);
        Ok(this)
    }

    /// The first call blocks until the browser has compiled it.
    pub fn await_link(&self) -> Result<(), Unsupported> {
        let is_linked = self.is_linked.get_or_init(|| {
            let is_linked = self.gl.get_program_parameter(&self.program, Gl::LINK_STATUS).is_truthy();
            if !is_linked {
                self.shaders.iter().for_each(|shader| console_debug(self.gl.get_shader_info_log(shader)));
            }
            is_linked
        });
        is_linked.then_some(()).ok_or(Unsupported("a shader did not link"))
    }

    /// Makes this the program that the setters and draws act on.
    pub fn bind(&self) -> &Self {
        self.gl.use_program(Some(&self.program));
        self
    }

    /// Sets a `float`, `vec2`, `vec3` or `vec4` by the number of values, or else the start of a `vec4` array.
    pub fn set(&self, name: &'static str, values: &[f32]) -> &Self {
        self.with_location(name, &|location| match *values {
            [] => {}
            [x] => self.gl.uniform1f(location, x),
            [x, y] => self.gl.uniform2f(location, x, y),
            [x, y, z] => self.gl.uniform3f(location, x, y, z),
            _ => self.gl.uniform4fv_with_f32_array(location, values),
        })
    }

    pub fn set_texture(&self, name: &'static str, unit: u32, texture: &Texture) -> &Self {
        self.gl.active_texture(Gl::TEXTURE0 + unit);
        texture.bind();
        self.with_location(name, &|location| self.gl.uniform1i(location, unit as i32))
    }

    /// Runs the fragment stage over the whole viewport.
    pub fn cover(&self) {
        self.gl.draw_arrays(Gl::TRIANGLES, 0, 3);
    }

    fn with_location(&self, name: &'static str, set: &dyn Fn(Option<&WebGlUniformLocation>)) -> &Self {
        let mut locations = self.locations.borrow_mut();
        let index = locations.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            locations.push((name, self.gl.get_uniform_location(&self.program, name)));
            locations.len() - 1
        });
        set(locations[index].1.as_ref());
        self
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.gl.delete_program(Some(&self.program));
        self.shaders.iter().for_each(|shader| self.gl.delete_shader(Some(shader)));
    }
}
