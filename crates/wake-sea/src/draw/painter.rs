//! Turns a field of heights into a picture, in passes: once a cell, once a pixel, and once for each reflection and bow.

use super::as_vec2;
use super::bow::bows;
use super::cells::Cells;
use super::flash_limiter::FlashLimiter;
use super::gpu::{CAUSTICS, CLEAR, Field, Gpu, IMAGE, MAGNIFIED, PLAIN, Pass, SWELL};
use super::moment::Moment;
use super::replicas::Replicas;
use super::scissor::Scissor;
use crate::options::Scenery;
use crate::sim::caustics::LEVEL_BYTE;
use crate::sim::{Area, FOAM_SHARE_OF_FADE, Grid, LEVEL_SLOPE, Stirring};
use gl::{Filter, Format, Gl, PingPong, Program, Texture, Unsupported};
use host::{Outbox, Picture};
use kit::{STEP_SECONDS, Vec2};

/// Beyond this, bilinear filtering starts to show the cells.
const MAGNIFIED_PIXELS_PER_CELL: f32 = 3.3;
const SHARPEST_CREST_RADIANS: f32 = 0.32;
const LEVEL_SURFACE: [f32; 4] = [127.0 / 255.0, 127.0 / 255.0, 0.0, 127.0 / 255.0];
const FOAM_SECONDS: f32 = 0.9;
const LONGEST_WASH_STEPS: f32 = 6.0;
/// The moon's column is as drawn in a box of this shape, and takes a larger share of a narrower one.
const WIDE_ASPECT: f32 = 16.0 / 9.0;
const PLANE_UNIT_WAVELENGTHS: f32 = 5.0;

/// A probe stands for a patch of a few px, however far it is from the next.
const PROBE_PIXELS_PER_PX: f32 = 0.5;

pub struct Painter {
    /// Slope, foam and curvature for each cell. The foam carries over from one drawing to the next.
    surface: PingPong,
    /// The part of the plane that waves have reached since it was calm. The rest of `surface` is level.
    reached: Area,
    /// The part of the box in which the canvas differs from calm water, unless it must all be painted anew.
    painted: Option<Area>,
    flash_limiter: FlashLimiter,
    /// The steps since the sea was glass, and how many of them the foam and the limiter have taken in.
    steps: u32,
    gathered_steps: u32,
    /// Whether the page's picture lies behind the canvas, and its pixels if they can be read.
    has_picture: bool,
    image: Option<Texture>,
    sunlight: Cells,
    pub replicas: Replicas,
}

impl Painter {
    pub fn new(gl: &Gl) -> Result<Self, Unsupported> {
        let (surface, flash_limiter) = (blank_surface(gl, [1, 1])?, FlashLimiter::new(gl, Vec2::ONE)?);
        Ok(Self {
            surface,
            reached: Area::NONE,
            painted: None,
            flash_limiter,
            steps: 0,
            gathered_steps: 0,
            has_picture: false,
            image: None,
            sunlight: Cells::default(),
            replicas: Replicas::default(),
        })
    }

    pub fn set_picture(&mut self, gl: &Gl, picture: &Picture) {
        // Calm water is clear over any picture.
        if !(std::mem::replace(&mut self.has_picture, picture.is_shown) && picture.is_shown) {
            self.repaint_all();
        }
        let old = self.image.take();
        self.image = picture.image.as_ref().and_then(|canvas| Texture::from_canvas(gl, canvas, old).ok());
    }

    /// Call it when calm water would look different, or the canvas has been cleared.
    pub fn repaint_all(&mut self) {
        self.painted = None;
    }

    pub fn count_step(&mut self) {
        self.steps = self.steps.wrapping_add(1);
    }

    pub fn clear_trails(&mut self) {
        self.level_surface();
        self.flash_limiter.clear();
        self.replicas.forget_lift();
        (self.steps, self.gathered_steps) = (0, 0);
    }

    /// Shapes the surface, and takes in the steps since the last time. With none, it changes nothing that lasts.
    ///
    /// `lead_px` is how far the field's waves have travelled since it was stepped.
    pub fn gather(&mut self, gpu: &Gpu, field: Field, lead_px: f32, moment: &Moment) -> Result<(), Unsupported> {
        if moment.has_caustics() {
            self.sunlight.upload_bytes(&gpu.gl, field.grid, moment.sunlight)?;
        }
        self.flash_limiter.fit(&gpu.gl, moment.view.size)?;
        let look_seconds = self.flash_limiter.begin_look(gpu, self.steps)?;
        self.shape_surface(gpu, field, lead_px, moment)?;
        let Some(seconds) = look_seconds else { return Ok(()) };
        let probes = self.flash_limiter.bind_probes();
        gpu.gl.clear(Gl::COLOR_BUFFER_BIT);
        let water = Scissor::over_pixels(&gpu.gl, moment.water(), probes);
        self.light_water(gpu, filtering(field.grid, moment), true, moment)?;
        drop(water);
        for are_reflections in [true, false] {
            self.replicas.draw(gpu, self.surface(), moment, moment.window(probes), are_reflections)?;
        }
        self.flash_limiter.end_look(gpu, seconds, kit::flash::page_grey(moment.options.moon_color.premultiplied()))
    }

    /// Lights the canvas from the surface that `gather` left. The canvas keeps its picture wherever the water has stayed calm.
    pub fn paint(&mut self, gpu: &Gpu, field: Field, moment: &Moment) -> Result<(), Unsupported> {
        let moving = bows(moment).fold(self.reached_in_box(moment), |area, bow| area.including(bow.area(moment)));
        let changed = self.painted.replace(moving).map_or(Area::WHOLE, |painted| painted.including(moving));
        if changed.is_empty() {
            return Ok(());
        }
        let (filtering, pixels) = (filtering(field.grid, moment), moment.view.pixels);
        let scissor =
            |area: Area| Scissor::over_pixels(&gpu.gl, Area { low: area.low.max(moment.water().low), ..area }, pixels);
        gl::draw_to_canvas(&gpu.gl);
        let lit = if self.has_picture { self.reached_in_box(moment) } else { changed };
        if lit != changed || moment.perspective().is_oblique() {
            let _changed = Scissor::over_pixels(&gpu.gl, changed, pixels);
            gpu.gl.clear(Gl::COLOR_BUFFER_BIT);
        }
        if !lit.is_empty() {
            let _lit = scissor(lit);
            self.light_water(gpu, filtering, false, moment)?;
        }
        let _changed = scissor(changed);
        if moment.options.caustics > 0.0 {
            self.replicas.casters().try_for_each(|caster| caster.cast(gpu, self.surface(), moment))?;
            moment.buoys.iter().try_for_each(|caster| caster.cast(gpu, self.surface(), moment))?;
        }
        self.replicas.draw(gpu, self.surface(), moment, moment.window(pixels), true)?;
        bows(moment).try_for_each(|bow| bow.light(gpu, self.surface(), filtering, moment))
    }

    /// Draws the immersed elements from the surface that `gather` left.
    pub fn lift(&mut self, gpu: &Gpu, moment: &Moment, outbox: &mut dyn Outbox) -> Result<(), Unsupported> {
        let (reached, surface) = (self.reached_in_box(moment), &self.surface.current.texture);
        let spoilt = self.replicas.lift(gpu, surface, reached, moment, outbox)?;
        self.painted = self.painted.map(|painted| painted.including(spoilt));
        Ok(())
    }

    /// Foresees the shaders that calm water has not needed, but waves on this grid will.
    pub fn warm_up(&self, gpu: &Gpu, grid: &Grid, moment: &Moment) {
        let (viewing, (water, ground)) = (filtering(grid, moment) | moment.obliqueness(), self.water_shader(moment));
        gpu.foresee(water, viewing | ground | if moment.options.caustics > 0.0 { CAUSTICS } else { PLAIN });
        gpu.foresee(Pass::Bow, viewing);
        gpu.foresee(Pass::FlashEasing, PLAIN);
        gpu.foresee(Pass::FlashTurns, PLAIN);
        if self.replicas.casters().next().is_some() {
            gpu.foresee(Pass::Replica, MAGNIFIED | moment.obliqueness());
        }
    }

    fn reached_in_box(&self, moment: &Moment) -> Area {
        moment.perspective().screen_area(self.reached)
    }

    fn level_surface(&mut self) {
        self.surface.fill(LEVEL_SURFACE);
        self.reached = Area::NONE;
    }

    fn surface(&self) -> &Texture {
        &self.surface.current.texture
    }

    fn shape_surface(&mut self, gpu: &Gpu, field: Field, lead_px: f32, moment: &Moment) -> Result<(), Unsupported> {
        if self.surface.current.texture.size != field.grid.cells {
            self.surface = blank_surface(&gpu.gl, field.grid.cells)?;
            self.level_surface();
        } else if moment.restless.is_empty() && moment.stirring.is_foamless() && !self.reached.is_empty() {
            self.level_surface();
        }
        self.reached = self.reached.including(moment.restless);
        let gathered_steps = std::mem::replace(&mut self.gathered_steps, self.steps);
        let new_steps = self.steps.wrapping_sub(gathered_steps) as f32;
        let hull = moment.stirring.fleet.fastest();
        let astern = (hull.from - hull.to) * (1.0 + new_steps).min(LONGEST_WASH_STEPS);
        // Foam is a byte, so it melts by whole levels.
        let levels_per_step =
            f64::from(255.0 * STEP_SECONDS / FOAM_SECONDS.min(FOAM_SHARE_OF_FADE * moment.options.fade));
        let levels_by = |step: u32| (f64::from(step) * levels_per_step).floor();
        let program = gpu
            .bind_over(field, Pass::Surface, moment.obliqueness() | field.swell.map_or(PLAIN, |_| SWELL))?
            .set("perspective", &moment.perspective().uniform())
            .set_texture("easing", 2, self.flash_limiter.easing())
            .set("levelSlope", &[LEVEL_SLOPE])
            .set("leadPx", &[lead_px])
            .set("melted", &[(levels_by(self.steps) - levels_by(gathered_steps)).abs() as f32 / 255.0])
            .set("mostNewFoam", &[new_steps])
            .set("radiusPx", &[moment.stirring.tempo.hull_radius])
            .set("track", &[hull.to.x, hull.to.y, astern.x, astern.y]);
        field.swell.inspect(|swell| _ = program.set_texture("swell", 3, swell));
        if !self.reached.is_empty() {
            let _reached = Scissor::over_cells(&gpu.gl, self.reached, field.grid.cells);
            self.surface.step(|previous| program.set_texture("previous", 1, previous).cover());
        }
        Ok(())
    }

    /// The pass that lights the water, and the features that its ground and its swell need.
    fn water_shader(&self, moment: &Moment) -> (Pass, usize) {
        let (pass, ground) = match moment.options.scenery {
            _ if self.image.is_some() => (Pass::Picture, IMAGE),
            _ if self.has_picture => (Pass::Picture, CLEAR),
            Scenery::Moon => (Pass::Moon, PLAIN),
            Scenery::Sun => (Pass::Sun, PLAIN),
            Scenery::Sand => (Pass::Sand, PLAIN),
            Scenery::Paper => (Pass::Paper, PLAIN),
        };
        (pass, ground | if moment.swell.is_running() { SWELL } else { PLAIN })
    }

    fn light_water(
        &self,
        gpu: &Gpu,
        filtering: usize,
        is_for_probes: bool,
        moment: &Moment,
    ) -> Result<(), Unsupported> {
        let Moment { options, view, stirring: Stirring { tempo, .. }, .. } = *moment;
        let water = options.water_color.premultiplied();
        let shade = |channel: usize| water[channel] * (water[3] - water[channel]);
        // A rim thinner than a pixel would be jagged.
        let pixels_per_px = if is_for_probes { PROBE_PIXELS_PER_PX } else { view.scale().x };
        let softness = SHARPEST_CREST_RADIANS + 1.1 / (pixels_per_px * tempo.hull_radius);
        let (pass, ground) = self.water_shader(moment);
        let sunlight = self.sunlight.texture.as_ref().filter(|_| moment.has_caustics());
        let features = filtering | ground | sunlight.map_or(PLAIN, |_| CAUSTICS);
        let plane_units = moment.perspective().plane_size() / (PLANE_UNIT_WAVELENGTHS * moment.swell.wavelength_px);
        let program = bind_lighting(gpu, self.surface(), pass, features, moment)?
            .set_texture("easing", 3, self.flash_limiter.easing())
            .set("bedShift", (moment.refraction_px() / view.size).as_ref())
            .set("planeUnits", plane_units.as_ref())
            .set("waterColor", &water)
            .set("waterShade", &[shade(0), shade(1), shade(2)])
            .set("softness", &[softness.min(1.0)])
            .set("moon", &[options.moon_x, (view.size.x / view.size.y / WIDE_ASPECT).sqrt()]);
        if let Some(image) = &self.image {
            program.set_texture("image", 1, image).set("leastCover", &[is_for_probes.into()]);
        }
        if let Some(sunlight) = sunlight {
            program.set_texture("sunlight", 2, sunlight).set("caustics", &[255.0 / LEVEL_BYTE, options.caustics]);
        }
        program.cover();
        Ok(())
    }
}

/// Binds a pass that reads the surface, with what all of them share.
pub fn bind_lighting<'g>(
    gpu: &'g Gpu,
    surface: &Texture,
    pass: Pass,
    features: usize,
    moment: &Moment,
) -> Result<&'g Program, Unsupported> {
    let options = moment.options;
    Ok(gpu
        .bind(pass, features | moment.obliqueness())?
        .set("perspective", &moment.perspective().uniform())
        .set_texture("surface", 0, surface)
        .set("cells", as_vec2(surface.size).as_ref())
        .set("moonColor", &options.moon_color.premultiplied())
        .set("foamColor", &options.foam_color.premultiplied())
        .set("glintColor", &options.glint_color.premultiplied()))
}

fn blank_surface(gl: &Gl, cells: [u32; 2]) -> Result<PingPong, Unsupported> {
    PingPong::new(gl, Format::RGBA8, Filter::Linear, cells)
}

fn filtering(grid: &Grid, moment: &Moment) -> usize {
    let pixels_per_cell = (grid.cell_size() * moment.view.scale()).max_element() * moment.perspective().largest_scale();
    if pixels_per_cell > MAGNIFIED_PIXELS_PER_CELL { MAGNIFIED } else { PLAIN }
}
