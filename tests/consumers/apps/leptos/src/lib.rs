/// The test writes the guide's sample here.
mod hero;

use leptos::prelude::*;
use stillwater_leptos::letter_grid::Mode;
use stillwater_leptos::{Handle, LetterGrid, LetterGridElement, SardineShoal, SardineShoalElement, StillnessEvent};

#[component]
pub fn App() -> impl IntoView {
    let (shoal, grid) = (Handle::<SardineShoalElement>::new(), Handle::<LetterGridElement>::new());
    let (count, is_paused, is_shown) = (RwSignal::new(300), RwSignal::new(true), RwSignal::new(true));
    let (readings, state) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let read = move |_| {
        let (Some(shoal), Some(grid)) = (shoal.get(), grid.get()) else { return };
        leptos::task::spawn_local(async move {
            grid.ready().await;
            shoal.steer(50.0, 20.0);
            shoal.advance(0.1);
            let (fish, threat, glyph) = (shoal.fish().x.len(), shoal.threats()[0].source, grid.letter_at(9.0, 9.0).glyph);
            shoal.lift();
            readings.set(format!("{fish} {threat} {glyph} {} {}", grid.active_renderer(), grid.snapshot().await.type_()));
        });
    };
    view! {
        <hero::Hero />
        <Show when=move || is_shown.get()>
            <SardineShoal
                handle=shoal count paused=move || is_paused.get() max_fps=30.0 seed=7u32 attr:style="height: 60px"
                on_stillness=move |event: StillnessEvent| state.set(event.state.to_string())
            />
        </Show>
        <LetterGrid handle=grid mode=Mode::Springs alphabet="\"" renderer=stillwater_leptos::Renderer::Canvas2d attr:style="height: 40px" />
        <button on:click=read>"Read"</button>
        <button on:click=move |_| { count.set(500); is_paused.set(false) }>"Change"</button>
        <button on:click=move |_| is_shown.update(|is_shown| *is_shown = !*is_shown)>"Toggle"</button>
        <output>{readings}</output>
        <samp>{state}</samp>
    }
}

#[cfg(not(feature = "ssr"))]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    #[cfg(feature = "hydrate")]
    hydrate_body(App);
    #[cfg(feature = "csr")]
    mount_to_body(App);
}
