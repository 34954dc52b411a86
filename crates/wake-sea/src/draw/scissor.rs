use super::as_vec2;
use crate::sim::Area;
use gl::Gl;
use kit::vec2;

/// Keeps drawing and clearing inside an area of the bound target until it is dropped.
pub struct Scissor<'a>(&'a Gl);

impl<'a> Scissor<'a> {
    /// For a target whose first row is the top of the area's shares.
    pub fn over_cells(gl: &'a Gl, area: Area, cells: [u32; 2]) -> Self {
        let (low, high) = ((area.low * as_vec2(cells)).as_ivec2(), (area.high * as_vec2(cells)).as_ivec2());
        gl.enable(Gl::SCISSOR_TEST);
        gl.scissor(low.x, low.y, (high.x - low.x).max(0), (high.y - low.y).max(0));
        Self(gl)
    }

    /// For one that is drawn as the canvas is, with the bottom row first.
    pub fn over_pixels(gl: &'a Gl, Area { low, high }: Area, pixels: [u32; 2]) -> Self {
        Self::over_cells(gl, Area { low: vec2(low.x, 1.0 - high.y), high: vec2(high.x, 1.0 - low.y) }, pixels)
    }
}

impl Drop for Scissor<'_> {
    fn drop(&mut self) {
        self.0.disable(Gl::SCISSOR_TEST);
    }
}
