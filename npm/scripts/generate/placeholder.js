// stillwater.css: a tag's size and CSS scene until it is defined.

import { withEffectiveValues } from "./manifest.js";

/** @param {import("./manifest.js").Manifest} manifest */
export function placeholderCss({ elements }) {
  const pending = `:where(${elements.map(({ tag }) => tag).join(", ")}):not(:defined)`;
  // In a layer, every rule of the page's own wins. Beside children, a spacer could become a flex or grid item.
  return `@layer stillwater {
  ${pending}:not([hidden]) { display: flow-root; position: relative; isolation: isolate; --energy: 0; }
  ${pending}:empty::before { content: ""; float: left; height: 20rem; max-height: 100%; }
  ${pending}:not(:empty) { height: calc-size(auto, max(size, 20rem)); }
  ${pending} > [slot="picture"], ${pending} > picture[slot="picture"] > img {
    position: absolute !important; inset: 0 !important; z-index: -99; width: 100% !important; max-width: none !important;
    height: 100% !important; max-height: none !important; margin: 0 !important; border-radius: inherit; object-fit: cover;
  }
${elements.flatMap(sceneRules).join("\n")}
}
`;
}

/** @param {import("./manifest.js").Element} element */
function sceneRules(element) {
  const { tag, cssPrefix, cssScene, cssSceneries, attributes, presets } = element;
  const used = attributes
    .map(({ rule }) => rule)
    .filter(({ name, kind }) => kind === "color" || cssScene.includes(`-${name})`));
  const ground = `  ${tag}:not(:defined):has(> [slot="picture"]) { background: var(--_${element.groundColor}); }`;
  const scenes = presets.map(({ name: preset, defaults }, index) => {
    const declarations = used.map(({ name, kind }) => {
      const value = withEffectiveValues(element, String(defaults[name]));
      return `--_${name}: ${kind === "color" ? `var(--${cssPrefix}-${name}, ${value})` : value};`;
    });
    if (index === 0) declarations.push(`background: ${withEffectiveValues(element, cssScene)};`);
    return `  ${tag}${index ? `[preset="${preset}" i]` : ""}:not(:defined) { ${declarations.join(" ")} }`;
  });
  const sceneries = cssSceneries.map(([word, css]) => {
    const inPresets = presets.filter(({ defaults }) => defaults.scenery === word);
    const selectors = [`[scenery="${word}" i]`, ...inPresets.map(({ name }) => `[preset="${name}" i]:not([scenery])`)];
    const background = `background: ${withEffectiveValues(element, css)}; background-blend-mode: normal;`;
    return `  ${tag}:where(${selectors.join(", ")}):not(:defined) { ${background} }`;
  });
  return [...scenes, ...sceneries, ground];
}
