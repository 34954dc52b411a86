//! A bait ball that flees the pointer.

mod draw;
mod lanes;
pub mod options;
mod sim;

use draw::{Renderer, Sprites};
use host::{Font, Scene, Surface, Unsupported, View, js};
use js_sys::{Array, Float32Array};
use kit::{Obstacle, Pointer, Vec2, vec2};
use options::{Member, Options};
use sim::{FourFish, Shoal};
use wasm_bindgen::JsValue;
use wide::f32x4;

host::export!(SardineShoal);

pub struct SardineShoal {
    shoal: Shoal,
    view: View,
    font: Option<Font>,
    sprites: Sprites,
    renderer: Option<Renderer>,
}

impl Scene for SardineShoal {
    type Options = Options;
    type Member = Member;

    const HAS_CANVAS2D: bool = true;

    fn lettering(options: &Options) -> String {
        options.shape.clone()
    }

    fn new(options: Options, view: View, seed: u32) -> Self {
        let mut sprites = Sprites::default();
        sprites.make_room(options.count as usize);
        Self { shoal: Shoal::new(options, view.size, seed), view, font: None, sprites, renderer: None }
    }

    fn reset(&mut self, seed: u32) {
        self.shoal.reset(seed);
        self.sprites.is_rim_lit = false;
    }

    fn configure(&mut self, options: Options) {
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
    }

    fn tap(&mut self, position: Vec2) {
        self.shoal.startle(position);
    }

    fn compose_still(&mut self) {
        self.sprites.is_rim_lit = true;
    }

    fn draw(&mut self, lead_seconds: f32) {
        if let Some(renderer) = &mut self.renderer {
            self.sprites.arrange(&self.shoal, lead_seconds);
            renderer.draw(&self.shoal, &self.sprites, &self.view);
        }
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

    fn call(&mut self, member: Member, [x, y, _]: [f32; 3]) -> JsValue {
        match member {
            Member::Startle => {
                self.shoal.startle(vec2(x, y));
                JsValue::UNDEFINED
            }
            Member::Threats => self.threats().into(),
            Member::Fish => js::object(&[
                ("x", self.column(|fish| fish.position.x)),
                ("y", self.column(|fish| fish.position.y)),
                ("vx", self.column(|fish| fish.velocity.x)),
                ("vy", self.column(|fish| fish.velocity.y)),
                ("flash", self.column(|fish| fish.flash)),
            ]),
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
        let shape = self.font.as_ref().and_then(|font| draw::shape_of(text, font));
        self.shoal.set_shape(shape);
    }

    fn threats(&self) -> Array {
        let list = Array::new();
        for threat in self.shoal.threats() {
            let Vec2 { x, y } = threat.position;
            list.push(&js::object(&[("x", x.into()), ("y", y.into()), ("source", threat.source.word().into())]));
        }
        list
    }

    fn column(&self, read: fn(&FourFish) -> f32x4) -> JsValue {
        let values: Vec<f32x4> = self.shoal.fish().iter().map(read).collect();
        Float32Array::from(&bytemuck::cast_slice(&values)[..self.shoal.count()]).into()
    }
}
