//! The element: it feeds the stirring to whichever water is in use, and hands that to the painter.

use crate::draw::{Painter, Picture, Shallow};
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
    /// In use whenever there is no `shallow`.
    deep: Deep,
    shallow: Option<Shallow>,
    painter: Option<Painter>,
    image: Option<HtmlCanvasElement>,
    pointer_px_per_second: f32,
    warning: Option<&'static str>,
}

impl Sea {
    pub(crate) fn water(&self) -> &dyn Water {
        match &self.shallow {
            Some(shallow) => &shallow.soundings,
            None => &self.deep,
        }
    }

    fn flatten(&mut self) {
        self.deep.flatten();
        self.shallow.iter_mut().for_each(Shallow::flatten);
        self.painter.iter_mut().for_each(Painter::clear_foam);
    }

    fn regrid(&mut self) {
        self.deep.regrid(Grid::for_deep(self.view.size, self.options.resolution));
        let grid = Grid::for_shallow(self.view.size, self.options.resolution);
        self.shallow.take_if(|shallow| shallow.regrid(grid).is_err());
    }

    /// Moves the waves into the water that the options ask for, if the context can have it.
    fn switch_water(&mut self) {
        self.shore.forget_chart();
        if let Some(mut shallow) = self.shallow.take() {
            shallow.sound(true);
            self.deep.copy_surface(&shallow.soundings);
        }
        if let (Waves::Shallow, Some(painter)) = (self.options.waves, &mut self.painter) {
            self.shallow = Shallow::new(&painter.gl, Grid::for_shallow(self.view.size, self.options.resolution)).ok();
            self.deep.raise_heights(0.0);
            match (&self.shallow, painter.upload(&self.deep)) {
                (Some(shallow), Ok(field)) => {
                    shallow.copy_field(field);
                    self.deep.flatten();
                }
                _ => self.warning = Some(NO_SHALLOW_WATER),
            }
        }
    }

    fn paint(&mut self, lead_seconds: f32) -> Result<(), Unsupported> {
        let is_moving = !self.stirring.is_glass();
        if is_moving && self.shallow.is_none() {
            self.deep.raise_heights(lead_seconds);
        }
        let Some(painter) = &mut self.painter else { return Ok(()) };
        let picture = Picture { options: &self.options, view: self.view, stirring: &self.stirring, lead_seconds };
        let Some(shallow) = &mut self.shallow else { return painter.paint_deep(&self.deep, &picture) };
        if is_moving {
            shallow.sound(false);
        }
        painter.paint(shallow.field(), shallow.speed_px_per_second() * lead_seconds, &picture)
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
            shallow: None,
            painter: None,
            image: None,
            pointer_px_per_second: 0.0,
            warning: None,
        }
    }

    fn reset(&mut self, seed: u32) {
        self.stirring = Stirring::new(seed);
        self.pointer_px_per_second = 0.0;
        self.flatten();
    }

    fn configure(&mut self, options: Options) {
        let old = std::mem::replace(&mut self.options, options);
        self.regrid();
        if old.waves != self.options.waves {
            self.switch_water();
        }
    }

    fn resize(&mut self, view: View) {
        self.view = view;
        self.regrid();
    }

    fn set_obstacles(&mut self, obstacles: &[Obstacle]) {
        self.shore.set_obstacles(obstacles);
    }

    fn set_image(&mut self, image: Option<HtmlCanvasElement>) {
        self.painter.iter_mut().for_each(|painter| painter.set_image(image.as_ref()));
        self.image = image;
    }

    fn attach(&mut self, surface: Surface) -> Result<(), Unsupported> {
        let Surface::WebGl2(gl) = surface else { return Err(Unsupported("the sea needs WebGL2")) };
        self.painter.insert(Painter::new(gl)?).set_image(self.image.as_ref());
        self.switch_water();
        // Shaders compile on first use, so only a drawing shows that they link.
        self.paint(0.0).inspect_err(|_| self.detach())
    }

    fn detach(&mut self) {
        (self.shallow, self.painter) = (None, None);
        self.shore.forget_chart();
    }

    fn step(&mut self, pointers: &[Pointer]) {
        self.pointer_px_per_second = pointers.iter().fold(0.0, |fastest, each| each.velocity.length().max(fastest));
        let (waves, grid, edge_cells) = match &self.shallow {
            Some(shallow) => (Waves::Shallow, shallow.field().grid, WALL_CELLS),
            None => (Waves::Deep, *self.deep.grid(), BEACH_CELLS),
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
        match &mut self.shallow {
            None => self.deep.step(&forcing, &self.shore.openness),
            Some(shallow) => {
                if is_newly_charted {
                    shallow.set_openness(&self.shore.openness);
                }
                // It fails only on a lost context, which the host replaces.
                let _ = shallow.step(&forcing);
            }
        }
        self.painter.iter_mut().for_each(|painter| painter.melt_foam(STEP_SECONDS));
    }

    fn tap(&mut self, position: Vec2) {
        self.stirring.splash(position, 1.0);
    }

    fn draw(&mut self, lead_seconds: f32) {
        // As in `step`.
        let _ = self.paint(lead_seconds);
    }

    fn catch_up_readings(&mut self) {
        self.shallow.iter_mut().for_each(|shallow| shallow.sound(true));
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
