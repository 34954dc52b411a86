use super::Onward;
use crate::prompt::Prompt;
use crate::renderer::use_active_renderer;
use crate::switch::Switch;
use leptos::prelude::*;
use stillwater_leptos::letter_grid::Mode;
use stillwater_leptos::{ActiveRenderer, Handle, LetterGrid, Renderer, StillnessEvent};

#[island]
pub fn Grid() -> impl IntoView {
    let (grid, mode, asked) = (Handle::new(), RwSignal::new(Mode::Waves), RwSignal::new(Renderer::Auto));
    let stirred = Trigger::new();
    let engine = use_active_renderer(grid.any(), move || (asked.track(), stirred.track()).1);
    let engine_word = move || engine.get().map(|engine| engine.to_string()).unwrap_or_default();
    let choose_mode = move |word: &str| mode.set(word.parse().unwrap_or(Mode::Waves));
    let choose_engine = move |word: &str| asked.set(word.parse().unwrap_or(Renderer::Auto));
    let is_refused =
        Memo::new(move |_| engine.get() == Some(ActiveRenderer::Canvas2d) && asked.get_untracked() == Renderer::Webgl2);
    view! {
        <LetterGrid
            handle=grid mode renderer=asked spacing=30.0 rest_opacity=0.2
            on_stillness=move |_: StillnessEvent| stirred.notify() attr:class="showpiece grid"
        >
            <h1>
                <span>"Every letter"</span>" "
                <span>"knows its"</span>" "
                <span><em>"way home."</em></span>
            </h1>
            <section class="panel" aria-label="Variations">
                <Switch label="Mode" words=vec!["waves", "springs", "dots"] value=move || mode.get().to_string() on_choose=choose_mode />
                <Switch label="Engine" words=vec!["webgl2", "canvas2d"] value=engine_word on_choose=choose_engine />
                <div>
                    <p class="label" role="status">{move || is_refused.get().then_some("This browser gives no WebGL2")}</p>
                    <Prompt scene=grid.any() mouse="Sweep to scatter, click to ripple" touch="Drag to scatter, tap to ripple" />
                    <Onward tag="letter-grid" />
                </div>
            </section>
        </LetterGrid>
    }
}
