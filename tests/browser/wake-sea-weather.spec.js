// The swell, caustics, the horizon and the sceneries.

import { chart, decode, exported } from "./content-cases.js";
import { breakWebGl, expectNoFrames, instrument } from "./contract/contract.js";
import { centerOfChange, difference, expect, pixels, show, sweep, test } from "./harness.js";

const [WIDTH, HEIGHT] = [480, 300];
test.use({ viewport: { width: WIDTH, height: HEIGHT } });
test.beforeEach(({ page }) => page.addInitScript(instrument));

const open = (page, attributes, children = "", options = {}) =>
  show(page, `<wake-sea id="sea" seed="3" ${attributes} style="height: 100vh">${children}</wake-sea>`, {
    script: "wake-sea.js",
    files: { "/chart.png": chart(900, 500) },
    ...options,
  });
const rows = (image, from, to) => ({
  width: WIDTH,
  height: to - from,
  data: image.data.subarray(4 * WIDTH * from, 4 * WIDTH * to),
});

/** The mean of each channel. */
async function colorIn(page, clip) {
  const { data } = await pixels(page, { clip });
  return [0, 1, 2].map(
    (channel) => data.reduce((sum, byte, at) => sum + (at % 4 === channel) * byte, 0) / (data.length / 4),
  );
}

for (const waves of ["deep", "shallow"]) {
  test(`a swell in ${waves} water moves the picture, a buoy and the readings, and stops without a trace`, async ({
    page,
  }) => {
    const buoy =
      '<b id="buoy" data-buoy style="position: absolute; inset: 140px auto auto 20px; width: 30px; height: 9px"></b>';
    await open(page, `paused controls="none" waves="${waves}"`, buoy);
    const read = () => page.evaluate(() => [sea.sample(240, 150).height, buoy.getBoundingClientRect().y]);
    const after = async (change) => {
      await page.evaluate(change);
      await page.evaluate(() => sea.advance(0.5));
      return [await pixels(page), ...(await read())];
    };
    const glass = await after(() => {});
    const first = await after(() => sea.setAttribute("swell", "1"));
    const second = await after(() => {});
    expect(difference(first[0], second[0])).toBeGreaterThan(0.1);
    for (const part of [1, 2]) expect(new Set([glass[part], first[part], second[part]]).size).toBe(3);
    const again = await after(() => sea.removeAttribute("swell"));
    expect([difference(glass[0], again[0], 0), again[1], again[2]]).toEqual([0, 0, 140]);
  });

  test(`above the horizon of ${waves} water, every pixel is the picture's`, async ({ page }) => {
    const picture = '<img slot="picture" src="/chart.png" alt="">';
    await open(page, "paused", picture);
    const [plain, plainExport] = [await pixels(page), decode(await page.evaluate(exported))];
    await open(page, `paused controls="none" waves="${waves}" horizon="0.4" swell="3" caustics="3" rain="50"`, picture);
    await page.evaluate(() => {
      for (let y = 280; y > 90; y -= 10) [sea.steer(240, y), sea.advance(1 / 30)];
    });
    const [shown, copy] = [await pixels(page), decode(await page.evaluate(exported))];
    expect(difference(rows(plain, 0, 120), rows(shown, 0, 120), 0)).toBe(0);
    expect(difference(rows(plainExport, 0, 120), rows(copy, 0, 120), 0)).toBe(0);
    expect(difference(rows(plain, 130, HEIGHT), rows(shown, 130, HEIGHT))).toBeGreaterThan(0.3);
  });
}

test("with a horizon the page shows above it, and the wake stays under a real pointer", async ({ page }) => {
  await open(page, 'horizon="0.4"', "", { head: "<style>body { background: #f00 }</style>" });
  expect(await colorIn(page, { x: 0, y: 0, width: WIDTH, height: 120 })).toEqual([255, 0, 0]);
  const calm = await pixels(page);
  await sweep(page, [60, 170], [100, 170], 4);
  await page.evaluate(() => sea.pause());
  const [x, y] = centerOfChange(calm, await pixels(page));
  expect(Math.hypot(x - 85, y - 170)).toBeLessThan(25);
});

test("a swell has a pause button and asks for at most 30 drawings a second", async ({ page }) => {
  await open(page, 'swell="1" pixel-ratio="0.25" resolution="64"');
  const drawnPerSecond = await page.evaluate(async () => {
    const [heights, start] = [new Set(), performance.now()];
    for (let frame = 0; frame < 90; frame++)
      heights.add(await new Promise(requestAnimationFrame).then(() => sea.sample(99, 99).height));
    return (1000 * (heights.size - 2)) / (performance.now() - start);
  });
  expect([drawnPerSecond > 0, drawnPerSecond <= 30.5]).toEqual([true, true]);
  await page.getByRole("button").click();
  await expectNoFrames(page);
});

test("caustics and a horizon ask for no frames on glass", async ({ page }) => {
  await open(page, 'preset="lagoon" swell="0" horizon="0.3"');
  await expectNoFrames(page);
  await expect(page.getByRole("button")).toHaveCount(0);
});

for (const mark of ["data-buoy", "data-immersed"]) {
  test(`with caustics, ${mark} casts a shadow on the bed`, async ({ page }) => {
    const style = "position: absolute; inset: 100px auto auto 200px; width: 80px; height: 80px";
    const child = `<svg ${mark} viewBox="0 0 1 1" style="${style}"><path d="M0 0h1v1H0z"/></svg>`;
    const greenBelow = async () => (await colorIn(page, { x: 225, y: 181, width: 50, height: 3 }))[1];
    await open(page, 'preset="lagoon" swell="0" caustics="0"', child);
    const unshaded = await greenBelow();
    await page.evaluate(() => sea.setAttribute("caustics", "1"));
    await expect.poll(async () => (await greenBelow()) / unshaded).toBeLessThan(0.9);
  });
}

for (const preset of ["moonlit", "dawn", "lagoon", "ink"]) {
  test(`${preset} has a CSS scene in its own colours, before the script and without WebGL`, async ({ page }) => {
    const bands = async () => {
      const colors = [];
      for (const y of [0, 100, 200]) colors.push(...(await colorIn(page, { x: 0, y, width: WIDTH, height: 100 })));
      return colors;
    };
    const attributes = `paused controls="none" preset="${preset}"`;
    await open(page, attributes);
    const drawn = await bands();
    await page.addInitScript(breakWebGl, "null");
    await open(page, attributes);
    const fallback = await bands();
    await open(page, attributes, "", { script: "", head: '<link rel="stylesheet" href="/dist/stillwater.css">' });
    expect(await bands()).toEqual(fallback);
    expect(Math.max(...drawn.map((level, at) => Math.abs(level - fallback[at])))).toBeLessThan(25);
  });
}
