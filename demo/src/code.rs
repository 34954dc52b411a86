use leptos::prelude::*;
use std::time::Duration;

const CONFIRMATION: Duration = Duration::from_millis(1500);

/// Code with a button that copies it.
#[component]
pub fn Code(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let outcome = RwSignal::new(None);
    let copy = move |_| {
        leptos::task::spawn_local(async move {
            // The clipboard is missing on a page that is not served securely.
            let clipboard = window().is_secure_context().then(|| window().navigator().clipboard());
            let is_copied = match clipboard {
                Some(clipboard) => clipboard.write_text(&text.get_untracked()).await.is_ok(),
                None => false,
            };
            outcome.set(Some(if is_copied { "Copied" } else { "Not allowed" }));
            set_timeout(move || outcome.set(None), CONFIRMATION);
        });
    };
    view! {
        <div class="code">
            <pre><code>{text}</code></pre>
            <button on:click=copy aria-live="polite">{move || outcome.get().unwrap_or("Copy")}</button>
        </div>
    }
}
