const INTERACTIVE = "a,button,input,label,select,summary,textarea,dialog,[role=button]";
/** What these show hides the button, whatever their background. */
const PICTURES = "img,video,canvas,iframe,embed,object";
const TAP_SLOP_PX = 10;

/** The pause button. */
export class PauseButton {
  readonly element = document.createElement("button");
  readonly #root: ShadowRoot;
  #pressed?: PointerEvent;

  constructor(root: ShadowRoot, onPress: (isStopped: boolean) => void) {
    this.#root = root;
    this.element.setAttribute("part", "pause");
    this.element.setAttribute("data-html2canvas-ignore", "");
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
    // Not `click`, which iOS makes only for a node that listens.
    for (const type of ["pointerdown", "pointerup"] as const) {
      if (shown) addEventListener(type, this.#takeTapFromAbove);
      else removeEventListener(type, this.#takeTapFromAbove);
    }
  }

  /** On a backdrop the button shows through the page's content, which gets the tap. */
  readonly #takeTapFromAbove = (event: PointerEvent): void => {
    const { type, target, clientX, clientY, button, defaultPrevented } = event;
    const pressed = this.#pressed;
    this.#pressed = type === "pointerdown" && !button ? event : undefined;
    const isTap =
      type === "pointerup" && pressed && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) < TAP_SLOP_PX;
    if (!isTap || defaultPrevented || (target as Element).closest?.(INTERACTIVE)) return;
    const stack = this.#root.elementsFromPoint(clientX, clientY);
    const depth = stack.indexOf(this.element);
    if (depth > 0 && stack.slice(0, depth).every(isSeeThrough)) this.element.click();
  };
}

function isSeeThrough(element: Element): boolean {
  const { backgroundColor, backgroundImage, backdropFilter = "none", opacity } = getComputedStyle(element);
  const alpha = Number(/(?:^rgba.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1);
  const isClear = alpha <= 0.5 && backgroundImage === "none" && backdropFilter === "none" && !element.matches(PICTURES);
  // Where the root has no background, the body's is painted in its place, below everything.
  const isPageGround = element === document.body && isSeeThrough(document.documentElement);
  return isClear || isPageGround || Number(opacity) <= 0.5;
}
