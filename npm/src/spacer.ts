/**
 * Gives a tag its default size, in a way that yields to the page's own, as `min-height` would not.
 *
 * Beside children the spacer is a float, so it has to go wherever it would move them.
 */
export class Spacer {
  readonly element = Object.assign(document.createElement("div"), { id: "spacer" });
  readonly #host: HTMLElement;
  readonly #slot: HTMLSlotElement;
  #observer?: ResizeObserver;

  constructor(host: HTMLElement, slot: HTMLSlotElement) {
    this.#host = host;
    this.#slot = slot;
    slot.addEventListener("slotchange", () => this.#choose());
  }

  /** `box` changes size with the host. */
  connect(box: HTMLElement): void {
    this.#choose();
    // In a task of its own, since changing the layout from a resize observer reports an error to the page.
    this.#observer ??= globalThis.ResizeObserver && new ResizeObserver(() => setTimeout(() => this.#choose()));
    this.#observer?.observe(box);
    this.#observer?.observe(this.element);
  }

  disconnect(): void {
    this.#observer?.disconnect();
  }

  #choose(): void {
    const { display, minHeight, maxHeight, alignContent } = getComputedStyle(this.#host);
    const isEmpty = !this.#slot
      .assignedNodes()
      .some((node) => node.nodeType === Node.ELEMENT_NODE || node.textContent?.trim());
    const isPlainFlow = !/flex|grid/.test(display) && maxHeight === "none" && alignContent === "normal";
    const place = isEmpty ? "alone" : isPlainFlow ? "beside" : "";
    this.element.className = minHeight === "0px" ? place : "";
  }
}
