// Inline SVG, as an image that a canvas can draw.

import { Unfaithful } from "./faithfulness.ts";

/** What the page's own CSS may have set, and an image would not inherit. */
const PAINT_STYLES = /^(fill|stroke|stop-|color$|opacity|display|visibility|paint-order|transform)/;
const MAX_KEPT = 64;
const images = new Map<string, HTMLImageElement>();

/** Nothing until it has been decoded, and then `onDecoded` is called. */
export function imageOf(
  svg: SVGSVGElement,
  width: number,
  height: number,
  onDecoded: () => void,
): HTMLImageElement | undefined {
  const isOutside = (use: SVGUseElement) => !svg.getElementById(use.href.baseVal.slice(1));
  if (svg.querySelector("text,image,foreignObject") || [...svg.querySelectorAll("use")].some(isOutside))
    throw new Unfaithful("its SVG has text, an image or a part from elsewhere");
  const clone = svg.cloneNode(true) as SVGSVGElement;
  // Its place on the page would move it out of the image.
  clone.removeAttribute("style");
  const clones = [clone, ...clone.querySelectorAll<SVGElement>("*")];
  const names = [...getComputedStyle(svg)].filter((name) => PAINT_STYLES.test(name));
  for (const [index, original] of [svg, ...svg.querySelectorAll("*")].entries()) {
    const [style, inherited] = [getComputedStyle(original), getComputedStyle(original.parentElement ?? original)];
    // Only what differs from the parent's, so that a part which is used twice still inherits. The root is placed and faded by the copy.
    const isOwn = (name: string) =>
      index ? style.getPropertyValue(name) !== inherited.getPropertyValue(name) : !/^(opacity|transform)/.test(name);
    for (const name of names.filter(isOwn)) clones[index]?.style.setProperty(name, style.getPropertyValue(name));
  }
  for (const [name, value] of Object.entries({ width, height, opacity: 1 })) clone.setAttribute(name, String(value));
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(clone))}`;
  let image = images.get(src);
  if (!image) {
    if (images.size >= MAX_KEPT) images.clear();
    image = Object.assign(new Image(), { src });
    images.set(src, image);
  }
  if (!image.complete) for (const type of ["load", "error"]) image.addEventListener(type, onDecoded);
  else if (!image.naturalWidth)
    throw new Unfaithful("its SVG did not load as an image, which a CSP must allow with img-src data:");
  return image.complete ? image : undefined;
}
