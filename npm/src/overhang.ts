import { listen, until } from "./page/listen.ts";
import { Overlay } from "./page/overlay.ts";

const DELAY_MS = 30;
/** How many descendants are looked at when something overflows, and otherwise, when only a fixed one could overhang. */
const MAX_SEARCHED = 2000;
const MAX_SEARCHED_FOR_FIXED = 40;

/**
 * Lets a menu or a bar with a `z-index` cover the sections below, as it would from a `<div>`.
 *
 * A tag has to be a stacking context, to keep its scene above the page's backgrounds and below its own children. So it
 * is the tag that rises: only while something overhangs, no higher than that needs, and never over what lies on it.
 */
export function raiseWhileOverhung(host: HTMLElement, signal: AbortSignal): void {
  const overlay = new Overlay(host);
  let isDue = false;
  const check = () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      overlay.clear();
      const zIndex = !signal.aborted && getComputedStyle(host).zIndex === "auto" && layerNeeded(host);
      if (zIndex) overlay.set({ zIndex });
    }, DELAY_MS);
  };
  until(signal, new MutationObserver(check)).observe(host, { subtree: true, childList: true, attributes: true });
  listen(host, "pointerover pointerleave focusin focusout input transitionrun transitionend", signal, check);
  listen(window, "resize load", signal, check);
  signal.addEventListener("abort", () => overlay.clear());
  check();
}

function layerNeeded(host: HTMLElement): number {
  const limit = host.scrollHeight > host.clientHeight ? MAX_SEARCHED : MAX_SEARCHED_FOR_FIXED;
  const descendants = host.getElementsByTagName("*");
  const layered = Array.from({ length: limit }, (_, index) => descendants[index]).flatMap((one) =>
    one ? describe(one) : [],
  );
  const menus = layered.filter(({ layer, box }) => layer > 0 && box.height);
  if (!menus.length) return 0;
  const [earlier, later]: [Described[], Described[]] = [[], []];
  for (let ancestor: Element | null = host; ancestor; ancestor = ancestor.parentElement) {
    for (let one = ancestor.previousElementSibling; one; one = one.previousElementSibling) earlier.push(describe(one));
    for (let one = ancestor.nextElementSibling; one; one = one.nextElementSibling) later.push(describe(one));
  }
  const covering = later.filter(
    ({ layer, box, isPinned }) =>
      !isPinned && box.height && menus.some((menu) => menu.layer > layer && (menu.isPinned || overlap(menu.box, box))),
  );
  const needed = Math.max(0, ...covering.map(({ layer }) => layer + 1));
  const hostBox = host.getBoundingClientRect();
  const isOnTop = ({ box, isPinned }: Described) => box.height && (isPinned || overlap(box, hostBox));
  const wouldHide =
    later.some((one) => isOnTop(one) && one.layer >= 0 && one.layer < needed) ||
    earlier.some((one) => isOnTop(one) && one.layer > 0 && one.layer <= needed);
  return wouldHide ? 0 : needed;
}

type Described = ReturnType<typeof describe>;

function describe(element: Element) {
  const { zIndex, position } = getComputedStyle(element);
  const isPinned = position === "fixed" || position === "sticky";
  return { layer: Number(zIndex) || 0, isPinned, box: element.getBoundingClientRect() };
}

/** By more than rounding. */
function overlap(a: DOMRect, b: DOMRect): boolean {
  return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
}
