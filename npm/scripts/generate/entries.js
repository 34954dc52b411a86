// The source of each entry point.

import { decoder, detailOf } from "./data.js";
import { withEffectiveValues } from "./manifest.js";

/** @param {import("./manifest.js").Manifest} manifest @returns {Record<string, string>} By file name. */
export function entries({ elements, blank, events }) {
  const perElement = [...elements, blank].flatMap((element) => [
    [`${element.tag}/definition.js`, definition(element, events)],
    [
      `${element.tag}.js`,
      `import { define } from "../src/element.ts";
import definition from "./${element.tag}/definition.js";
export const ${element.className} = define(definition);`,
    ],
  ]);
  const components = (/** @type {string} */ framework) => [
    `import { component } from "../src/${framework}.ts";`,
    ...elements.map(
      ({ tag, className }) => `import ${className}Definition from "./${tag}/definition.js";
export const ${className} = /* @__PURE__ */ component(${className}Definition);`,
    ),
  ];
  return {
    ...Object.fromEntries(perElement),
    "index.js": elements.map(({ tag }) => `export * from "./${tag}.js";`).join("\n"),
    "react.js": ['"use client";', ...components("react")].join("\n"),
    "vue.js": components("vue").join("\n"),
    // It exists for its types.
    "svelte.js": "export {};",
  };
}

/** The shell's `Definition`. @param {import("./manifest.js").Element} element @param {import("./manifest.js").Message[]} commonEvents */
function definition(element, commonEvents) {
  const { tag, cssPrefix, hasBuoys, preset, attributes, presets, members, events } = element;
  const json = (/** @type {unknown} */ value) => JSON.stringify(value).replaceAll(`var(--${cssPrefix}-`, "var(--_");
  const rules = (/** @type {boolean} */ areCommon) =>
    json(attributes.filter(({ isCommon }) => isCommon === areCommon).map(({ rule }) => rule));
  const member = (/** @type {import("./manifest.js").Member} */ { name, takes, parameters, result }) =>
    `{ name: "${name}", ${takes === "noCall" ? "" : `parameters: ${json(parameters)},`}
      ${result.kind === "nothing" ? "" : `result: (next, top) => ${decoder(result)}`} }`;
  const event = (/** @type {import("./manifest.js").Message} */ one) =>
    `{ name: "${one.name}", detail: (next) => ${decoder(detailOf(one))} }`;
  const changed = (/** @type {Record<string, string>} */ defaults) =>
    Object.fromEntries(
      attributes.flatMap(({ rule }) =>
        defaults[rule.name] === rule.default ? [] : [[rule.name, defaults[rule.name]]],
      ),
    );
  const takes = (/** @type {string} */ kind) => attributes.some(({ rule }) => rule.kind === kind);
  const hasLetters = members.some(({ name }) => name === "letterAt");
  const parts = Object.entries({ Buoys: hasBuoys, Font: takes("text") }).flatMap(([part, isNeeded]) =>
    isNeeded ? part : [],
  );
  return `import { load } from "./load.js";
${parts.map((part) => `import { ${part} } from "../../src/page/${part.toLowerCase()}.ts";`).join("\n")}
export default {
  tag: "${tag}",
  prefix: "--${cssPrefix}-",
  cssScene: ${json(withEffectiveValues(element, sceneRules(element)))},
  ${parts.map((part) => `${part},`).join("")}
  ${hasLetters ? 'loadPieces: () => import("../../src/content/pieces.ts"),' : ""}
  cssGround: "${element.groundColor ? `var(--_${element.groundColor})` : "none"}",
  forcedColors: ${json(element.forcedColors.map(([name, color]) => `--_forced-${name}:${color}`).join(";"))},
  preset: ${json(preset.rule)},
  commonOptions: ${rules(true)},
  sceneOptions: ${rules(false)},
  presets: ${json(Object.fromEntries(presets.map(({ name, defaults }) => [name, changed(defaults)])))},
  members: [${members.map(member).join(",\n")}],
  commonEvents: [${commonEvents.map(event)}],
  sceneEvents: [${events.map(event)}],
  load,
};`;
}

/** The CSS scene in the shadow tree. @param {import("./manifest.js").Element} element */
function sceneRules({ cssScene, cssSceneries, attributes }) {
  const hasHorizon = attributes.some(({ rule }) => rule.name === "horizon");
  const sky = hasHorizon ? "clip-path:inset(calc(var(--_horizon)*100%) 0 0);" : "";
  const others = cssSceneries.map(
    ([word, css]) => `[data-scenery=${word}] #stage:empty{background:${css};background-blend-mode:normal}`,
  );
  return `#stage:empty{${sky}background:${cssScene}}${others.join("")}`;
}
