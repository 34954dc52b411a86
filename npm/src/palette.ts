import type { Definition, Rule } from "./definition.ts";

const TRANSPARENT = [0, 0, 0, 0];

/**
 * Lets the browser resolve an element's colours, and say when they change.
 *
 * Each effective option is a private custom property of the backdrop, which the CSS scene uses. Each colour also has a
 * hidden probe, whose transition starts on any theme switch, so nothing is polled.
 */
export class Palette {
  readonly #prefix: string;
  readonly #cssScene: string;
  readonly #backdrop: HTMLElement;
  readonly #published = new Map<string, string>();
  readonly #probes = new Map<string, HTMLElement>();
  /** It has no transition, so using it announces no change. */
  readonly #quietProbe: HTMLElement;
  readonly #colors = new Map<string, number[]>();

  constructor({ prefix, cssScene, sceneOptions }: Definition, backdrop: HTMLElement, probes: HTMLElement) {
    this.#prefix = prefix;
    this.#cssScene = cssScene;
    this.#backdrop = backdrop;
    this.#quietProbe = probes.appendChild(document.createElement("b"));
    for (const { name } of sceneOptions.filter((rule) => rule.kind === "color")) {
      this.#probes.set(name, probes.appendChild(document.createElement("i")));
    }
  }

  customProperty(name: string): string {
    const style = getComputedStyle(this.#backdrop);
    return style.getPropertyValue(this.#prefix + name).trim();
  }

  publish({ name }: Rule, value: string, mayComeFromCss: boolean): void {
    if (name === "scenery" && this.#backdrop.dataset.scenery !== value) this.#backdrop.dataset.scenery = value;
    const probe = this.#probes.get(name);
    const chosen = mayComeFromCss ? `var(${this.#prefix}${name},${value})` : value;
    const css = probe ? `var(--_forced-${name},${chosen})` : chosen;
    if (this.#published.get(name) === css || !(probe || this.#cssScene.includes(`--_${name}`))) return;
    this.#published.set(name, css);
    this.#backdrop.style.setProperty(`--_${name}`, css);
    if (probe) paint(probe, css);
    this.forgetColors();
  }

  forgetColors(): void {
    this.#colors.clear();
  }

  /** Red, green, blue and alpha, from 0 to 1. While what was published is no colour, `substitute` gives another. */
  color(name: string, substitute: () => string): number[] {
    let color = this.#colors.get(name);
    if (color) return color;
    color = channelsOf(this.#probes.get(name) ?? this.#quietProbe);
    const css = color ? (this.#published.get(name) ?? "") : substitute();
    this.#backdrop.style.setProperty(`--_${name}`, css);
    color ??= channelsOf(paint(this.#quietProbe, css)) ?? TRANSPARENT;
    this.#colors.set(name, color);
    return color;
  }
}

/** A mix in sRGB computes to `color(srgb …)`, whatever space the colour was written in. */
function paint(probe: HTMLElement, css: string): HTMLElement {
  probe.style.cssText = "";
  // Dark-mode extensions recolour whatever is not important.
  probe.style.setProperty("color", `color-mix(in srgb,${css},${css})`, "important");
  return probe;
}

function channelsOf(probe: HTMLElement): number[] | undefined {
  const computed = getComputedStyle(probe).color;
  // An element outside the rendered tree has no style, and an old browser no `color-mix`.
  if (!computed || !CSS.supports("color", "color-mix(in srgb,red,red)")) return TRANSPARENT;
  const channels = /^color\(srgb (.*)\)$/.exec(computed)?.[1]?.split(/[ /]+/);
  return channels && [...channels, "1"].slice(0, 4).map((channel) => Math.min(Math.max(Number(channel) || 0, 0), 1));
}
