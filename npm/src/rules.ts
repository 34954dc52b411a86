// Reads values as people type them. It is in the shell because properties must answer before there is any wasm.

import type { Rule } from "./definition.ts";

export type Value = string | number | boolean;

export interface Reading {
  /** Absent if the text is unreadable. */
  value?: Value;
  /** What was wrong with the text, if anything. */
  fault?: string;
}

const UNREADABLE: Reading = { fault: "is not valid" };
const OFF_WORDS = ["false", "no", "off", "0"];
const MAX_CSS_LENGTH = 2000;
const MAX_URL_LENGTH = 8000;
const QUANTITY = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|[+-]?infinity) ?(.*)$/;
/** A thousand in much of the world. */
const DOTTED_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;
/** Other ways to write a unit, with their factors. */
const UNIT_FACTORS: Record<string, Record<string, number>> = {
  s: { ms: 0.001 },
  share: { "%": 0.01 },
  "×": { x: 1, "%": 0.01 },
};

export function read(rule: Rule, text: string): Reading {
  const trimmed = text.trim();
  const word = trimmed.toLowerCase();
  switch (rule.kind) {
    case "flag":
      return { value: !OFF_WORDS.includes(word) };
    case "keyword":
      return rule.words.includes(word) ? { value: word } : UNREADABLE;
    case "color":
      return text.length < MAX_CSS_LENGTH && (globalThis.CSS?.supports?.("color", text) ?? true)
        ? { value: trimmed }
        : UNREADABLE;
    case "selector":
      return text.length < MAX_CSS_LENGTH && isSelector(trimmed) ? { value: trimmed } : UNREADABLE;
    case "url":
      return text.length < MAX_URL_LENGTH || word.startsWith("data:") ? { value: trimmed } : UNREADABLE;
    case "text":
      if (text.length <= rule.max) return { value: text };
      return { value: text.slice(0, rule.max).replace(/[\ud800-\udbff]$/, ""), fault: "is too long" };
    default:
      return readNumber(rule, word);
  }
}

function readNumber(rule: Rule & { unit: string; min: number; max: number }, word: string): Reading {
  if (word === wordOf(rule)) return { value: word };
  const [, digits = "", unit = ""] = QUANTITY.exec(word) ?? [];
  const factor = unit === "" || unit === rule.unit ? 1 : UNIT_FACTORS[rule.unit]?.[unit];
  const number = digits && typeof factor === "number" ? Number(digits.replace("inf", "Inf")) * factor : undefined;
  if (typeof number !== "number" || (rule.kind === "integer" && DOTTED_THOUSANDS.test(digits))) return UNREADABLE;
  const clamped = Math.min(Math.max(number, rule.min), rule.max);
  const value = rule.kind === "integer" ? Math.round(clamped) : clamped;
  return clamped === number ? { value } : { value, fault: "is out of range" };
}

/** The word, such as `auto`, that a number accepts. */
function wordOf(rule: Rule): string | undefined {
  return Number.isNaN(Number(rule.default)) ? rule.default : undefined;
}

function isSelector(text: string): boolean {
  try {
    if (text) new DocumentFragment().querySelector(text);
    return true;
  } catch {
    return false;
  }
}

export function accepted(rule: Rule): string {
  switch (rule.kind) {
    case "flag":
      return "true or false";
    case "keyword":
      return rule.words.join(", ");
    case "color":
      return "any CSS colour";
    case "selector":
      return "a CSS selector";
    case "url":
      return "an image's URL";
    case "text":
      return `up to ${rule.max} characters`;
    default: {
      const unit = ["", "share", "×"].includes(rule.unit) ? "" : ` ${rule.unit}`;
      const number = `a ${rule.kind === "integer" ? "whole " : ""}number from ${rule.min} to ${rule.max}${unit}`;
      return wordOf(rule) ? `${rule.default} or ${number}` : number;
    }
  }
}

/** Quotes the start of a value for a message. */
export function quote(value: Value): string {
  const text = String(value);
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
