use leptos::prelude::*;

/// One of a few words, as a row of radio buttons.
#[component]
pub fn Switch(
    #[prop(into)] label: String,
    words: Vec<&'static str>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_choose: Callback<&'static str>,
) -> impl IntoView {
    let choice = |word: &'static str| {
        let is_chosen = move || *value.read() == word;
        view! {
            <label>
                <input type="radio" name=label.clone() checked=untrack(is_chosen) prop:checked=is_chosen on:change=move |_| on_choose.run(word) />
                {word}
            </label>
        }
    };
    view! { <fieldset class="switch"><legend>{label.clone()}</legend><div>{words.into_iter().map(choice).collect_view()}</div></fieldset> }
}
