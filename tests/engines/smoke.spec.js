// The three tags on WebGL2 in Firefox and WebKit, under a real mouse.

import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { serve } from "../../npm/scripts/serve.js";
import { ROOT } from "../../npm/scripts/shell.js";
import { BROWSERS } from "./browsers.js";

const IDS = ["deep", "shoal", "grid", "shallow"];

/** The share of pixels that a stroke changes. */
function changeOfPicture(id) {
  const tag = document.getElementById(id);
  const picture = () => {
    const context = Object.assign(document.createElement("canvas"), { width: 600, height: 160 }).getContext("2d");
    tag.drawTo(context);
    return new Uint32Array(context.getImageData(0, 0, 600, 160).data.buffer);
  };
  tag.pause();
  tag.reset();
  const before = picture();
  tag.steer(150, 80);
  tag.steer(400, 90);
  tag.advance(0.4);
  return picture().filter((pixel, index) => pixel !== before[index]).length / before.length;
}

/** A router that shows a sea twenty times, while the page has an idle context of its own. */
async function survivesManyMounts() {
  const own = document.createElement("canvas").getContext("webgl2");
  const [seas, markup] = [[], '<wake-sea resolution="64" style="position: fixed; inset: 0; height: 50px"></wake-sea>'];
  for (let visit = 0; visit < 20; visit++) {
    document.body.insertAdjacentHTML("beforeend", markup);
    const sea = document.body.lastElementChild;
    await sea.ready;
    // Holding the canvas stands in for a collector that has not run yet.
    seas.push(sea.shadowRoot.querySelector("canvas"));
    sea.remove();
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
  return seas.every(Boolean) && !own.isContextLost();
}

function cornerColor() {
  const context = document.createElement("canvas").getContext("2d");
  document.getElementById("shallow").drawTo(context);
  return context.getImageData(20, 20, 1, 1).data.join();
}

for (const [name, open] of Object.entries(BROWSERS)) {
  test(name, async () => {
    const server = await serve({ "/dist/": join(ROOT, "npm/dist"), "/": join(ROOT, "tests/engines") });
    const browser = await open(server.origin);
    try {
      const renderers = () =>
        browser.evaluate((ids) => ids.map((id) => document.getElementById(id).activeRenderer), IDS);
      await expect.poll(renderers).toEqual(IDS.map(() => "webgl2"));
      for (const [row, id] of IDS.entries()) {
        await expect(async () => {
          for (let x = 150; x <= 450; x += 25) await browser.move(x, 80 + row * 160);
          expect(await browser.evaluate((id) => peaks[id] ?? 0, id), id).toBeGreaterThan(0.05);
        }).toPass({ intervals: [0], timeout: 30_000 });
        expect(await browser.evaluate(changeOfPicture, id), id).toBeGreaterThan(0.002);
      }
      for (const [property, value] of [
        ["--wake-preset", "ink"],
        ["--wake-water-color", "crimson"],
      ]) {
        const before = await browser.evaluate(cornerColor);
        await browser.evaluate((property, value) => document.body.style.setProperty(property, value), property, value);
        await expect.poll(() => browser.evaluate(cornerColor), property).not.toBe(before);
      }
      expect(await browser.evaluate(() => document.getElementById("plain").offsetHeight)).toBe(320);
      expect(await browser.evaluate(survivesManyMounts), "the page's own context").toBe(true);
      expect(await browser.evaluate(() => problems)).toEqual([]);
    } finally {
      await browser.close();
      server.close();
    }
  });
}
