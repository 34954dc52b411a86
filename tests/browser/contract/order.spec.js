// Calls and changes in orders that pages really make.

import { PNG } from "pngjs";
import { difference, expect, frames, pixels, test } from "../harness.js";
import { colorCount, contract, events, expectResponse, read } from "./contract.js";

const decode = (bytes) => PNG.sync.read(Buffer.from(bytes));

contract("order", ({ open, html, tag, point }) => {
  /** Stirs a tag that has been through `prelude` in the same task, and gives its energy and picture. */
  async function stirredAfter(page, attributes, prelude) {
    await open(page, html(`paused ${attributes}`));
    const [energy, bytes] = await page.evaluate(
      async ([prelude, point]) => {
        const element = scene;
        await new Function("element", "use", `return (${prelude})(element, use)`)(element, () => {
          element[point](400, 200);
          element.advance(0.2);
          window.picture = element.snapshot();
        });
        return [element.energy, [...new Uint8Array(await (await picture).arrayBuffer())]];
      },
      [String(prelude), point],
    );
    return [energy, decode(bytes)];
  }

  const preludes = {
    "a return after a long absence": [
      "",
      async (element, use) => {
        element.remove();
        await new Promise((resolve) => setTimeout(resolve, 200));
        document.body.append(element);
        use();
      },
    ],
    growing: ['style="width: 200px"', (element, use) => [element.removeAttribute("style"), use()]],
    "being shown": ["hidden", (element, use) => [element.removeAttribute("hidden"), use()]],
  };
  for (const [name, [attributes, prelude]] of Object.entries(preludes)) {
    test(`calls in the same task as ${name} act as on a tag that was always so`, async ({ page, warnings }) => {
      const [expectedEnergy, expected] = await stirredAfter(page, "", (_, use) => use());
      const [energy, picture] = await stirredAfter(page, attributes, prelude);
      expect(colorCount(expected)).toBeGreaterThan(10);
      expect([energy, picture.width, difference(picture, expected, 0)]).toEqual([expectedEnergy, 480, 0]);
      expect(warnings).toEqual([]);
    });
  }

  test("commands wait for a tag that is hidden or out of the page", async ({ page }) => {
    await open(page, html("paused hidden"));
    await page.evaluate((point) => [scene[point](240, 150), scene.advance(0.2)], point);
    expect(await read(page, "energy")).toBe(0);
    await page.evaluate(() => scene.removeAttribute("hidden"));
    await expect.poll(async () => (await events(page, "energy")).length).toBe(1);
    const energy = await read(page, "energy");
    await page.evaluate(async (point) => {
      const element = scene;
      element.remove();
      await new Promise((resolve) => setTimeout(resolve, 200));
      element[point](240, 150);
      element.advance(0.2);
      document.body.append(element);
    }, point);
    expect([energy > 0, await read(page, "energy")]).toEqual([true, energy]);
  });

  test("a move through a document with no window is only a move", async ({ page, warnings }) => {
    await open(page, html("paused"));
    await page.evaluate((point) => [scene[point](240, 150), scene.advance(0.2)], point);
    const before = await pixels(page);
    await page.evaluate(() => {
      const element = scene;
      new DOMParser().parseFromString("", "text/html").body.append(element);
      document.body.append(element);
    });
    await frames(page, 3);
    expect([await events(page, "fallback"), warnings, difference(before, await pixels(page), 0)]).toEqual([[], [], 0]);
    await page.evaluate(() => scene.play());
    await expectResponse(page);
  });

  test("too long an advance is refused, with the longest that is not", async ({ page, warnings }) => {
    const large = {
      "wake-sea": ['resolution="1024" style="height: 480px"', 15],
      "sardine-shoal": ['count="200000"', 6],
      "letter-grid": ['spacing="6" pixel-ratio="0.25" style="width: 2994px; height: 2994px"', 14],
    };
    await open(page, html(`paused ${large[tag][0]}`));
    expect(await page.evaluate(() => scene.advance(60) ?? scene.stillFor)).toBe(0);
    expect(warnings).toEqual([expect.stringContaining(`takes up to ${large[tag][1]} s a call`)]);
    expect(await page.evaluate(() => scene.advance(0.1) ?? scene.stillFor)).toBeCloseTo(0.1);
  });

  if (tag !== "wake-sea") return;

  test("a reading takes no context, and a rainy sea takes back one that a call did", async ({ page }) => {
    const rainy = html('rain="5" style="float: left; width: 60px; height: 40px"', "", "");
    await open(page, rainy.repeat(6) + html('style="position: absolute; top: 200vh; width: 60px"'));
    const running = () => page.locator("[rain]").evaluateAll((all) => all.filter(({ running }) => running).length);
    await page.evaluate(() => [scene.hullKnots, scene.sample(1, 1)]);
    expect([await page.evaluate(() => contexts.length), await read(page, "activeRenderer")]).toEqual([6, "css"]);
    expect(await page.evaluate(() => scene.splash(10, 10) ?? scene.activeRenderer)).toBe("webgl2");
    await expect.poll(() => read(page, "activeRenderer")).toBe("css");
    await page.evaluate(() => scene.remove());
    await frames(page, 3);
    expect([await running(), await page.evaluate(() => contexts.length)]).toEqual([6, 6]);
  });
});
