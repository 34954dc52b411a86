import { until } from "./page/listen.ts";

/**
 * Gives a tag its default size, in a way that yields to the page's own, as `min-height` would not.
 *
 * Beside children the spacer is a float, so it has to go wherever it would move them.
 */
export class Spacer {
  readonly element = Object.assign(document.createElement("div"), { id: "spacer" });
  readonly #host: HTMLElement;
  readonly #slot: HTMLSlotElement;

  constructor(host: HTMLElement, slot: HTMLSlotElement) {
    this.#host = host;
    this.#slot = slot;
  }

  /** `box` changes size with the host. */
  watch(box: HTMLElement, signal: AbortSignal): void {
    const choose = () => signal.aborted || this.#choose();
    queueMicrotask(choose);
    this.#slot.addEventListener("slotchange", choose, { signal });
    // In a task of its own, since changing the layout from a resize observer reports an error to the page.
    const observer = until(signal, new ResizeObserver(() => setTimeout(choose)));
    observer.observe(box);
    observer.observe(this.element);
  }

  #choose(): void {
    const { display, minHeight, maxHeight, alignContent } = getComputedStyle(this.#host);
    const isEmpty = !this.#slot
      .assignedNodes()
      .some((node) => node.nodeType === Node.ELEMENT_NODE || node.textContent?.trim());
    const isPlainFlow = !/flex|grid/.test(display) && maxHeight === "none" && alignContent === "normal";
    const place = isEmpty ? "alone" : isPlainFlow ? "beside" : "";
    this.element.style.maxHeight = maxHeight === "none" ? "" : "inherit";
    this.element.className = minHeight === "0px" ? place : "";
  }
}
