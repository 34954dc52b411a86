// The sea paints only where waves have been. These compare that with painting it all.

import { join } from "node:path";
import { ROOT } from "../../npm/scripts/shell.js";
import { difference, expect, frames, pixels, show, test } from "./harness.js";

const PICTURE = '<img slot="picture" src="/lake.jpg" alt="">';
const heading = (mark) => `<h1 ${mark} style="margin: 260px 60px 0; font: 60px serif; color: white">Harbour</h1>`;

const CASES = {
  "moonlit water": ["", ""],
  "clear water": ['water-color="#0a3d6280"', ""],
  "paper with a horizon": ['preset="ink" horizon="0.3"', ""],
  "a picture with a horizon": ['horizon="0.3"', PICTURE],
  "a reflection": ["", heading("data-reflected")],
  "a reflection over a picture": ["", PICTURE + heading("data-reflected")],
  "an immersed heading": ["", heading("data-immersed")],
};

async function showSea(page, attributes, children) {
  const tag = `<wake-sea id="sea" paused controls="none" ${attributes} style="height: 100vh">${children}</wake-sea>`;
  await show(page, tag, { files: { "/lake.jpg": { path: join(ROOT, "npm/samples/lake.jpg") } } });
}

for (const [name, [attributes, children]] of Object.entries(CASES)) {
  test(`${name} is painted in parts just as it is whole`, async ({ page }) => {
    await showSea(page, attributes, children);
    const calm = await pixels(page);
    for (const [act, isCalm] of [
      [() => [sea.splash(620, 380), sea.advance(0.1), sea.advance(0.1)], false],
      [() => [260, 250, 230, 200].map((x) => [sea.steer(x, 310), sea.advance(0.04)]), false],
      [() => [sea.steer(null), sea.advance(0.5), sea.advance(0.5)], false],
      [() => [0.6, 0.3, 0.3].map((seconds) => sea.advance(seconds)), true],
    ]) {
      await page.evaluate(act);
      const inParts = await pixels(page);
      // Any change of an option paints it all, and this one changes no pixel.
      await page.evaluate(() => {
        sea.resolution = sea.resolution === 500 ? 501 : 500;
      });
      await frames(page);
      expect(difference(inParts, await pixels(page), 1)).toBe(0);
      expect(difference(inParts, calm, 1) === 0).toBe(isCalm);
    }
  });
}

test("an immersed heading is not copied again while the waves keep away from it", async ({ page }) => {
  await showSea(page, "", heading("data-immersed"));
  const copies = await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    let count = 0;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      count++;
      drawImage.apply(this, args);
    };
    return [60, 300].map((y) => {
      count = 0;
      sea.splash(200, y);
      for (let frame = 0; frame < 10; frame++) sea.advance(1 / 60);
      return count;
    });
  });
  expect(copies[0]).toBe(1);
  expect(copies[1]).toBeGreaterThan(8);
});
