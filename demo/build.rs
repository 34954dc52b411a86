//! Turns docs/ into the site's reading pages, so that each is written once.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use std::fmt::Write;
use std::path::{Path, PathBuf};

fn main() {
    println!("cargo::rerun-if-changed=../docs");
    let mut pages = String::from("&[");
    for file in markdown_files(Path::new("../docs")) {
        let path = file.strip_prefix("..").unwrap().with_extension("").to_string_lossy().replace('\\', "/");
        let markdown = std::fs::read_to_string(&file).unwrap();
        let title =
            markdown.lines().find_map(|line| line.strip_prefix("# ")).expect("a page has a title").replace('`', "");
        let html = to_html(&markdown, &path);
        write!(pages, "DocPage {{ path: \"{path}/\", title: {title:?}, html: {html:?} }},").unwrap();
    }
    std::fs::write(Path::new(&std::env::var("OUT_DIR").unwrap()).join("pages.rs"), pages + "]").unwrap();
}

fn markdown_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let files = paths.into_iter().flat_map(|path| if path.is_dir() { markdown_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

fn to_html(markdown: &str, page: &str) -> String {
    let mut events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    for index in 0..events.len() {
        let text = match events.get(index + 1) {
            Some(Event::Text(text) | Event::Code(text)) => text.to_string(),
            _ => String::new(),
        };
        match &mut events[index] {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                *dest_url = site_url(page, dest_url).into()
            }
            Event::Start(Tag::Heading { id, .. }) => *id = Some(slug(&text).into()),
            event @ Event::Start(Tag::CodeBlock(_)) => {
                let is_live = matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if info.ends_with(" live"));
                let example = if is_live { format!("<div class=\"example\">{text}</div>") } else { String::new() };
                *event = Event::Html(format!("{example}<pre><code>").into());
            }
            event @ Event::End(TagEnd::CodeBlock) => *event = Event::Html("</code></pre>".into()),
            _ => {}
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    // What may scroll sideways must be reachable by keyboard.
    html.replace("<table>", "<div class=\"table\" tabindex=\"0\"><table>").replace("</table>", "</table></div>")
}

/// Rewrites a link between files as one relative to the site's root.
fn site_url(page: &str, link: &str) -> String {
    if link.contains("://") {
        return link.into();
    }
    let mut parts: Vec<_> = page.split('/').collect();
    if !link.starts_with('#') {
        parts.pop();
    }
    for part in link.split('/') {
        if part == ".." {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/").replace(".md", "/")
}

/// The anchor that GitHub gives a heading.
fn slug(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}
