// `data-immersed` in the grid.

import { FONT_PATH, inkDifference, TYPE_CASES, TYPE_CSS } from "./content-cases.js";
import { expectNoFrames, instrument } from "./contract/contract.js";
import { flashingArea, MAX_FLASHING_AREA_PX2 } from "./flash-meter.js";
import { difference, expect, frames, pixels, test } from "./harness.js";
import { ENGINES, mean, showGrid } from "./letter-grid-helpers.js";

test.use({ viewport: { width: 560, height: 320 } });

/** Its ligatures are as wide as their letters, so no measurement gives them away. */
const CODE_FONT_PATH = FONT_PATH.replaceAll("fraunces", "jetbrains-mono").replace("full", "wght");

/** Leaves only the heading to see. */
const NO_WALLPAPER = 'letter-color="transparent" background-color="#123"';

async function showHeading(page, html, { engine = "canvas2d", attributes = NO_WALLPAPER, css = "", ...options } = {}) {
  await showGrid(page, engine, attributes, {
    children: `<h1 id="words" data-immersed>${html}</h1>`,
    head: `<style>${TYPE_CSS} @font-face { font-family: Code; src: url(/code.woff2) } ${css}</style>`,
    files: { "/variable.woff2": { path: FONT_PATH }, "/code.woff2": { path: CODE_FONT_PATH } },
    ...options,
  });
  await page.evaluate(() => document.fonts.ready);
  await frames(page);
  await page.evaluate(() => {
    window.isHidden = () => getComputedStyle(words).opacity === "0";
    window.stroke = (y) => {
      for (let step = 0; step < 24; step++) {
        grid.steer(40 + 15 * step, y);
        grid.advance(1 / 60);
      }
      grid.steer(null);
    };
    /** What the last drawing wrote above the page. */
    window.written = [];
    const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      clearRect(...area) {
        if (this.canvas.parentNode?.id === "front") written.length = 0;
        clearRect.apply(this, area);
      },
      fillText(text, ...place) {
        if (this.canvas.parentNode?.id === "front") written.push(text);
        fillText.call(this, text, ...place);
      },
    });
  });
}

const CASES = {
  ...TYPE_CASES,
  kerning: { html: '<span style="font: 500 64px Variable">Difficult AVATAR fjord</span>' },
  ligatures: { html: '<span style="font: 40px Code">a!=b => c===d</span>' },
  "marks and Hebrew": { html: "Vie\u0323\u0302t cafe\u0301 👩‍👩‍👧 שלום עולם" },
  "a shadow": { html: '<span style="text-shadow: 0 2px 6px #f008, 1px 1px black">Wide open water</span>' },
};

for (const [name, { html }] of Object.entries(CASES)) {
  test(`the first and last frames differ from the real text in under 2% of its ink: ${name}`, async ({ page }) => {
    await showHeading(page, html);
    const real = await pixels(page);
    const errors = {};
    const shots = {};
    await page.evaluate(() => {
      grid.ripple(-100, 100);
      for (let step = 0; step < 60 && !isHidden(); step++) grid.advance(1 / 60);
    });
    shots.first = await pixels(page);
    expect(await page.evaluate(() => isHidden())).toBe(true);
    // The same run twice, to stop one frame short of its end.
    const stepsToRest = await page.evaluate(() => {
      const run = (most) => {
        let steps = 0;
        grid.reset();
        stroke(100);
        for (; steps < most && isHidden(); steps++) grid.advance(1 / 60);
        return steps;
      };
      return run(run(600) - 1);
    });
    shots.last = await pixels(page);
    expect([stepsToRest > 60, await page.evaluate(() => isHidden())]).toEqual([true, true]);
    // Letters that decode with no push and no other glyph stay as they are, but each is written by itself.
    await page.evaluate(() => {
      Object.assign(grid, { radius: 600, strength: 0, alphabet: " " }).reset();
      grid.steer(280, 120);
      grid.advance(0.05);
    });
    shots.apart = await pixels(page);
    expect(await page.evaluate(() => isHidden())).toBe(true);
    await page.evaluate(() => [grid.steer(null), grid.advance(5)]);
    expect(difference(real, await pixels(page), 0)).toBe(0);
    await page.addStyleTag({ content: "#words { visibility: hidden }" });
    const bare = await pixels(page);
    for (const [moment, shot] of Object.entries(shots)) errors[moment] = inkDifference(real, shot, bare);
    test.info().annotations.push({ type: "errors", description: JSON.stringify(errors) });
    expect(Math.max(...Object.values(errors)), JSON.stringify(errors)).toBeLessThan(0.02);
  });
}

test("ligatures, marks, emoji and joined words move whole, and kerned letters apart", async ({ page }) => {
  const html = '<span style="font-family: Code">x!=y</span> AV e\u0301a 👩‍👩‍👧 مرحبا אב';
  await showHeading(page, html, { attributes: 'mode="springs" radius="300"' });
  await page.evaluate(() => stroke(100));
  const expected = ["x", "!=", "y", "A", "V", "e\u0301", "a", "👩‍👩‍👧", "مرحبا", "א", "ב"];
  expect((await page.evaluate(() => written)).sort()).toEqual(expected.sort());
});

test("letters decode in their own case under the pointer, and come back", async ({ page }) => {
  await showHeading(page, "Harbour", { attributes: 'alphabet="XZ" strength="0.1"' });
  const texts = await page.evaluate(() =>
    [[120, 90], [null]].map((place) => {
      grid.steer(...place);
      grid.advance(0.4);
      return written.join("");
    }),
  );
  expect(texts).toEqual([expect.stringMatching(/^[XZ][xz]{6}$/), "Harbour"]);
});

test("the engines agree on its motion", async ({ page }) => {
  const shots = [];
  for (const engine of ENGINES) {
    await showHeading(page, "Still waters run deep", { engine });
    const real = await pixels(page);
    await page.evaluate(() => [grid.ripple(300, 200), stroke(100), grid.advance(0.1)]);
    shots.push(await pixels(page));
    expect(difference(real, shots.at(-1))).toBeGreaterThan(0.02);
  }
  expect(difference(...shots)).toBe(0);
});

test("the wallpaper clears round it, also when it moves or is selected", async ({ page }) => {
  const attributes = 'spacing="10" letter-size="1" rest-opacity="1" letter-color="#f00" background-color="#000"';
  await showHeading(page, "Harbour", {
    attributes,
    css: "#words { color: #0f0 } ::selection { background: #00f; color: #0f0 }",
  });
  const redness = async (top) => mean(await pixels(page), [65, top, 170, top + 20], (red, green) => red > green + 40);
  expect([await redness(82), (await redness(222)) > 0.1]).toEqual([0, true]);
  await page.evaluate(() => Object.assign(words.style, { top: "210px" }));
  await expect.poll(async () => [(await redness(82)) > 0.1, await redness(222)]).toEqual([true, 0]);
  await page.evaluate(() => getSelection().selectAllChildren(words));
  await frames(page);
  expect(await page.evaluate(() => [stroke(230), isHidden()][1])).toBe(false);
  await page.evaluate(() => grid.advance(5));
  expect(await redness(222)).toBe(0);
});

test("the autopilot gives it an entrance that is over in five seconds, and then it sleeps", async ({ page }) => {
  await page.addInitScript(instrument);
  await page.setViewportSize({ width: 1280, height: 720 });
  const css = "#words { inset: 250px 0 auto; width: auto; font-size: 130px; text-align: center }";
  await showHeading(page, "Harbour Hotel", { attributes: `${NO_WALLPAPER} autopilot="once"`, css });
  const real = await pixels(page);
  await page.evaluate(() => grid.advance(1.8));
  expect(difference(real, await pixels(page))).toBeGreaterThan(0.01);
  await page.evaluate(() => grid.advance(3.2));
  expect(difference(real, await pixels(page), 128)).toBeLessThan(0.0002);
  await page.evaluate(() => grid.play());
  await expect.poll(() => page.evaluate(() => grid.running || isHidden())).toBe(false);
  await expectNoFrames(page);
});

test("under reduced motion it is left alone", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await showHeading(page, "Still waters", { paused: false });
  await page.mouse.click(150, 100);
  await frames(page);
  expect(await page.evaluate(() => [isHidden(), written])).toEqual([false, []]);
});

for (const [sizePx, count] of [
  [20, 6],
  [20, 12],
  [20, 20],
  [20, 100],
  [36, 3],
  [36, 6],
  [36, 10],
  [56, 24],
  [130, 4],
]) {
  test(`${2 * count} bold words of ${sizePx} px stay within the limit on flashes`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    // A tight block in the middle, where the stirring is.
    const css = `#words { position: static; width: ${3.3 * sizePx * Math.sqrt(count)}px; font: 900 ${sizePx}px/1 sans-serif; color: black }
      #grid { display: grid; place-content: center }`;
    const html = "Harbour moon ".repeat(count);
    await showHeading(page, html, { attributes: 'pixel-ratio="0.5"', css });
    await page.evaluate(() => {
      const drawTo = grid.drawTo.bind(grid);
      // An export leaves children out.
      window.scene = Object.defineProperty(grid, "drawTo", {
        value(context) {
          const front = grid.shadowRoot.querySelector("#front canvas");
          const { x, y, width, height } = front?.getBoundingClientRect() ?? {};
          drawTo(context);
          if (front)
            context.drawImage(front, ...[x, y, width, height].map((px) => (px * context.canvas.width) / innerWidth));
        },
      });
    });
    for (const input of ["swept", "stirred"]) {
      const area = await page.evaluate(flashingArea, { input, seconds: 2.5, tap: "ripple" });
      test.info().annotations.push({ type: input, description: `${area} px²` });
      expect(await page.evaluate(() => isHidden())).toBe(true);
      expect.soft(area, input).toBeLessThanOrEqual(MAX_FLASHING_AREA_PX2);
    }
  });
}
