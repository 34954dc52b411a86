// custom-elements.json, for editors.

import { detailOf, typeScript } from "./data.js";
import { cssAttributes, publicAttributes, valueType } from "./manifest.js";

/** @param {import("./manifest.js").Manifest} manifest */
export function customElementsJson(manifest) {
  const modules = manifest.elements.map((element) => {
    const path = `npm/dist/module/${element.tag}.js`;
    const declaration = { name: element.className, module: path };
    return {
      kind: "javascript-module",
      path,
      declarations: [describe(element, manifest)],
      exports: [
        { kind: "js", name: element.className, declaration },
        { kind: "custom-element-definition", name: element.tag, declaration },
      ],
    };
  });
  return JSON.stringify({ schemaVersion: "2.1.0", modules }, null, 2);
}

/** @param {import("./manifest.js").Element} element @param {import("./manifest.js").Manifest} manifest */
function describe(element, { events, states }) {
  const attributes = publicAttributes(element).map(({ rule, property, doc }) => {
    return {
      name: rule.name,
      fieldName: property,
      description: doc,
      default: rule.default,
      type: { text: valueType(rule) },
    };
  });
  const fields = attributes.map(({ name, fieldName, ...rest }) => {
    return { ...rest, kind: "field", name: fieldName, attribute: name, reflects: true };
  });
  const members = element.members.map(({ name, doc: description, takes, parameters, result }) => {
    const type = { text: typeScript(result) };
    if (takes === "noCall") return { kind: "field", name, description, readonly: true, type };
    const described = parameters.map((rule) => ({
      name: rule.name,
      optional: Boolean(rule.default),
      type: { text: "number" },
    }));
    return { kind: "method", name, description, parameters: described, return: { type } };
  });
  return {
    kind: "class",
    customElement: true,
    name: element.className,
    tagName: element.tag,
    description: element.doc,
    superclass: { name: "HTMLElement" },
    attributes,
    members: [...fields, ...members],
    events: [...events, ...element.events].map((event) => ({
      name: event.name,
      description: event.doc,
      type: { text: `CustomEvent<${typeScript(detailOf(event))}>` },
    })),
    slots: [
      { name: "", description: "Content, laid out above the scene." },
      { name: "picture", description: "An img, picture, video or canvas that is the scene's picture." },
    ],
    cssParts: [{ name: "pause", description: "The pause button." }],
    cssStates: states.map(({ name, doc }) => ({ name, description: doc })),
    cssProperties: cssAttributes(element).map(({ rule, doc }) => ({
      name: `--${element.cssPrefix}-${rule.name}`,
      description: doc,
    })),
  };
}
