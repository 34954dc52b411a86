// The sea's picture depends on what happened to it, and not on how the calls were divided or repeated.

import { difference, expect, pixels, show, test } from "./harness.js";

function showSea(page, attributes, size = "height: 100vh") {
  return show(
    page,
    `<wake-sea id="sea" seed="3" quality="high" controls="none" paused ${attributes} style="${size}"></wake-sea>`,
    { script: "wake-sea.js" },
  );
}

/** From rest, a hard splash and a stroke of one second, which is taken in `parts` advances. */
async function stirred(page, parts = 1) {
  await page.evaluate((parts) => {
    sea.reset();
    sea.splash(400, 250, 5);
    sea.steer(100, 220);
    for (let part = 1; part <= parts; part++) {
      sea.steer(100 + (600 * part) / parts, 220);
      sea.advance(1 / parts);
    }
    sea.steer(null);
  }, parts);
  return pixels(page);
}

/** Black on white in a downpour, so that the limit on flashes is at work. */
const FLASHING = 'rain="200" water-color="white" moon-color="black" foam-color="black"';

for (const waves of ["deep", "shallow"]) {
  test.describe(`${waves} water`, () => {
    for (const [name, attributes] of [
      ["a wake", ""],
      ["a storm", FLASHING],
    ]) {
      test(`shows the same second of ${name} however it is divided, and however often it is drawn`, async ({
        page,
      }) => {
        await showSea(page, `waves="${waves}" ${attributes}`);
        const still = await pixels(page);
        const whole = await stirred(page);
        expect(difference(still, whole)).toBeGreaterThan(0.1);
        for (const parts of [60, 120])
          expect(difference(whole, await stirred(page, parts)), `${parts}`).toBeLessThan(1e-3);

        const drawn = await pixels(page);
        await page.evaluate(async () => {
          for (let time = 0; time < 3; time++) await sea.snapshot();
          sea.advance(0);
        });
        expect(difference(drawn, await pixels(page), 0)).toBe(0);
      });
    }

    test("shows the ordinary wake when `src` fails to load", async ({ page, warnings }) => {
      await showSea(page, `waves="${waves}"`);
      const ordinary = await stirred(page);
      await showSea(page, `waves="${waves}" src="/missing.png"`);
      await expect.poll(() => warnings.join()).toContain("missing.png");
      expect(difference(ordinary, await stirred(page), 0)).toBe(0);
    });

    test("makes no wave higher than its box is thick, whatever its shape", async ({ page }) => {
      for (const [width, height] of [
        [4000, 20],
        [20, 4000],
        [4000, 2],
        [8, 8],
        [8000, 4500],
      ]) {
        await showSea(
          page,
          `waves="${waves}" resolution="64" pixel-ratio="0.25"`,
          `width: ${width}px; height: ${height}px`,
        );
        const highest = await page.evaluate(() => {
          const [x, y] = [sea.clientWidth / 2, sea.clientHeight / 2];
          sea.splash(x, y);
          let highest = 0;
          for (let frame = 0; frame < 15; frame++) {
            sea.advance(0.1);
            highest = Math.max(highest, Math.abs(sea.sample(x, y).height));
          }
          return highest;
        });
        expect.soft(highest, `${width}×${height}`).toBeLessThan(Math.min(width, height));
        expect.soft(highest, `${width}×${height}`).toBeGreaterThan(0);
      }
    });
  });
}
