import type { Definition, Rule, Values } from "./definition.ts";
import type { Palette } from "./palette.ts";
import { read, type Value } from "./rules.ts";
import type { Warnings } from "./warnings.ts";

/** An element's effective options. An attribute wins over a custom property, and that over the preset. */
export class Settings {
  /** What Rust reads, as of the last `apply`. */
  commonValues: Values = [];
  sceneValues: Values = [];
  readonly #applied = new Map<string, Value>();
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

  /** An option's value as of the last `apply`, if the tag has that option. */
  get(name: string): Value | undefined {
    return this.#applied.get(name);
  }

  /** Brings the CSS scene and the values up to date. It says whether the common ones changed, and the scene's. */
  apply(): [boolean, boolean] {
    const { commonOptions, sceneOptions } = this.#definition;
    // All are published before any colour is resolved, so styles are computed once.
    for (const rule of [...commonOptions, ...sceneOptions]) {
      const value = this.valueOf(rule);
      this.#applied.set(rule.name, value);
      this.#palette.publish(rule, String(value), rule.kind === "color" && !this.#element.hasAttribute(rule.name));
    }
    const [common, scene] = [this.commonValues, this.sceneValues];
    this.commonValues = commonOptions.flatMap(this.#flatten, this);
    const attributes = sceneOptions.reduceRight((bits, { name }) => 2 * bits + +this.#element.hasAttribute(name), 0);
    this.sceneValues = [...sceneOptions.flatMap(this.#flatten, this), attributes];
    return [differ(common, this.commonValues), differ(scene, this.sceneValues)];
  }

  #flatten(rule: Rule): Values {
    const value = this.get(rule.name) as Value;
    if (rule.kind === "color") return this.#resolveColor(rule);
    if (rule.kind === "keyword") return [rule.words.indexOf(String(value))];
    return rule.kind === "url" || rule.kind === "selector" ? [] : [value];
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
    const { prefix, preset, presets } = this.#definition;
    if (rule === preset) return this.#readOr(rule, prefix + rule.name, this.#cssPreset || null, rule.default);
    const text = presets[String(this.valueOf(preset))]?.[rule.name] ?? rule.default;
    return rule.kind === "color" ? text : (read(rule, text).value ?? text);
  }

  #readOr(rule: Rule, subject: string, text: string | null, fallback: Value): Value {
    if (text === null) return fallback;
    const { value = fallback, fault } = read(rule, text);
    if (fault) this.#warnings.reject(subject, rule, text, fault, value);
    return value;
  }
}

function differ(before: Values, now: Values): boolean {
  return now.some((value, index) => value !== before[index]);
}
