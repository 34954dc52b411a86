use leptos::prelude::*;
use stillwater_leptos::Handle;

/// An invitation that names the visitor's own pointer, or else says why the scene would not answer. The style sheet
/// picks the line from the state of the tag that it is in.
#[component]
pub fn Prompt(scene: Handle, mouse: &'static str, touch: &'static str) -> impl IntoView {
    view! {
        <p class="prompt">
            <span class="invitation"><span class="for-mouse">{mouse}</span><span class="for-touch">{touch}</span></span>
            <span class="for-reduced-motion">
                "Still, because your device asks for less motion. "
                <button on:click=move |_| _ = scene.get_untracked().map(|scene| scene.play())>"Play"</button>
            </span>
            <span class="for-fallback">"A still picture, because WebGL2 or WebAssembly is off in this browser."</span>
            <noscript>"A still picture, because JavaScript is off."</noscript>
        </p>
    }
}
