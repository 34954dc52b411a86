import type { Definition, Rule } from "./definition.ts";

const TRANSPARENT = [0, 0, 0, 0];

/**
 * Lets the browser resolve an element's colours, and say when they change.
 *
 * Each effective option is a private custom property of the stage, which the CSS scene uses. Each colour also has a
 * hidden probe, whose transition starts on any theme switch, so nothing is polled.
 */
export class Palette {
  readonly #prefix: string;
  readonly #cssScene: string;
  readonly #backdrop: HTMLElement;
  readonly #published = new Map<string, string>();
  readonly #probes = new Map<string, HTMLElement>();
  readonly #colors = new Map<string, number[]>();

  constructor({ prefix, cssScene, options }: Definition, backdrop: HTMLElement, probes: HTMLElement) {
    this.#prefix = prefix;
    this.#cssScene = cssScene;
    this.#backdrop = backdrop;
    for (const { name } of options.filter((rule) => rule.kind === "color")) {
      const probe = probes.appendChild(document.createElement("i"));
      // A mix in sRGB computes to `color(srgb …)`, whatever space the colour was written in.
      probe.style.color = `color-mix(in srgb,var(--_${name}),var(--_${name}))`;
      this.#probes.set(name, probe);
    }
  }

  customProperty(name: string): string {
    return getComputedStyle(this.#backdrop)
      .getPropertyValue(this.#prefix + name)
      .trim();
  }

  publish({ name, kind }: Rule, value: string, mayComeFromCss: boolean): void {
    if (kind !== "color" && !this.#cssScene.includes(`--_${name}`)) return;
    const css = mayComeFromCss ? `var(${this.#prefix}${name},${value})` : value;
    if (this.#published.get(name) === css) return;
    this.#published.set(name, css);
    this.#backdrop.style.setProperty(`--_${name}`, css);
    this.#colors.clear();
  }

  forgetColors(): void {
    this.#colors.clear();
  }

  /** Red, green, blue and alpha, from 0 to 1. Nothing, if what was published is not a colour. */
  color(name: string): number[] | undefined {
    const color = this.#colors.get(name) ?? this.#compute(name);
    if (color) this.#colors.set(name, color);
    return color;
  }

  /** Uses another colour until something else is published. */
  substitute(name: string, value: string): number[] {
    this.#backdrop.style.setProperty(`--_${name}`, value);
    this.#published.delete(name);
    return this.color(name) ?? TRANSPARENT;
  }

  #compute(name: string): number[] | undefined {
    const probe = this.#probes.get(name);
    // An element outside the rendered tree has no style, and an old browser no `color-mix`.
    const computed = probe?.style.color && getComputedStyle(probe).color;
    if (!computed) return TRANSPARENT;
    const channels = /^color\(srgb (.*)\)$/.exec(computed)?.[1]?.split(/[ /]+/);
    return channels && [...channels, "1"].slice(0, 4).map((channel) => Math.min(Math.max(Number(channel) || 0, 0), 1));
  }
}
