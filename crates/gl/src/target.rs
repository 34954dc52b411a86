use crate::{Filter, Format, Gl, LOST, Texture, Unsupported};
use web_sys::WebGlFramebuffer;

/// Asks for both extensions, since browsers differ in which they have. `Target::new` finds out whether they sufficed.
pub fn allow_float_targets(gl: &Gl) {
    for name in ["EXT_color_buffer_float", "EXT_color_buffer_half_float"] {
        let _ = gl.get_extension(name);
    }
}

/// Sends the next draws to the whole canvas.
pub fn draw_to_canvas(gl: &Gl) {
    gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
    gl.viewport(0, 0, gl.drawing_buffer_width(), gl.drawing_buffer_height());
}

/// A texture that can be drawn to.
pub struct Target {
    pub texture: Texture,
    framebuffer: WebGlFramebuffer,
}

impl Target {
    pub fn new(gl: &Gl, format: Format, filter: Filter, size: [u32; 2]) -> Result<Self, Unsupported> {
        let this = Self {
            texture: Texture::new(gl, format, filter, size)?,
            framebuffer: gl.create_framebuffer().ok_or(LOST)?,
        };
        this.bind();
        gl.framebuffer_texture_2d(
            Gl::FRAMEBUFFER,
            Gl::COLOR_ATTACHMENT0,
            Gl::TEXTURE_2D,
            Some(&this.texture.texture),
            0,
        );
        // Asking waits for the GPU, and WebGL2 can always draw to bytes.
        let complete = format.is_bytes() || gl.check_framebuffer_status(Gl::FRAMEBUFFER) == Gl::FRAMEBUFFER_COMPLETE;
        if complete { Ok(this) } else { Err(Unsupported("WebGL2 cannot draw to a texture of the format needed")) }
    }

    /// Sends the next draws to the whole of this target.
    pub fn bind(&self) {
        let Texture { gl, size, .. } = &self.texture;
        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&self.framebuffer));
        gl.viewport(0, 0, size[0] as i32, size[1] as i32);
    }

    /// Sets every texel to zero.
    pub fn clear(&self) {
        self.bind();
        self.texture.gl.clear(Gl::COLOR_BUFFER_BIT);
    }

    pub(crate) fn read_blocking<T: bytemuck::Pod>(
        &self,
        origin: [u32; 2],
        size: [u32; 2],
        component_type: u32,
        texels: &mut [T],
    ) {
        let ([x, y], [width, height]) = (origin.map(|px| px as i32), size.map(|px| px as i32));
        self.bind();
        // SAFETY: the view goes straight to the browser, which alone writes through it.
        let texels = unsafe { crate::view_mut(texels, component_type) };
        let _ = self.texture.gl.read_pixels_with_opt_array_buffer_view(
            x,
            y,
            width,
            height,
            Gl::RGBA,
            component_type,
            Some(&texels),
        );
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        self.texture.gl.delete_framebuffer(Some(&self.framebuffer));
    }
}

/// State that a shader steps: each pass reads one target and writes the other.
pub struct PingPong {
    pub current: Target,
    next: Target,
}

impl PingPong {
    pub fn new(gl: &Gl, format: Format, filter: Filter, size: [u32; 2]) -> Result<Self, Unsupported> {
        Ok(Self { current: Target::new(gl, format, filter, size)?, next: Target::new(gl, format, filter, size)? })
    }

    /// Runs `pass`, which is given the current state and draws the next.
    pub fn step(&mut self, pass: impl FnOnce(&Texture)) {
        self.next.bind();
        pass(&self.current.texture);
        std::mem::swap(&mut self.current, &mut self.next);
    }

    pub fn clear(&self) {
        self.current.clear();
        self.next.clear();
    }

    pub fn fill(&self, [red, green, blue, alpha]: [f32; 4]) {
        let gl = &self.current.texture.gl;
        gl.clear_color(red, green, blue, alpha);
        self.clear();
        gl.clear_color(0.0, 0.0, 0.0, 0.0);
    }
}
