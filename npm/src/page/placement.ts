import type { Shadow } from "../shadow.ts";

export interface Point {
  x: number;
  y: number;
}

/** Where the scene lies in the viewport now, through any scrolling, zoom or 2D transform. */
export class Placement {
  readonly origin: Point;
  readonly magnification: number;
  readonly #toScene: DOMMatrix;

  constructor(shadow: Shadow) {
    const [origin, right, bottom] = shadow.corners.map((corner) => corner.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const [width, height] = shadow.size();
    const axis = (end: Point, length: number) => [(end.x - origin.x) / length || 0, (end.y - origin.y) / length || 0];
    const [across, down] = [axis(right, width), axis(bottom, height)];
    this.origin = origin;
    this.magnification = Math.max(Math.hypot(...across), Math.hypot(...down));
    this.#toScene = new DOMMatrix([...across, ...down, origin.x, origin.y]).inverse();
  }

  get isUpright(): boolean {
    const { a, b, c, d } = this.#toScene;
    return a > 0 && d > 0 && Math.abs(b) + Math.abs(c) < 1e-3;
  }

  /** A rectangle of the viewport, in the scene's pixels. It holds only while the scene is upright. */
  rectangle({ x, y, width, height }: DOMRect): Point & { width: number; height: number } {
    const corner = this.locate({ clientX: x, clientY: y });
    return { x: corner.x, y: corner.y, width: width * this.#toScene.a, height: height * this.#toScene.d };
  }

  locate({ clientX: x, clientY: y }: { clientX: number; clientY: number }): Point {
    return this.#toScene.transformPoint({ x, y });
  }

  /** An element's border box, in the scene's pixels. */
  box(element: Element): { center: Point; halfSize: Point } {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { a, b, c, d } = this.#toScene;
    const center = this.locate({ clientX: x + width / 2, clientY: y + height / 2 });
    // Under a rotation, the rectangle in the viewport only bounds the box.
    const isTurned = Math.abs(b) + Math.abs(c) > 1e-3;
    const { offsetWidth = element.clientWidth, offsetHeight = element.clientHeight } = element as HTMLElement;
    const [across, down] = isTurned ? [offsetWidth, offsetHeight] : [Math.abs(a * width), Math.abs(d * height)];
    return { center, halfSize: { x: across / 2, y: down / 2 } };
  }
}
