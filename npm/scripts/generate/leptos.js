// The components, types and handles of the `stillwater-leptos` crate.

import { detailOf } from "./data.js";
import { publicAttributes } from "./manifest.js";

/**
 * @typedef {import("./manifest.js").Element} Element @typedef {import("./manifest.js").Type} Type
 * @typedef {import("./manifest.js").Member} Member @typedef {import("./manifest.js").Rule} Rule
 */

/** @param {string} name */
const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`).replaceAll("-", "_");
/** @param {string} name */
const pascalCase = (name) => name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
/** @param {string} text */
const doc = (text) => `#[doc = ${JSON.stringify(text)}]`;

const PLAIN_TYPES = {
  nothing: "()",
  flag: "bool",
  number: "f64",
  text: "String",
  floats: "Box<[f32]>",
  png: "web_sys::Blob",
};

/** The enums and structs of one Rust module. A type that it or its parent already has is not declared again. */
class Types {
  source = "";
  /** By their shape. @type {Map<string, string>} */
  names;

  /** @param {Types} [parent] */
  constructor(parent) {
    this.names = new Map([...(parent?.names ?? [])].map(([shape, name]) => [shape, `crate::${name}`]));
  }

  /** @param {Type} type @param {string} name What it is the type of. @param {string} about @returns {string} */
  of(type, name, about) {
    switch (type.kind) {
      case "keyword": {
        const variants = type.words.map((word) => `${pascalCase(word)} = "${word}"`);
        return this.#declare("keywords", pascalCase(name), about, variants);
      }
      case "record": {
        const fields = type.fields.map(({ name, type }) => {
          return `${snakeCase(name)}: ${this.of(type, name, `The values of \`${name}\`.`)} = "${name}"`;
        });
        return fields.length ? this.#declare("record", pascalCase(name), about, fields) : "()";
      }
      case "optional":
        return `Option<${this.of(type.of, name, about)}>`;
      case "list":
        return `Vec<${this.of(type.of, name.replace(/s$/, ""), about)}>`;
      case "fromTop":
      case "awaited":
        return this.of(type.of, name, about);
      default:
        return PLAIN_TYPES[type.kind];
    }
  }

  /** @param {import("./manifest.js").Attribute} attribute */
  ofOption({ rule, doc: about }) {
    if (rule.kind === "keyword") return this.of(rule, rule.name, about);
    if (rule.kind !== "number" && rule.kind !== "integer") return rule.kind === "flag" ? "bool" : "String";
    const number = rule.kind === "integer" ? "u32" : "f64";
    return Number.isNaN(Number(rule.default)) ? `Option<${number}>` : number;
  }

  /** @param {import("./manifest.js").Message} event */
  ofEvent(event) {
    return this.of(detailOf(event), `${event.name}Event`, event.doc);
  }

  /** @param {string} macro @param {string} name @param {string} about @param {string[]} items */
  #declare(macro, name, about, items) {
    const shape = items.join().replaceAll("crate::", "");
    if (!this.names.has(shape)) {
      this.names.set(shape, name);
      this.source += `crate::convert::${macro}! { ${doc(about)} ${name} { ${items.join(", ")} } }\n`;
    }
    return String(this.names.get(shape));
  }
}

/** @param {Member} member @param {Types} types */
function method({ name, takes, parameters, result, doc: about }, types) {
  const numbers = parameters.map((rule) => rule.name);
  const [inputs, values] =
    takes === "drawingContext"
      ? [["context: &web_sys::CanvasRenderingContext2d"], ["context.into()"]]
      : [numbers.map((one) => `${one}: f64`), numbers.map((one) => `${one}.into()`)];
  const value = takes === "noCall" ? `get(self, "${name}")` : `call(self, "${name}", &[${values}])`;
  const isAwaited = result.kind === "awaited";
  const output = result.kind === "nothing" ? "()" : types.of(result, name, about);
  const lift = `/// Lifts the pointer that [\`${name}\`](Self::${name}) moves.
    pub fn lift(&self) { call(self, "${name}", &[JsValue::NULL]); }`;
  return `${doc(about.replace(", or lifts it when given `null`", ""))}
    pub ${isAwaited ? "async " : ""}fn ${snakeCase(name)}(${["&self", ...inputs].join(", ")})${output === "()" ? "" : ` -> ${output}`} {
      FromJs::from_js(${isAwaited ? `crate::convert::settled(${value}).await` : value})
    }
    ${takes === "numbersOrNull" ? lift : ""}`;
}

/** @param {Element} element @param {import("./manifest.js").Message[]} commonEvents @param {Types} common */
function elementModule(element, commonEvents, common) {
  const { tag, className, members } = element;
  const types = new Types(common);
  const options = publicAttributes(element).map((attribute) => {
    const { name, default: fallback } = attribute.rule;
    const type = types.ofOption(attribute);
    const about = `${attribute.doc} Default: \`${fallback || '""'}\`${type.startsWith("Option") ? ", which is `None`" : ""}.`;
    return { verb: "option", name, prop: snakeCase(name), type: `Signal<${type}>`, about };
  });
  const events = [...commonEvents, ...element.events].map((event) => {
    const { name, doc: about } = event;
    return { verb: "event", name, prop: `on_${name}`, type: `Callback<${types.ofEvent(event)}>`, about };
  });
  const props = [...options, ...events];
  const methods = members.filter(({ isCommon }) => !isCommon).map((member) => method(member, types));
  return `pub use ${snakeCase(tag)}::{${className}, ${className}Element};

/// The types that only [\`${className}\`] has.
pub mod ${snakeCase(tag)} {
  use crate::convert::{FromJs, call, get};
  use leptos::prelude::*;
  use wasm_bindgen::prelude::wasm_bindgen;
  ${types.source}
  #[wasm_bindgen(module = "/generated/elements/${tag}.js")]
  extern "C" {
    /// A \`<${tag}>\`. It also has all that a [\`Stillwater\`](crate::Stillwater) has.
    #[wasm_bindgen(extends = crate::Stillwater, extends = web_sys::HtmlElement, js_name = ${className})]
    #[derive(Clone, Debug)]
    pub type ${className}Element;
  }

  impl ${className}Element { ${methods.join("\n")} }

  ${doc(element.doc)}
  #[component]
  pub fn ${className}(
    ${props.map(({ prop, type, about }) => `${doc(about)} #[prop(optional, into)] ${prop}: Option<${type}>,`).join("\n")}
    /// Reaches the element's methods and readings.
    #[prop(optional)] handle: crate::Handle<${className}Element>,
    /// They lie above the scene.
    #[prop(optional)] children: Option<Children>,
  ) -> impl IntoView {
    let mut tag = crate::tag::Tag::default();
    ${props.map(({ verb, name, prop }) => `tag.${verb}("${name}", ${prop});`).join("\n")}
    tag.view("${tag}", handle, children)
  }
}`.replace("{FromJs, call, get}", `{FromJs, call${methods.join().includes("get(self") ? ", get" : ""}}`);
}

/** wasm-bindgen copies a script to the app only if Rust declares something of it. @param {string} path @param {number} index */
function shipped(path, index) {
  return `#[wasm_bindgen(module = "/generated/elements/${path}")]
extern "C" { #[allow(dead_code)] fn chunk_${index}(); }`;
}

/** @param {import("./manifest.js").Manifest} manifest @param {string[]} chunks The scripts that the tags' own import. */
export function leptosSource({ elements, events }, chunks) {
  const common = new Types();
  // One that has every renderer. A tag with fewer gets an enum of its own.
  const fullest = elements.find(({ attributes }) => JSON.stringify(attributes).includes('"canvas2d"'));
  for (const attribute of fullest?.attributes ?? []) if (attribute.isCommon) common.ofOption(attribute);
  const methods = fullest?.members.filter(({ isCommon }) => isCommon).map((member) => method(member, common));
  for (const event of events) common.ofEvent(event);
  return `// Generated from the option tables.
use convert::{FromJs, call, get};
use wasm_bindgen::prelude::*;
${common.source}
#[wasm_bindgen]
extern "C" {
  /// Any of the three elements.
  #[wasm_bindgen(extends = web_sys::HtmlElement, js_name = HTMLElement)]
  #[derive(Clone, Debug)]
  pub type Stillwater;
}

impl Stillwater { ${methods?.join("\n")} }
${chunks.map(shipped).join("\n")}
${elements.map((element) => elementModule(element, events, common)).join("\n")}
`;
}
