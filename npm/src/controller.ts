import * as boundary from "../generated/boundary.ts";
import { Content } from "./content/index.ts";
import type { Definition, Member } from "./definition.ts";
import { Link, type Owner } from "./link.ts";
import { raiseWhileOverhung } from "./overhang.ts";
import { Palette } from "./palette.ts";
import { read } from "./rules.ts";
import { type Failure, type Runtime, runtimeOf } from "./runtime.ts";
import { Settings } from "./settings.ts";
import { Shadow } from "./shadow.ts";
import { Warnings } from "./warnings.ts";
import { outsideZone } from "./zone.ts";

const MAX_WAITING_COMMANDS = 1000;
const THEME_RECHECK_MS = 60;
export const ELSEWHERE =
  "it is in another document than the script that defined it. Load the tag's script in that frame, and create it there";
/** Test runners' DOMs have no layout or canvas, and lack fonts or a timeline. There is nothing to warn their users of. */
const NO_RENDERING: Failure = { reason: "no-renderer", message: "" };

/** The private side of an element: it starts and ends engines, and stands in while there is none. */
export class Controller implements Owner {
  readonly element: HTMLElement;
  readonly definition: Definition;
  readonly shadow: Shadow;
  readonly settings: Settings;
  readonly content: Content;
  readonly ready: Promise<void>;
  /** Unlike `ready`, it also resolves if the element leaves first. It is absent until the element first connects. */
  starting?: Promise<void>;
  isReady = false;
  #hasStarted = false;
  readonly #warnings: Warnings;
  readonly #runtime: Runtime;
  #link?: Link;
  #presence?: AbortController;
  #failure?: Failure;
  #resolveReady?: () => void;
  /** Commands that no scene has taken yet, as a member's number and its arguments. */
  readonly #waiting: [number, number[]][] = [];
  #isOutdated = false;
  #isRestyled = true;
  #themeTimer?: ReturnType<typeof setTimeout>;

  constructor(element: HTMLElement, definition: Definition) {
    this.element = element;
    this.definition = definition;
    this.#runtime = runtimeOf(definition);
    this.#warnings = new Warnings(definition.tag);
    this.shadow = new Shadow(
      element,
      definition,
      () => this.#followTheme(),
      (isStopped) => this.setPaused(!isStopped),
    );
    const palette = new Palette(definition, this.shadow.backdrop, this.shadow.probes);
    this.settings = new Settings(element, definition, palette, this.#warnings);
    this.content = new Content(this, () => this.#link?.report(boundary.contentChanged()));
    this.shadow.pictureSlot.addEventListener("slotchange", () => this.outdate());
    this.ready = new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
  }

  /** Callbacks are queued, so one may arrive after the element has moved again. This looks at where it is now. */
  followPlace(): void {
    this.#link?.disconnect();
    this.#presence?.abort();
    if (!this.#link) this.#runtime.dependants.delete(this.end);
    // Page transitions pass elements through documents that have no window.
    if (!this.element.isConnected || !this.element.ownerDocument.defaultView) return;
    if (!(document.timeline && document.fonts)) {
      this.#failure = NO_RENDERING;
      this.starting = this.ready;
      this.shadow.setState("fallback", true);
      this.#becomeReady();
      return;
    }
    this.#failure = this.#runtime.failure && this.#failure;
    this.#runtime.dependants.add(this.end);
    this.outdate(true);
    this.#presence = new AbortController();
    this.shadow.spacer.watch(this.shadow.backdrop, this.#presence.signal);
    raiseWhileOverhung(this.element, this.#presence.signal);
    if (this.element.ownerDocument !== document) this.end({ reason: "no-renderer", message: ELSEWHERE });
    else if (this.#link) this.#link.connect();
    else this.starting = this.#runtime.load().then(() => this.#start());
  }

  /** Many changes in one task reach the engine as one. */
  outdate(isRestyled = false): void {
    if (!this.#isOutdated) outsideZone(() => queueMicrotask(() => this.#update()));
    this.#isOutdated = true;
    this.#isRestyled ||= isRestyled;
  }

  /** Resolves once a first picture can be had, or the element has left. */
  async whenDrawable(): Promise<void> {
    await this.starting;
    if (this.#hasStarted) await this.ready;
  }

  setPaused(paused: boolean): void {
    if (paused) this.element.setAttribute("paused", "");
    else {
      this.element.removeAttribute("paused");
      this.command("play", []);
    }
  }

  /** Checks the arguments of a member, then uses it. */
  invoke({ name, parameters = [], result }: Member, args: unknown[]): unknown {
    const numbers = parameters.map((rule, index) => {
      const argument = args[index] ?? (rule.default || args[index]);
      const text = typeof argument === "number" || typeof argument === "string" ? String(argument) : typeof argument;
      const { value, fault } = read(rule, text);
      if (fault) this.#warnings.reject(`${name}() ${rule.name}`, rule, text, fault, value);
      return Number(value);
    });
    const isValid = !numbers.some(Number.isNaN);
    this.#start();
    // Pages count from the top of the box, and the scene from the top of its screenful.
    const top = this.shadow.screenful.follow();
    if (numbers[1] !== undefined) numbers[1] -= top;
    if (result) return result((isValid && this.#ask(name, numbers)) || (() => undefined), top);
    return isValid ? this.command(name, numbers) : undefined;
  }

  command(name: string, args: number[]): void {
    this.#start();
    if (this.#failure) return;
    if (name === "advance") this.content.doubt();
    if (this.#waiting.length < MAX_WAITING_COMMANDS) this.#waiting.push([this.#numberOf(name), args]);
    else this.warn(`drops commands: ${MAX_WAITING_COMMANDS} are waiting for it to be in the page and have a size.`);
    this.giveCommands();
  }

  giveCommands(): void {
    const [link, waiting] = [this.#link, this.#waiting];
    // Within one guard, no listener can slip a command in between.
    this.#runtime.guard(() => {
      while (link && waiting[0] && link.call(waiting[0][0], true, waiting[0][1]) !== "postponed") waiting.shift();
    });
  }

  /** The canvas, with the scene as it is now. */
  drawnCanvas(): HTMLCanvasElement | undefined {
    this.content.doubt();
    const canvas = this.#ask("snapshot", [])?.() ? this.#link?.canvas.element : undefined;
    return canvas && this.content.withPicture(canvas);
  }

  dispatch(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  warn(message: string): void {
    this.#warnings.show(message);
  }

  readonly end = (failure?: Failure, wasPlayed?: boolean): void => {
    this.#link?.dispose();
    this.#link = undefined;
    this.shadow.showPauseState(false, false, false);
    this.shadow.showActivity("still");
    if (wasPlayed) this.#waiting.unshift([this.#numberOf("play"), []]);
    if (!this.element.isConnected || !failure) this.#runtime.dependants.delete(this.end);
    if (!failure || this.#failure) return;
    this.#failure = failure;
    this.#waiting.length = 0;
    const message = `shows its CSS scene, because ${failure.message}.`;
    const hadStarted = this.#hasStarted;
    this.warn(message);
    this.shadow.setState("fallback", true);
    this.#becomeReady();
    this.dispatch("fallback", { reason: failure.reason, message: `<${this.definition.tag}> ${message}` });
    if (!hadStarted) this.dispatch("stillness", { state: "still", previous: null });
  };

  #numberOf(name: string): number {
    return this.definition.members.findIndex((member) => member.name === name);
  }

  #ask(name: string, args: number[]): (() => unknown) | undefined {
    this.#start();
    if (this.#waiting.length) this.giveCommands();
    const outcome = this.#link?.call(this.#numberOf(name), false, args);
    return outcome === "postponed" ? undefined : outcome;
  }

  /** Brings the engine up to date, or makes one if it can. A call does not wait for that, once the wasm has loaded. */
  #start(): void {
    const { Engine, failure, dependants } = this.#runtime;
    outsideZone(() => this.#update());
    if (this.#link || this.#failure || !dependants.has(this.end)) return;
    if (failure) this.end(failure);
    if (!Engine) return;
    // The guard holds the first events back until the element can answer their listeners.
    this.#runtime.guard(() => {
      this.shadow.setState("fallback", false);
      this.#link = new Link(this, this.#runtime, Engine);
      this.#link.connect();
      this.giveCommands();
      if (!this.#link.isOver && !this.#runtime.failure) this.#becomeReady();
    });
  }

  #becomeReady(): void {
    const resolve = () => {
      this.shadow.setState("ready", true);
      this.isReady = true;
      this.#resolveReady?.();
    };
    const arrival = this.#hasStarted ? undefined : this.content.arrival();
    if (arrival) arrival.then(resolve);
    else if (!this.#hasStarted) resolve();
    this.#hasStarted = true;
  }

  /** Says whether any of the scene's options changed. */
  #update(): boolean {
    const isOutdated = this.#isOutdated;
    this.#isOutdated = false;
    if (!isOutdated || !this.element.isConnected || this.#failure === NO_RENDERING) return false;
    if (this.#isRestyled) this.settings.restyle();
    this.#isRestyled = false;
    const [isCommonNew, isSceneNew] = this.settings.apply();
    this.content.followPicture();
    this.#runtime.guard(() => {
      if (isSceneNew) this.#link?.report(boundary.sceneOptionsChanged());
      if (isCommonNew) this.#link?.report(boundary.commonOptionsChanged());
      this.#link?.followSettings();
    });
    return isSceneNew;
  }

  /** The page may be easing its colours, which announces only its start, so this looks again until they hold. */
  #followTheme(): void {
    this.outdate(true);
    clearTimeout(this.#themeTimer);
    this.#themeTimer = setTimeout(() => {
      this.outdate(true);
      if (this.#update()) this.#followTheme();
    }, THEME_RECHECK_MS);
  }
}
