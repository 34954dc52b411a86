import { Overlay } from "./overlay.ts";
import type { Point } from "./placement.ts";

/** Far enough that a tilt reads as depth and not as distortion. */
const PERSPECTIVE_PX = 700;

/** Moves a `data-buoy` element, on top of its own styles. */
class Buoy {
  offset: Point = { x: 0, y: 0 };
  /** A box within a line of text cannot be transformed, and making it a block would reflow the text. */
  isInline = false;
  readonly #overlay: Overlay;
  #transform = "";

  constructor(element: Element) {
    this.#overlay = new Overlay(element, "add");
  }

  float(offset: Point, [pitch, yaw, roll]: number[]): void {
    const { x, y } = offset;
    const tilt = `perspective(${PERSPECTIVE_PX}px)rotateX(${pitch}rad)rotateY(${yaw}rad)rotate(${roll}rad)`;
    const transform = x || y || pitch || yaw || roll ? `translate(${x}px,${y}px)${tilt}` : "";
    if (transform === this.#transform) return;
    [this.offset, this.#transform] = [offset, transform];
    if (!transform) this.#overlay.clear();
    else this.#overlay.set(this.isInline ? { position: "relative", left: `${x}px`, top: `${y}px` } : { transform });
  }

  remove(): void {
    this.#overlay.clear();
  }
}

export class Buoys {
  readonly #all = new Map<Element, Buoy>();

  keep(elements: Element[]): void {
    const wanted = new Set(elements);
    for (const [element, buoy] of this.#all) {
      if (wanted.delete(element)) continue;
      buoy.remove();
      this.#all.delete(element);
    }
    for (const element of wanted) this.#all.set(element, new Buoy(element));
  }

  /** Says whether an element is a buoy, and if so, moves its measured centre back to its mooring. */
  moor(element: Element, center: Point): boolean {
    const buoy = this.#all.get(element);
    if (!buoy) return false;
    center.x -= buoy.offset.x;
    center.y -= buoy.offset.y;
    // An inline image has a box of its own.
    buoy.isInline = getComputedStyle(element).display === "inline" && !element.clientWidth;
    return true;
  }

  float(element: Element, offset: Point, tiltRadians: number[]): void {
    this.#all.get(element)?.float(offset, tiltRadians);
  }
}
