use bytemuck::{Pod, Zeroable};

/// One glyph's place in the atlas, which is two texels on the GPU. Its outermost texels are empty.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Glyph {
    pub corner: [f32; 2],
    pub size: [f32; 2],
    /// The point that sits on the letter's home and that it turns about, from the corner. Whole texels.
    pub pivot: [f32; 2],
    /// 1 for a glyph with colours of its own, whose texels are premultiplied RGBA. Any other has its coverage in red
    /// and its bold coverage in blue. Green and alpha repeat those of the texel to the right, which halves the loads.
    pub is_colored: f32,
    /// Where the browser starts to write it, from the corner.
    pub start_x: f32,
}
