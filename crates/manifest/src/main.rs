//! Prints the manifest as JSON. `npm/scripts/generate/manifest.js` describes its shape.

use kit::common::{CUSTOM_STATES, EVENTS};
use kit::table::{ElementSpec, Kind, MemberSpec};
use manifest::{Attribute, ELEMENTS};
use serde_json::{Map, Value, json};

fn main() {
    let events =
        EVENTS.iter().map(|event| json!({ "name": event.name, "detailType": event.detail_type, "doc": event.doc }));
    let states = CUSTOM_STATES.iter().map(|(name, doc)| json!({ "name": name, "doc": doc }));
    let elements = ELEMENTS.iter().map(element);
    println!("{}", json!({ "elements": list(elements), "events": list(events), "states": list(states) }));
}

fn list(items: impl Iterator<Item = Value>) -> Value {
    items.collect()
}

fn element(element: &ElementSpec) -> Value {
    let presets = element.presets.iter().map(|preset| {
        let values: Map<_, _> = preset.values.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        json!({ "name": preset.name, "doc": preset.doc, "values": values })
    });
    json!({
        "tag": element.tag,
        "className": manifest::pascal_case(element.tag),
        "doc": element.doc,
        "cssPrefix": element.css_prefix,
        "cssScene": element.css_scene,
        "attributes": list(manifest::attributes(element).iter().map(attribute)),
        "presets": list(presets),
        "members": list(manifest::members(element).map(member)),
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
    let access = member.access;
    json!({
        "name": manifest::small_first(member.variant),
        "parameters": access.parameters.map(|all| list(all.iter().map(|one| rule(one.name, one.default, one.kind)))),
        "resultType": access.result_type,
        "resultAtRest": access.result_at_rest,
        "signatures": access.signatures,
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
