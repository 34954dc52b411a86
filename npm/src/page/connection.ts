import * as boundary from "../../generated/boundary.ts";
import type { Values } from "../definition.ts";
import type { Owner } from "../link.ts";
import { EnergyProperty } from "./energy.ts";
import { listen, type Report, until } from "./listen.ts";
import { MarkedElements } from "./marked-elements.ts";
import { Placement } from "./placement.ts";
import { reportPointers } from "./pointers.ts";

/** A box that only touches the viewport's edge intersects it too, so the least area is a threshold of its own. */
const VIEW_THRESHOLDS = [0, 1e-6];

/** All that watches the page for an element, from its entering until its leaving. */
export class Connection {
  readonly marked: MarkedElements;
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #owner: Owner;
  readonly #report: Report;
  readonly #stillness = matchMedia("(prefers-reduced-motion:reduce)");
  readonly #energy = new EnergyProperty();
  #following?: AbortController;

  constructor(owner: Owner, report: Report) {
    const { signal } = this;
    this.#owner = owner;
    this.#report = report;
    listen(window, "scroll", signal, () => owner.shadow.screenful.follow());
    this.marked = new MarkedElements(owner, report, signal);
    const onView = (entries: IntersectionObserverEntry[]) =>
      report(boundary.scrolled(Boolean(entries.pop()?.intersectionRatio)));
    until(signal, new IntersectionObserver(onView, { threshold: VIEW_THRESHOLDS })).observe(owner.shadow.backdrop);
    until(signal, new ResizeObserver(() => report(boundary.moved()))).observe(owner.shadow.backdrop);
    listen(document, "visibilitychange", signal, () => report(boundary.tabSwitched(!document.hidden)));
    listen(this.#stillness, "change", signal, () => report(boundary.motionPreferred(this.#stillness.matches)));
    listen(owner.shadow.stage, "webglcontextlost contextrestored", signal, () => report(boundary.contextLost()));
    this.#watchScreenRatio();
  }

  /** The observers report a frame or two later, and the first picture should not wait for them. */
  arrival(): Values {
    const { left, top, right, bottom } = this.#owner.shadow.backdrop.getBoundingClientRect();
    const isInView = left < innerWidth && top < innerHeight && right > 0 && bottom > 0;
    return boundary.connected(isInView, !document.hidden, this.#stillness.matches);
  }

  survey(): Values {
    const { shadow } = this.#owner;
    const placement = new Placement(shadow);
    const marked = this.marked.measure(placement);
    const isShown = shadow.stage.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) ?? true;
    const { magnification } = placement;
    this.showEnergy();
    return boundary.survey({
      screenRatio: devicePixelRatio,
      magnification,
      isConcealed: !isShown || !magnification,
      marked,
    });
  }

  followPointers(isWanted: boolean): void {
    this.#following?.abort();
    this.#following = new AbortController();
    if (isWanted) reportPointers(this.#owner.shadow, this.#report, this.#following.signal);
  }

  showEnergy(energy?: number): void {
    this.#energy.show([this.#owner.shadow.slot, this.marked.scope], energy);
  }

  end(): void {
    this.#controller.abort();
    this.#following?.abort();
    this.#energy.show([]);
  }

  /** Each ratio has a query of its own, which is spent once the ratio changes. */
  #watchScreenRatio(): void {
    const onChange = () => {
      this.#watchScreenRatio();
      this.#report(boundary.moved());
    };
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
      signal: this.signal,
    });
  }
}
