import * as boundary from "../../generated/boundary.ts";
import type { Shadow } from "../shadow.ts";
import { listen, type Report } from "./listen.ts";
import { Placement } from "./placement.ts";

/** Measuring can force a layout, so one measurement serves for this long unless the page scrolls. */
const PLACEMENT_LIFE_MS = 100;

/** Reports every pointer in the window, in the scene's pixels. */
export function reportPointers(shadow: Shadow, report: Report, signal: AbortSignal): void {
  let placement: Placement | undefined;
  let placedAtMs = 0;
  let fingerIds: number[] = [];

  function place(isFresh?: boolean): Placement {
    if (!placement || isFresh || performance.now() - placedAtMs > PLACEMENT_LIFE_MS) {
      [placement, placedAtMs] = [new Placement(shadow), performance.now()];
      report(boundary.placed(placement.origin));
    }
    return placement;
  }

  listen(window, "scroll", signal, () => placement && place(true));
  listen<PointerEvent>(window, "pointermove pointerdown pointerup", signal, (event) => {
    const isDown = event.type === "pointerdown";
    const position = place(isDown).locate(event);
    if (event.pointerType !== "touch") {
      const source = event.pointerType === "pen" ? "pen" : "mouse";
      report(boundary.cursorMoved(source, position, event.timeStamp / 1000, isDown && event.button === 0));
    } else if (event.type !== "pointermove") report(boundary.fingerTapped(position, isDown));
  });
  listen<PointerEvent>(window, "pointerout pointercancel", signal, ({ relatedTarget, pointerType }) => {
    // A frame swallows the moves made over it, so entering one is leaving too.
    const hasLeft = !relatedTarget || relatedTarget instanceof HTMLIFrameElement;
    if (hasLeft && pointerType !== "touch") report(boundary.cursorLeft());
  });
  // Pointer events are cancelled once the browser pans. Touch events go on.
  listen<TouchEvent>(window, "touchstart touchmove touchend touchcancel", signal, ({ touches, timeStamp }) => {
    // All that are down, since one whose target was removed never reports its end.
    const ids = [...touches].map(({ identifier }) => identifier | 0);
    for (const id of fingerIds) if (!ids.includes(id)) report(boundary.fingerLifted(id));
    fingerIds = ids;
    for (const touch of touches)
      report(boundary.fingerMoved(touch.identifier | 0, place().locate(touch), timeStamp / 1000));
  });
}
