//! One shader, compiled with only the features in use.

use gl::{Gl, Program, Unsupported};

pub const OBSTACLES: usize = 1;
pub const IMAGE: usize = 2;
pub const MAGNIFIED: usize = 4;
const DEFINES: [&str; 3] = ["#define OBSTACLES\n", "#define IMAGE\n", "#define MAGNIFIED\n"];

/// Software renderers run both sides of a branch, so a uniform switch would make every sea pay for every feature.
pub struct Variants {
    gl: Gl,
    source: [&'static str; 2],
    programs: [Option<Program>; 1 << DEFINES.len()],
}

impl Variants {
    /// Compiles nothing yet.
    pub fn new(gl: &Gl, source: [&'static str; 2]) -> Self {
        Self { gl: gl.clone(), source, programs: Default::default() }
    }

    /// Binds the program with these features, and compiles it on first use.
    pub fn bind(&mut self, features: usize) -> Result<&Program, Unsupported> {
        let program = match &mut self.programs[features] {
            Some(program) => program,
            empty => {
                let define = |bit: usize| if features >> bit & 1 == 1 { DEFINES[bit] } else { "" };
                let parts = [define(0), define(1), define(2), self.source[0], self.source[1]];
                empty.insert(Program::covering(&self.gl, &parts)?)
            }
        };
        Ok(program.bind())
    }
}
