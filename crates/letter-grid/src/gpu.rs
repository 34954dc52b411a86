//! The WebGL2 engine. It keeps each letter's motion in float texels, steps them in a shader and draws one call.

use crate::constants::{LAW_GLSL, LOOK_GLSL};
use crate::draw::atlas::Atlas;
use crate::draw::look::Look;
use crate::options::Mode;
use crate::sim::Grid;
use bytemuck::cast_slice;
use gl::{Filter, Format, Gl, PingPong, Program, Readback, Texture, Unsupported, shader};
use host::View;
use kit::STEP_SECONDS;

/// As in `letter_vertex.glsl`.
const GLYPHS_PER_ROW: usize = 64;
/// Even a finished copy costs Chromium a round trip to its GPU process.
const FRAMES_PER_COPY: usize = 3;
/// Large grids are copied back less often, so that the copy averages at most this many letters a frame.
const COPIED_LETTERS_PER_FRAME: usize = 10_000;

pub struct Gpu {
    gl: Gl,
    stepper: Program,
    painter: Program,
    letters: Letters,
    /// The atlas, and the table of its glyphs.
    stamps: Option<[Texture; 2]>,
    /// The grid's count of stirs when the copy under way was taken.
    copied_at_stirs: u32,
    frames_until_copy: usize,
    is_ahead_of_grid: bool,
}

/// The textures that have the lattice's shape.
struct Letters {
    motions: PingPong,
    cells: Texture,
    shades: Texture,
    clearances: Texture,
    readback: Readback<[f32; 4]>,
}

impl Letters {
    fn new(gl: &Gl, grid: &Grid) -> Result<Self, Unsupported> {
        let [columns, rows] = grid.lattice.shape();
        let motions = PingPong::new(gl, Format::RGBA32F, Filter::Nearest, [2 * columns, rows])?;
        motions.current.texture.upload::<f32>(cast_slice(&grid.motions));
        let table = || Texture::new(gl, Format::RGBA32F, Filter::Nearest, [columns, rows]);
        let readback = Readback::new(gl, motions.current.texture.size)?;
        let shades = Texture::new(gl, Format::RGBA8, Filter::Nearest, [columns, rows])?;
        Ok(Self { motions, cells: table()?, shades, clearances: table()?, readback })
    }
}

impl Gpu {
    /// Takes over the letters as they are moving now.
    pub fn new(gl: Gl, grid: &Grid) -> Result<Self, Unsupported> {
        gl::allow_float_targets(&gl);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        let letters = Letters::new(&gl, grid)?;
        let vertex = [LOOK_GLSL, shader!("shaders/letter_vertex.glsl")];
        Ok(Self {
            stepper: Program::covering(&gl, &[LAW_GLSL, shader!("shaders/step.glsl")])?,
            painter: Program::new(&gl, &vertex, &[LOOK_GLSL, shader!("shaders/letter_fragment.glsl")])?,
            letters,
            stamps: None,
            copied_at_stirs: 0,
            frames_until_copy: 0,
            is_ahead_of_grid: false,
            gl,
        })
    }

    /// Replaces the motions with the grid's, whose shape may have changed. `load_cells` must follow.
    pub fn load_motions(&mut self, grid: &Grid) {
        self.is_ahead_of_grid = false;
        // Only a lost context fails here, and the host is about to replace it.
        if let Ok(letters) = Letters::new(&self.gl, grid) {
            self.letters = letters;
        }
    }

    pub fn load_cells(&self, grid: &Grid) {
        self.letters.cells.upload::<f32>(cast_slice(&grid.cells));
        self.letters.shades.upload::<u8>(cast_slice(&grid.shades));
        self.letters.clearances.upload::<f32>(cast_slice(&grid.clearances));
    }

    pub fn load_atlas(&mut self, atlas: &Atlas) -> Option<()> {
        self.stamps = None;
        atlas.glyphs.first()?;
        let texels = Texture::new(&self.gl, Format::RGBA8, Filter::Linear, atlas.size).ok()?;
        texels.upload(&atlas.bytes);
        let size = [2 * GLYPHS_PER_ROW as u32, atlas.glyphs.len().div_ceil(GLYPHS_PER_ROW) as u32];
        let table = Texture::new(&self.gl, Format::RGBA32F, Filter::Nearest, size).ok()?;
        for (row, glyphs) in (0..).zip(atlas.glyphs.chunks(GLYPHS_PER_ROW)) {
            table.upload_region::<f32>([0, row], [2 * glyphs.len() as u32, 1], cast_slice(glyphs));
        }
        self.stamps = Some([texels, table]);
        Some(())
    }

    pub fn step(&mut self, grid: &Grid) {
        let Grid { forces, springs, .. } = grid;
        let Letters { motions, cells, .. } = &mut self.letters;
        let shape = &forces.wave_shape;
        motions.step(|motions| {
            bind_letters(&self.stepper, grid, motions, cells)
                .set("springs", cast_slice(std::slice::from_ref(springs)))
                .set("bodies", cast_slice(&forces.bodies))
                .set("waves", cast_slice(&forces.waves))
                .set("pointers", &[forces.bodies.len() as f32, forces.reach_px, forces.strength, STEP_SECONDS])
                .set("waveShape", &[forces.waves.len() as f32, shape.width_px, shape.lobes, shape.balance])
                .set("mode", &[(forces.mode == Mode::Dots).into(), (forces.mode == Mode::Waves).into()])
                .cover();
        });
        self.is_ahead_of_grid = true;
    }

    pub fn draw(&self, grid: &Grid, atlas: &Atlas, look: &Look, view: View, lead_seconds: f32) {
        let (gl, Letters { motions, cells, shades, clearances, .. }) = (&self.gl, &self.letters);
        let Some([texels, table]) = &self.stamps else { return };
        let [red, green, blue, alpha] = look.background.premultiplied();
        let (alphabet_length, has_letters) = (grid.wording.alphabet_length as f32, grid.forces.mode != Mode::Dots);
        gl::draw_to_canvas(gl);
        gl.clear_color(red, green, blue, alpha);
        gl.clear(Gl::COLOR_BUFFER_BIT);
        bind_letters(&self.painter, grid, &motions.current.texture, cells)
            .set_texture("clearances", 2, clearances)
            .set_texture("glyphs", 3, table)
            .set_texture("atlas", 4, texels)
            .set_texture("shades", 5, shades)
            .set("emphasis", &[look.active_opacity, look.growth, look.tint, look.active_boldness])
            .set("canvas", &[look.scale.x, look.scale.y, view.pixels[0] as f32, view.pixels[1] as f32])
            .set("palette", cast_slice(&look.palette))
            .set("look", &[look.rest_opacity, atlas.magnification, lead_seconds, look.swing_opacity])
            .set("decoding", &[grid.forces.decoded_glyphs, alphabet_length, has_letters.into()]);
        gl.enable(Gl::BLEND);
        gl.draw_arrays_instanced(Gl::TRIANGLES, 0, 6 * grid.lattice.columns as i32, grid.lattice.rows as i32);
        gl.disable(Gl::BLEND);
    }

    /// Now and then starts to copy the motions, so that the grid's readings stay a few frames behind.
    pub fn request_copy(&mut self, grid: &Grid) {
        let Letters { motions, readback, .. } = &mut self.letters;
        self.frames_until_copy = self.frames_until_copy.saturating_sub(1);
        if self.frames_until_copy == 0 && !readback.is_waiting() && !grid.is_at_rest() {
            readback.request(&motions.current);
            self.copied_at_stirs = grid.stirs;
            self.frames_until_copy = FRAMES_PER_COPY.max(grid.lattice.count() / COPIED_LETTERS_PER_FRAME);
        }
    }

    /// Takes the copy if it has arrived. Call it before a frame's other work, which it would otherwise queue behind.
    pub fn collect_copy(&mut self, grid: &mut Grid) {
        if self.letters.readback.collect() {
            copy_back(&self.letters.readback, grid, self.copied_at_stirs);
        }
    }

    /// Makes the grid's copy of the motions exact, waiting for the GPU if they have changed.
    pub fn copy_now(&mut self, grid: &mut Grid) {
        if std::mem::take(&mut self.is_ahead_of_grid) && !grid.is_at_rest() {
            let Letters { motions, readback, .. } = &mut self.letters;
            readback.read_blocking(&motions.current);
            copy_back(readback, grid, grid.stirs);
        }
    }
}

fn copy_back(readback: &Readback<[f32; 4]>, grid: &mut Grid, stirs_at_copy: u32) {
    let motions = cast_slice(&readback.texels);
    // The shapes differ only if the context was lost in the middle of a resize.
    if motions.len() == grid.motions.len() {
        grid.motions.copy_from_slice(motions);
        grid.measure(stirs_at_copy);
    }
}

fn bind_letters<'a>(program: &'a Program, grid: &Grid, motions: &Texture, cells: &Texture) -> &'a Program {
    let lattice = [grid.lattice.first_home.x, grid.lattice.first_home.y, grid.lattice.spacing];
    program.bind().set_texture("motions", 0, motions).set_texture("cells", 1, cells).set("lattice", &lattice)
}
