//! The element: it feeds the stirring to whichever water is in use, and hands that to the painter.

use crate::draw::{Picture, Stage};
use crate::options::{Member, Options, Waves};
use crate::sim::shore::{BEACH_CELLS, Shore, WALL_CELLS};
use crate::sim::{Deep, Grid, Setting, Stirring, Water, buoy};
use host::{Pose, Scene, Surface, Unsupported, View, js};
use kit::{Obstacle, Pointer, STEP_SECONDS, Vec2, vec2};
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

/// With 100 px to the metre.
const KNOTS_PER_PX_PER_SECOND: f32 = 3600.0 / 1852.0 / 100.0;
const NO_SHALLOW_WATER: &str = "waves=\"shallow\" needs float render targets, which are missing, so the water is deep";

pub struct Sea {
    options: Options,
    view: View,
    stirring: Stirring,
    shore: Shore,
    /// In use unless the stage has shallow water.
    deep: Deep,
    stage: Option<Stage>,
    image: Option<HtmlCanvasElement>,
    pointer_px_per_second: f32,
    lacks_float_targets: bool,
    warning: Option<&'static str>,
}

impl Sea {
    pub(crate) fn water(&self) -> &dyn Water {
        match &self.stage {
            Some(Stage { shallow: Some(shallow), .. }) => &shallow.soundings,
            _ => &self.deep,
        }
    }

    fn flatten(&mut self) {
        self.deep.flatten();
        if let Some(stage) = &mut self.stage {
            stage.painter.clear_foam();
            stage.shallow.iter_mut().for_each(|shallow| shallow.flatten());
        }
    }

    /// Moves the waves into the water and the grid that the options and the box ask for.
    fn fit_water(&mut self) {
        let (size, resolution) = (self.view.size, self.options.resolution);
        self.deep.regrid(Grid::for_deep(size, resolution));
        let Some(stage) = &mut self.stage else { return };
        let grid = Grid::for_shallow(size, resolution);
        match (self.options.waves, &mut stage.shallow) {
            (Waves::Deep, None) => return,
            (Waves::Shallow, None) if self.lacks_float_targets => return,
            (Waves::Shallow, Some(shallow)) if shallow.grid.cells == grid.cells => return shallow.stretch_to(size),
            (Waves::Deep, Some(shallow)) => {
                self.deep.copy_surface(&shallow.soundings);
                stage.shallow = None;
            }
            (Waves::Shallow, _) => match stage.make_shallow(&self.deep, grid) {
                Ok(()) => self.deep.flatten(),
                Err(_) => (self.lacks_float_targets, self.warning) = (true, Some(NO_SHALLOW_WATER)),
            },
        }
        self.shore.forget_chart();
    }

    fn paint(&mut self, lead_seconds: f32) -> Result<(), Unsupported> {
        if !self.stirring.is_glass() && self.stage.as_ref().is_none_or(|stage| stage.shallow.is_none()) {
            self.deep.raise_heights(lead_seconds);
        }
        let (options, stirring, mean_square_slope) = (&self.options, &self.stirring, self.water().mean_square_slope());
        let picture = Picture { options, view: self.view, stirring, mean_square_slope, lead_seconds };
        self.stage.as_mut().map_or(Ok(()), |stage| stage.paint(&self.deep, &picture))
    }
}

impl Scene for Sea {
    type Options = Options;
    type Member = Member;

    const HAS_CANVAS2D: bool = false;
    const HAS_BUOYS: bool = true;

    fn image_url(options: &Options) -> &str {
        &options.src
    }

    fn new(options: Options, view: View, seed: u32) -> Self {
        Self {
            deep: Deep::new(Grid::for_deep(view.size, options.resolution)),
            options,
            view,
            stirring: Stirring::new(seed),
            shore: Shore::default(),
            stage: None,
            image: None,
            pointer_px_per_second: 0.0,
            lacks_float_targets: false,
            warning: None,
        }
    }

    fn reset(&mut self, seed: u32) {
        self.stirring = Stirring::new(seed);
        self.pointer_px_per_second = 0.0;
        self.flatten();
    }

    fn configure(&mut self, options: Options) {
        self.options = options;
        self.fit_water();
    }

    fn resize(&mut self, view: View) {
        self.view = view;
        self.fit_water();
    }

    fn set_obstacles(&mut self, obstacles: &[Obstacle]) {
        self.shore.set_obstacles(obstacles);
    }

    fn set_image(&mut self, image: Option<HtmlCanvasElement>) {
        if let Some(stage) = &mut self.stage {
            stage.painter.set_image(&stage.gpu.gl, image.as_ref());
        }
        self.image = image;
    }

    fn attach(&mut self, surface: Surface) -> Result<(), Unsupported> {
        let Surface::WebGl2(gl) = surface else { return Err(Unsupported("the sea needs WebGL2")) };
        let stage = self.stage.insert(Stage::new(gl)?);
        stage.painter.set_image(&stage.gpu.gl, self.image.as_ref());
        self.fit_water();
        // Shaders compile on first use, so only a drawing shows that they link.
        self.paint(0.0).inspect_err(|_| self.detach())
    }

    fn detach(&mut self) {
        (self.stage, self.lacks_float_targets) = (None, false);
        self.shore.forget_chart();
    }

    fn step(&mut self, pointers: &[Pointer]) {
        self.pointer_px_per_second = pointers.iter().fold(0.0, |fastest, each| each.velocity.length().max(fastest));
        let (waves, grid, edge_cells) = match &self.stage {
            Some(Stage { shallow: Some(shallow), .. }) => (Waves::Shallow, shallow.grid, WALL_CELLS),
            _ => (Waves::Deep, *self.deep.grid(), BEACH_CELLS),
        };
        let was_glass = self.stirring.is_glass();
        let setting = Setting { options: &self.options, grid, waves, obstacles: &self.shore.obstacles };
        let Some(forcing) = self.stirring.step(pointers, &setting) else {
            if !was_glass {
                self.flatten();
            }
            return;
        };
        let is_newly_charted = self.shore.chart(grid, edge_cells);
        if let Some(Stage { shallow: Some(shallow), gpu, .. }) = &mut self.stage {
            if is_newly_charted {
                shallow.set_openness(gpu, &self.shore.openness);
            }
            // It fails only on a lost context, which the host replaces.
            let _ = shallow.step(gpu, &forcing);
        } else {
            self.deep.step(&forcing, &self.shore.openness);
        }
        if let Some(stage) = &mut self.stage {
            stage.painter.unmelted_seconds += STEP_SECONDS;
        }
    }

    fn tap(&mut self, position: Vec2) {
        self.stirring.splash(position, 1.0);
    }

    fn draw(&mut self, lead_seconds: f32) {
        // As in `step`.
        let _ = self.paint(lead_seconds);
    }

    fn catch_up_readings(&mut self) {
        if let Some(Stage { shallow: Some(shallow), gpu, .. }) = &mut self.stage {
            shallow.sound(gpu, true);
        }
    }

    fn energy(&self) -> f32 {
        self.water().energy()
    }

    fn moves_by_itself(&self) -> bool {
        self.options.rain > 0.0
    }

    fn is_at_rest(&self) -> bool {
        self.stirring.is_at_rest() && !self.moves_by_itself()
    }

    fn buoy_pose(&self, center: Vec2, half_size: Vec2) -> Pose {
        let (offset, tilt_radians) = buoy::ride(self.water(), center, half_size);
        Pose { offset, tilt_radians }
    }

    fn call(&mut self, member: Member, [x, y, strength]: [f32; 3]) -> JsValue {
        let point = vec2(x, y);
        match member {
            Member::Splash => {
                self.stirring.splash(point, strength);
                JsValue::UNDEFINED
            }
            Member::Sample => {
                let (height, slope) = (self.water().height_at(point), self.water().slope_at(point));
                js::object(&[("height", height.into()), ("slopeX", slope.x.into()), ("slopeY", slope.y.into())])
            }
            Member::HullKnots => (self.pointer_px_per_second * KNOTS_PER_PX_PER_SECOND).into(),
        }
    }

    fn take_warning(&mut self) -> Option<&'static str> {
        self.warning.take()
    }
}
