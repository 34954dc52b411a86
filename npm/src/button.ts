const INTERACTIVE = "a,button,input,label,select,summary,textarea,dialog,[role=button]";

/** The pause button. */
export class PauseButton {
  readonly element = document.createElement("button");
  readonly #root: ShadowRoot;

  constructor(root: ShadowRoot, onPress: (isStopped: boolean) => void) {
    this.#root = root;
    this.element.setAttribute("part", "pause");
    this.element.addEventListener("click", (event) => {
      // The tag may lie inside a link.
      event.preventDefault();
      event.stopPropagation();
      onPress(this.element.className === "held");
    });
    this.show(false, false);
  }

  show(shown: boolean, held: boolean): void {
    this.element.hidden = !shown;
    this.element.className = held ? "held" : "";
    this.element.setAttribute("aria-label", `${held ? "Play" : "Pause"} background animation`);
    if (shown) addEventListener("click", this.#takeClickFromAbove);
    else removeEventListener("click", this.#takeClickFromAbove);
  }

  /** On a backdrop the button shows through the page's content, which gets the click. */
  readonly #takeClickFromAbove = ({ target, clientX, clientY, defaultPrevented }: MouseEvent): void => {
    const isTaken = defaultPrevented || (target as Element).closest?.(INTERACTIVE);
    if (!isTaken && this.#root.elementsFromPoint(clientX, clientY).includes(this.element)) this.element.click();
  };
}
