//! The element: it feeds the stirring to whichever water is in use, and hands that to the painter.

use crate::buoys::Buoys;
use crate::draw::{Moment, Stage};
use crate::options::{Member, Options, Sample, Waves};
use crate::sim::caustics::Caustics;
use crate::sim::shore::{BEACH_CELLS, Shore, WALL_CELLS};
use crate::sim::swell::Swell;
use crate::sim::{Area, Deep, Grid, Perspective, Seen, Setting, Stirring, Water};
use host::{Borrowing, Browser, MarkedBox, Outbox, Picture, Replica, Scene, Surface, Unsupported, View};
use kit::table::{Read, Values};
use kit::{Obstacle, Pointer, STEP_SECONDS, Vec2, vec2};

/// With 100 px to the metre.
const KNOTS_PER_PX_PER_SECOND: f32 = 3600.0 / 1852.0 / 100.0;
/// A whole minute at the default resolution, in a box of any shape.
const CELL_SECONDS_PER_ADVANCE: f32 = 60.0 * 512.0 * 512.0;
const FULL_RESOLUTION_CELLS: f32 = 470.0;
const FULL_RESOLUTION_FROM_PX: f32 = 750.0;
const LEAST_RESOLUTION_SHARE: f32 = 0.5;
/// A swell and the last of a wake are so slow that more frames would not show.
const SLOW_WATER_FPS: f32 = 30.0;
const NO_SHALLOW_WATER: &str = "waves=\"shallow\" needs float render targets, which are missing, so the water is deep";

pub struct Sea {
    options: Options,
    view: View,
    stirring: Stirring,
    swell: Swell,
    caustics: Caustics,
    shore: Shore,
    buoys: Buoys,
    /// In use unless the stage has shallow water, and then it still raises the swell.
    deep: Deep,
    stage: Option<Stage>,
    picture: Picture,
    replicas: Vec<Replica>,
    pointer_px_per_second: f32,
    lacks_float_targets: bool,
    warning: Option<&'static str>,
}

impl Sea {
    pub(crate) fn with_options(options: Options, view: View, seed: u32) -> Self {
        let plane = Perspective { size: view.size, horizon: options.horizon }.plane_size();
        let mut sea = Self {
            deep: Deep::new(Grid::for_deep(plane, resolution(&options, view))),
            options,
            view,
            stirring: Stirring::new(seed),
            swell: Swell::new(seed),
            caustics: Caustics::default(),
            shore: Shore::default(),
            buoys: Buoys::default(),
            stage: None,
            picture: Picture { is_shown: false, is_loading: false, is_playing: false, image: None },
            replicas: Vec::new(),
            pointer_px_per_second: 0.0,
            lacks_float_targets: false,
            warning: None,
        };
        sea.fit_water();
        sea
    }

    pub(crate) fn set_options(&mut self, options: Options) {
        let had_swell = self.swell.is_running();
        self.options = options;
        self.fit_water();
        if had_swell && !self.swell.is_running() {
            self.deep.raise_heights(0.0, &self.swell);
        }
    }

    /// Makes the readings those of a drawing `lead_seconds` after the last step.
    pub(crate) fn raise_heights(&mut self, lead_seconds: f32) {
        if self.swell.is_running() || !(self.stirring.is_glass() || self.shallow_readings().is_some()) {
            self.deep.raise_heights(lead_seconds, &self.swell);
        }
    }

    pub(crate) fn focus_sunlight(&mut self, lead_seconds: f32) {
        if self.options.caustics > 0.0 && !self.is_level() {
            self.caustics.focus(&mut self.deep, &self.swell, lead_seconds);
        } else {
            self.caustics.bytes.clear();
        }
    }

    #[cfg(test)]
    pub(crate) fn sunlight(&self) -> &[u8] {
        &self.caustics.bytes
    }

    pub(crate) fn water(&self) -> Seen<'_> {
        let perspective = self.perspective();
        match self.shallow_readings() {
            Some(waves) => Seen { waves, swell: Some(&self.deep), perspective },
            None => Seen { waves: &self.deep, swell: None, perspective },
        }
    }

    fn shallow_readings(&self) -> Option<&dyn Water> {
        Some(&self.stage.as_ref()?.shallow.as_ref()?.readings)
    }

    fn perspective(&self) -> Perspective {
        Perspective { size: self.view.size, horizon: self.options.horizon }
    }

    fn is_level(&self) -> bool {
        self.stirring.is_glass() && !self.swell.is_running()
    }

    /// Only deep water's heights are known here. A swell fills the plane, and the net of light outruns its waves.
    pub(crate) fn restless_area(&self) -> Area {
        if self.is_level() {
            Area::NONE
        } else if self.swell.is_running() || self.options.caustics > 0.0 || self.shallow_readings().is_some() {
            Area::WHOLE
        } else {
            self.deep.restless_area()
        }
    }

    fn repaint_all(&mut self) {
        self.stage.iter_mut().for_each(|stage| stage.painter.repaint_all());
    }

    fn flatten(&mut self) {
        self.deep.flatten();
        if let Some(stage) = &mut self.stage {
            // A swell goes on, and so must the count of its flashes.
            if !self.swell.is_running() {
                stage.painter.clear_trails();
            }
            stage.shallow.iter_mut().for_each(|shallow| shallow.flatten());
        }
    }

    /// Moves the waves into the water and the grid that the options and the box ask for.
    fn fit_water(&mut self) {
        self.repaint_all();
        let (size, resolution) = (self.perspective().plane_size(), resolution(&self.options, self.view));
        self.deep.regrid(Grid::for_deep(size, resolution));
        self.swell.configure(self.options.swell, self.options.caustics > 0.0, self.view.size);
        if self.stirring.is_glass() {
            self.stirring.tempo.follow(0.0, true, &self.options, self.deep.grid());
        }
        let Some(stage) = &mut self.stage else { return };
        // The swell and the sunlight come on the deep water's cells.
        let shares_cells = self.swell.is_running() || self.options.caustics > 0.0;
        let grid = if shares_cells { *self.deep.grid() } else { Grid::for_shallow(size, resolution) };
        match (self.options.waves, &mut stage.shallow) {
            (Waves::Deep, None) => return,
            (Waves::Shallow, None) if self.lacks_float_targets => return,
            (Waves::Shallow, Some(shallow)) if shallow.grid.cells == grid.cells => return shallow.stretch_to(size),
            (Waves::Deep, Some(shallow)) => {
                self.deep.copy_surface(&shallow.readings);
                stage.shallow = None;
            }
            (Waves::Shallow, _) => {
                self.deep.raise_heights(0.0, &Swell::default());
                match stage.make_shallow(&self.deep, grid) {
                    Ok(()) => self.deep.flatten(),
                    Err(_) => (self.lacks_float_targets, self.warning) = (true, Some(NO_SHALLOW_WATER)),
                }
            }
        }
        self.shore.forget_chart();
    }

    /// Hands the water, as it will be `lead_seconds` after the last step, to one of the stage's methods.
    fn show(
        &mut self,
        lead_seconds: f32,
        work: impl FnOnce(&mut Stage, &Deep, &Moment) -> Result<(), Unsupported>,
    ) -> Result<(), Unsupported> {
        self.raise_heights(lead_seconds);
        self.focus_sunlight(lead_seconds);
        self.with_stage(lead_seconds, work)
    }

    fn with_stage(
        &mut self,
        lead_seconds: f32,
        work: impl FnOnce(&mut Stage, &Deep, &Moment) -> Result<(), Unsupported>,
    ) -> Result<(), Unsupported> {
        let restless = self.restless_area();
        let Self { options, view, stirring, swell, .. } = self;
        let (sunlight, buoys) = (&self.caustics.bytes, &self.buoys.casters());
        let moment = Moment { options, view: *view, stirring, swell, sunlight, buoys, restless, lead_seconds };
        self.stage.as_mut().map_or(Ok(()), |stage| work(stage, &self.deep, &moment))
    }
}

/// Waves grow with the square root of the box, so a small one needs fewer cells to draw them as finely.
/// The threads of a net of light are a cell wide, and a horizon enlarges the near cells, so those get them all.
fn resolution(options: &Options, view: View) -> u32 {
    let least_share = if options.caustics > 0.0 || options.horizon > 0.0 { 1.0 } else { LEAST_RESOLUTION_SHARE };
    let share = (view.size.max_element() / FULL_RESOLUTION_FROM_PX).sqrt().clamp(least_share, 1.0);
    options.resolution.unwrap_or(FULL_RESOLUTION_CELLS * share) as u32
}

impl Scene<Browser> for Sea {
    fn new(options: &mut dyn Values, view: View, seed: u32) -> Self {
        Self::with_options(Options::read(options), view, seed)
    }

    fn reset(&mut self, seed: u32) {
        (self.stirring, self.swell) = (Stirring::new(seed), Swell::new(seed));
        self.pointer_px_per_second = 0.0;
        self.flatten();
        self.fit_water();
    }

    fn configure(&mut self, options: &mut dyn Values) {
        self.set_options(Options::read(options));
    }

    fn resize(&mut self, view: View) {
        self.view = view;
        self.fit_water();
    }

    fn set_obstacles(&mut self, obstacles: &[Obstacle]) {
        self.shore.set_obstacles(obstacles);
    }

    fn set_picture(&mut self, picture: Picture) {
        self.stage.iter_mut().for_each(|stage| stage.painter.set_picture(&stage.gpu.gl, &picture));
        self.picture = picture;
    }

    fn set_replicas(&mut self, replicas: Vec<Replica>) {
        self.stage.iter_mut().for_each(|stage| stage.painter.replicas.set(&stage.gpu.gl, &replicas));
        self.replicas = replicas;
        self.repaint_all();
    }

    /// Glass shows the page's own elements.
    fn borrowing(&self) -> Borrowing {
        let has_waves = !self.is_level();
        Borrowing { reads_picture: has_waves, replaces_picture: false, replaces_immersed: has_waves }
    }

    fn attach(&mut self, surface: Surface) -> Result<(), Unsupported> {
        let Surface::WebGl2(gl) = surface else { return Err(Unsupported("the sea needs WebGL2")) };
        let stage = self.stage.insert(Stage::new(gl)?);
        stage.painter.set_picture(&stage.gpu.gl, &self.picture);
        stage.painter.replicas.set(&stage.gpu.gl, &self.replicas);
        self.fit_water();
        // Shaders compile on first use, so only a drawing shows that they link.
        self.show(0.0, |stage, deep, moment| stage.paint(deep, moment, None)).inspect_err(|_| self.detach())
    }

    fn warm_up(&mut self) {
        let has_obstacles = !self.shore.obstacles.is_empty();
        let _ = self.with_stage(0.0, |stage, deep, moment| {
            stage.warm_up(deep, moment, has_obstacles);
            Ok(())
        });
    }

    fn detach(&mut self) {
        (self.stage, self.lacks_float_targets) = (None, false);
        self.shore.forget_chart();
    }

    fn step(&mut self, pointers: &[Pointer]) {
        self.buoys.unfloated_seconds += STEP_SECONDS;
        self.pointer_px_per_second = pointers.iter().fold(0.0, |fastest, each| each.velocity.length().max(fastest));
        let (waves, grid, edge_cells) = match &self.stage {
            Some(Stage { shallow: Some(shallow), .. }) => (Waves::Shallow, shallow.grid, WALL_CELLS),
            _ => (Waves::Deep, *self.deep.grid(), BEACH_CELLS),
        };
        let was_glass = self.stirring.is_glass();
        let perspective = self.perspective();
        let setting = Setting { options: &self.options, grid, perspective, waves, obstacles: &self.shore.obstacles };
        self.swell.step();
        let forcing = self.stirring.step(pointers, &setting);
        if let Some(stage) = self.stage.as_mut().filter(|_| forcing.is_some() || self.swell.is_running()) {
            stage.painter.count_step();
        }
        let Some(forcing) = forcing else {
            if !was_glass {
                self.flatten();
            }
            return;
        };
        let is_newly_charted = self.shore.chart(grid, perspective, edge_cells);
        if let Some(Stage { shallow: Some(shallow), gpu, .. }) = &mut self.stage {
            if is_newly_charted {
                shallow.set_openness(gpu, &self.shore.openness);
            }
            // It fails only on a lost context, which the host replaces.
            let _ = shallow.step(gpu, &forcing);
        } else {
            self.deep.step(&forcing, &self.shore.openness);
        }
    }

    fn gather_trails(&mut self) {
        if !self.is_level() {
            // As in `step`.
            let _ = self.show(0.0, Stage::gather);
        }
    }

    fn tap(&mut self, position: Vec2) {
        self.stirring.splash(position, 1.0);
    }

    fn draw(&mut self, lead_seconds: f32, outbox: &mut dyn Outbox) {
        let stand_ins = self.borrowing().replaces_immersed.then_some(outbox);
        // As in `step`.
        let _ = self.show(lead_seconds, |stage, deep, moment| stage.paint(deep, moment, stand_ins));
    }

    fn catch_up_readings(&mut self) {
        if let Some(Stage { shallow: Some(shallow), gpu, .. }) = &mut self.stage {
            shallow.update_readings(gpu, true);
        }
    }

    fn energy(&self) -> f32 {
        self.water().energy()
    }

    fn moves_by_itself(&self) -> bool {
        self.options.rain > 0.0 || self.swell.is_running()
    }

    fn enough_fps(&self) -> Option<f32> {
        // At its own pace, a wake that was left behind has slowed, and by now has a fifth of its height.
        let is_faint = self.stirring.is_foamless() && !self.stirring.is_glass() && self.options.wave_speed.is_none();
        (is_faint || (self.swell.is_running() && self.stirring.is_at_rest())).then_some(SLOW_WATER_FPS)
    }

    fn is_at_rest(&self) -> bool {
        self.stirring.is_at_rest() && !self.moves_by_itself()
    }

    fn set_marked_boxes(&mut self, marked: &[MarkedBox], outbox: &mut dyn Outbox) {
        self.buoys.moor(marked, outbox);
        // Their shadows have moved.
        if self.options.caustics > 0.0 {
            self.repaint_all();
        }
    }

    fn float_buoys(&mut self, outbox: &mut dyn Outbox) {
        let mut buoys = std::mem::take(&mut self.buoys);
        if self.is_level() {
            buoys.unfloated_seconds = f32::INFINITY;
        }
        buoys.float(&self.water(), outbox);
        self.buoys = buoys;
    }

    fn longest_advance_seconds(&self) -> f32 {
        CELL_SECONDS_PER_ADVANCE / self.deep.grid().count() as f32
    }

    fn call(&mut self, member: usize, [x, y, strength]: [f32; 3], outbox: &mut dyn Outbox) {
        let point = vec2(x, y);
        match Member::ALL[member] {
            Member::Splash => self.stirring.splash(point, strength),
            Member::Sample => {
                let slope = self.water().slope_at(point);
                outbox.answer(&Sample { height: self.water().height_at(point), slope_x: slope.x, slope_y: slope.y });
            }
            Member::HullKnots => outbox.answer(&(self.pointer_px_per_second * KNOTS_PER_PX_PER_SECOND)),
        }
    }

    fn report(&mut self, outbox: &mut dyn Outbox) {
        self.warning.take().inspect(|warning| outbox.warn(warning));
    }
}
