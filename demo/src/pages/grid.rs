use super::{Onward, Prompt};
use crate::chrome::{Switch, set_title};
use leptos::prelude::*;

#[component]
pub fn Grid() -> impl IntoView {
    set_title("Every letter knows its way home");
    let (mode, engine) = (RwSignal::new(String::from("waves")), RwSignal::new(String::from("webgl2")));
    view! {
        <letter-grid class="showpiece grid" mode=mode renderer=engine spacing="30" active-color="#c2381c" rest-opacity="0.2">
            <h1>
                <span>"Every letter"</span>" "
                <span>"knows its"</span>" "
                <span><em>"way home."</em></span>
            </h1>
            <section class="panel" aria-label="Variations">
                <Switch label="Mode" words=vec!["waves", "springs", "dots"] value=mode on_choose=move |word| mode.set(word) />
                <Switch label="Engine" words=vec!["webgl2", "canvas2d"] value=engine on_choose=move |word| engine.set(word) />
                <div>
                    <Prompt mouse="Sweep to scatter, click to ripple" touch="Drag to scatter, tap to ripple" />
                    <Onward tag="letter-grid" />
                </div>
            </section>
        </letter-grid>
    }
}
