// The Rust tables, as `crates/manifest` prints them.

import { output } from "../shell.js";

/**
 * @typedef {import("../../src/definition.ts").Rule} Rule
 * @typedef {{ rule: Rule, property: string, doc: string, isCommon: boolean }} Attribute
 * @typedef {{ name: string, doc: string, values: Record<string, string> }} Preset
 * @typedef {{
 *   name: string, parameters: Rule[] | null, resultType: string, resultAtRest: string, signatures: string[],
 *   doc: string, isCommon: boolean,
 * }} Member
 * @typedef {{
 *   tag: string, className: string, doc: string, cssPrefix: string, cssScene: string,
 *   attributes: Attribute[], presets: Preset[], members: Member[],
 * }} Element
 * @typedef {{
 *   elements: Element[],
 *   events: { name: string, detailType: string, doc: string }[],
 *   states: { name: string, doc: string }[],
 * }} Manifest
 */

/** @returns {Manifest} */
export function readManifest() {
  return JSON.parse(output("cargo", ["run", "--quiet", "--locked", "--package", "manifest"]));
}

/** The attributes that a page can set: the options, and `preset`. @param {Element} element @returns {Attribute[]} */
export function publicAttributes({ attributes, presets }) {
  const words = presets.map(({ name }) => name);
  const rule = /** @type {Rule} */ ({ name: "preset", kind: "keyword", words, default: words[0] });
  return [
    { rule, property: "preset", doc: "A named set of defaults. Other attributes win over it.", isCommon: false },
    ...attributes,
  ];
}

/** The attributes that a custom property can set too. @param {Element} element */
export function cssAttributes(element) {
  return publicAttributes(element).filter(({ rule }) => rule.kind === "color" || rule.name === "preset");
}

/** Points a table's `var(--wake-x)` at the effective value, which the shell keeps in `--_x`. @param {Element} element @param {string} css */
export function withEffectiveValues({ cssPrefix }, css) {
  return css.replaceAll(`var(--${cssPrefix}-`, "var(--_").replace(/\s+/g, " ").trim();
}

/** The TypeScript type of an option's value. @param {Rule} rule */
export function valueType(rule) {
  if (rule.kind === "flag") return "boolean";
  if (rule.kind === "keyword") return rule.words.map((word) => `"${word}"`).join(" | ");
  if (rule.kind !== "number" && rule.kind !== "integer") return "string";
  return Number.isNaN(Number(rule.default)) ? `number | "${rule.default}"` : "number";
}

/** A method's TypeScript parameter lists. @param {Member} member */
export function signatures({ parameters, signatures }) {
  const fromTable = (parameters ?? []).map((rule) => `${rule.name}${rule.default ? "?" : ""}: number`).join(", ");
  return signatures.length ? signatures : [fromTable];
}
