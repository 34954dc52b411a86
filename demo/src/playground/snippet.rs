//! Writes the stage as code to paste. Whatever a value holds, it stays a value.

use super::look::{Style, css};
use super::picture::Source;
use super::settings::Change;
use crate::CDN;
use kit::table::Kind;
use manifest::{pascal_case, small_first};

pub const FORMATS: [&str; 4] = ["HTML", "React", "Vue", "Svelte"];
/// Longer attributes get a line each.
const ONE_LINE_LENGTH: usize = 50;

pub struct Snippet {
    pub format: &'static str,
    pub tag: &'static str,
    pub changes: Vec<Change>,
    pub style: Style,
    pub picture: Option<Source>,
    pub heading: Option<Heading>,
}

pub struct Heading {
    pub mark: String,
    pub text: String,
    pub style: Style,
}

impl Snippet {
    pub fn write(&self) -> String {
        let (tag, component) = (self.tag, pascal_case(self.tag));
        let import = |entry: &str| format!("import {{ {component} }} from \"stillwater-elements/{entry}\";");
        let indented = || format!("  {}", self.markup(&component).replace('\n', "\n  "));
        match self.format {
            "React" => format!("{}\n\nexport const Background = () => (\n{}\n);", import("react"), indented()),
            "Vue" => format!("<script setup>\n{}\n</script>\n\n<template>\n{}\n</template>", import("vue"), indented()),
            "Svelte" => format!("<script>\n  import \"stillwater-elements/{tag}\";\n</script>\n\n{}", self.markup(tag)),
            _ => format!("<script src=\"{CDN}/dist/{tag}.js\"></script>\n{}", self.markup(tag)),
        }
    }

    fn markup(&self, name: &str) -> String {
        // Centred children would otherwise decide the height.
        let height = self.heading.as_ref().map(|_| ("height", "480px"));
        let style: Style = height.into_iter().chain(self.style.iter().copied()).collect();
        let style = (!style.is_empty()).then(|| self.style_attribute(&style));
        let attributes: Vec<_> = self.changes.iter().map(|change| self.attribute(change)).chain(style).collect();
        let gap = if attributes.concat().len() > ONE_LINE_LENGTH { "\n  " } else { " " };
        let attributes: String = attributes.iter().map(|attribute| format!("{gap}{attribute}")).collect();
        let children: String = self.children().map(|child| format!("\n  {child}")).collect();
        format!("<{name}{attributes}>{children}{}</{name}>", if children.is_empty() { "" } else { "\n" })
    }

    fn children(&self) -> impl Iterator<Item = String> {
        let cors = if self.format == "React" { "crossOrigin" } else { "crossorigin" };
        let picture = self.picture.as_ref().and_then(|source| {
            let (url, style) = (source.url_in_snippet()?, source.style());
            let style = if style.is_empty() { String::new() } else { format!(" {}", self.style_attribute(&style)) };
            let cors = if url.starts_with(CDN) { format!(" {cors}=\"anonymous\"") } else { String::new() };
            Some(format!("<img slot=\"picture\" src=\"{}\"{cors}{style} alt=\"\" />", self.escape(&url)))
        });
        let heading = self.heading.as_ref().map(|Heading { mark, text, style }| {
            // Vue decodes entities after it has looked for `{{`, so they are safe there too.
            format!("<h1 data-{mark} {}>{}</h1>", self.style_attribute(style), self.escape(text))
        });
        picture.into_iter().chain(heading)
    }

    fn attribute(&self, Change { name, kind, value }: &Change) -> String {
        let is_jsx = self.format == "React";
        let name = if is_jsx { small_first(&pascal_case(name)) } else { name.clone() };
        match kind {
            Kind::Flag if value == "true" => name,
            Kind::Number(_) if is_jsx && value.parse::<f64>().is_ok() => format!("{name}={{{value}}}"),
            _ => format!("{name}=\"{}\"", self.escape(value)),
        }
    }

    fn style_attribute(&self, style: &Style) -> String {
        if self.format != "React" {
            return format!("style=\"{}\"", css(style));
        }
        let fields = style.iter().map(|(name, value)| format!("{}: \"{value}\"", small_first(&pascal_case(name))));
        format!("style={{{{ {} }}}}", fields.collect::<Vec<_>>().join(", "))
    }

    /// Braces too, since the frameworks evaluate them, and all but ASCII for an HTML page that may name no charset.
    fn escape(&self, value: &str) -> String {
        let escaped =
            |letter: char| match "&\"<>{}\n\r".contains(letter) || (self.format == "HTML" && !letter.is_ascii()) {
                true => format!("&#{};", u32::from(letter)),
                false => letter.to_string(),
            };
        value.chars().map(escaped).collect()
    }
}
