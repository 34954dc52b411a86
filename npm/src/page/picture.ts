import * as boundary from "../../generated/boundary.ts";
import type { Owner } from "../link.ts";
import type { Report } from "./listen.ts";

const MAX_SIDE_PX = 4096;

/** Loads the image in `src`, and explains a failure. */
export class Picture {
  canvas?: HTMLCanvasElement;
  readonly #owner: Owner;
  readonly #report: Report;
  #url = "";

  constructor(owner: Owner, report: Report) {
    this.#owner = owner;
    this.#report = report;
  }

  /** The old image stays until the new one is ready. */
  async follow(): Promise<void> {
    const url = String(this.#owner.settings.get("src") ?? "");
    if (url === this.#url) return;
    this.#url = url;
    const canvas = url ? await decode(url).catch(() => undefined) : undefined;
    if (url !== this.#url) return;
    this.canvas = canvas;
    this.#report(boundary.pictureChanged());
    if (url && !canvas) this.#owner.warn(`src="${url.slice(0, 200)}" is not shown: ${await diagnose(url)}.`);
  }
}

async function decode(src: string): Promise<HTMLCanvasElement> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  await image.decode();
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(image.width, image.height));
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.round(side * scale) || 1);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** An image does not say why it failed. A fetch of the same URL does. */
function diagnose(url: string): Promise<string> {
  return fetch(url).then(
    ({ ok, status }) => (ok ? "the browser cannot decode it as an image" : `the server answered ${status}`),
    () => "it is unreachable, or blocked: another origin must send CORS headers, and file:// cannot",
  );
}
