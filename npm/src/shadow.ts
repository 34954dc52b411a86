import type { Definition } from "./definition.ts";
import commonCss from "./shadow.css";

const sheets = new Map<string, CSSStyleSheet>();

/** An element's shadow tree, with its CSS scene, its pause button and its custom states. */
export class Shadow {
  readonly backdrop = create("div", "backdrop");
  readonly stage = create("div", "stage");
  readonly probes = create("div", "probes");
  readonly fontProbe = create("span", "font");
  readonly slot = create("slot");
  readonly button = create("button");
  readonly #spacer = create("div", "spacer");
  readonly #host: HTMLElement;
  readonly #states?: Set<string>;
  #layoutObserver?: ResizeObserver;

  constructor(host: HTMLElement, definition: Definition, onRestyle: () => void) {
    this.#host = host;
    this.#states = host.attachInternals?.().states;
    this.backdrop.setAttribute("aria-hidden", "true");
    this.button.setAttribute("part", "pause");
    this.showButton(false, false);
    this.probes.append(this.fontProbe);
    this.backdrop.append(this.stage, this.probes);
    const root = host.attachShadow({ mode: "open" });
    root.append(this.backdrop, this.#spacer, this.slot, this.button);
    adoptStyles(root, definition);
    for (const type of [
      "transitionrun",
      "transitionstart",
      "transitionend",
      "transitioncancel",
      "animationstart",
      "animationcancel",
    ]) {
      this.probes.addEventListener(type, (event) => {
        event.stopPropagation();
        onRestyle();
      });
    }
    this.slot.addEventListener("slotchange", () => this.#space());
  }

  connect(): void {
    this.#space();
    // In a task of its own, since changing the layout from a resize observer reports an error to the page.
    this.#layoutObserver ??= globalThis.ResizeObserver && new ResizeObserver(() => setTimeout(() => this.#space()));
    this.#layoutObserver?.observe(this.stage);
    this.#layoutObserver?.observe(this.#spacer);
  }

  disconnect(): void {
    this.#layoutObserver?.disconnect();
  }

  setState(name: string, on: boolean): void {
    try {
      this.#states?.[on ? "add" : "delete"](name);
    } catch {
      // Chrome before 125 refuses names without dashes.
    }
  }

  showButton(shown: boolean, held: boolean): void {
    this.button.hidden = !shown;
    this.button.className = held ? "held" : "";
    this.button.setAttribute("aria-label", `${held ? "Play" : "Pause"} background animation`);
  }

  /** Among the items of a flex or grid container, the spacer would take a place. */
  #space(): void {
    const hasItems = this.slot.assignedNodes().some((node) => node instanceof Element || node.textContent?.trim());
    this.#spacer.classList.toggle("spaced", !hasItems || !/flex|grid/.test(getComputedStyle(this.#host).display));
  }
}

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, id?: string): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (id) element.id = id;
  return element;
}

function adoptStyles(root: ShadowRoot, { tag, prefix, cssScene, presets }: Definition): void {
  const names = Object.keys(presets);
  // An animation named by the custom property starts or is cancelled whenever the page changes the preset.
  const presetProbe = `#probes{animation:1s paused;animation-name:var(${prefix}preset,${names[0]})}`;
  const css = `${commonCss}#stage:empty{background:${cssScene}}${presetProbe}${names.map((name) => `@keyframes ${name}{}`).join("")}`;
  if (!root.adoptedStyleSheets) {
    // Only browsers too old for the wasm come here. A strict CSP would refuse this form.
    root.appendChild(create("style")).textContent = css;
    return;
  }
  const sheet = sheets.get(tag) ?? new CSSStyleSheet();
  if (!sheets.has(tag)) sheet.replaceSync(css);
  sheets.set(tag, sheet);
  root.adoptedStyleSheets = [sheet];
}
