import * as boundary from "../../generated/boundary.ts";
import type { Owner } from "../link.ts";
import { listen, until } from "../page/listen.ts";
import { isMarked } from "../page/marked-elements.ts";
import { Placement, type Point } from "../page/placement.ts";
import { Unfaithful } from "./faithfulness.ts";
import { createCanvas, type Rectangle } from "./fit.ts";
import { Scribe } from "./lettering.ts";
import type { Pieces, PlacedCopy } from "./pieces.ts";
import { Replica } from "./replica.ts";

const MAX_COPIES = 64;
/** Between drawings, changes are gathered for this long. */
const DELAY_MS = 100;
/** No observer reports every change of style, so elements are also read this often while copies stand in for them. */
const RECHECK_MS = 400;

/** Keeps copies of the page's `data-immersed` and `data-reflected` elements, and shows them in the elements' place. */
export class Replicas {
  readonly #owner: Owner;
  readonly #onChange: () => void;
  readonly #signal: AbortSignal;
  /** What Rust lifts above the page's content. */
  readonly #front = createCanvas(1, 1);
  readonly #scribe: Scribe;
  readonly #pieces?: Pieces;
  readonly #forcedColors = matchMedia("(forced-colors:active)");
  #all: Replica[] = [];
  /** Those that Rust was last given to stand in for. */
  #immersed: Replica[] = [];
  #listed: (PlacedCopy & { replica: Replica; values: unknown[] })[] = [];
  /** The list as Rust has it. */
  #taken: PlacedCopy[] = [];
  #isNew = true;
  #isDue = true;
  #isStandingIn = false;
  #isPrinting = false;
  #isTimed = false;
  #readAtMs = 0;
  #ratio = 1;

  constructor(owner: Owner, onChange: () => void, signal: AbortSignal, pieces?: Pieces) {
    const { shadow, element } = owner;
    const pen = shadow.probes.appendChild(createCanvas(1, 1));
    this.#owner = owner;
    this.#onChange = onChange;
    this.#signal = signal;
    this.#pieces = pieces;
    this.#scribe = new Scribe(pen);
    const doubt = () => this.#doubt();
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    until(signal, new MutationObserver(doubt)).observe(element.getRootNode(), changes);
    until(signal, new ResizeObserver(doubt)).observe(shadow.backdrop);
    listen(document, "load", signal, doubt);
    listen(window, "resize transitionrun transitionend animationstart animationend", signal, doubt);
    listen(window, "pointerover pointerout", signal, ({ target }) => {
      // A hover style may be an ancestor's, as a link's round a heading.
      if (
        this.#all.some(
          ({ element }) => target instanceof Node && (element.contains(target) || target.contains(element)),
        )
      )
        doubt();
    });
    listen(document.fonts, "loading", signal, () => document.fonts.ready.then(() => this.#doubt(true)));
    if (document.fonts.status === "loading") document.fonts.ready.then(() => this.#doubt(true));
    for (const query of [this.#forcedColors, matchMedia("(prefers-color-scheme:dark)")])
      listen(query, "change", signal, doubt);
    // The real element must be back before the browser next paints.
    listen(document, "selectionchange focusin focusout", signal, () => this.#check());
    listen(window, "scroll", signal, () => this.#check());
    listen(window, "beforeprint afterprint", signal, ({ type }) => {
      this.#isPrinting = type === "beforeprint";
      this.#check();
    });
    signal.addEventListener("abort", () => {
      this.standIn(false);
      pen.remove();
    });
  }

  follow(elements: Element[]): void {
    const known = new Map(this.#all.map((replica) => [replica.element, replica]));
    if (elements.length === known.size && elements.every((element) => known.has(element))) return;
    this.#all = elements.map((element) => known.get(element) ?? new Replica(element));
    this.#isDue = true;
    this.#onChange();
  }

  /** The list for Rust, if it has changed since the last time. */
  take(): unknown[] | undefined {
    if (performance.now() - this.#readAtMs > RECHECK_MS) this.doubtAll();
    if (this.#isDue) this.#list();
    if (!this.#isNew) return undefined;
    this.#isNew = false;
    this.#taken = this.#listed;
    this.#showReal();
    this.#immersed = this.#listed.filter(({ isImmersed }) => isImmersed).map(({ replica }) => replica);
    this.standIn(this.#isStandingIn);
    return [this.#listed.length, ...this.#listed.flatMap(({ values }) => values)];
  }

  doubtAll(repaints = false): void {
    for (const replica of this.#all) replica.doubt(repaints);
    [this.#isDue, this.#readAtMs] = [true, performance.now()];
  }

  standIn(isStandingIn: boolean): void {
    this.#isStandingIn = isStandingIn;
    for (const replica of this.#immersed) replica.hide(isStandingIn);
    if (!isStandingIn || !this.#immersed.length) this.#front.remove();
  }

  /** Copies the top left of the scene's canvas to a tile of the front layer. Places are in screen pixels. */
  lift(
    scene: HTMLCanvasElement,
    areaOrigin: Point,
    areaSize: Point,
    tileOrigin: Point,
    { x: width, y: height }: Point,
  ): void {
    const context = this.#showFront(areaOrigin, areaSize).getContext("2d");
    const [x, y] = [tileOrigin.x - areaOrigin.x, tileOrigin.y - areaOrigin.y];
    context?.clearRect(x, y, width, height);
    context?.drawImage(scene, 0, 0, width, height, x, y, width, height);
  }

  liftPieces(areaOrigin: Point, areaSize: Point, poses: Float32Array): void {
    this.#pieces?.draw(this.#showFront(areaOrigin, areaSize), areaOrigin, this.#taken, poses);
  }

  #showFront(areaOrigin: Point, areaSize: Point): HTMLCanvasElement {
    const { front, screenful } = this.#owner.shadow;
    const [canvas, ratio] = [this.#front, this.#ratio];
    if (canvas.width !== areaSize.x || canvas.height !== areaSize.y)
      Object.assign(canvas, { width: areaSize.x, height: areaSize.y });
    const place = [
      areaOrigin.x / ratio,
      areaOrigin.y / ratio + screenful.follow(),
      areaSize.x / ratio,
      areaSize.y / ratio,
    ];
    const [left, top, cssWidth, cssHeight] = place.map((px) => `${px}px`);
    Object.assign(canvas.style, { left, top, width: cssWidth, height: cssHeight });
    front.style.zIndex = String(Math.max(0, ...this.#immersed.map(({ layer }) => layer)));
    if (!canvas.parentNode) front.append(canvas);
    return canvas;
  }

  #doubt(repaints = false): void {
    this.doubtAll(repaints);
    if (this.#isTimed) return;
    this.#isTimed = true;
    setTimeout(() => {
      this.#isTimed = false;
      this.#check();
    }, DELAY_MS);
  }

  /** While nothing of ours shows the copies, a change can wait until something does. */
  #check(): void {
    this.#isDue = true;
    const isShowing = this.#isStandingIn || this.#all.some(({ element }) => isMarked(element, "data-reflected"));
    // A scene that moves pieces keeps clear of them at rest too.
    if (!(isShowing || this.#pieces) || this.#signal.aborted) return;
    this.#list();
    this.#showReal();
    if (this.#isNew) this.#onChange();
  }

  /** Shows each element that no longer has a copy. */
  #showReal(): void {
    const isListed = (one: Replica) => this.#listed.some(({ replica, isImmersed }) => isImmersed && replica === one);
    for (const replica of this.#immersed) if (!isListed(replica)) replica.hide(false);
    if (this.#isPrinting) this.#front.remove();
  }

  #list(): void {
    const { shadow, element: host } = this.#owner;
    const placement = new Placement(shadow);
    const [width, height] = shadow.lastSize;
    this.#ratio = devicePixelRatio * (Math.round(placement.magnification * 100) / 100 || 1);
    const tools = { scribe: this.#scribe, placement, ratio: this.#ratio, onDecoded: this.#onDecoded };
    const viewport = placement.rectangle(new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight));
    const scene = { x: 0, y: 0, width, height };
    const before = this.#listed.flatMap(({ values }) => values);
    this.#listed = [];
    this.#isDue = false;
    for (const replica of this.#all) {
      const { element } = replica;
      const box = placement.rectangle(element.getBoundingClientRect());
      const seen = intersection(box, viewport);
      // A copy ends at the scene's edge, so it cannot stand in for an element that shows beyond it.
      const isCovered = area(intersection(seen, scene)) >= area(seen) * 0.995 && area(intersection(box, scene)) > 0;
      const isImmersed = isCovered && isMarked(element, "data-immersed") && !this.#mustBeReal(element);
      const isReflected =
        isMarked(element, "data-reflected") && area(intersection({ ...box, y: box.y + box.height }, scene)) > 0;
      const isPinned =
        !isImmersed && !!this.#pieces && isMarked(element, "data-immersed") && area(intersection(box, scene)) > 0;
      const isWanted = isImmersed || isReflected || isPinned;
      try {
        if (isWanted && this.#listed.length >= MAX_COPIES)
          throw new Unfaithful(`only ${MAX_COPIES} can be over the scene at once`);
        const place = isWanted && replica.place(box, host, tools);
        const { copy } = replica;
        const add = (waterline: number) => {
          if (!place || !copy) return;
          const isMirrored = !Number.isNaN(waterline);
          const pieces = (!isMirrored && this.#pieces?.boxesOf(copy, isPinned)) || [];
          const values = [...boundary.replicaPlace({ ...place, waterline, pieces }), copy.canvas];
          this.#listed.push({ replica, copy, origin: place.origin, isImmersed: isImmersed && !isMirrored, values });
        };
        if (isImmersed || isPinned) add(Number.NaN);
        if (isReflected) add(Math.round((box.y + box.height) * 64) / 64);
      } catch (error) {
        // What is only passing through an animation needs no warning.
        const cause = error instanceof Unfaithful ? error.message : `copying it failed (${error})`;
        if (!replica.isAnimated) this.#owner.warn(`leaves a marked <${element.localName}> as it is, because ${cause}.`);
      }
      if (replica.isAnimated) {
        replica.doubt();
        this.#isDue = true;
      }
    }
    const now = this.#listed.flatMap(({ values }) => values);
    this.#isNew ||= now.length !== before.length || now.some((value, index) => !Object.is(value, before[index]));
  }

  readonly #onDecoded = (): void => {
    this.doubtAll();
    this.#onChange();
  };

  #mustBeReal(element: Element): boolean {
    const selection = getSelection();
    const isSelected = selection && !selection.isCollapsed && selection.containsNode(element, true);
    const isNested = element.parentElement?.closest('[data-immersed]:not([data-immersed="false"])');
    return Boolean(
      this.#isPrinting || this.#forcedColors.matches || isSelected || isNested || element.matches(":focus-within"),
    );
  }
}

function intersection(a: Rectangle, b: Rectangle): Rectangle {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

function area({ width, height }: Rectangle): number {
  return width * height;
}
