import { Overlay } from "./overlay.ts";

/** Lends `--energy` to the elements that pass it down. */
export class EnergyProperty {
  readonly #overlays = new Map<Element, Overlay>();
  #energy = 0;

  show(heirs: (Element | undefined)[], energy = this.#energy): void {
    for (const [element, overlay] of this.#overlays) {
      if (heirs.includes(element)) continue;
      overlay.clear();
      this.#overlays.delete(element);
    }
    for (const element of heirs) {
      if (!element || (energy === this.#energy && this.#overlays.has(element))) continue;
      const overlay = this.#overlays.get(element) ?? new Overlay(element);
      this.#overlays.set(element, overlay);
      overlay.set({ "--energy": energy });
    }
    this.#energy = energy;
  }
}
