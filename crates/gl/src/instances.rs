use crate::{Gl, LOST, Unsupported};
use web_sys::{WebGlBuffer, WebGlVertexArrayObject};

/// Per-instance float attributes, streamed from wasm memory.
pub struct Instances {
    gl: Gl,
    buffer: WebGlBuffer,
    vertex_array: WebGlVertexArrayObject,
}

impl Instances {
    pub fn new(gl: &Gl) -> Result<Self, Unsupported> {
        Ok(Self {
            gl: gl.clone(),
            buffer: gl.create_buffer().ok_or(LOST)?,
            vertex_array: gl.create_vertex_array().ok_or(LOST)?,
        })
    }

    /// Draws one triangle strip per instance. Column `n` feeds `layout(location = n) in float`.
    pub fn draw(&self, columns: &[&[f32]], strip_vertices: u32) {
        let gl = &self.gl;
        let count = columns.first().map_or(0, |column| column.len()) as i32;
        gl.bind_vertex_array(Some(&self.vertex_array));
        gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&self.buffer));
        gl.buffer_data_with_i32(Gl::ARRAY_BUFFER, 4 * count * columns.len() as i32, Gl::STREAM_DRAW);
        for (location, column) in (0..).zip(columns) {
            let offset_bytes = 4 * count * location as i32;
            gl.buffer_sub_data_with_i32_and_u8_array(Gl::ARRAY_BUFFER, offset_bytes, bytemuck::cast_slice(column));
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_with_i32(location, 1, Gl::FLOAT, false, 0, offset_bytes);
            gl.vertex_attrib_divisor(location, 1);
        }
        gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, strip_vertices as i32, count);
        gl.bind_vertex_array(None);
    }
}

impl Drop for Instances {
    fn drop(&mut self) {
        self.gl.delete_vertex_array(Some(&self.vertex_array));
        self.gl.delete_buffer(Some(&self.buffer));
    }
}
