//! Joins the simulation, its two engines and the page's lettering into one scene.

use crate::draw::atlas::Atlas;
use crate::draw::canvas::CanvasPainter;
use crate::draw::lifting::Lifter;
use crate::draw::look::Look;
use crate::draw::shading;
use crate::draw::stamp::Stamp;
use crate::fitting::Wishes;
use crate::gpu::Gpu;
use crate::lettering::{Lettering, TOO_MANY_GLYPHS};
use crate::options::{Letter, Member, Mode, Options};
use crate::picture::Sampler;
use crate::sim::headline::Headline;
use crate::sim::lattice::Lattice;
use crate::sim::spring::Motion;
use crate::sim::{Grid, cells};
use host::{Borrowing, Browser, Font, Outbox, Picture, Replica, Scene, Surface, Unsupported, View, scratch};
use kit::table::{FromTop, Read, Values};
use kit::{Obstacle, Pointer, Vec2, vec2};
use std::mem::take;
use web_sys::HtmlCanvasElement;

const TOO_MANY_LETTERS: &str = "spacing was widened: a grid has at most 250,000 letters, 1,024 columns and 2,048 rows.";
const UNREADABLE_CANVAS: &str = "draws plain dots, because a privacy setting keeps canvases from being read.";
/// A whole minute of 60,000 letters.
const LETTER_SECONDS_PER_ADVANCE: f32 = 60.0 * 60_000.0;
/// The still frame shows a ripple from this place in the box, when it has spread this share of the shorter side.
const STILL_CENTER: Vec2 = vec2(0.5, 0.5);
const STILL_SPREAD: f32 = 0.55;
const STILL_MAX_SPREAD_PX: f32 = 420.0;
/// It stays behind the page's text for good, so it is gentler than a click.
const STILL_STRENGTH: f32 = 0.14;

enum Engine {
    Detached,
    Canvas(CanvasPainter),
    Gpu(Box<Gpu>),
}

/// Work that is put off until the next step or drawing, so that many changes in one frame cost as much as one.
#[derive(Default)]
struct Stale {
    cells: bool,
    pixels: bool,
    shades: bool,
    clearances: bool,
    /// The engine's copy of the cells, shades and clearances.
    engine: bool,
    look: bool,
}

impl Stale {
    const ALL: Self = Self { cells: true, pixels: true, shades: true, clearances: true, engine: true, look: true };
}

pub struct LetterGrid {
    wishes: Wishes,
    /// As they are fitted to the box and the picture.
    options: Options,
    view: View,
    seed: u32,
    font: Option<Font>,
    image: Option<HtmlCanvasElement>,
    is_playing: bool,
    sampler: Sampler,
    obstacles: Vec<Obstacle>,
    lettering: Lettering,
    grid: Grid,
    replicas: Vec<Replica>,
    headline: Headline,
    lifter: Lifter,
    engine: Engine,
    look: Look,
    atlas: Atlas,
    /// What the atlas shows, if that still holds.
    stamp: Option<Stamp>,
    stale: Stale,
    can_read_canvas: bool,
    owes_privacy_warning: bool,
}

impl Scene<Browser> for LetterGrid {
    fn new(options: &mut dyn Values, view: View, seed: u32) -> Self {
        let can_read_canvas = scratch::is_readable();
        let wishes = feasible(Wishes::read(options), can_read_canvas);
        let options = wishes.fitted(view.size, false);
        let mut grid = Grid::new(&options, view.size);
        let lettering;
        (lettering, grid.wording) = Lettering::read(&options);
        Self {
            wishes,
            options,
            view,
            seed,
            font: None,
            image: None,
            is_playing: false,
            sampler: Sampler::default(),
            obstacles: Vec::new(),
            lettering,
            grid,
            replicas: Vec::new(),
            headline: Headline::new(),
            lifter: Lifter::default(),
            engine: Engine::Detached,
            look: Look::default(),
            atlas: Atlas::default(),
            stamp: None,
            stale: Stale::ALL,
            can_read_canvas,
            owes_privacy_warning: !can_read_canvas,
        }
    }

    fn reset(&mut self, seed: u32) {
        self.seed = seed;
        self.grid.rest(&self.options);
        self.headline.rest();
        self.headline.configure(&self.wishes.options, seed);
        self.hand_over_motions();
    }

    fn configure(&mut self, options: &mut dyn Values) {
        let old = std::mem::replace(&mut self.wishes, feasible(Wishes::read(options), self.can_read_canvas)).options;
        let new = &self.wishes.options;
        if old.alphabet != new.alphabet || old.text != new.text {
            (self.lettering, self.grid.wording) = Lettering::read(new);
            (self.stamp, self.stale.cells) = (None, true);
        }
        self.stale.shades |= self.image.is_some();
        self.lay_out();
        self.headline.configure(&self.wishes.options, self.seed);
    }

    fn resize(&mut self, view: View) {
        self.view = view;
        self.lay_out();
    }

    fn set_obstacles(&mut self, obstacles: &[Obstacle]) {
        self.obstacles.clear();
        self.obstacles.extend_from_slice(obstacles);
        self.stale.clearances = true;
    }

    fn picture_pixels(&self, view: View) -> [u32; 2] {
        Lattice::new(view.size, self.wishes.fitted(view.size, true).spacing).shape()
    }

    fn set_picture(&mut self, picture: Picture) {
        let had_image = self.image.is_some();
        self.image = picture.image.filter(|_| self.can_read_canvas);
        (self.is_playing, self.stale.pixels) = (picture.is_playing && self.image.is_some(), true);
        if had_image != self.image.is_some() {
            self.lay_out();
            // The letters' rows and columns now lie elsewhere, so their motion would too.
            self.grid.rest(&self.options);
            self.hand_over_motions();
        }
    }

    fn set_replicas(&mut self, replicas: Vec<Replica>) {
        self.headline.hang(replicas.iter().map(|replica| (replica.origin, &replica.pieces[..])));
        self.headline.configure(&self.wishes.options, self.seed);
        (self.replicas, self.stale.clearances) = (replicas, true);
    }

    fn borrowing(&self) -> Borrowing {
        Borrowing {
            reads_picture: self.is_playing,
            replaces_picture: self.image.is_some(),
            replaces_immersed: !self.headline.is_home(),
        }
    }

    fn set_font(&mut self, font: Font) {
        (self.font, self.stamp, self.stale.look) = (Some(font), None, true);
    }

    fn attach(&mut self, surface: Surface) -> Result<(), Unsupported> {
        self.engine = match surface {
            Surface::WebGl2(gl) => Engine::Gpu(Box::new(Gpu::new(gl, &self.grid)?)),
            Surface::Canvas2d(context) => Engine::Canvas(CanvasPainter::new(context)),
        };
        (self.stamp, self.stale.engine, self.stale.look) = (None, true, true);
        Ok(())
    }

    /// The last copy of the GPU's motions carries on in Rust.
    fn detach(&mut self) {
        self.engine = Engine::Detached;
    }

    fn step(&mut self, pointers: &[Pointer]) {
        if let Engine::Gpu(gpu) = &mut self.engine {
            gpu.collect_copy(&mut self.grid);
        }
        self.headline.step(pointers);
        if self.grid.gather_forces(pointers) {
            self.refresh();
            match &mut self.engine {
                Engine::Gpu(gpu) => gpu.step(&self.grid),
                _ => self.grid.move_letters(),
            }
        }
    }

    fn tap(&mut self, position: Vec2) {
        self.grid.ripple(position);
        self.headline.ripple(position);
    }

    fn compose_still(&mut self) {
        if self.image.is_some() {
            return;
        }
        let spread_px = (self.view.size.min_element() * STILL_SPREAD).min(STILL_MAX_SPREAD_PX);
        self.grid.forces.strength *= STILL_STRENGTH;
        self.grid.ripple(self.view.size * STILL_CENTER);
        while self.grid.forces.waves.last().is_some_and(|wave| wave.front_px < spread_px) {
            self.step(&[]);
        }
        self.grid.forces.configure(&self.options);
    }

    fn draw(&mut self, lead_seconds: f32, outbox: &mut dyn Outbox) {
        self.lifter.lift(&self.headline, &self.replicas, self.view.size, lead_seconds, outbox);
        self.refresh();
        self.look.limit_flashes(&self.grid);
        let Self { grid, atlas, look, view, .. } = self;
        match &mut self.engine {
            Engine::Canvas(painter) if self.stamp.is_some() => painter.draw(grid, atlas, look, *view, lead_seconds),
            Engine::Gpu(gpu) => {
                gpu.draw(grid, atlas, look, *view, lead_seconds);
                gpu.request_copy(grid);
            }
            _ => {}
        }
    }

    fn catch_up_readings(&mut self) {
        if let Engine::Gpu(gpu) = &mut self.engine {
            gpu.copy_now(&mut self.grid);
        }
    }

    fn energy(&self) -> f32 {
        self.grid.energy()
    }

    fn moves_by_itself(&self) -> bool {
        self.is_playing
    }

    fn is_at_rest(&self) -> bool {
        self.grid.is_at_rest() && self.headline.is_at_rest()
    }

    fn longest_advance_seconds(&self) -> f32 {
        LETTER_SECONDS_PER_ADVANCE / self.grid.lattice.count() as f32
    }

    fn call(&mut self, member: usize, [x, y, _]: [f32; 3], outbox: &mut dyn Outbox) {
        match Member::ALL[member] {
            Member::Ripple => self.tap(vec2(x, y)),
            Member::LetterAt => outbox.answer(&self.letter_at(vec2(x, y))),
        }
    }

    fn report(&mut self, outbox: &mut dyn Outbox) {
        if take(&mut self.owes_privacy_warning) {
            outbox.warn(UNREADABLE_CANVAS);
        }
        if take(&mut self.lettering.overflowed) {
            outbox.warn(TOO_MANY_GLYPHS);
        }
        if take(&mut self.grid.lattice.was_widened) {
            outbox.warn(TOO_MANY_LETTERS);
        }
    }
}

/// Letters are drawn by the browser and read back. Dots are not.
fn feasible(mut wishes: Wishes, can_read_canvas: bool) -> Wishes {
    if !can_read_canvas {
        wishes.options.mode = Mode::Dots;
    }
    wishes
}

impl LetterGrid {
    fn lay_out(&mut self) {
        let fitted = self.wishes.fitted(self.view.size, self.image.is_some());
        self.stale.clearances |= fitted.letter_size != self.options.letter_size;
        (self.options, self.stale.look) = (fitted, true);
        self.grid.configure(&self.options);
        let (old, new) = (self.grid.lattice, Lattice::new(self.view.size, self.options.spacing));
        let reshaped = new.shape() != old.shape();
        if reshaped {
            self.catch_up_readings();
        }
        self.grid.lay_out(new);
        if reshaped {
            self.hand_over_motions();
        }
        self.stale.clearances |= new.first_home != old.first_home || new.spacing != old.spacing;
    }

    /// For when Rust has replaced the motions, which the GPU otherwise owns.
    fn hand_over_motions(&mut self) {
        if let Engine::Gpu(gpu) = &mut self.engine {
            gpu.load_motions(&self.grid);
        }
        self.stale = Stale::ALL;
    }

    fn refresh(&mut self) {
        if self.stale.look {
            self.refresh_look();
        }
        self.refresh_cells();
        let (has_new_cells, has_new_look) = (take(&mut self.stale.engine), take(&mut self.stale.look));
        match &mut self.engine {
            Engine::Gpu(gpu) if has_new_cells => gpu.load_cells(&self.grid),
            Engine::Canvas(painter) if has_new_cells || has_new_look => painter.refresh(&self.grid, self.view),
            _ => {}
        }
    }

    fn refresh_cells(&mut self) {
        let Self { grid, stale, options, .. } = self;
        if take(&mut stale.cells) {
            cells::deal(&mut grid.cells, &grid.lattice, &grid.wording, self.seed);
            stale.shades = true;
        }
        if take(&mut stale.pixels) {
            stale.shades |= self.sampler.sample(self.image.as_ref(), grid.lattice.shape());
        }
        stale.engine |= stale.shades || stale.clearances;
        if take(&mut stale.shades) {
            shading::shade(grid, self.sampler.pixels.as_chunks().0, &self.atlas, options);
        }
        if take(&mut stale.clearances) {
            let letter_radius_px = grid.lattice.spacing * options.letter_size / 2.0;
            let mut obstacles = self.obstacles.clone();
            self.headline.add_lines(&mut obstacles);
            cells::survey(&mut grid.clearances, &grid.lattice, &obstacles, letter_radius_px);
        }
    }

    fn refresh_look(&mut self) {
        self.look = Look::new(&self.options, self.image.is_some(), self.view.scale());
        let stamp = Stamp::of(
            &self.options,
            self.font.as_ref(),
            self.grid.lattice.spacing,
            self.look.scale,
            self.image.is_some(),
        );
        if stamp != self.stamp {
            let atlas = stamp.as_ref().and_then(|stamp| Atlas::new(stamp, &self.lettering.glyphs));
            self.stamp = stamp.filter(|_| atlas.is_some());
            self.atlas = atlas.unwrap_or_default();
            self.stale.shades |= self.image.is_some();
            if let Engine::Gpu(gpu) = &mut self.engine {
                gpu.load_atlas(&self.atlas);
            }
        }
    }

    fn letter_at(&mut self, point: Vec2) -> Letter {
        self.refresh();
        let Grid { lattice, motions, .. } = &self.grid;
        let [column, row] = lattice.nearest(point);
        let (index, home) = (row * lattice.columns + column, lattice.home(column, row));
        let glyph = match self.options.mode {
            Mode::Dots => "".into(),
            _ => self.lettering.glyphs.get(self.grid.shown_glyph(index) as u32).as_string().unwrap_or_default(),
        };
        let Motion { offset: [offset_x, offset_y], angle, .. } = motions[index];
        Letter { glyph, home_x: home.x, home_y: FromTop(home.y), offset_x, offset_y, angle }
    }
}
