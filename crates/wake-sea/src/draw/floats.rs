//! Takes a number for each cell from wasm memory to the GPU.

use crate::sim::Grid;
use gl::{Filter, Format, Gl, Texture, Unsupported};

#[derive(Default)]
pub struct Floats {
    pub texture: Option<Texture>,
}

impl Floats {
    pub fn upload(&mut self, gl: &Gl, grid: &Grid, values: &[f32]) -> Result<&Texture, Unsupported> {
        let texture = match self.texture.take() {
            Some(texture) if texture.size == grid.cells => texture,
            _ => Texture::new(gl, Format::R32F, Filter::Nearest, grid.cells)?,
        };
        texture.upload(values);
        Ok(self.texture.insert(texture))
    }
}
