//! Every glyph, drawn once by the browser at the size at which it rests, so that it is as crisp as the page's text.

use super::glyph::Glyph;
use super::stamp::Stamp;
use bytemuck::Zeroable;
use host::{Context2d, Font, scratch};
use js_sys::Array;
use kit::math::clamp;
use kit::vec2;
use wasm_bindgen::prelude::*;
use web_sys::TextMetrics;

/// Every WebGL2 device has textures of this size.
const MAX_SIDE: f32 = 2048.0;
/// Two nearly always do. A browser's minimum font size can defeat any number.
const FITTING_TRIES: u32 = 12;
/// How much the strokes of a bold glyph thicken on each side, as a share of the font size.
const BOLDNESS: f32 = 0.026;
const PICTURE_BOLDNESS: f32 = 0.06;
/// The part of that which `BOLD_GAIN` already gives.
const GAIN_BOLDNESS_PX: f32 = 0.3;
const MAX_BOLDNESS_PX: f32 = 2.0;
/// Dots swell by this share of their radius.
const DOT_BOLDNESS: f32 = 0.2;
/// A dot is drawn at twice its size, so that it is still sharp when it has grown.
const DOT_MAGNIFICATION: f32 = 0.5;

#[wasm_bindgen]
extern "C" {
    /// A 2D context's text methods, for strings that JavaScript holds.
    type Pen;
    #[wasm_bindgen(method, js_name = measureText)]
    fn measure(this: &Pen, glyph: &JsValue) -> TextMetrics;
    #[wasm_bindgen(method, js_name = fillText)]
    fn write(this: &Pen, glyph: &JsValue, x: f32, y: f32, widest: f32);
}

#[derive(Default)]
pub struct Atlas {
    pub size: [u32; 2],
    pub bytes: Vec<u8>,
    pub glyphs: Vec<Glyph>,
    /// How many texels each glyph covers, when regular and when bold.
    pub inks: Vec<[f32; 2]>,
    /// Canvas pixels per texel. For letters it is 1, unless they were too large or too many to fit.
    pub magnification: f32,
}

impl Atlas {
    pub fn new(stamp: &Stamp, glyphs: &Array) -> Option<Self> {
        let mut atlas = Self { magnification: 1.0, ..Self::default() };
        let (boldness_px, light) = match stamp {
            Stamp::Letters { font, size_px, light, cell_px } => {
                let (canvas, context) = scratch::canvas([1, 1])?;
                let boldness = if cell_px.is_some() { PICTURE_BOLDNESS } else { BOLDNESS };
                let boldness_px = clamp(size_px * boldness - GAIN_BOLDNESS_PX, 0.0, MAX_BOLDNESS_PX);
                let widest_px = cell_px.unwrap_or(f32::MAX);
                let (font, baseline) = atlas.fit_letters(&context, glyphs, font, *size_px, widest_px, boldness_px)?;
                canvas.set_width(atlas.size[0]);
                canvas.set_height(atlas.size[1]);
                context.set_font(&font);
                if cell_px.is_some() {
                    // Hinting makes small capitals jump from leaving wide gaps between rows to leaving none.
                    js_sys::Reflect::set(&context, &"textRendering".into(), &"geometricPrecision".into()).ok()?;
                }
                context.set_fill_style_str(if *light { "#fff" } else { "#000" });
                let (pen, widest) = (context.unchecked_ref::<Pen>(), widest_px / atlas.magnification);
                for (index, Glyph { corner: [x, y], pivot, start_x, .. }) in (0..).zip(&atlas.glyphs) {
                    pen.write(&glyphs.get(index), x + start_x, y + pivot[1] + baseline, widest);
                }
                let [width, height] = atlas.size.map(f64::from);
                atlas.bytes = context.get_image_data(0.0, 0.0, width, height).ok()?.data().0;
                (boldness_px, *light)
            }
            Stamp::Dot { radius_px } => {
                atlas.magnification = DOT_MAGNIFICATION;
                let radius_px = radius_px / DOT_MAGNIFICATION;
                let boldness_px = (radius_px * DOT_BOLDNESS).min(MAX_BOLDNESS_PX);
                let middle = (radius_px + boldness_px).ceil() + 2.0;
                atlas.glyphs.push(Glyph { size: [2.0 * middle; 2], pivot: [middle; 2], ..Glyph::zeroed() });
                atlas.pack();
                // Drawn here, so that dots need no canvas to be read.
                let side = atlas.size[0];
                for index in 0..side * side {
                    let distance_px = (vec2((index % side) as f32, (index / side) as f32) + 0.5 - middle).length();
                    atlas.bytes.extend([0, 0, 0, (clamp(radius_px + 0.5 - distance_px, 0.0, 1.0) * 255.0) as u8]);
                }
                (boldness_px, false)
            }
        };
        let texels = atlas.bytes.as_chunks_mut().0;
        for glyph in &mut atlas.glyphs {
            super::texels::prepare(glyph, texels, atlas.size[0] as usize, if light { 255 } else { 0 }, boldness_px);
            atlas.inks.push(super::texels::ink(glyph, texels, atlas.size[0] as usize));
        }
        Some(atlas)
    }

    /// Measures and packs the glyphs, smaller if need be. Gives the font to use, and its baseline below the pivot.
    fn fit_letters(
        &mut self,
        context: &Context2d,
        glyphs: &Array,
        font: &Font,
        size_px: f32,
        widest_px: f32,
        bold_px: f32,
    ) -> Option<(String, f32)> {
        let pen = context.unchecked_ref::<Pen>();
        let border = bold_px.ceil() + 1.0;
        for _ in 0..FITTING_TRIES {
            let font = font.at_size(size_px / self.magnification);
            context.set_font(&font);
            // Capitals are centred on the pivot, and all glyphs share their baseline.
            let baseline = (pen.measure(&"H".into()).actual_bounding_box_ascent() as f32 / 2.0 + 0.5).floor();
            self.glyphs.clear();
            for index in 0..glyphs.length() {
                let metrics = pen.measure(&glyphs.get(index));
                let squeeze = (f64::from(widest_px / self.magnification) / metrics.width()).min(1.0);
                let [left, right, above, below] = [
                    metrics.actual_bounding_box_left() * squeeze,
                    metrics.actual_bounding_box_right() * squeeze,
                    metrics.actual_bounding_box_ascent(),
                    metrics.actual_bounding_box_descent(),
                ]
                .map(|px| (px as f32).ceil() + border);
                self.glyphs.push(Glyph {
                    size: [left + right, above + below].map(|side| side.max(2.0)),
                    pivot: [left + ((metrics.width() * squeeze) as f32 / 2.0 + 0.5).floor(), above - baseline],
                    start_x: left,
                    ..Glyph::zeroed()
                });
            }
            let excess = self.pack() / MAX_SIDE;
            if excess <= 1.0 {
                return Some((font, baseline));
            }
            self.magnification *= excess.sqrt() * 1.05;
        }
        None
    }

    /// Puts the glyphs on shelves, and gives the longer side of the result.
    fn pack(&mut self) -> f32 {
        let [mut x, mut y, mut width, mut height] = [0.0f32; 4];
        for glyph in &mut self.glyphs {
            if x + glyph.size[0] > MAX_SIDE {
                (x, y) = (0.0, height);
            }
            glyph.corner = [x, y];
            x += glyph.size[0];
            (width, height) = (width.max(x), height.max(y + glyph.size[1]));
        }
        self.size = [width as u32, height as u32];
        width.max(height)
    }
}
