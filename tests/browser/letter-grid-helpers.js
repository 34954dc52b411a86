// What the grid's suites share.

import { expect, show } from "./harness.js";

export const ENGINES = ["webgl2", "canvas2d"];
const SCRIPT = { script: "letter-grid.js" };

/** Shows one grid that fills the window, as the global `grid`. */
export async function showGrid(
  page,
  renderer,
  attributes,
  { style = "", children = "", paused = true, ...options } = {},
) {
  await show(
    page,
    `<letter-grid id="grid" seed="3" renderer="${renderer}" quality="high" ${paused ? "paused" : ""} ${attributes}
      style="height: 100vh; font-family: sans-serif; ${style}">${children}</letter-grid>`,
    { ...SCRIPT, ...options },
  );
  expect(await page.evaluate(() => grid.activeRenderer)).toBe(renderer);
}

/** The mean of `value(red, green, blue)` over a rectangle of a screenshot. */
export function mean({ width, data }, [left, top, right, bottom], value) {
  let sum = 0;
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) {
      const at = 4 * (y * width + x);
      sum += value(data[at], data[at + 1], data[at + 2]);
    }
  return sum / ((right - left) * (bottom - top));
}

export const darkness = (_, green) => 255 - green;
