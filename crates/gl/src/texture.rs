use crate::{Gl, LOST, Unsupported, view};
use web_sys::{HtmlCanvasElement, WebGlTexture};

/// How texels are stored, and how `upload` takes them: as `u8` for `RGBA8`, otherwise as `f32`.
#[derive(Clone, Copy)]
pub struct Format {
    storage: u32,
    channels: u32,
    component_type: u32,
}

impl Format {
    pub const RGBA8: Self = Self { storage: Gl::RGBA8, channels: Gl::RGBA, component_type: Gl::UNSIGNED_BYTE };
    pub const R8: Self = Self { storage: Gl::R8, channels: Gl::RED, ..Self::RGBA8 };
    pub const RGBA16F: Self = Self { storage: Gl::RGBA16F, channels: Gl::RGBA, component_type: Gl::FLOAT };
    /// iPhones cannot filter the 32-bit formats, so pair them with `Filter::Nearest`.
    pub const RGBA32F: Self = Self { storage: Gl::RGBA32F, ..Self::RGBA16F };
    pub const RG32F: Self = Self { storage: Gl::RG32F, channels: Gl::RG, ..Self::RGBA16F };
    pub const R32F: Self = Self { storage: Gl::R32F, channels: Gl::RED, ..Self::RGBA16F };

    pub(crate) fn is_bytes(self) -> bool {
        self.component_type == Gl::UNSIGNED_BYTE
    }
}

#[derive(Clone, Copy)]
pub enum Filter {
    Nearest = Gl::NEAREST as isize,
    Linear = Gl::LINEAR as isize,
}

/// A texture of a fixed size that starts as zeros and is clamped at its edges.
pub struct Texture {
    pub(crate) gl: Gl,
    pub(crate) texture: WebGlTexture,
    format: Format,
    pub size: [u32; 2],
}

impl Texture {
    pub fn new(gl: &Gl, format: Format, filter: Filter, size: [u32; 2]) -> Result<Self, Unsupported> {
        let this = Self { gl: gl.clone(), texture: gl.create_texture().ok_or(LOST)?, format, size };
        this.bind();
        gl.tex_storage_2d(Gl::TEXTURE_2D, 1, format.storage, size[0] as i32, size[1] as i32);
        for (name, value) in [
            (Gl::TEXTURE_MIN_FILTER, filter as u32),
            (Gl::TEXTURE_MAG_FILTER, filter as u32),
            (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
            (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
        ] {
            gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
        }
        Ok(this)
    }

    /// A copy of a canvas, with premultiplied alpha and its top row first. It reuses `old` if that has the size.
    pub fn from_canvas(gl: &Gl, canvas: &HtmlCanvasElement, old: Option<Self>) -> Result<Self, Unsupported> {
        let size = [canvas.width(), canvas.height()];
        let this = old
            .filter(|old| old.size == size)
            .map_or_else(|| Self::new(gl, Format::RGBA8, Filter::Linear, size), Ok)?;
        this.bind();
        gl.pixel_storei(Gl::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
        let copied = gl.tex_sub_image_2d_with_u32_and_u32_and_html_canvas_element(
            Gl::TEXTURE_2D,
            0,
            0,
            0,
            Gl::RGBA,
            Gl::UNSIGNED_BYTE,
            canvas,
        );
        gl.pixel_storei(Gl::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
        copied.map(|()| this).map_err(|_| Unsupported("a canvas could not be read"))
    }

    pub fn upload<T: bytemuck::Pod>(&self, texels: &[T]) {
        self.upload_region([0, 0], self.size, texels);
    }

    /// Replaces a rectangle with tightly packed rows.
    pub fn upload_region<T: bytemuck::Pod>(&self, origin: [u32; 2], size: [u32; 2], texels: &[T]) {
        let Format { channels, component_type, .. } = self.format;
        let ([x, y], [width, height]) = (origin.map(|px| px as i32), size.map(|px| px as i32));
        self.bind();
        // SAFETY: the view goes straight to the browser.
        let texels = unsafe { view(texels, component_type) };
        let _ = self.gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_array_buffer_view(
            Gl::TEXTURE_2D,
            0,
            x,
            y,
            width,
            height,
            channels,
            component_type,
            Some(&texels),
        );
    }

    pub(crate) fn bind(&self) {
        self.gl.bind_texture(Gl::TEXTURE_2D, Some(&self.texture));
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        self.gl.delete_texture(Some(&self.texture));
    }
}
