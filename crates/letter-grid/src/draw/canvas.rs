//! The Canvas2D painter. A `drawImage` call for each turned letter costs several times what its pixels do, so Rust
//! draws the pixels, a band at a time and only in the tiles where something changed.

use super::atlas::Atlas;
use super::blit::{Band, Bounds, LANES};
use super::look::Look;
use crate::sim::Grid;
use host::{Context2d, View};
use kit::vec2;
use wasm_bindgen::{Clamped, prelude::*};

const BAND_ROWS: usize = 64;
const LEAST_TILE_WIDTH_PX: u32 = 32;

/// One bit for each tile of a band, from the left.
type Tiles = u64;

#[wasm_bindgen]
extern "C" {
    /// Declared here because web-sys wraps each call in a handler for errors that cannot happen.
    type ImageData;
    #[wasm_bindgen(constructor)]
    fn new(pixels: Clamped<&[u8]>, width: usize) -> ImageData;

    type Screen;
    #[wasm_bindgen(method, js_name = putImageData)]
    fn put(this: &Screen, image: &ImageData, x: u32, y: i16, left: u32, top: u32, width: u32, height: usize);
}

/// A letter as the canvas shows it now.
#[derive(Clone, Copy, Default)]
struct Shown {
    bounds: Bounds,
    is_home: bool,
}

pub struct CanvasPainter {
    screen: Screen,
    shown: Vec<Shown>,
    /// The highest and lowest pixels that the letters of each row have touched.
    row_spans: Vec<[i16; 2]>,
    changed: Vec<Tiles>,
    /// A tile's width is 2 to this power.
    tile_shift: u32,
    band_pixels: Vec<u32>,
}

impl CanvasPainter {
    pub fn new(context: Context2d) -> Self {
        let screen = context.unchecked_into();
        Self { screen, shown: vec![], row_spans: vec![], changed: vec![], tile_shift: 0, band_pixels: vec![] }
    }

    /// Has the next drawing repaint everything.
    pub fn refresh(&mut self, grid: &Grid, View { pixels: [width, height], .. }: View) {
        self.tile_shift = width.div_ceil(Tiles::BITS).max(LEAST_TILE_WIDTH_PX).next_power_of_two().trailing_zeros();
        let every_tile = self.tiles(Bounds { right: width as i16, ..Bounds::default() });
        self.changed.clear();
        self.changed.resize((height as usize).div_ceil(BAND_ROWS), every_tile);
        self.shown.clear();
        self.shown.resize(grid.lattice.count(), Shown::default());
        self.row_spans.resize(grid.lattice.rows, [0; 2]);
        self.band_pixels.resize((width as usize + LANES) * BAND_ROWS, 0);
    }

    pub fn draw(&mut self, grid: &Grid, atlas: &Atlas, look: &Look, view: View, lead_seconds: f32) {
        self.find_changes(grid, atlas, look, view, lead_seconds);
        let background = u32::from_le_bytes(look.background.straight().map(|level| (level * 255.0 + 0.5) as u8));
        for index in 0..self.changed.len() {
            let tiles = std::mem::take(&mut self.changed[index]);
            if tiles != 0 {
                let top = (index * BAND_ROWS) as i16;
                self.clear_band(tiles, background);
                self.stamp_band(top, tiles, grid, atlas, look, lead_seconds);
                self.show_band(top, tiles);
            }
        }
    }

    /// Marks the tiles where each moving letter was, and where it is now.
    fn find_changes(&mut self, grid: &Grid, atlas: &Atlas, look: &Look, view: View, lead_seconds: f32) {
        let canvas_size = vec2(view.pixels[0] as f32, view.pixels[1] as f32);
        for row in 0..grid.lattice.rows {
            let [mut top, mut bottom] = [i16::MAX, 0];
            for column in 0..grid.lattice.columns {
                let index = row * grid.lattice.columns + column;
                let (before, is_home) = (self.shown[index], grid.motions[index].is_home());
                if !(is_home && before.is_home) {
                    let bounds = Bounds::of(&look.sprite(grid, atlas, [column, row], lead_seconds), canvas_size);
                    self.shown[index] = Shown { bounds, is_home };
                    self.mark(before.bounds);
                    self.mark(bounds);
                }
                let bounds = self.shown[index].bounds;
                [top, bottom] = [top.min(bounds.top), bottom.max(bounds.bottom)];
            }
            self.row_spans[row] = [top, bottom];
        }
    }

    #[inline(always)]
    fn mark(&mut self, bounds: Bounds) {
        let tiles = self.tiles(bounds);
        let mut band = bounds.top as usize / BAND_ROWS;
        while band * BAND_ROWS < bounds.bottom as usize {
            self.changed[band] |= tiles;
            band += 1;
        }
    }

    #[inline(always)]
    fn tiles(&self, Bounds { left, right, .. }: Bounds) -> Tiles {
        if left >= right {
            return 0;
        }
        (Tiles::MAX << (left >> self.tile_shift)) & !(Tiles::MAX << 1 << ((right - 1) >> self.tile_shift))
    }

    fn row_length(&self) -> usize {
        self.band_pixels.len() / BAND_ROWS
    }

    /// Takes the leftmost run of tiles out of a set, as its first pixel and the one after its last.
    fn take_run(&self, tiles: &mut Tiles) -> [u32; 2] {
        let first = tiles.trailing_zeros();
        let end = first + (*tiles >> first).trailing_ones();
        *tiles &= Tiles::MAX << 1 << (end - 1);
        [first << self.tile_shift, (end << self.tile_shift).min(self.row_length() as u32)]
    }

    fn clear_band(&mut self, mut tiles: Tiles, background: u32) {
        let row_length = self.row_length();
        while tiles != 0 {
            let [left, right] = self.take_run(&mut tiles).map(|px| px as usize);
            self.band_pixels[left..right].fill(background);
            for row in 1..BAND_ROWS {
                self.band_pixels.copy_within(left..right, row * row_length + left);
            }
        }
    }

    fn stamp_band(&mut self, top: i16, tiles: Tiles, grid: &Grid, atlas: &Atlas, look: &Look, lead_seconds: f32) {
        let (row_length, bottom) = (self.row_length(), top.saturating_add(BAND_ROWS as i16));
        for (row, [row_top, row_bottom]) in self.row_spans.iter().enumerate() {
            if *row_top >= bottom || *row_bottom <= top {
                continue;
            }
            for column in 0..grid.lattice.columns {
                let bounds = self.shown[row * grid.lattice.columns + column].bounds;
                if bounds.top < bottom && bounds.bottom > top && self.tiles(bounds) & tiles != 0 {
                    let sprite = look.sprite(grid, atlas, [column, row], lead_seconds);
                    Band { pixels: &mut self.band_pixels, row_length, top, bottom }.stamp(&sprite, bounds, atlas);
                }
            }
        }
    }

    fn show_band(&self, top: i16, mut tiles: Tiles) {
        // This is a view of wasm memory, so nothing may allocate while it is in use.
        let image = ImageData::new(Clamped(bytemuck::cast_slice(&self.band_pixels)), self.row_length());
        while tiles != 0 {
            let [left, right] = self.take_run(&mut tiles);
            self.screen.put(&image, 0, top, left, 0, right - left, BAND_ROWS);
        }
    }
}
