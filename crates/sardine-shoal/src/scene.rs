//! The element: it joins the simulation, the page's font and a renderer.

use crate::draw::{self, FlashLimiter, Renderer, Sprites};
use crate::options::{FishReading, Member, Options, Predator, ThreatReading};
use crate::sim::{FourFish, Shoal, Threat};
use host::{Browser, Font, Outbox, Quarry, Scene, Surface, Unsupported, View, scratch};
use kit::table::{Floats, FromTop, Read, Values};
use kit::{Obstacle, Pointer, Vec2, vec2};
use wide::f32x4;

const UNREADABLE_CANVAS: &str = "forms no shape, because a privacy setting keeps canvases from being read.";
/// A whole minute of 20,000 fish.
const FISH_SECONDS_PER_ADVANCE: f32 = 60.0 * 20_000.0;

pub struct SardineShoal {
    shoal: Shoal,
    view: View,
    font: Option<Font>,
    sprites: Sprites,
    flash_limiter: FlashLimiter,
    renderer: Option<Renderer>,
    warning: Option<&'static str>,
}

impl Scene<Browser> for SardineShoal {
    fn new(options: &mut dyn Values, view: View, seed: u32) -> Self {
        let options = Options::read(options);
        let mut sprites = Sprites::default();
        sprites.make_room(options.count as usize);
        Self {
            shoal: Shoal::new(options, view.size, seed),
            view,
            font: None,
            sprites,
            flash_limiter: FlashLimiter::default(),
            renderer: None,
            warning: None,
        }
    }

    fn reset(&mut self, seed: u32) {
        self.shoal.reset(seed);
        self.sprites.is_rim_lit = false;
    }

    fn configure(&mut self, options: &mut dyn Values) {
        let options = Options::read(options);
        let has_new_text = options.shape != self.shoal.options().shape;
        self.sprites.make_room(options.count as usize);
        self.shoal.configure(options);
        if has_new_text {
            self.set_text();
        }
        self.invalidate();
    }

    fn resize(&mut self, view: View) {
        if view.size != self.view.size {
            self.shoal.resize(view.size);
        }
        self.view = view;
        self.invalidate();
    }

    fn set_obstacles(&mut self, obstacles: &[Obstacle]) {
        self.shoal.set_obstacles(obstacles);
    }

    fn set_font(&mut self, font: Font) {
        self.font = Some(font);
        self.set_text();
    }

    fn attach(&mut self, surface: Surface) -> Result<(), Unsupported> {
        self.renderer = Some(Renderer::new(surface)?);
        Ok(())
    }

    fn detach(&mut self) {
        self.renderer = None;
    }

    fn step(&mut self, pointers: &[Pointer]) {
        self.shoal.step(pointers);
        self.sprites.is_rim_lit = false;
        self.flash_limiter.watch(&self.shoal, &mut self.sprites);
    }

    fn tap(&mut self, position: Vec2) {
        self.shoal.startle(position);
    }

    fn compose_still(&mut self) {
        self.sprites.is_rim_lit = true;
    }

    fn draw(&mut self, lead_seconds: f32, _outbox: &mut dyn Outbox) {
        if let Some(renderer) = &mut self.renderer {
            self.sprites.arrange(&self.shoal, lead_seconds);
            renderer.draw(&self.shoal, &self.sprites, &self.view);
        }
    }

    fn quarry(&self) -> Option<Quarry> {
        let is_always_hunted = self.shoal.options().predator == Predator::Auto;
        Some(Quarry { center: self.shoal.center(), radius: self.shoal.tuning().ball_radius, is_always_hunted })
    }

    fn energy(&self) -> f32 {
        self.shoal.energy()
    }

    fn moves_by_itself(&self) -> bool {
        true
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn report(&mut self, outbox: &mut dyn Outbox) {
        self.warning.take().inspect(|warning| outbox.warn(warning));
    }

    fn longest_advance_seconds(&self) -> f32 {
        FISH_SECONDS_PER_ADVANCE / self.shoal.count() as f32
    }

    fn call(&mut self, member: usize, [x, y, _]: [f32; 3], outbox: &mut dyn Outbox) {
        match Member::ALL[member] {
            Member::Startle => self.shoal.startle(vec2(x, y)),
            Member::Threats => {
                let reading =
                    |&Threat { position, source, .. }| ThreatReading { x: position.x, y: FromTop(position.y), source };
                outbox.answer(&self.shoal.threats().iter().map(reading).collect::<Vec<_>>());
            }
            Member::Fish => outbox.answer(&FishReading {
                x: self.column(|fish| fish.position.x),
                y: FromTop(self.column(|fish| fish.position.y)),
                vx: self.column(|fish| fish.velocity.x),
                vy: self.column(|fish| fish.velocity.y),
                flash: self.column(|fish| fish.flash),
            }),
        }
    }
}

impl SardineShoal {
    fn invalidate(&mut self) {
        if let Some(renderer) = &mut self.renderer {
            renderer.invalidate();
        }
    }

    fn set_text(&mut self) {
        let text = &self.shoal.options().shape;
        self.warning = (!text.is_empty() && !scratch::is_readable()).then_some(UNREADABLE_CANVAS);
        let shape = self
            .font
            .as_ref()
            .filter(|_| !text.is_empty() && self.warning.is_none())
            .and_then(|font| draw::shape_of(text, font));
        self.shoal.set_shape(shape);
    }

    fn column(&self, read: fn(&FourFish) -> f32x4) -> Floats {
        let values: Vec<f32x4> = self.shoal.fish().iter().map(read).collect();
        Floats(bytemuck::cast_slice(&values)[..self.shoal.count()].to_vec())
    }
}
