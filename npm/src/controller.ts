import type { Definition, EngineValue, Member } from "./definition.ts";
import { Link, type Owner } from "./link.ts";
import { Palette } from "./palette.ts";
import { read } from "./rules.ts";
import { defer, type Failure, type Runtime } from "./runtime.ts";
import { Settings } from "./settings.ts";
import { Shadow } from "./shadow.ts";
import { Warnings } from "./warnings.ts";

const STATES = ["active", "settling", "still"];
const MAX_WAITING_COMMANDS = 1000;
const THEME_RECHECK_MS = 60;
const ELSEWHERE: Failure = {
  reason: "no-renderer",
  message: "it is in another document than the script that defined it",
};

/** The private side of an element: it starts and ends engines, and stands in while there is none. */
export class Controller implements Owner {
  readonly element: HTMLElement;
  readonly shadow: Shadow;
  readonly settings: Settings;
  readonly warnings: Warnings;
  readonly ready: Promise<void>;
  /** Unlike `ready`, it also resolves if the element leaves first. */
  starting?: Promise<void>;
  readonly #definition: Definition;
  readonly #runtime: Runtime;
  #link?: Link;
  #failure?: Failure;
  #resolveReady?: () => void;
  /** Commands given before `ready`. */
  #waiting?: [Member, number[]][] = [];
  #isConnected = false;
  #isOutdated = false;
  #isRestyled = true;
  #hasPlayed = false;
  #themeTimer?: ReturnType<typeof setTimeout>;
  #values: EngineValue[] = [];

  constructor(element: HTMLElement, definition: Definition, runtime: Runtime) {
    this.element = element;
    this.#definition = definition;
    this.#runtime = runtime;
    this.warnings = new Warnings(definition.tag);
    this.shadow = new Shadow(
      element,
      definition,
      () => this.#followTheme(),
      (isHeld) => this.setPaused(!isHeld),
    );
    const palette = new Palette(definition, this.shadow.backdrop, this.shadow.probes);
    this.settings = new Settings(element, definition, palette, this.warnings);
    this.ready = new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
    this.shadow.setState("still", true);
  }

  get isReady(): boolean {
    return !this.#waiting;
  }

  get hasConnected(): boolean {
    return this.#isConnected || this.isReady;
  }

  connect(): void {
    // Callbacks are queued, so one may arrive after the element has left again.
    if (!this.element.isConnected || this.#isConnected) return;
    this.#isConnected = true;
    this.#failure = this.#runtime.failure && this.#failure;
    this.#runtime.dependants.add(this.onRetired);
    this.outdate(true);
    queueMicrotask(() => this.#isConnected && this.shadow.spacer.connect(this.shadow.stage));
    if (this.element.ownerDocument !== document) this.onRetired(ELSEWHERE);
    else if (this.#link) this.#link.connect();
    else this.starting = this.#start();
  }

  disconnect(): void {
    if (!this.#isConnected) return;
    this.#isConnected = false;
    this.shadow.spacer.disconnect();
    if (this.#link) this.#link.disconnect();
    else this.#runtime.dependants.delete(this.onRetired);
  }

  /** Many changes in one task reach the engine as one. */
  outdate(isRestyled = false): void {
    if (!this.#isOutdated) queueMicrotask(() => this.#update());
    this.#isOutdated = true;
    this.#isRestyled ||= isRestyled;
  }

  setPaused(paused: boolean): void {
    this.#hasPlayed ||= !paused && this.#prefersReducedMotion();
    this.outdate();
    if (paused) this.element.setAttribute("paused", "");
    else this.element.removeAttribute("paused");
  }

  /** Checks the arguments of a member, then uses it. */
  invoke(member: Member, args: unknown[]): unknown {
    const numbers = (member.parameters ?? []).map((rule, index) => {
      const argument = args[index] ?? (rule.default || args[index]);
      const text = typeof argument === "number" || typeof argument === "string" ? String(argument) : typeof argument;
      const { value, fault } = read(rule, text);
      if (fault) this.warnings.reject(`${member.name}() ${rule.name}`, rule, text, fault, value);
      return Number(value);
    });
    return (numbers.some(Number.isNaN) ? undefined : this.call(member, numbers)) ?? member.atRest?.();
  }

  call(member: Member, args: number[]): unknown {
    this.#update();
    if (!member.atRest && this.#waiting && this.#waiting.length < MAX_WAITING_COMMANDS)
      this.#waiting.push([member, args]);
    return this.#waiting ? undefined : this.#link?.call(this.#definition.members.indexOf(member), args);
  }

  hasPlayed(): boolean {
    // Turning the preference off and on again is a new request.
    this.#hasPlayed &&= this.#prefersReducedMotion();
    return this.#hasPlayed;
  }

  dispatch(type: string, detail: unknown): void {
    if (type === "stillness") {
      for (const state of STATES) this.shadow.setState(state, state === (detail as { state: string }).state);
    }
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  warn(message: string): void {
    this.warnings.show(message);
  }

  showHold(withButton: boolean, held: boolean, forReducedMotion: boolean): void {
    this.shadow.button.show(withButton, held);
    this.shadow.setState("reduced-motion", forReducedMotion);
  }

  readonly onRetired = (failure?: Failure): void => {
    this.#link?.dispose();
    this.#link = undefined;
    this.showHold(false, false, false);
    for (const state of STATES) this.shadow.setState(state, state === "still");
    if (!this.#isConnected) this.#runtime.dependants.delete(this.onRetired);
    if (!failure || this.#failure) return;
    this.#failure = failure;
    const message = `shows its CSS scene, because ${failure.message}.`;
    const wasReady = this.isReady;
    this.warn(message);
    this.shadow.setState("fallback", true);
    this.#becomeReady();
    this.dispatch("fallback", { reason: failure.reason, message: `<${this.#definition.tag}> ${message}` });
    if (!wasReady) this.dispatch("stillness", { state: "still", previous: null });
  };

  async #start(): Promise<void> {
    const Engine = await this.#runtime.load();
    if (!this.#isConnected || this.#link || this.#failure) return;
    if (!Engine || this.#runtime.failure) return this.onRetired(this.#runtime.failure);
    this.#update();
    this.shadow.setState("fallback", false);
    // Deferring holds the first events back until the element can answer their listeners.
    defer(() => {
      this.#link = new Link(this, this.#runtime, Engine, this.settings.apply());
      this.#link.connect();
      if (!this.#link.isRetiring && !this.#runtime.failure) this.#becomeReady();
    });
  }

  #becomeReady(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    this.shadow.setState("ready", true);
    this.#resolveReady?.();
    for (const [member, args] of waiting) this.call(member, args);
  }

  #update(): void {
    if (!this.#isOutdated) return;
    this.#isOutdated = false;
    if (!this.#isConnected) return;
    if (this.#isRestyled) this.settings.restyle();
    this.#isRestyled = false;
    this.#values = this.settings.apply();
    this.#link?.configure(this.#values);
  }

  /** The page may be easing its colours, which announces only its start, so this looks again until they hold. */
  #followTheme(): void {
    this.outdate(true);
    this.#link?.rereadFont();
    clearTimeout(this.#themeTimer);
    this.#themeTimer = setTimeout(() => {
      const before = this.#values.join();
      this.outdate(true);
      this.#update();
      if (this.#values.join() !== before) this.#followTheme();
    }, THEME_RECHECK_MS);
  }

  #prefersReducedMotion(): boolean {
    return globalThis.matchMedia?.("(prefers-reduced-motion:reduce)").matches ?? false;
  }
}
