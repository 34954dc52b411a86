//! Turns docs/ into the site's reading pages, so that each is written once.

use crate::document::root_of;
use demo::CDN;
use demo::code::COPY_BUTTON;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use std::path::{Path, PathBuf};

/// The file, beside an article, that holds its `html page` sample.
pub const WHOLE_PAGE: &str = "page.html";

#[derive(Default)]
pub struct Article {
    pub path: String,
    pub title: String,
    /// Its first sentence.
    pub summary: String,
    /// The anchor and the text of each second-level heading.
    pub sections: Vec<(String, String)>,
    pub html: String,
    pub whole_page: Option<String>,
}

pub fn read_all(folder: &Path) -> Vec<Article> {
    let read = |file: PathBuf| {
        let name = file.strip_prefix(folder).expect("it was found there").with_extension("");
        let path = format!("docs/{}/", name.to_string_lossy().replace('\\', "/"));
        Article::new(path, &std::fs::read_to_string(&file).expect("the file can be read"))
    };
    markdown_files(folder).into_iter().map(read).collect()
}

fn markdown_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let files = paths.into_iter().flat_map(|path| if path.is_dir() { markdown_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

impl Article {
    fn new(path: String, markdown: &str) -> Self {
        let mut article = Self { path, ..Self::default() };
        let events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
        let rewritten: Vec<_> = (0..events.len()).map(|index| article.rewrite(&events[index..])).collect();
        pulldown_cmark::html::push_html(&mut article.html, rewritten.into_iter());
        // What may scroll sideways must be reachable by keyboard.
        article.html = article.html.replace("<table>", "<div class=\"table\" tabindex=\"0\"><table>");
        article.html =
            article.html.replace("</table>", "</table></div>").replace("<img src", "<img loading=\"lazy\" src");
        article
    }

    /// The first of the events, as the site shows it.
    fn rewrite<'a>(&mut self, events: &[Event<'a>]) -> Event<'a> {
        let mut event = events[0].clone();
        match &mut event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                *dest_url = site_url(dest_url).into()
            }
            Event::Start(Tag::Paragraph) if self.summary.is_empty() => {
                self.summary = text_of(events).split_inclusive(". ").next().unwrap_or_default().trim().into();
            }
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => self.title = text_of(events),
            Event::Start(Tag::Heading { level, .. }) => {
                let (anchor, text) = (slug(&text_of(events)), text_of(events));
                self.sections.extend((*level == HeadingLevel::H2).then(|| (anchor.clone(), text)));
                return Event::Html(format!("<{level} id=\"{anchor}\"><a href=\"#{anchor}\">").into());
            }
            Event::End(TagEnd::Heading(level)) if *level != HeadingLevel::H1 => {
                return Event::Html(format!("</a></{level}>").into());
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let example = self.example(kind, &text_of(events));
                return Event::Html(format!("{example}<div class=\"code\"><pre><code>").into());
            }
            Event::End(TagEnd::CodeBlock) => return Event::Html(format!("</code></pre>{COPY_BUTTON}</div>").into()),
            _ => {}
        }
        event
    }

    /// What goes above a sample: itself if it is marked `live`, and a frame if it is a whole `page`.
    fn example(&mut self, kind: &CodeBlockKind, code: &str) -> String {
        let local = code.replace(&format!("{CDN}/"), &root_of(&self.path));
        match kind {
            CodeBlockKind::Fenced(info) if info.ends_with(" live") => format!("<div class=\"example\">{local}</div>"),
            CodeBlockKind::Fenced(info) if info.ends_with(" page") => {
                self.whole_page = Some(local.replace("<title>", "<link rel=\"icon\" href=\"data:,\">\n<title>"));
                format!(
                    "<p><a href=\"{WHOLE_PAGE}\">Open it as a page</a></p>\
                     <iframe class=\"example\" src=\"{WHOLE_PAGE}\" title=\"The recipe, running\" loading=\"lazy\"></iframe>"
                )
            }
            _ => String::new(),
        }
    }
}

/// On the site a page is a folder, and so one level deeper than its file.
fn site_url(link: &str) -> String {
    if link.contains("://") || link.starts_with('#') { link.into() } else { format!("../{}", link.replace(".md", "/")) }
}

/// The plain text of the block that the first event starts.
fn text_of(events: &[Event]) -> String {
    let Event::Start(tag) = &events[0] else { return String::new() };
    let inside = events.iter().take_while(|event| **event != Event::End(tag.to_end()));
    let texts = inside.map(|event| match event {
        Event::Text(text) | Event::Code(text) => text,
        Event::SoftBreak => " ",
        _ => "",
    });
    texts.collect()
}

/// The anchor that GitHub gives a heading.
fn slug(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}
