/** Styles an element of the page with a finished animation, which changes no attribute and so wakes no observer. */
export class Overlay {
  readonly #element: Element;
  readonly #composite: CompositeOperation;
  #animation?: Animation;

  constructor(element: Element, composite: CompositeOperation = "replace") {
    this.#element = element;
    this.#composite = composite;
  }

  set(style: Keyframe): void {
    if (!this.#animation) {
      this.#animation = this.#element.animate(null, { fill: "both", composite: this.#composite });
      // Otherwise the browser drops it when the page animates the same property.
      this.#animation.persist();
    }
    (this.#animation.effect as KeyframeEffect).setKeyframes([style, style]);
  }

  clear(): void {
    this.#animation?.cancel();
    this.#animation = undefined;
  }
}
