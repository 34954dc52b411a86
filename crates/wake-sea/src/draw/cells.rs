//! Takes a number for each cell from wasm memory to the GPU.

use crate::sim::Grid;
use gl::{Filter, Format, Gl, Texture, Unsupported};

#[derive(Default)]
pub struct Cells {
    pub texture: Option<Texture>,
}

impl Cells {
    pub fn upload(&mut self, gl: &Gl, grid: &Grid, values: &[f32]) -> Result<&Texture, Unsupported> {
        self.fitted(gl, grid, Format::R32F, Filter::Nearest).inspect(|texture| texture.upload(values))
    }

    pub fn upload_bytes(&mut self, gl: &Gl, grid: &Grid, values: &[u8]) -> Result<&Texture, Unsupported> {
        self.fitted(gl, grid, Format::R8, Filter::Linear).inspect(|texture| texture.upload(values))
    }

    fn fitted(&mut self, gl: &Gl, grid: &Grid, format: Format, filter: Filter) -> Result<&Texture, Unsupported> {
        let texture = match self.texture.take() {
            Some(texture) if texture.size == grid.cells => texture,
            _ => Texture::new(gl, format, filter, grid.cells)?,
        };
        Ok(self.texture.insert(texture))
    }
}
