import * as boundary from "../../generated/boundary.ts";
import type { Owner } from "../link.ts";
import type { Buoys } from "./buoys.ts";
import { listen, type Report, until } from "./listen.ts";
import type { Placement, Point } from "./placement.ts";

/** Finds and measures the page's `data-obstacle` and `data-buoy` elements, and finds those that are copied. */
export class MarkedElements {
  /** The element that the `scope` option selects. */
  scope?: Element;
  readonly #owner: Owner;
  readonly #report: Report;
  readonly #mutations: MutationObserver;
  readonly #sizes: ResizeObserver;
  readonly #buoys?: Buoys;
  #elements: Element[] = [];
  #selector?: string;
  #isFound = false;
  readonly #signal: AbortSignal;

  constructor(owner: Owner, report: Report, signal: AbortSignal) {
    const hint = () => report(boundary.mayHaveMoved());
    this.#owner = owner;
    this.#report = report;
    this.#signal = signal;
    this.#buoys = owner.definition.Buoys && new owner.definition.Buoys();
    this.#mutations = until(signal, new MutationObserver(this.#forget));
    this.#sizes = until(signal, new ResizeObserver(hint));
    listen(window, "resize transitionend animationend", signal, hint);
    listen(document, "load readystatechange", signal, this.#forget);
    // Content that scrolls over a backdrop must be followed frame by frame.
    listen(window, "scroll", signal, () => this.#elements.length && report(boundary.moved()));
    signal.addEventListener("abort", () => this.#buoys?.keep([]));
  }

  /** With a selector it watches the whole tree, since the scope itself may come later or be replaced. */
  followScope(): void {
    const { element, settings } = this.#owner;
    const selector = String(settings.get("scope"));
    if (selector === this.#selector) return;
    this.#selector = selector;
    this.#mutations.disconnect();
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    this.#mutations.observe(selector ? element.getRootNode() : element, changes);
    this.#forget();
  }

  /** Reports what has changed within this task. */
  flush(): void {
    if (this.#mutations.takeRecords().length) this.#forget();
  }

  measure(placement: Placement): boundary.Survey["marked"] {
    if (!this.#isFound) this.#find();
    return this.#elements.map((element) => {
      const { center, halfSize } = placement.box(element);
      const radius = getComputedStyle(element).borderTopLeftRadius;
      const isBuoy = Boolean(this.#buoys?.moor(element, center));
      const perUnit = radius.endsWith("%") ? Math.min(halfSize.x, halfSize.y) / 50 : 1;
      const cornerRadius = Number.parseFloat(radius) * perUnit || 0;
      return { center, halfSize, cornerRadius, isObstacle: isMarked(element, "data-obstacle"), isBuoy };
    });
  }

  float(index: number, offset: Point, tiltRadians: number[]): void {
    this.#buoys?.float(this.#elements[index] as Element, offset, tiltRadians);
  }

  readonly #forget = (): void => {
    this.#isFound = false;
    this.#report(boundary.mayHaveMoved());
  };

  #find(): void {
    const { element } = this.#owner;
    const selector = this.#selector;
    this.#isFound = true;
    this.scope = (selector && (element.getRootNode() as ParentNode).querySelector(selector)) || undefined;
    if (selector && !this.scope && document.readyState === "complete")
      this.#owner.warn(`scope="${selector}" matches no element.`);
    const root = this.scope ?? element;
    const copied = [...root.querySelectorAll("[data-immersed],[data-reflected]")];
    this.#owner.content.followCopied(
      copied.filter((one) => isMarked(one, "data-immersed") || isMarked(one, "data-reflected")),
      this.#signal,
    );
    const found = [...root.querySelectorAll(this.#buoys ? "[data-obstacle],[data-buoy]" : "[data-obstacle]")];
    this.#buoys?.keep(found.filter((one) => isMarked(one, "data-buoy")));
    if (found.length === this.#elements.length && found.every((one, index) => one === this.#elements[index])) return;
    this.#elements = found;
    this.#sizes.disconnect();
    for (const one of [root, ...found]) this.#sizes.observe(one);
  }
}

/** Frameworks write `data-buoy={false}` as the text "false". */
export function isMarked(element: Element, attribute: string): boolean {
  return (element.getAttribute(attribute) ?? "false") !== "false";
}
