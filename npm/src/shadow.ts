import { PauseButton } from "./button.ts";
import type { Definition } from "./definition.ts";
import { Screenful } from "./screenful.ts";
import commonCss from "./shadow.css";
import { Spacer } from "./spacer.ts";

const RESTYLE_EVENTS = ["transitionrun", "animationstart", "animationcancel"];
const ACTIVITIES = ["active", "settling", "still"];
const sheets = new Map<string, CSSStyleSheet>();

/** An element's shadow tree, with its CSS scene and its custom states. */
export class Shadow {
  readonly backdrop = create("div", "backdrop");
  readonly screenful = new Screenful(this.backdrop, create("div", "screen"));
  readonly pictureSlot = Object.assign(create("slot", "picture"), { name: "picture" });
  readonly stage = create("div", "stage");
  /** Three points of the stage: its top left, top right and bottom left. */
  readonly corners = ["origin", "right", "bottom"].map((id) => create("u", id));
  readonly probes = create("div", "probes");
  readonly fontProbe = create("span", "font");
  readonly slot = create("slot");
  /** A layer above the children, for the copies that stand in for them. */
  readonly front = create("div", "front");
  /** What `size` last gave. */
  lastSize: [number, number] = [0, 0];
  readonly button: PauseButton;
  readonly spacer: Spacer;
  readonly #root: ShadowRoot;
  readonly #definition: Definition;
  readonly #states?: Set<string>;

  constructor(host: HTMLElement, definition: Definition, onRestyle: () => void, onPress: (isStopped: boolean) => void) {
    this.#root = host.attachShadow({ mode: "open" });
    this.#definition = definition;
    this.#states = host.attachInternals?.().states;
    this.button = new PauseButton(this.#root, onPress);
    this.spacer = new Spacer(host, this.slot);
    for (const part of [this.stage, this.probes, this.front]) part.setAttribute("aria-hidden", "true");
    this.probes.append(this.fontProbe);
    this.screenful.element.append(this.pictureSlot, this.stage, ...this.corners);
    this.backdrop.append(this.screenful.element, this.probes);
    this.#root.append(this.backdrop, this.spacer.element, this.slot, this.front, this.button.element);
    this.adoptStyles();
    this.showActivity("still");
    for (const type of [...RESTYLE_EVENTS, "transitionstart", "transitionend", "transitioncancel"]) {
      this.probes.addEventListener(type, (event) => {
        event.stopPropagation();
        if (RESTYLE_EVENTS.includes(type)) onRestyle();
      });
    }
    // A host that scrolls its own content would carry the scene away with it.
    host.addEventListener("scroll", () => {
      for (const { style } of [this.backdrop, this.front, this.button.element])
        style.translate = `${host.scrollLeft}px ${host.scrollTop}px`;
    });
  }

  /** Computed lengths keep their fractions and ignore transforms. A box that is not rendered has none. */
  size(): [number, number] {
    const { width, height } = getComputedStyle(this.stage);
    this.lastSize = [Number.parseFloat(width) || 0, Number.parseFloat(height) || 0];
    return this.lastSize;
  }

  showActivity(state: string): void {
    for (const activity of ACTIVITIES) this.setState(activity, activity === state);
  }

  showPauseState(hasButton: boolean, isStopped: boolean, isForReducedMotion: boolean): void {
    this.button.show(hasButton, isStopped);
    this.setState("reduced-motion", isForReducedMotion);
  }

  setState(name: string, on: boolean): void {
    try {
      this.#states?.[on ? "add" : "delete"](name);
    } catch {
      // Chrome before 125 refuses names without dashes.
    }
  }

  adoptStyles(): void {
    const [root, { tag }] = [this.#root, this.#definition];
    if (!root.ownerDocument.defaultView) return;
    root.querySelector("style")?.remove();
    if (!root.adoptedStyleSheets || root.ownerDocument !== document) {
      // For old browsers and other documents, where the wasm does not run either. A strict CSP refuses this form.
      root.appendChild(create("style")).textContent = styles(this.#definition);
      return;
    }
    const sheet = sheets.get(tag) ?? new CSSStyleSheet();
    if (!sheets.has(tag)) sheet.replaceSync(styles(this.#definition));
    sheets.set(tag, sheet);
    root.adoptedStyleSheets = [sheet];
  }
}

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, id?: string): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (id) element.id = id;
  return element;
}

function styles({ prefix, cssScene, cssGround, forcedColors, presets }: Definition): string {
  const names = Object.keys(presets);
  // An animation named by the custom property starts or is cancelled whenever the page changes the preset.
  const presetProbe = `#probes{animation:1s paused;animation-name:var(${prefix}preset,${names[0]})}`;
  const forced = `@media(forced-colors:active){#backdrop{color:CanvasText;${forcedColors}}}`;
  return `${commonCss}${forced}#picture{background:${cssGround}}${cssScene}${presetProbe}${names.map((name) => `@keyframes ${name}{}`).join("")}`;
}
