import * as boundary from "../../generated/boundary.ts";
import type { Owner } from "../link.ts";
import { listen, type Report, until } from "./listen.ts";

/** Follows the element's CSS font, and loads the faces that its text options need. */
export class Font {
  /** The style, the weight and the family. */
  parts: string[] = [];
  readonly #owner: Owner;
  readonly #report: Report;
  #lettering = "";

  constructor(owner: Owner, report: Report) {
    this.#owner = owner;
    this.#report = report;
  }

  watch(signal: AbortSignal): void {
    // Safari never fires `loadingdone`, so the probe's size and `ready` stand in for it.
    listen(document.fonts, "loading", signal, () => document.fonts.ready.then(this.#redraw));
    let hasSize = false;
    const onResize = () => {
      this.follow();
      if (hasSize) this.#load().then(this.#redraw);
      hasSize = true;
    };
    until(signal, new ResizeObserver(onResize)).observe(this.#owner.shadow.fontProbe);
  }

  follow(): void {
    const rules = this.#owner.definition.sceneOptions.filter(({ kind }) => kind === "text");
    const { fontStyle, fontWeight, fontFamily } = getComputedStyle(this.#owner.shadow.stage);
    const lettering = rules.map(({ name }) => this.#owner.settings.get(name)).join("");
    const isNewFont = `${this.parts}` !== `${[fontStyle, fontWeight, fontFamily]}`;
    if (!isNewFont && lettering === this.#lettering) return;
    [this.parts, this.#lettering] = [[fontStyle, fontWeight, fontFamily], lettering];
    if (isNewFont) this.#report(boundary.fontChanged());
    this.#load().then((wasMissing) => wasMissing && this.#redraw());
  }

  readonly #redraw = (): void => {
    if (this.#lettering) this.#report(boundary.fontChanged());
  };

  /** A canvas does not wait for a web font, and the page may use it nowhere else. */
  async #load(): Promise<boolean> {
    const [style, weight, family] = this.parts;
    const font = `${style} ${weight} 16px ${family}`;
    try {
      return !document.fonts.check(font, this.#lettering) && Boolean(await document.fonts.load(font, this.#lettering));
    } catch {
      // A face that fails leaves the fallback font.
      return false;
    }
  }
}
