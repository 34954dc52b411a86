//! What the passes over a water's cells share.

use crate::sim::Grid;
use gl::{Gl, Program, Texture};
use kit::Vec2;

/// The start of every shader that reads a field.
pub const FIELD_SOURCE: &str = gl::shader!("../shaders/field.glsl");

/// A water's heights, and its velocities if it has any, on the GPU.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub texture: &'a Texture,
    pub grid: Grid,
}

impl Field<'_> {
    /// Sets the uniforms of `field.glsl` on a bound program.
    pub fn feed<'p>(&self, program: &'p Program) -> &'p Program {
        let cell = self.grid.cell_size();
        program
            .set_texture("field", 0, self.texture)
            .set("cellShare", &(cell / self.grid.size).to_array())
            .set("cellPx", &cell.to_array())
    }
}

/// Blends a bound program over a patch of the target only, measured in its pixels.
pub fn blend_patch(gl: &Gl, program: &Program, center: Vec2, reach: Vec2) {
    let (corner, size) = ((center - reach).as_ivec2(), (2.0 * reach + 2.0).as_ivec2());
    gl.viewport(corner.x, corner.y, size.x, size.y);
    gl.enable(Gl::BLEND);
    // Colours are premultiplied. A press has no alpha, so it simply adds.
    gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
    program.cover();
    gl.disable(Gl::BLEND);
}
