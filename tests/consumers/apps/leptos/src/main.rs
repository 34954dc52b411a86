use leptos::prelude::*;

fn main() {
    print!("{}", Owner::new().with(|| app::App().to_html()));
}
