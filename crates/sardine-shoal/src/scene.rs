//! The element: it joins the simulation, the page's font and a renderer.

use crate::draw::{self, FlashLimiter, Renderer, Sprites};
use crate::options::{Event, FishReading, Member, Options, Predator, ThreatReading};
use crate::sim::{FourFish, Shoal, Threat};
use host::{Borrowing, Browser, Font, Outbox, Picture, Quarry, Replica, Scene, Surface, Unsupported, View, scratch};
use kit::table::{Floats, FromTop, Read, Values};
use kit::{Obstacle, Pointer, Vec2, vec2};
use std::mem::take;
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
    /// The immersed element that is most in view. It goes before `shape`.
    immersed: Option<Replica>,
    /// Whether the fish take its place.
    stands_in: bool,
    has_told_formed: bool,
    /// Whether the shape has changed since the last step, and whether no step is coming.
    has_new_shape: bool,
    is_held: bool,
}

impl Scene<Browser> for SardineShoal {
    fn new(options: &mut dyn Values, view: View, seed: u32) -> Self {
        let options = Options::read(options);
        Self {
            shoal: Shoal::new(options, view.size, seed),
            view,
            font: None,
            sprites: Sprites::default(),
            flash_limiter: FlashLimiter::default(),
            renderer: None,
            warning: None,
            immersed: None,
            stands_in: false,
            has_told_formed: false,
            has_new_shape: false,
            is_held: false,
        }
    }

    fn reset(&mut self, seed: u32) {
        self.shoal.reset(seed);
        self.invalidate();
        self.sprites.is_rim_lit = false;
    }

    fn configure(&mut self, options: &mut dyn Values) {
        let options = Options::read(options);
        let has_new_text = options.shape != self.shoal.options().shape;
        self.shoal.configure(options);
        if has_new_text && self.immersed.is_none() {
            self.choose_shape();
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
        if self.immersed.is_none() && !self.shoal.options().shape.is_empty() {
            self.choose_shape();
        }
    }

    fn set_picture(&mut self, picture: Picture) {
        self.sprites.has_picture = picture.is_shown;
        self.invalidate();
    }

    fn set_replicas(&mut self, replicas: Vec<Replica>) {
        let (mut chosen, mut most_px, mut wholly_in_view) = (None, 0.0, 0);
        for replica in replicas.into_iter().filter(|replica| replica.waterline.is_none()) {
            let seen =
                ((replica.origin + replica.size).min(self.view.size) - replica.origin.max(Vec2::ZERO)).max(Vec2::ZERO);
            wholly_in_view += usize::from(seen.abs_diff_eq(replica.size, 1.0));
            if seen.element_product() > most_px {
                (chosen, most_px) = (Some(replica), seen.element_product());
            }
        }
        let is_new =
            chosen.as_ref().map(|replica| &replica.image) != self.immersed.as_ref().map(|replica| &replica.image);
        self.immersed = chosen;
        if is_new {
            self.choose_shape();
        }
        if let Some(replica) = &self.immersed {
            self.shoal.pin_shape(draw::frame_of(replica));
        }
        // Standing in hides every immersed element, so it stops when there is a second to read.
        self.stands_in = self.immersed.is_some() && self.shoal.has_shape() && wholly_in_view < 2;
    }

    fn borrowing(&self) -> Borrowing {
        Borrowing { replaces_immersed: self.stands_in, ..Borrowing::default() }
    }

    fn hold(&mut self) {
        self.is_held = true;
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
        self.has_new_shape = false;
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
        if take(&mut self.is_held) && take(&mut self.has_new_shape) && self.shoal.steps() > 0 {
            self.shoal.form();
        }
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
        if self.shoal.has_formed() && !std::mem::replace(&mut self.has_told_formed, true) {
            outbox.emit(&Event::Formed);
        }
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
                x: self.column(&|fish| fish.position.x),
                y: FromTop(self.column(&|fish| fish.position.y)),
                z: self.column(&|fish| fish.z(self.shoal.tuning())),
                vx: self.column(&|fish| fish.velocity.x),
                vy: self.column(&|fish| fish.velocity.y),
                flash: self.column(&FourFish::flash),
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

    fn choose_shape(&mut self) {
        let text = &self.shoal.options().shape;
        let is_wanted = self.immersed.is_some() || !text.is_empty();
        self.warning = (is_wanted && !scratch::is_readable()).then_some(UNREADABLE_CANVAS);
        let shape = match (&self.immersed, &self.font) {
            _ if !is_wanted || self.warning.is_some() => None,
            (Some(replica), _) => draw::trace(replica),
            (None, font) => font.as_ref().and_then(|font| draw::shape_of(text, font)),
        };
        self.shoal.set_shape(shape);
        (self.has_new_shape, self.has_told_formed) = (true, false);
    }

    fn column(&self, read: &dyn Fn(&FourFish) -> f32x4) -> Floats {
        let values: Vec<f32x4> = self.shoal.fish().iter().map(read).collect();
        Floats(bytemuck::cast_slice(&values)[..self.shoal.count()].to_vec())
    }
}
