//! Writes every page of the site as HTML. It takes the docs' folder, the folder to write to, and the path that the
//! site will be served under, which only the 404 page needs.

mod docs;
mod document;
mod markdown;

use demo::{pages, playground};

use document::{Page, root_of};
use leptos::prelude::*;
use std::path::Path;
use stillwater_leptos::{Autopilot, WakeSea};

type Main = fn() -> AnyView;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [docs_folder, out_folder, site_root] = &arguments[..] else { panic!("usage: render DOCS OUT SITE_ROOT") };
    let write = |path: &str, html: &str| {
        let file = Path::new(out_folder).join(path);
        std::fs::create_dir_all(file.parent().expect("it is in a folder")).expect("the folder can be made");
        std::fs::write(file, html).expect("the page can be written");
    };
    let publish = |path: &str, title: &str, description: &str, main: &dyn Fn() -> AnyView| {
        let page = Page { path, root: &root_of(path), title, description };
        write(&format!("{path}index.html"), &page.render(main));
    };

    let about = "Three living backgrounds as custom elements: dark water, a bait ball and a wall of letters.";
    publish("", "Living backgrounds in one tag", about, &|| pages::Home().into_any());
    let showpieces: [(_, Main, Main); 3] = [
        ("Slack Tide", || pages::Sea().into_any(), || playground::SeaPlayground().into_any()),
        ("Cold Silver", || pages::Shoal().into_any(), || playground::ShoalPlayground().into_any()),
        ("Every letter knows its way home", || pages::Grid().into_any(), || playground::GridPlayground().into_any()),
    ];
    for (element, (title, showpiece, playground)) in manifest::ELEMENTS.iter().zip(showpieces) {
        let tag = element.tag;
        publish(&format!("{tag}/"), title, element.doc, &showpiece);
        let about = format!("Try every option of <{tag}>, and copy the code.");
        publish(&format!("playground/{tag}/"), &format!("<{tag}> playground"), &about, &playground);
    }

    publish("playground/", "Playground", "Try every option, and copy the code.", &playground_index);

    let articles = markdown::read_all(Path::new(docs_folder));
    publish("docs/", "Docs", "Guides, recipes and the reference for Stillwater.", &|| docs::index(&articles));
    for article in &articles {
        publish(&article.path, &article.title, &article.summary, &|| docs::article(article, &articles));
        if let Some(html) = &article.whole_page {
            write(&format!("{}{}", article.path, markdown::WHOLE_PAGE), html);
        }
    }

    let lost = Page { path: "404.html", root: site_root, title: "Not found", description: about };
    write(lost.path, &lost.render(&|| not_found(site_root)));
}

fn playground_index() -> AnyView {
    let entry = |element: &kit::table::ElementSpec| {
        view! { <li><a href=format!("{}/", element.tag)>{format!("<{}>", element.tag)}</a><p>{element.doc}</p></li> }
    };
    view! { <div class="docs-index"><h1>"Playground"</h1><ul>{manifest::ELEMENTS.iter().map(entry).collect_view()}</ul></div> }.into_any()
}

fn not_found(root: &str) -> AnyView {
    let (home, docs) = (root.to_string(), format!("{root}docs/"));
    view! {
        <WakeSea autopilot=Autopilot::Once moon_x=0.8 attr:class="hero">
            <h1 data-immersed>"Nothing at "<em>"this"</em>" address."</h1>
            <p class="onward"><a href=home>"Home page"</a><a href=docs>"Docs"</a></p>
        </WakeSea>
    }
    .into_any()
}
