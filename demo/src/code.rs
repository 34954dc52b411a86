use leptos::prelude::*;

/// `scripts/copy.ts` makes it work, so that a docs page needs no wasm.
pub const COPY_BUTTON: &str = r#"<button class="copy" aria-live="polite">Copy</button>"#;

/// Code with a button that copies it.
#[component]
pub fn Code(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <div class="code"><pre tabindex="0"><code>{text}</code></pre><span inner_html=COPY_BUTTON></span></div> }
}
