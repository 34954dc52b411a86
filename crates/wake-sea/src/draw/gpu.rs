//! The context and its shaders. Each is compiled when it is first used or foreseen, with only the features in use.

use crate::sim::Grid;
use gl::{Gl, Program, Texture, Unsupported, shader};
use kit::Vec2;
use std::cell::OnceCell;

/// Software renderers run both sides of a branch, so a uniform switch would make every sea pay for every feature.
pub const PLAIN: usize = 0;
pub const OBSTACLES: usize = 1;
pub const IMAGE: usize = 2;
pub const MAGNIFIED: usize = 4;
/// A picture lies behind the canvas, but its pixels cannot be read.
pub const CLEAR: usize = 8;
pub const MIRRORED: usize = 16;
pub const HORIZON: usize = 32;
pub const CAUSTICS: usize = 64;
pub const SWELL: usize = 128;
const DEFINES: [&str; 8] = ["OBSTACLES", "IMAGE", "MAGNIFIED", "CLEAR", "MIRRORED", "HORIZON", "CAUSTICS", "SWELL"];

#[derive(Clone, Copy)]
pub enum Pass {
    Press,
    Swing,
    Carry,
    Pack,
    Surface,
    Moon,
    Sun,
    Sand,
    Paper,
    Picture,
    Shadow,
    Bow,
    Replica,
    FlashTurns,
    FlashEasing,
}

/// Every pass starts with these.
const COMMON: &str = shader!("../shaders/perspective.glsl", "../shaders/ripples.glsl");
const READ_FIELD: &str = shader!("../shaders/read_field.glsl");
const READ_SURFACE: &str = shader!("../shaders/read_surface.glsl");
const LIGHT: &str = shader!("../shaders/light.glsl");

/// In the order of `Pass`.
static SOURCES: [&[&str]; 15] = [
    &[shader!("../shaders/press.glsl")],
    &[READ_FIELD, shader!("../shaders/swing.glsl")],
    &[READ_FIELD, shader!("../shaders/carry.glsl")],
    &[READ_FIELD, shader!("../shaders/pack.glsl")],
    &[READ_FIELD, shader!("../shaders/surface.glsl")],
    &[READ_SURFACE, LIGHT, shader!("../shaders/scenery/moon.glsl")],
    &[READ_SURFACE, LIGHT, shader!("../shaders/scenery/sun.glsl")],
    &[READ_SURFACE, LIGHT, shader!("../shaders/scenery/sand.glsl")],
    &[READ_SURFACE, LIGHT, shader!("../shaders/scenery/paper.glsl")],
    &[READ_SURFACE, LIGHT, shader!("../shaders/scenery/picture.glsl")],
    &[READ_SURFACE, shader!("../shaders/shadow.glsl")],
    &[READ_SURFACE, shader!("../shaders/bow.glsl")],
    &[READ_SURFACE, shader!("../shaders/replica.glsl")],
    &[shader!("../shaders/flash_turns.glsl")],
    &[shader!("../shaders/flash_easing.glsl")],
];

/// A water's heights, and its velocities if it has any.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub texture: &'a Texture,
    pub grid: &'a Grid,
    /// More heights on the same cells.
    pub swell: Option<&'a Texture>,
}

pub struct Gpu {
    pub gl: Gl,
    programs: Vec<OnceCell<Box<Program>>>,
}

impl Gpu {
    pub fn new(gl: Gl) -> Self {
        Self { gl, programs: (0..SOURCES.len() << DEFINES.len()).map(|_| OnceCell::new()).collect() }
    }

    pub fn bind(&self, pass: Pass, features: usize) -> Result<&Program, Unsupported> {
        let program = self.program(pass, features)?;
        program.await_link().map(|()| program.bind())
    }

    /// The first call has the browser compile it in the background, and the next takes the result. Even for a program
    /// that is ready, that waits for the GPU to catch up, which is quickest at rest.
    pub fn foresee(&self, pass: Pass, features: usize) {
        // It fails on a lost context, which the host replaces, or as it will when the pass is used.
        let _ = match self.slot(pass, features).get() {
            Some(program) => program.await_link(),
            None => self.program(pass, features).map(drop),
        };
    }

    fn slot(&self, pass: Pass, features: usize) -> &OnceCell<Box<Program>> {
        &self.programs[(pass as usize) << DEFINES.len() | features]
    }

    fn program(&self, pass: Pass, features: usize) -> Result<&Program, Unsupported> {
        let slot = self.slot(pass, features);
        if let Some(program) = slot.get() {
            return Ok(program);
        }
        let mut defines = String::new();
        for (bit, name) in DEFINES.iter().enumerate() {
            if features >> bit & 1 == 1 {
                defines.extend(["#define ", name, "\n"]);
            }
        }
        let parts = [&[&defines, COMMON], SOURCES[pass as usize]].concat();
        let program = Program::start_covering(&self.gl, &parts)?;
        Ok(slot.get_or_init(|| Box::new(program)))
    }

    /// Binds a pass that reads a field.
    pub fn bind_over(&self, field: Field, pass: Pass, features: usize) -> Result<&Program, Unsupported> {
        let (program, cell) = (self.bind(pass, features)?, field.grid.cell_size());
        program.set_texture("field", 0, field.texture).set("cellPx", cell.as_ref());
        Ok(program.set("cellShare", (cell / field.grid.size).as_ref()))
    }

    /// Blends a bound program over a patch of the target, measured in its pixels.
    pub fn blend_patch(&self, program: &Program, center: Vec2, reach: Vec2) {
        let (gl, corner, size) = (&self.gl, (center - reach).as_ivec2(), (2.0 * reach + 2.0).as_ivec2());
        gl.viewport(corner.x, corner.y, size.x, size.y);
        gl.enable(Gl::BLEND);
        // Colours are premultiplied. A press has no alpha, so it simply adds.
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        program.cover();
        gl.disable(Gl::BLEND);
    }
}
