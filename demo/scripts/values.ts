// The playground reads a value with the elements' own rules, so the two cannot disagree.

import RULES from "../../npm/generated/site/rules.js";
import type { Rule } from "../../npm/src/definition.ts";
import { accepted, quote, read } from "../../npm/src/rules.ts";

/** What people type that an attribute does not take: the kinds, the slip, its mending and its cause. */
const SLIPS: [string, RegExp, (text: string) => string, string][] = [
  ["color", /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i, (text) => `#${text}`, "a hex colour starts with #"],
  ["number integer", /^[1-9]\d{0,2}(,\d{3})+$/, (text) => text.replaceAll(",", ""), "a number has no commas"],
  ["integer", /^[1-9]\d{0,2}([\s.']\d{3})+$/, (text) => text.replace(/\D/g, ""), "thousands are not set apart"],
  ["number integer", /^\d*,\d+$/, (text) => text.replace(",", "."), "decimals follow a point"],
];

/** Valid CSS, but only a style sheet of the visitor's own could make a colour of it. */
const BORROWED_COLOR = /var\([^,]*\)|^\s*(inherit|initial|unset|revert)/i;

/** The value to use, if there is one, and what the visitor should know. */
export function check(tag: string, name: string, text: string): [string | undefined, string] {
  const rule = (RULES as Record<string, Rule[]>)[tag]?.find((one) => one.name === name);
  if (!rule) return [text, ""];
  if (rule.kind === "color" && BORROWED_COLOR.test(text))
    return [undefined, `${quote(text)} names no colour on this page, so nothing changed. Type the colour itself.`];
  const [, , mend, cause] = SLIPS.find(([kinds, slip]) => kinds.includes(rule.kind) && slip.test(text.trim())) ?? [];
  const { value, fault } = read(rule, mend?.(text.trim()) ?? text);
  const used = value?.toString();
  if (!fault) return [used, cause ? `${quote(text)} is read as ${used}, because ${cause}.` : ""];
  const outcome = used === undefined ? "so nothing changed" : `so ${quote(used)} is used`;
  return [used, `${quote(text)} ${fault}, ${outcome}. It takes ${accepted(rule)}.`];
}

const swatch = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

/** Any CSS colour as red, green, blue and alpha bytes. */
export function rgba(color: string): Uint8Array {
  if (!swatch) return new Uint8Array(4);
  swatch.reset();
  swatch.fillStyle = color;
  swatch.fillRect(0, 0, 1, 1);
  return new Uint8Array(swatch.getImageData(0, 0, 1, 1).data);
}
