import type { Engine, EngineClass, EngineValue } from "./definition.ts";
import { type Holder, join, leave } from "./pool.ts";
import { defer, type Failure, type Runtime } from "./runtime.ts";
import type { Shadow } from "./shadow.ts";

/** The first of `host::watch::Signal`. */
const CONNECTED = 0;
const DISCONNECTED = 1;
const EVICTED = 2;
const CONTEXT_FREED = 3;
const FONT_CHANGED = 4;

/** Those that gave up a context, and may want one when another element no longer does. */
const evicted = new Set<Link>();

/** What an engine needs from its element. */
export interface Owner {
  element: HTMLElement;
  shadow: Shadow;
  hasPlayed(): boolean;
  dispatch(type: string, detail: unknown): void;
  warn(message: string): void;
  showHold(withButton: boolean, held: boolean, forReducedMotion: boolean): void;
  /** The engine is gone, for a reason or because the element left the page. */
  onRetired(failure?: Failure): void;
}

/** One engine, from its creation until it is freed. Its last section is the other side of `host::Shell`. */
export class Link implements Holder {
  inView = false;
  stirredAtMs = 0;
  isRetiring = false;
  readonly #owner: Owner;
  readonly #runtime: Runtime;
  #engine?: Engine;
  #connection = new AbortController();
  #context?: WebGL2RenderingContext;

  constructor(owner: Owner, runtime: Runtime, Engine: EngineClass, values: EngineValue[]) {
    this.#owner = owner;
    this.#runtime = runtime;
    this.#engine = runtime.guard(() => new Engine(this, values));
  }

  connect(): void {
    this.#connection.abort();
    this.#connection = new AbortController();
    this.relay(CONNECTED)();
  }

  disconnect(): void {
    this.#connection.abort();
    this.relay(DISCONNECTED)();
  }

  configure(values: EngineValue[]): void {
    this.#runtime.guard(() => this.#engine?.configure(values));
  }

  call(member: number, args: number[]): unknown {
    return this.#runtime.guard(() => this.#engine?.call(member, args[0] ?? 0, args[1] ?? 0, args[2] ?? 0));
  }

  evict(): void {
    this.relay(EVICTED)();
    this.releaseContext();
    evicted.add(this);
  }

  rereadFont(): void {
    this.relay(FONT_CHANGED)();
  }

  /** Undoes everything that Rust set up, without needing Rust, whose `Drop` does not run after a trap. */
  dispose(): void {
    const engine = this.#engine;
    this.#engine = undefined;
    this.#connection.abort();
    evicted.delete(this);
    this.#runtime.guard(() => engine?.free());
    this.releaseContext();
    this.stage.replaceChildren();
    this.slot.style.removeProperty("--energy");
    if (!this.#runtime.failure) return;
    const animations = (this.element.getRootNode() as Document).getAnimations();
    for (const buoy of animations.filter(({ id }) => id === "stillwater")) buoy.cancel();
  }

  get element(): HTMLElement {
    return this.#owner.element;
  }

  get stage(): HTMLElement {
    return this.#owner.shadow.stage;
  }

  get slot(): HTMLElement {
    return this.#owner.shadow.slot;
  }

  get fontProbe(): HTMLElement {
    return this.#owner.shadow.fontProbe;
  }

  get connection(): AbortSignal {
    return this.#connection.signal;
  }

  get played(): boolean {
    return this.#owner.hasPlayed();
  }

  relay(signal: number): (first?: unknown, second?: unknown) => void {
    return (first, second) => this.#runtime.guard(() => this.#engine?.signal(signal, first, second));
  }

  emit(type: string, detail: unknown): void {
    defer(() => this.#owner.dispatch(type, detail));
  }

  warn(message: string): void {
    this.#owner.warn(message);
  }

  showHold(withButton: boolean, held: boolean, forReducedMotion: boolean): void {
    this.#owner.showHold(withButton, held, forReducedMotion);
  }

  claimContext(insist: boolean): boolean {
    evicted.delete(this);
    return join(this, insist);
  }

  holdContext(context: WebGL2RenderingContext): void {
    this.#context = context;
  }

  releaseContext(): void {
    // Otherwise it counts against the page until it is collected.
    this.#context?.getExtension("WEBGL_lose_context")?.loseContext();
    this.#context = undefined;
    leave(this);
  }

  rankContext(inView: boolean, justStirred: boolean): void {
    if (this.#context && this.inView && !inView) for (const other of evicted) defer(other.relay(CONTEXT_FREED));
    this.inView = inView;
    if (justStirred) this.stirredAtMs = performance.now();
  }

  retire(message?: string): void {
    this.isRetiring = true;
    defer(() => this.#owner.onRetired(message ? { reason: "no-renderer", message } : undefined));
  }
}
