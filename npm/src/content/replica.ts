import type { ReplicaPlace } from "../../generated/boundary.ts";
import { Overlay } from "../page/overlay.ts";
import { expectPlainGroup, isTransparent, Unfaithful } from "./faithfulness.ts";
import type { Rectangle } from "./fit.ts";
import { paint, type Stroke, type Tools, type Transcript, transcribe } from "./transcript.ts";

const MAX_SIDE_PX = 4096;

/** A painted copy, and what it was painted from. `offset` is the element's top left in it, in screen pixels. */
export interface Copy {
  canvas: HTMLCanvasElement;
  strokes: Stroke[];
  offset: number[];
  ratio: number;
}

/** One element's copy. It is painted again only when the element looks different. */
export class Replica {
  readonly element: Element;
  copy?: Copy;
  /** The `z-index` that a layer of the tag's needs, to lie where this element does. */
  layer = 0;
  /** Whether an animation is changing it. */
  isAnimated = false;
  readonly #hiding: Overlay;
  #isHidden = false;
  #transcript?: Transcript;
  #signature = "";
  #painted = "";
  /** The ancestors that clip it. */
  #clips: Element[] = [];

  constructor(element: Element) {
    this.element = element;
    this.#hiding = new Overlay(element);
  }

  /** It stays in the page to be selected, clicked and read out. */
  hide(isHidden: boolean): void {
    if (isHidden && !this.#isHidden) this.#hiding.set({ opacity: 0 });
    if (!isHidden) this.#hiding.clear();
    this.#isHidden = isHidden;
  }

  /** Makes the next `place` read the element again. A font that has loaded changes no style, so that needs `repaints`. */
  doubt(repaints = false): void {
    this.#transcript = undefined;
    if (repaints) this.#painted = "";
  }

  /** Where its copy lies, if it has a whole one now. `box` is its own. It throws `Unfaithful` if it cannot have one. */
  place(box: Rectangle, host: Element, tools: Tools): Omit<ReplicaPlace, "waterline" | "pieces"> | undefined {
    const transcript = this.#transcript ?? this.#read(host, tools);
    const { strokes, bounds, detailPx, isPartial } = transcript;
    if (isPartial || !strokes.length || this.#clips.some((clip) => !holds(clip, this.element))) return undefined;
    const { ratio, placement } = tools;
    // The browser puts the scene on whole screen pixels, but not the text over it.
    const corner = [box.x * ratio + fraction(placement.origin.x), box.y * ratio + fraction(placement.origin.y)];
    const [left = 0, top = 0, right = 0, bottom = 0] = bounds.map((px, index) =>
      (index < 2 ? Math.floor : Math.ceil)(px * ratio + (corner[index % 2] ?? 0) + (index < 2 ? -1 : 1)),
    );
    const [size, offset] = [[right - left, bottom - top], corner.map((pixels, index) => pixels - (index ? top : left))];
    if (Math.max(...size) > MAX_SIDE_PX * ratio) throw new Unfaithful(`it is over ${MAX_SIDE_PX} px wide or tall`);
    const wanted = `${ratio} ${offset.map((pixels) => Math.round(pixels * 8))}${this.#signature}`;
    if (wanted !== this.#painted || !this.copy)
      this.copy = { canvas: paint(transcript, size, offset, tools), strokes, offset, ratio };
    this.#painted = wanted;
    return {
      origin: { x: left / ratio, y: top / ratio },
      size: { x: (right - left) / ratio, y: (bottom - top) / ratio },
      ratio,
      detailPx,
    };
  }

  #read(host: Element, tools: Tools): Transcript {
    const isRunning = ({ playState }: Animation) => playState === "running";
    const wasHidden = this.#isHidden;
    let opacity = 1;
    this.hide(false);
    this.isAnimated = this.element.getAnimations({ subtree: true }).some(isRunning);
    this.layer = Number(getComputedStyle(this.element).zIndex) || 0;
    this.#clips = [];
    for (let outer = this.element.parentElement; outer && !outer.contains(host); outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      this.isAnimated ||= outer.getAnimations().some(isRunning);
      expectPlainGroup(style);
      // Under a `scope`, the copy lies in the backdrop, behind all of the page.
      if (!host.contains(outer) && (!isTransparent(style.backgroundColor) || style.backgroundImage !== "none"))
        throw new Unfaithful("an ancestor's background lies between it and the scene");
      if (style.overflow !== "visible") this.#clips.push(outer);
      opacity *= Number(style.opacity);
      this.layer = Number(style.zIndex) || this.layer;
    }
    if (!tools.placement.isUpright) throw new Unfaithful("the tag is turned or mirrored");
    this.#transcript = transcribe(this.element, opacity, tools);
    this.#signature = JSON.stringify(this.#transcript.strokes);
    this.hide(wasHidden);
    return this.#transcript;
  }
}

/** What rounding to screen pixels takes from a place in the viewport. */
function fraction(px: number): number {
  return px * devicePixelRatio - Math.round(px * devicePixelRatio);
}

function holds(outer: Element, inner: Element): boolean {
  const [a, b] = [outer.getBoundingClientRect(), inner.getBoundingClientRect()];
  return Math.min(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) > -1;
}
