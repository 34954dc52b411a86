/** A box is tall beyond this many viewports, if it also has either of the next two. */
const TALL_VIEWPORTS = 2;
const TALL_PX = 2400;
const TALL_WIDTHS = 3;
const MAX_EXPORT_SIDE_PX = 8192;

/**
 * The part of the box that the scene fills. That is all of it, unless the tag wraps a long page. Then it is one screen,
 * which stays in view as a backdrop does.
 */
export class Screenful {
  readonly element: HTMLElement;
  readonly #box: HTMLElement;

  constructor(box: HTMLElement, element: HTMLElement) {
    this.#box = box;
    this.element = element;
  }

  get isPart(): boolean {
    return this.element.className === "part";
  }

  fit(mustBeWhole: boolean): void {
    const { clientWidth: width, clientHeight: height } = this.#box;
    const isPart =
      !mustBeWhole && height > TALL_VIEWPORTS * innerHeight && height > Math.min(TALL_PX, TALL_WIDTHS * width);
    if (isPart !== this.isPart) Object.assign(this.element, { className: isPart ? "part" : "" }).style.translate = "";
    this.follow();
  }

  /** Keeps it in view, and says how far down the box it starts. */
  follow(): number {
    if (!this.isPart) return 0;
    const { top, height } = this.#box.getBoundingClientRect();
    const { clientHeight } = this.#box;
    const wantedTop = Math.max(
      0,
      Math.min((-top * clientHeight) / height || 0, clientHeight - this.element.clientHeight),
    );
    // An ancestor that hides its overflow defeats `sticky`.
    const shortfall = wantedTop - this.element.offsetTop;
    this.element.style.translate = Math.abs(shortfall) > 1 ? `0 ${shortfall}px` : "";
    return wantedTop;
  }

  /** Draws the whole box over a context's canvas: the scene where it is now, and again on every other screenful. */
  paint(scene: HTMLCanvasElement, context: CanvasRenderingContext2D): void {
    const { width, height } = context.canvas;
    const scale = height / this.#box.clientHeight;
    const step = this.isPart ? Math.ceil(this.element.clientHeight * scale) : height;
    const first = this.isPart ? (Math.round(this.follow() * scale) % step) - step : 0;
    for (let y = first; y < height; y += step) context.drawImage(scene, 0, y, width, step);
  }

  /** A canvas that shows the whole box. */
  whole(scene: HTMLCanvasElement): HTMLCanvasElement {
    if (!this.isPart) return scene;
    const fullHeight = (scene.height * this.#box.clientHeight) / this.element.clientHeight;
    const scale = Math.min(1, MAX_EXPORT_SIDE_PX / fullHeight);
    const size = { width: Math.ceil(scene.width * scale), height: Math.round(fullHeight * scale) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    this.paint(scene, canvas.getContext("2d") as CanvasRenderingContext2D);
    return canvas;
  }
}
