// A shader that is compiled in a stroke's first frame holds up the page, so the sea readies them while it rests.

import { join } from "node:path";
import { ROOT } from "../../npm/scripts/shell.js";
import { expect, frames, show, sweep, test } from "./harness.js";

const CASES = {
  "plain water": ["", ""],
  "a photograph and a heading": ["", '<img slot="picture" src="/lake.jpg" alt=""><h1 data-immersed>Harbour</h1>'],
  "shallow water with an obstacle": ['waves="shallow"', '<p data-obstacle style="width: 80px">Rock</p>'],
  "a horizon": ['preset="dawn" horizon="0.3"', ""],
  "a swell with caustics": ['preset="lagoon"', ""],
};

function countShaderWork() {
  window.shaderWork = { linkProgram: 0, getProgramParameter: 0 };
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.keys(shaderWork)) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      shaderWork[name]++;
      return original.apply(this, args);
    };
  }
}

for (const [name, [attributes, children]] of Object.entries(CASES)) {
  test(`the first stroke waits for no shader, with ${name}`, async ({ page }) => {
    await page.addInitScript(countShaderWork);
    const tag = `<wake-sea id="sea" quality="high" ${attributes} style="width: 375px; height: 400px">${children}</wake-sea>`;
    await show(page, tag, { files: { "/lake.jpg": { path: join(ROOT, "npm/samples/lake.jpg") } } });
    // Any of these cases needs five programs or more once it is stirred.
    await page.waitForFunction(
      () => shaderWork.linkProgram >= 5 && shaderWork.getProgramParameter === shaderWork.linkProgram,
    );
    const before = await page.evaluate(() => shaderWork);
    await sweep(page, [20, 40], [340, 300]);
    await frames(page, 6);
    expect(await page.evaluate(() => sea.energy)).toBeGreaterThan(0);
    expect(await page.evaluate(() => shaderWork)).toEqual(before);
  });
}
