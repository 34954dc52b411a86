//! The canvas: which renderer it has, and what happens when its context is lost or wanted elsewhere.

use crate::{Context2d, Scene, Shell, Surface, Unsupported, js};
use gl::Gl;
use js_sys::RegExp;
use kit::Vec2;
use kit::common::Renderer;
use std::sync::atomic::{AtomicBool, Ordering};
use web_sys::HtmlCanvasElement;

/// A GPU that loses more contexts than this in quick succession is left alone.
const MAX_LOSSES: u32 = 8;
const LOSSES_FORGOTTEN_AFTER_SECONDS: f64 = 30.0;
const UNMASKED_RENDERER_WEBGL: u32 = 0x9246;

/// Finding out costs a context, so the first element tells the rest.
static GL_IS_SOFTWARE: AtomicBool = AtomicBool::new(false);

#[derive(Default)]
enum Showing {
    #[default]
    CssScene,
    WebGl2(HtmlCanvasElement, Gl),
    Canvas2d(HtmlCanvasElement),
    /// The last frame of a scene that has only WebGL2 and gave up its context.
    Still(HtmlCanvasElement),
}

#[derive(Default)]
pub struct Display {
    showing: Showing,
    losses: u32,
    last_loss_seconds: f64,
}

impl Display {
    pub fn renderer_name(&self) -> &'static str {
        match self.showing {
            Showing::CssScene => "css",
            Showing::WebGl2(..) | Showing::Still(_) => "webgl2",
            Showing::Canvas2d(_) => "canvas2d",
        }
    }

    /// The canvas that the scene is attached to.
    pub fn live_canvas(&self) -> Option<&HtmlCanvasElement> {
        match &self.showing {
            Showing::WebGl2(canvas, _) | Showing::Canvas2d(canvas) => Some(canvas),
            Showing::CssScene | Showing::Still(_) => None,
        }
    }

    pub fn is_still(&self) -> bool {
        matches!(self.showing, Showing::Still(_))
    }

    /// Attaches the scene to the first renderer that works.
    pub fn open<S: Scene>(
        &mut self,
        shell: &Shell,
        scene: &mut S,
        wanted: Renderer,
        pixels: [u32; 2],
    ) -> Result<(), Unsupported> {
        let showing = if !S::HAS_CANVAS2D {
            self.open_webgl2(shell, scene, pixels, false)
        } else if wanted == Renderer::Canvas2d {
            open_canvas2d(scene, pixels)
        } else {
            self.open_webgl2(shell, scene, pixels, wanted == Renderer::Auto).or_else(|_| open_canvas2d(scene, pixels))
        };
        let showing = showing.or_else(|failure| match wanted {
            Renderer::Auto | Renderer::Canvas2d if S::HAS_CANVAS2D => self.open_webgl2(shell, scene, pixels, false),
            _ => Err(failure),
        })?;
        self.show(shell, showing);
        Ok(())
    }

    pub fn close(&mut self, shell: &Shell, scene: &mut impl Scene) {
        scene.detach();
        shell.release_context();
        self.show(shell, Showing::CssScene);
    }

    /// Closes, leaving a copy of what the scene has just drawn.
    pub fn close_to_still(&mut self, shell: &Shell, scene: &mut impl Scene) {
        let still = self.live_canvas().and_then(|live| {
            let (still, context) = js::scratch_canvas([live.width(), live.height()])?;
            context.draw_image_with_html_canvas_element(live, 0.0, 0.0).ok()?;
            ["width", "height"].iter().for_each(|side| js::set_style(&still, side, "100%"));
            Some(still)
        });
        self.close(shell, scene);
        self.show(shell, still.map_or(Showing::CssScene, Showing::Still));
    }

    pub fn close_if_lost(&mut self, shell: &Shell, scene: &mut impl Scene) {
        if matches!(&self.showing, Showing::WebGl2(_, gl) if gl.is_context_lost()) {
            let now_seconds = js::now_seconds();
            let is_recent = now_seconds - self.last_loss_seconds < LOSSES_FORGOTTEN_AFTER_SECONDS;
            self.losses = if is_recent { self.losses + 1 } else { 1 };
            self.last_loss_seconds = now_seconds;
            self.close(shell, scene);
        }
    }

    /// Gives the canvas a CSS size of a whole number of screen pixels, so that the browser does not resample it.
    pub fn fit(&self, pixels: [u32; 2], css_size: Vec2) {
        let Some(canvas) = self.live_canvas() else { return };
        if [canvas.width(), canvas.height()] != pixels {
            js::resize_canvas(canvas, pixels);
        }
        for (side, length) in [("width", css_size.x), ("height", css_size.y)] {
            js::set_style(canvas, side, js::array(&[length.into(), "px".into()]).join(""));
        }
    }

    fn show(&mut self, shell: &Shell, showing: Showing) {
        self.showing = showing;
        match &self.showing {
            Showing::CssScene => shell.stage().replace_children_with_node_0(),
            Showing::WebGl2(canvas, _) | Showing::Canvas2d(canvas) | Showing::Still(canvas) => {
                shell.stage().replace_children_with_node_1(canvas);
            }
        }
    }

    fn open_webgl2<S: Scene>(
        &self,
        shell: &Shell,
        scene: &mut S,
        pixels: [u32; 2],
        hardware_only: bool,
    ) -> Result<Showing, Unsupported> {
        if self.losses > MAX_LOSSES {
            return Err(Unsupported("the WebGL2 context keeps being lost"));
        }
        if (hardware_only && GL_IS_SOFTWARE.load(Ordering::Relaxed)) || !shell.claim_context(!S::HAS_CANVAS2D) {
            return Err(Unsupported("no WebGL2 context is free"));
        }
        let canvas = js::canvas(pixels);
        let settings = [("antialias", false), ("depth", false)];
        let gl = js::context::<Gl>(&canvas, "webgl2", &settings.map(|(name, on)| (name, on.into())));
        let opened = gl
            .filter(|gl| !gl.is_context_lost())
            .ok_or(Unsupported("the browser gave no working WebGL2 context"))
            .and_then(|gl| {
                shell.hold_context(&gl);
                if hardware_only && is_software(&gl) {
                    GL_IS_SOFTWARE.store(true, Ordering::Relaxed);
                    return Err(Unsupported("WebGL2 runs in software"));
                }
                scene.attach(Surface::WebGl2(gl.clone()))?;
                Ok(Showing::WebGl2(canvas, gl))
            });
        if opened.is_err() {
            scene.detach();
            shell.release_context();
        }
        opened
    }
}

fn open_canvas2d(scene: &mut impl Scene, pixels: [u32; 2]) -> Result<Showing, Unsupported> {
    let canvas = js::canvas(pixels);
    let context =
        js::context::<Context2d>(&canvas, "2d", &[]).ok_or(Unsupported("the browser gave no canvas context"))?;
    scene.attach(Surface::Canvas2d(context))?;
    Ok(Showing::Canvas2d(canvas))
}

/// `failIfMajorPerformanceCaveat` does not reveal software rendering, but the renderer's name does.
fn is_software(gl: &Gl) -> bool {
    let name = |parameter| gl.get_parameter(parameter).ok().and_then(|name| name.as_string()).unwrap_or_default();
    let mut renderer = name(Gl::RENDERER);
    // Firefox gives the true name at once, and warns if asked for the extension.
    if renderer == "WebKit WebGL" && gl.get_extension("WEBGL_debug_renderer_info").is_ok_and(|found| found.is_some()) {
        renderer = name(UNMASKED_RENDERER_WEBGL);
    }
    RegExp::new("swiftshader|llvmpipe|softpipe|software|basic render", "i").test(&renderer)
}
