mod grid;
mod home;
mod sea;
mod shoal;

pub use grid::Grid;
pub use home::Home;
pub use sea::Sea;
pub use shoal::Shoal;

use leptos::prelude::*;

/// The way from a showpiece to its playground and its explanation.
#[component]
fn Onward(tag: &'static str) -> impl IntoView {
    view! {
        <p class="onward">
            <a href=format!("../playground/{tag}/")>"Make it yours"</a>
            <a href=format!("../docs/simulations/{tag}/")>"How it works"</a>
        </p>
    }
}
