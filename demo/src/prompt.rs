use leptos::prelude::*;
use stillwater_leptos::Handle;

/// An invitation that names the visitor's own pointer, or else says why the scene would not answer. The style sheet
/// picks the line from the state of the tag that it is in.
#[component]
pub fn Prompt(scene: Handle, mouse: &'static str, touch: &'static str) -> impl IntoView {
    let prompt = NodeRef::<leptos::html::P>::new();
    let play = move |_| {
        scene.get_untracked().inspect(|scene| scene.play());
        // The button is about to go, and the focus would go with it.
        _ = prompt.get_untracked().map(|prompt| prompt.focus());
    };
    view! {
        <p class="prompt" tabindex="-1" node_ref=prompt>
            <span class="invitation"><span class="for-mouse">{mouse}</span><span class="for-touch">{touch}</span></span>
            <span class="for-reduced-motion">
                "Still, because your device asks for less motion. "
                <button on:click=play>"Play"</button>
            </span>
            <span class="for-fallback">"A still picture, because WebGL2 or WebAssembly is off in this browser."</span>
            <noscript>"A still picture, because JavaScript is off."</noscript>
        </p>
    }
}
