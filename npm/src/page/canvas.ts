import * as boundary from "../../generated/boundary.ts";
import type { Report } from "./listen.ts";
import type { Point } from "./placement.ts";
import { announceRoom, type Holder, hasRoom, holders, join, waiters } from "./pool.ts";
import { isSoftware, returnContext, takeContext } from "./webgl.ts";

/** An element's canvas, and its place in the page's pool of WebGL contexts. */
export class Canvas implements Holder {
  inView = false;
  stirredAtMs = 0;
  /** The one that a scene is attached to. */
  element?: HTMLCanvasElement;
  readonly hasFreeContext = hasRoom;
  readonly #stage: HTMLElement;
  readonly #report: Report;
  #gl?: WebGL2RenderingContext;

  constructor(stage: HTMLElement, report: Report) {
    this.#stage = stage;
    this.#report = report;
  }

  open(kind: "2d" | "webgl2" | "hardware-webgl2", insists: boolean): unknown {
    const context = kind === "2d" ? document.createElement("canvas").getContext(kind) : this.#claim(kind, insists);
    this.element = context?.canvas as HTMLCanvasElement | undefined;
    if (this.element) this.#stage.replaceChildren(this.element);
    waiters().delete(this.#onRoom);
    return context;
  }

  fit({ x: width, y: height }: Point, cssSize: Point): number[] {
    const canvas = Object.assign(this.element as HTMLCanvasElement, { width, height });
    Object.assign(canvas.style, { width: `${cssSize.x}px`, height: `${cssSize.y}px` });
    // Many phones grant at most 4,096 pixels a side.
    return [this.#gl?.drawingBufferWidth ?? width, this.#gl?.drawingBufferHeight ?? height];
  }

  close(leavesStill: boolean): void {
    const stills = leavesStill && this.element ? [copyOf(this.element)] : [];
    this.#stage.replaceChildren(...stills);
    waiters()[leavesStill ? "add" : "delete"](this.#onRoom);
    if (this.#gl) returnContext(this.#gl);
    if (holders().delete(this)) announceRoom();
    this.element = this.#gl = undefined;
  }

  rank(isSeen: boolean, isStirred: boolean): void {
    if (this.#gl && !isSeen) announceRoom();
    this.inView = isSeen;
    if (isStirred) this.stirredAtMs = performance.now();
  }

  evict(): void {
    this.#report(boundary.evicted());
    // After a trap, Rust does not answer.
    if (this.#gl) this.close(false);
  }

  isContextLost(): boolean | undefined {
    return this.#gl?.isContextLost();
  }

  readonly #onRoom = (): void => this.#report(boundary.contextFreed());

  #claim(kind: string, insists: boolean): WebGL2RenderingContext | undefined {
    const isTooSlow = () => kind === "hardware-webgl2" && isSoftware;
    if (isTooSlow() || !(insists || hasRoom())) return undefined;
    join(this);
    this.stirredAtMs = performance.now();
    this.#gl = takeContext();
    return isTooSlow() ? undefined : this.#gl;
  }
}

function copyOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const copy = canvas.cloneNode() as HTMLCanvasElement;
  copy.style.width = copy.style.height = "100%";
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  return copy;
}
