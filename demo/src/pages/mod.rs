mod docs;
mod grid;
mod home;
mod sea;
mod shoal;

pub use docs::Docs;
pub use grid::Grid;
pub use home::Home;
pub use sea::Sea;
pub use shoal::Shoal;

use leptos::prelude::*;

#[component]
pub fn NotFound() -> impl IntoView {
    crate::chrome::set_title("Not found");
    view! { <article class="prose"><h1>"Nothing at this address"</h1><p><a href="./">"Go to the home page"</a></p></article> }
}

/// An invitation that names the visitor's own pointer.
#[component]
fn Prompt(mouse: &'static str, touch: &'static str) -> impl IntoView {
    view! { <p class="prompt"><span class="for-mouse">{mouse}</span><span class="for-touch">{touch}</span></p> }
}

/// The way from a showpiece to its playground and its explanation.
#[component]
fn Onward(tag: &'static str) -> impl IntoView {
    view! {
        <p class="onward">
            <a href=format!("playground/{tag}/")>"Make it yours"</a>
            <a href=format!("docs/simulations/{tag}/")>"How it works"</a>
        </p>
    }
}
