// Measures the page's text against the pixels that really lie behind it.

import { expect, pixels } from "./harness.js";

function luminance(bytes) {
  const [red, green, blue] = [...bytes].map((byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Runs in the page. Each line of text that is wholly in view. */
function linesInView() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const { color, fontSize } = getComputedStyle(parentElement);
    const isImmersed = parentElement.closest("[data-immersed]") !== null;
    const ink = color.match(/[\d.]+/g).map(Number);
    for (const { left, top, right, bottom } of data.trim() ? range.getClientRects() : []) {
      const box = [left, top, right, bottom].map(Math.floor);
      if (top >= 0 && bottom <= innerHeight && right <= innerWidth && box[2] > box[0])
        lines.push({ text: data.trim(), ink, isLarge: Number.parseFloat(fontSize) >= 24, isImmersed, box });
    }
  }
  return lines;
}

function contrast(one, other) {
  return (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
}

/** In ascending order. */
function luminancesIn({ width, data }, [left, top, right, bottom]) {
  const all = [];
  for (let y = top; y < bottom; y++)
    for (let at = 4 * (y * width + left); at < 4 * (y * width + right); at += 4)
      all.push(luminance(data.subarray(at, at + 3)));
  return all.sort((a, b) => a - b);
}

/**
 * Each line has WCAG's contrast with all but the darkest and the lightest tenth of the pixels behind it. The scene draws
 * an immersed line itself, so there the ink is the far end of what shows, and the ground its middle. Gives the number of lines.
 */
export async function expectLegible(page) {
  const lines = await page.evaluate(linesInView);
  const behind = await pixels(page, {
    style:
      ":not([data-immersed], [data-immersed] *) { -webkit-text-fill-color: transparent } [data-immersed] { -webkit-text-fill-color: initial }",
  });
  const faint = lines.flatMap(({ text, ink, isLarge, isImmersed, box }) => {
    const all = luminancesIn(behind, box);
    const at = (share) => all[Math.floor(share * all.length)];
    const ratio = isImmersed
      ? Math.max(contrast(at(0.5), at(0.02)), contrast(at(0.5), at(0.98)))
      : Math.min(contrast(luminance(ink), at(0.1)), contrast(luminance(ink), at(0.9)));
    return ratio < (isLarge ? 3 : 4.5) ? `${text}: ${ratio.toFixed(1)}` : [];
  });
  expect(faint).toEqual([]);
  return lines.length;
}
