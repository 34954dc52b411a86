//! Writes the changed attributes as code to paste. Whatever a value holds, it stays a value.

use super::settings::Change;
use kit::table::Kind;
use manifest::{pascal_case, small_first};

pub const FORMATS: [&str; 4] = ["HTML", "React", "Vue", "Svelte"];
pub const HEADING: &str = "Harbour Books";

fn script_tag(name: &str) -> String {
    format!("<script src=\"https://unpkg.com/stillwater-elements/npm/dist/{name}.js\"></script>")
}

pub fn write(format: &str, tag: &str, changes: &[Change], heading_mark: Option<&str>) -> String {
    let component = pascal_case(tag);
    let markup = |name: &str, attribute: fn(&Change) -> String| {
        let style = match (heading_mark, format) {
            (None, _) => None,
            (_, "React") => Some(r#"style={{ display: "grid", placeItems: "center", height: 480 }}"#),
            _ => Some(r#"style="display: grid; place-items: center; height: 480px""#),
        };
        let attributes: Vec<_> = changes.iter().map(attribute).chain(style.map(String::from)).collect();
        let gap = if attributes.concat().len() > 50 { "\n  " } else { " " };
        let attributes: String = attributes.iter().map(|attribute| format!("{gap}{attribute}")).collect();
        let child = heading_mark.map(|mark| format!("\n  <h1 {mark}>{HEADING}</h1>\n")).unwrap_or_default();
        format!("<{name}{attributes}>{child}</{name}>")
    };
    let import = |entry: &str| format!("import {{ {component} }} from \"stillwater-elements/{entry}\";");
    match format {
        "React" => format!(
            "{}\n\nexport const Background = () => (\n{}\n);",
            import("react"),
            indent(&markup(&component, jsx_prop))
        ),
        "Vue" => format!(
            "<script setup>\n{}\n</script>\n\n<template>\n{}\n</template>",
            import("vue"),
            indent(&markup(&component, html_attribute))
        ),
        "Svelte" => {
            format!("<script>\n  import \"stillwater-elements/{tag}\";\n</script>\n\n{}", markup(tag, html_attribute))
        }
        _ => format!("{}\n{}", script_tag(tag), markup(tag, html_attribute)),
    }
}

fn indent(text: &str) -> String {
    format!("  {}", text.replace('\n', "\n  "))
}

fn html_attribute(Change { name, kind, value }: &Change) -> String {
    if matches!(kind, Kind::Flag) && value == "true" { name.clone() } else { format!("{name}=\"{}\"", escape(value)) }
}

fn jsx_prop(change: &Change) -> String {
    let name = small_first(&pascal_case(&change.name));
    match (change.kind, change.value.parse::<f64>()) {
        (Kind::Number(_), Ok(number)) if number.is_finite() => format!("{name}={{{number}}}"),
        _ => html_attribute(&Change { name, ..change.clone() }),
    }
}

/// Braces too, since Svelte evaluates them inside an attribute. All four formats decode these entities.
fn escape(value: &str) -> String {
    let escaped = |letter| match letter {
        '&' | '"' | '<' | '>' | '{' | '}' | '\n' | '\r' => format!("&#{};", u32::from(letter)),
        _ => letter.to_string(),
    };
    value.chars().map(escaped).collect()
}
