// The Rust tables, as `crates/manifest` prints them.

import { output } from "../shell.js";

/**
 * @typedef {import("../../src/definition.ts").Rule} Rule
 * @typedef {{ rule: Rule, property: string, doc: string, isCommon: boolean }} Attribute
 * @typedef {{ name: string, doc: string, defaults: Record<string, string> }} Preset
 * @typedef {{ name: string, type: Type }} Field
 * @typedef {{ kind: "nothing" | "flag" | "number" | "text" | "floats" | "png" } | { kind: "keyword", words: string[] }
 *   | { kind: "record", fields: Field[] } | { kind: "optional" | "list" | "fromTop" | "awaited", of: Type }} Type
 * @typedef {{ name: string, fields: Field[], doc: string }} Message
 * @typedef {{
 *   name: string, takes: "noCall" | "numbers" | "numbersOrNull" | "drawingContext", parameters: Rule[], result: Type,
 *   doc: string, isCommon: boolean,
 * }} Member
 * @typedef {{
 *   tag: string, className: string, doc: string, cssPrefix: string, cssScene: string,
 *   cssSceneries: [string, string][], hasBuoys: boolean,
 *   forcedColors: [string, string][], groundColor: string,
 *   preset: Attribute, attributes: Attribute[], presets: Preset[], members: Member[], events: Message[],
 * }} Element
 * @typedef {{
 *   elements: Element[], blank: Element, events: Message[], states: { name: string, doc: string }[],
 *   facts: Message[], effects: Message[], requests: Message[], survey: Type, replicaPlace: Type,
 * }} Manifest
 */

/** @returns {Manifest} */
export function readManifest() {
  return JSON.parse(output("cargo", ["run", "--quiet", "--locked", "--package", "manifest"]));
}

/** The attributes that a page can set: the options, and `preset`. @param {Element} element @returns {Attribute[]} */
export function publicAttributes({ preset, attributes }) {
  return [preset, ...attributes];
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
export function signatures({ takes, parameters }) {
  if (takes === "drawingContext") return ["context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D"];
  const numbers = parameters.map((rule) => `${rule.name}${rule.default ? "?" : ""}: number`).join(", ");
  return takes === "numbersOrNull" ? [numbers, "lift: null"] : [numbers];
}
