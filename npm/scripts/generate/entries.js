// The source of each entry point.

import { withEffectiveValues } from "./manifest.js";

/** @param {import("./manifest.js").Manifest} manifest @returns {Record<string, string>} By file name. */
export function entries({ elements, events }) {
  const eventTypes = JSON.stringify(events.map(({ name }) => name));
  const perElement = elements.flatMap((element) => [
    [`${element.tag}/definition.js`, definition(element)],
    [
      `${element.tag}.js`,
      `import { define } from "../src/element.ts";
import definition from "./${element.tag}/definition.js";
export const ${element.className} = define(definition);`,
    ],
  ]);
  const components = (/** @type {string} */ framework, extraArguments = "") => [
    `import { component } from "../src/${framework}.ts";`,
    ...elements.map(
      ({ tag, className }) => `import ${className}Definition from "./${tag}/definition.js";
export const ${className} = /* @__PURE__ */ component(${className}Definition, ${extraArguments});`,
    ),
  ];
  return {
    ...Object.fromEntries(perElement),
    "index.js": elements.map(({ tag }) => `export * from "./${tag}.js";`).join("\n"),
    "react.js": ['"use client";', ...components("react", eventTypes)].join("\n"),
    "vue.js": components("vue").join("\n"),
    // It exists for its types.
    "svelte.js": "export {};",
  };
}

/** The shell's `Definition`. @param {import("./manifest.js").Element} element */
function definition(element) {
  const { tag, cssPrefix, cssScene, attributes, presets, members } = element;
  const options = attributes.map(({ rule }) => rule);
  const presetValues = Object.fromEntries(presets.map(({ name, values }) => [name, values]));
  const json = (/** @type {unknown} */ value) => JSON.stringify(value).replaceAll(`var(--${cssPrefix}-`, "var(--_");
  const member = (/** @type {import("./manifest.js").Member} */ { name, parameters, resultType, resultAtRest }) =>
    `{ name: "${name}", ${parameters ? `parameters: ${json(parameters)},` : ""}
      ${resultType === "void" ? "" : `atRest: () => (${resultAtRest})`} }`;
  return `export default {
  tag: "${tag}",
  prefix: "--${cssPrefix}-",
  cssScene: ${json(withEffectiveValues(element, cssScene))},
  options: ${json(options)},
  presets: ${json(presetValues)},
  members: [${members.map(member).join(",\n")}],
  load: () => import("./engine.js"),
};`;
}
