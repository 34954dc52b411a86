use crate::{Gl, LOST, Target, Unsupported};
use bytemuck::Pod;
use web_sys::{WebGlBuffer, WebGlSync};

/// Brings a target back from the GPU without waiting for it, and so a few frames late.
///
/// A texel is `[u8; 4]` for an RGBA8 target, and `[f32; 4]` for a float one.
pub struct Readback<Texel: Pod = [u8; 4]> {
    gl: Gl,
    buffer: WebGlBuffer,
    fence: Option<WebGlSync>,
    /// The latest texels that arrived, row by row. Zeros at first.
    pub texels: Vec<Texel>,
}

impl<Texel: Pod> Readback<Texel> {
    const COMPONENT_TYPE: u32 = if size_of::<Texel>() == 4 { Gl::UNSIGNED_BYTE } else { Gl::FLOAT };

    pub fn new(gl: &Gl, size: [u32; 2]) -> Result<Self, Unsupported> {
        let texels = vec![Texel::zeroed(); (size[0] * size[1]) as usize];
        Ok(Self { gl: gl.clone(), buffer: gl.create_buffer().ok_or(LOST)?, fence: None, texels })
    }

    /// Whether a copy is under way. Until it is collected, `request` does nothing.
    pub fn is_waiting(&self) -> bool {
        self.fence.is_some()
    }

    /// Starts to copy the target as it is now.
    pub fn request(&mut self, target: &Target) {
        if self.is_waiting() {
            return;
        }
        let (gl, [width, height]) = (&self.gl, target.texture.size.map(|px| px as i32));
        target.bind();
        gl.bind_buffer(Gl::PIXEL_PACK_BUFFER, Some(&self.buffer));
        // Fresh storage each time: Chromium warns when a buffer whose copy was cancelled is written again.
        gl.buffer_data_with_i32(Gl::PIXEL_PACK_BUFFER, width * height * size_of::<Texel>() as i32, Gl::STREAM_READ);
        let _ = gl.read_pixels_with_i32(0, 0, width, height, Gl::RGBA, Self::COMPONENT_TYPE, 0);
        gl.bind_buffer(Gl::PIXEL_PACK_BUFFER, None);
        self.fence = gl.fence_sync(Gl::SYNC_GPU_COMMANDS_COMPLETE, 0);
    }

    /// Updates `texels` if the copy has finished, and says whether it had.
    pub fn collect(&mut self) -> bool {
        let gl = &self.gl;
        let signalled = |fence| gl.get_sync_parameter(fence, Gl::SYNC_STATUS).as_f64() == Some(Gl::SIGNALED.into());
        let arrived = self.fence.as_ref().is_some_and(signalled);
        if arrived {
            gl.bind_buffer(Gl::PIXEL_PACK_BUFFER, Some(&self.buffer));
            gl.get_buffer_sub_data_with_i32_and_u8_array(
                Gl::PIXEL_PACK_BUFFER,
                0,
                bytemuck::cast_slice_mut(&mut self.texels),
            );
            gl.bind_buffer(Gl::PIXEL_PACK_BUFFER, None);
            self.cancel();
        }
        arrived
    }

    /// Updates `texels` now. It stalls until the GPU is done, so keep it out of the frame loop.
    pub fn read_blocking(&mut self, target: &Target) {
        self.cancel();
        target.read_blocking([0, 0], target.texture.size, Self::COMPONENT_TYPE, &mut self.texels);
    }

    /// Abandons the copy under way, if any.
    pub fn cancel(&mut self) {
        if let Some(fence) = self.fence.take() {
            self.gl.delete_sync(Some(&fence));
        }
    }
}

impl<Texel: Pod> Drop for Readback<Texel> {
    fn drop(&mut self) {
        self.cancel();
        self.gl.delete_buffer(Some(&self.buffer));
    }
}
