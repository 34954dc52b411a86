//! Prints the manifest as JSON. `npm/scripts/generate/manifest.js` describes its shape.

#[allow(dead_code, reason = "only its tables are read")]
#[path = "../../host/src/request.rs"]
mod request;

use kit::common::{CUSTOM_STATES, CommonEvent};
use kit::table::{ElementSpec, Field, Kind, MemberSpec, MessageSpec, Takes, Type, Typed};
use manifest::{Attribute, ELEMENTS, pascal_case, small_first};
use serde_json::{Map, Value, json};

fn main() {
    let manifest = json!({
        "elements": list(ELEMENTS.iter().map(element)),
        "blank": element(&manifest::blank_scene::ELEMENT),
        "events": messages(CommonEvent::TABLE),
        "states": list(CUSTOM_STATES.iter().map(|(name, doc)| json!({ "name": name, "doc": doc }))),
        "facts": messages(life::Fact::TABLE),
        "effects": messages(life::Effect::TABLE),
        "requests": messages(request::Request::TABLE),
        "replicaPlace": described(request::ReplicaPlace::TYPE),
        "survey": described(life::Survey::TYPE),
    });
    println!("{manifest}");
}

fn messages(table: &[MessageSpec]) -> Value {
    let message = |one: &MessageSpec| json!({ "name": small_first(one.variant), "fields": fields(one.fields), "doc": one.doc.trim() });
    list(table.iter().map(message))
}

fn fields(fields: &[Field]) -> Value {
    list(
        fields
            .iter()
            .map(|field| json!({ "name": small_first(&pascal_case(field.name)), "type": described(field.of) })),
    )
}

fn described(of: Type) -> Value {
    let wrapping = |kind: &str, inner: &Type| json!({ "kind": kind, "of": described(*inner) });
    match of {
        Type::Nothing => json!({ "kind": "nothing" }),
        Type::Flag => json!({ "kind": "flag" }),
        Type::Number => json!({ "kind": "number" }),
        Type::Text | Type::Color => json!({ "kind": "text" }),
        Type::Floats => json!({ "kind": "floats" }),
        Type::Png => json!({ "kind": "png" }),
        Type::Keyword(words) => json!({ "kind": "keyword", "words": words }),
        Type::Record(record) => json!({ "kind": "record", "fields": fields(record) }),
        Type::Optional(inner) => wrapping("optional", inner),
        Type::List(inner) => wrapping("list", inner),
        Type::FromTop(inner) => wrapping("fromTop", inner),
        Type::Awaited(inner) => wrapping("awaited", inner),
    }
}

fn list(items: impl Iterator<Item = Value>) -> Value {
    items.collect()
}

fn element(element: &ElementSpec) -> Value {
    let attributes = manifest::attributes(element);
    let presets = element.presets.iter().map(|preset| {
        let defaults: Map<_, _> =
            attributes.iter().map(|one| (one.name.clone(), one.default_under(preset).into())).collect();
        json!({ "name": preset.name, "doc": preset.doc, "defaults": defaults })
    });
    json!({
        "tag": element.tag,
        "className": pascal_case(element.tag),
        "doc": element.doc,
        "cssPrefix": element.css_prefix,
        "cssScene": element.css_scene,
        "cssSceneries": element.css_sceneries,
        "groundColor": element.ground_color,
        "forcedColors": element.forced_colors,
        "hasBuoys": element.has_buoys,
        "preset": attribute(&manifest::preset(element)),
        "attributes": list(attributes.iter().map(attribute)),
        "presets": list(presets),
        "members": list(manifest::members(element).map(member)),
        "events": messages(element.events),
    })
}

fn attribute(attribute: &Attribute) -> Value {
    json!({
        "rule": rule(&attribute.name, attribute.default, attribute.kind),
        "property": attribute.property(),
        "doc": attribute.doc,
        "isCommon": attribute.is_common,
    })
}

fn member((member, is_common): (&MemberSpec, bool)) -> Value {
    let (takes, parameters) = match member.access.takes {
        Takes::NoCall => ("noCall", &[][..]),
        Takes::Numbers(parameters) => ("numbers", parameters),
        Takes::NumbersOrNull(parameters) => ("numbersOrNull", parameters),
        Takes::DrawingContext => ("drawingContext", &[][..]),
    };
    json!({
        "name": small_first(member.variant),
        "takes": takes,
        "parameters": list(parameters.iter().map(|one| rule(one.name, one.default, one.kind))),
        "result": described(member.access.result),
        "doc": member.doc.trim(),
        "isCommon": is_common,
    })
}

/// The shell's `Rule`.
fn rule(name: &str, default: &str, kind: Kind) -> Value {
    let mut rule = match kind {
        Kind::Flag => json!({ "kind": "flag" }),
        Kind::Keyword(words) => json!({ "kind": "keyword", "words": words }),
        Kind::Number(range) => {
            json!({ "kind": if range.whole { "integer" } else { "number" }, "min": range.min, "max": range.max, "unit": range.unit })
        }
        Kind::Color => json!({ "kind": "color" }),
        Kind::Text { max_length } => json!({ "kind": "text", "max": max_length }),
        Kind::Url => json!({ "kind": "url" }),
        Kind::Selector => json!({ "kind": "selector" }),
    };
    rule["name"] = name.into();
    rule["default"] = default.into();
    rule
}
