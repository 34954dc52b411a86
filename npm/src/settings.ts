import type { Definition, EngineValue, Rule } from "./definition.ts";
import type { Palette } from "./palette.ts";
import { read, type Value } from "./rules.ts";
import type { Warnings } from "./warnings.ts";

export function presetRule({ presets }: Definition): Rule {
  const words = Object.keys(presets);
  return { name: "preset", kind: "keyword", words, default: words[0] ?? "" };
}

/** An element's effective options. An attribute wins over a custom property, and that over the preset. */
export class Settings {
  readonly #element: HTMLElement;
  readonly #definition: Definition;
  readonly #palette: Palette;
  readonly #warnings: Warnings;
  readonly #randomSeed = Math.floor(Math.random() * 2 ** 32);
  #cssPreset = "";

  constructor(element: HTMLElement, definition: Definition, palette: Palette, warnings: Warnings) {
    this.#element = element;
    this.#definition = definition;
    this.#palette = palette;
    this.#warnings = warnings;
  }

  /** Rereads what the page's CSS sets. */
  restyle(): void {
    this.#cssPreset = this.#palette.customProperty("preset");
    this.#palette.forgetColors();
  }

  valueOf(rule: Rule): Value {
    const value = this.#readOr(rule, rule.name, this.#element.getAttribute(rule.name), this.#defaultOf(rule));
    return rule.name === "seed" && value === rule.default ? this.#randomSeed : value;
  }

  /** Brings the CSS scene up to date, and lists the values in the form that `kit::table::Values` describes. */
  apply(): EngineValue[] {
    const { options } = this.#definition;
    // All are published before any colour is resolved, so styles are computed once.
    const values = options.map((rule) => this.#publish(rule));
    return options.flatMap<EngineValue>((rule, index) => {
      const value = values[index] ?? "";
      if (rule.kind === "color") return this.#resolveColor(rule);
      if (rule.kind === "keyword") return rule.words.indexOf(String(value));
      return typeof value === "boolean" ? Number(value) : value;
    });
  }

  #publish(rule: Rule): Value {
    const value = this.valueOf(rule);
    const mayComeFromCss = rule.kind === "color" && !this.#element.hasAttribute(rule.name);
    this.#palette.publish(rule, String(value), mayComeFromCss);
    return value;
  }

  /** Whether a custom property or a `var()` holds a colour shows only now. */
  #resolveColor(rule: Rule): number[] {
    return this.#palette.color(rule.name, () => {
      const attribute = this.#element.getAttribute(rule.name);
      const subject = attribute === null ? this.#definition.prefix + rule.name : rule.name;
      const fallback = String(this.#defaultOf(rule));
      this.#warnings.reject(
        subject,
        rule,
        attribute ?? this.#palette.customProperty(rule.name),
        "is not valid",
        fallback,
      );
      return fallback;
    });
  }

  #defaultOf(rule: Rule): Value {
    const { prefix, presets } = this.#definition;
    if (rule.name === "preset") return this.#readOr(rule, prefix + rule.name, this.#cssPreset || null, rule.default);
    const text = presets[String(this.valueOf(presetRule(this.#definition)))]?.[rule.name] ?? rule.default;
    return rule.kind === "color" ? text : (read(rule, text).value ?? text);
  }

  #readOr(rule: Rule, subject: string, text: string | null, fallback: Value): Value {
    if (text === null) return fallback;
    const { value = fallback, fault } = read(rule, text);
    if (fault) this.#warnings.reject(subject, rule, text, fault, value);
    return value;
  }
}
