import { Controller, ELSEWHERE } from "./controller.ts";
import type { Definition, Member, Rule } from "./definition.ts";
import { defer } from "./runtime.ts";
import { outsideZone } from "./zone.ts";

/** One transparent pixel. A test runner's DOM has no canvas to make it with. */
const EMPTY_PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=";

/** Defines a tag, unless the page already has it or there is no page, and returns its class. */
export function define(definition: Definition): unknown {
  if (!globalThis.customElements) return class {};
  const { tag } = definition;
  if (!customElements.get(tag)) customElements.define(tag, createClass(definition));
  return customElements.get(tag);
}

/** A framework's portal can make a tag in a frame, where it is not defined and so cannot speak for itself. */
export function warnIfUndefined(element: HTMLElement | null | undefined): void {
  if (element && !element.shadowRoot && element.ownerDocument !== document)
    console.warn(`<${element.localName}> does not run, because ${ELSEWHERE}.`);
}

export function propertyName(attribute: string): string {
  return attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function rulesOf({ commonOptions, sceneOptions, preset }: Definition): Rule[] {
  return [...commonOptions, ...sceneOptions, preset];
}

/** How people write a name: as it is, in camelCase, which HTML puts in lower case, with underscores, and in British English. */
function spellings(name: string): string[] {
  const british = name.replace("color", "colour").replace("center", "centre");
  return [name, british].flatMap((words) => ["-", "", "_"].map((joint) => words.replaceAll("-", joint)));
}

function createClass(definition: Definition): CustomElementConstructor {
  const rules = rulesOf(definition);
  const meanings = new Map(rules.flatMap(({ name }) => spellings(name).map((spelling) => [spelling, name])));
  const steer = definition.members.find(({ name }) => name === "steer") as Member;

  class StillwaterElement extends HTMLElement {
    static observedAttributes = [...meanings.keys()];
    declare paused: boolean;
    readonly #controller = outsideZone(() => new Controller(this, definition));
    #wasPaused = false;

    constructor() {
      super();
      // A property set before the tag was defined hides the accessor.
      for (const property of rules.map((rule) => propertyName(rule.name))) {
        const early = Object.getOwnPropertyDescriptor(this, property);
        if (early && Reflect.deleteProperty(this, property)) Reflect.set(this, property, early.value);
      }
    }

    connectedCallback(): void {
      this.#wasPaused = this.paused;
      outsideZone(() => this.#controller.followPlace());
    }

    disconnectedCallback(): void {
      outsideZone(() => this.#controller.followPlace());
    }

    adoptedCallback(): void {
      this.#controller.shadow.adoptStyles();
    }

    attributeChangedCallback(name: string): void {
      const meant = meanings.get(name);
      if (name !== meant) this.#controller.warn(`has no attribute ${name}. Write ${meant}.`);
      this.#controller.outdate();
      if (name !== "paused" || this.paused === this.#wasPaused) return;
      this.#wasPaused = this.paused;
      const type = this.paused ? "pause" : "play";
      if (this.#controller.starting) defer(() => this.#controller.dispatch(type, null));
    }

    get ready(): Promise<void> {
      return this.#controller.ready;
    }

    play(): void {
      this.#controller.setPaused(false);
    }

    pause(): void {
      this.#controller.setPaused(true);
    }

    steer(...args: unknown[]): void {
      if (args[0] === null) this.#controller.command("steer", [Number.NaN]);
      else this.#controller.invoke(steer, args);
    }

    async snapshot(): Promise<Blob> {
      if (!this.#controller.isReady) await this.#controller.whenDrawable();
      const scene = this.#controller.drawnCanvas();
      if (!scene) this.#controller.warn("has no canvas now, so snapshot() gives an empty picture.");
      const canvas = scene && this.#controller.shadow.screenful.whole(scene);
      const blob = canvas && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
      return blob ?? new Blob([Uint8Array.from(atob(EMPTY_PNG), (byte) => byte.charCodeAt(0))], { type: "image/png" });
    }

    drawTo(context?: CanvasRenderingContext2D): void {
      if (typeof context?.drawImage !== "function") {
        this.#controller.warn("drawTo() needs a canvas's 2D context. The call is ignored.");
        return;
      }
      const canvas = this.#controller.drawnCanvas();
      if (canvas) this.#controller.shadow.screenful.paint(canvas, context);
    }

    static reflect(rule: Rule): void {
      Object.defineProperty(StillwaterElement.prototype, propertyName(rule.name), {
        configurable: true,
        get(this: StillwaterElement) {
          return this.#controller.settings.valueOf(rule);
        },
        set(this: StillwaterElement, value: unknown) {
          const isFlag = rule.kind === "flag";
          if (value === null || value === undefined || (isFlag && !value && value !== ""))
            this.removeAttribute(rule.name);
          else this.setAttribute(rule.name, isFlag && value === true ? "" : String(value));
        },
      });
    }

    static forward(member: Member): void {
      function invoke(this: StillwaterElement, ...args: unknown[]): unknown {
        return this.#controller.invoke(member, args);
      }
      const descriptor = member.parameters ? { value: invoke, writable: true } : { get: invoke };
      Object.defineProperty(StillwaterElement.prototype, member.name, { configurable: true, ...descriptor });
    }
  }

  rules.forEach(StillwaterElement.reflect);
  definition.members.filter(({ name }) => !(name in StillwaterElement.prototype)).forEach(StillwaterElement.forward);
  return StillwaterElement;
}
