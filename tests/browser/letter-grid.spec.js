import { PNG } from "pngjs";
import { difference, expect, frames, pixels, sweep, test } from "./harness.js";
import { darkness, ENGINES, mean, showGrid } from "./letter-grid-helpers.js";

/** Every letter, in rows. */
function letters(page) {
  return page.evaluate(() => {
    const { spacing } = grid;
    const first = grid.letterAt(0, 0);
    const all = [];
    for (let y = first.homeY; y < innerHeight - spacing / 4; y += spacing)
      for (let x = first.homeX; x < innerWidth - spacing / 4; x += spacing) all.push(grid.letterAt(x, y));
    return all;
  });
}

/** A curved stroke, two ripples and a flick. */
function stir(page) {
  return page.evaluate(() => {
    for (let step = 0; step < 50; step++) {
      grid.steer(60 + 13 * step, 250 + 150 * Math.sin(step / 7));
      if (step === 20 || step === 30) grid.ripple(15 * step, 200);
      grid.advance(1 / 60);
    }
    grid.steer(100, 420);
    grid.advance(0.04);
  });
}

const WINDOW = [0, 0, 800, 500];
const largest = (items, value) => Math.max(...items.map(value));

for (const attributes of ['mode="waves"', 'mode="springs"', 'mode="dots"', 'preset="confetti"', 'preset="terminal"']) {
  test(`the two engines agree with ${attributes}`, async ({ page }) => {
    const results = [];
    for (const engine of ENGINES) {
      await showGrid(page, engine, attributes);
      await stir(page);
      results.push([await letters(page), await page.evaluate(() => grid.energy), await pixels(page)]);
    }
    const [[gpu, gpuEnergy, gpuPicture], [rust, rustEnergy, rustPicture]] = results;
    const gap = largest(gpu, (a, at) => Math.hypot(a.offsetX - rust[at].offsetX, a.offsetY - rust[at].offsetY));
    expect(largest(gpu, (letter) => Math.hypot(letter.offsetX, letter.offsetY))).toBeGreaterThan(10);
    expect(gap).toBeLessThan(0.5);
    expect(largest(gpu, (letter, at) => Math.abs(letter.angle - rust[at].angle))).toBeLessThan(0.02);
    expect(gpu.map((letter) => letter.glyph)).toEqual(rust.map((letter) => letter.glyph));
    expect(gpuEnergy).toBeCloseTo(rustEnergy, 2);
    expect(difference(gpuPicture, rustPicture, 24)).toBeLessThan(0.001);
  });
}

test("repainting only what moved gives the same picture as repainting everything", async ({ page }) => {
  await showGrid(page, "canvas2d", 'spacing="14" letter-size="0.9" rest-opacity="0.5" strength="2"');
  const atRest = await pixels(page);
  await stir(page);
  const piecemeal = await pixels(page);
  await page.evaluate(() => {
    grid.restOpacity = 1;
    grid.advance(0);
    grid.restOpacity = 0.5;
    grid.advance(0);
  });
  expect(difference(piecemeal, atRest)).toBeGreaterThan(0.2);
  expect(difference(piecemeal, await pixels(page), 0)).toBe(0);
  await page.evaluate(() => {
    grid.steer(null);
    for (let step = 0; step < 100; step++) grid.advance(0.05);
  });
  expect(difference(atRest, await pixels(page), 0)).toBe(0);
});

test("the GPU engine's readings follow a real mouse without a blocking read", async ({ page }) => {
  await showGrid(page, "webgl2", "", { paused: false });
  await page.evaluate(() => {
    const { readPixels } = WebGL2RenderingContext.prototype;
    window.seen = { blockingReads: 0, energy: 0, offset: 0 };
    WebGL2RenderingContext.prototype.readPixels = function (...parameters) {
      if (typeof parameters[6] !== "number") seen.blockingReads++;
      readPixels.apply(this, parameters);
    };
    grid.addEventListener("energy", () => {
      seen.energy = Math.max(seen.energy, grid.energy);
      seen.offset = Math.max(seen.offset, Math.abs(grid.letterAt(400, 280).offsetY));
    });
  });
  await sweep(page, [100, 250], [700, 250]);
  // The mouse stays parked over the grid.
  await expect.poll(() => page.evaluate(() => seen.energy > 0 && !grid.running)).toBe(true);
  const seen = await page.evaluate(() => window.seen);
  expect(seen.blockingReads).toBe(0);
  expect(seen.energy).toBeGreaterThan(0.1);
  expect(seen.offset).toBeGreaterThan(1);
  expect(largest(await letters(page), (letter) => Math.hypot(letter.offsetX, letter.offsetY))).toBe(0);
});

test("graphemes stay whole, and right-to-left text starts at the right with its numbers in order", async ({ page }) => {
  const graphemes = ["e\u0301", "Ω", "Ж", "静", "👩‍👩‍👧", "🇳🇿", "कि"];
  await showGrid(page, "canvas2d", `alphabet="${graphemes.join("")}"`);
  const glyphs = async () => (await letters(page)).map((letter) => letter.glyph);
  expect(new Set(await glyphs())).toEqual(new Set(graphemes));
  await page.evaluate(() => Object.assign(grid, { text: "Hi 🐟 " }));
  expect((await glyphs()).slice(0, 26).join("")).toBe("Hi 🐟 Hi 🐟 Hi 🐟 Hi 🐟 Hi 🐟 H");
  await page.evaluate(() => Object.assign(grid, { text: "אבג 2027 " }));
  expect((await glyphs()).slice(15, 23)).toEqual(["2", "0", "2", "7", " ", "ג", "ב", "א"]);
});

test("a number that breaks across rows of right-to-left text starts on the upper one", async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 200 });
  await showGrid(page, "canvas2d", 'spacing="34" text="سنة 12345678 "');
  const all = await letters(page);
  const rowAt = (y) => all.filter(({ homeY }) => homeY === y).map(({ glyph }) => glyph);
  const [first, second] = [...new Set(all.map(({ homeY }) => homeY))].map((y) => rowAt(y).join("").replace(/\D/g, ""));
  expect([first, second]).toEqual(["123", "45678"]);
});

test("passing a limit warns once, and the grid still draws", async ({ page, warnings }) => {
  const alphabet = Array.from({ length: 4200 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join("");
  await showGrid(page, "canvas2d", `alphabet="${alphabet}"`);
  await stir(page);
  expect(warnings).toEqual([expect.stringContaining("4,096")]);
  expect(largest(await letters(page), (letter) => letter.glyph.codePointAt(0))).toBeLessThan(0x4e00 + 4096);
  expect(mean(await pixels(page), WINDOW, darkness)).toBeGreaterThan(1);
});

test("reduced motion shows a wave that has left the middle", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await showGrid(page, "canvas2d", "", { paused: false });
  const picture = await pixels(page);
  const [middle, ring, corner] = [
    [350, 200, 450, 300],
    [530, 200, 630, 300],
    [0, 0, 100, 100],
  ].map((area) => mean(picture, area, darkness));
  expect(ring).toBeGreaterThan(2 * middle);
  expect(ring).toBeGreaterThan(4 * corner);
});

test("on a phone a stroke moves a crowd, and paper is still faint", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 660 });
  await showGrid(page, "canvas2d", "");
  expect(mean(await pixels(page), [0, 0, 375, 660], darkness)).toBeLessThan(0.01 * 255);
  const moved = await page.evaluate(() => {
    for (let step = 0; step < 20; step++) {
      grid.steer(40 + 12 * step, 330);
      grid.advance(1 / 60);
    }
    const everywhere = Array.from({ length: 37 * 66 }, (_, at) =>
      grid.letterAt(10 * (at % 37), 10 * Math.floor(at / 37)),
    );
    const away = everywhere.filter(({ offsetX, offsetY }) => Math.hypot(offsetX, offsetY) > 4);
    return new Set(away.map(({ homeX, homeY }) => `${homeX} ${homeY}`)).size;
  });
  expect(moved).toBeGreaterThan(50);
});

/** Black on the left, grey in the middle and white on the right. */
function threeTones() {
  const image = new PNG({ width: 480, height: 300 });
  for (let at = 0; at < 480 * 300; at++) {
    const level = [0, 128, 255][Math.floor((at % 480) / 160)];
    image.data.set([level, level, level, 255], 4 * at);
  }
  return { body: PNG.sync.write(image), contentType: "image/png" };
}

for (const engine of ENGINES) {
  test.describe(engine, () => {
    for (const deviceScaleFactor of [1, 1.5, 2]) {
      test.describe(() => {
        test.use({ deviceScaleFactor, viewport: { width: 200, height: 200 } });
        test(`a letter at rest is as crisp as the page's text at ratio ${deviceScaleFactor}`, async ({ page }) => {
          // On its own layer, the page's text is smoothed in grey as a canvas's is.
          const children = '<div style="position: absolute; font-size: 16px; will-change: transform">E</div>';
          await showGrid(page, engine, 'spacing="160" letter-size="0.1" alphabet="E" rest-opacity="1"', { children });
          const picture = await pixels(page);
          const [text, letter] = [
            [0, 0, 40, 40],
            [80, 80, 120, 120],
          ].map((area) => {
            const inPixels = area.map((px) => px * deviceScaleFactor);
            const ink = mean(picture, inPixels, darkness);
            // Blur spreads the same ink over paler pixels.
            return { ink, firmness: mean(picture, inPixels, (_, green) => (255 - green) ** 2) / ink / 255 };
          });
          expect(Math.abs(letter.ink / text.ink - 1)).toBeLessThan(0.1);
          expect(letter.firmness).toBeGreaterThan(0.97 * text.firmness);
        });
      });
    }

    test("emoji keep their colours, and letters take the page's", async ({ page }) => {
      await showGrid(page, engine, 'text="🍋" rest-opacity="1"', { style: "color: blue" });
      const yellowness = async () => mean(await pixels(page), WINDOW, (red, _, blue) => red - blue);
      expect(await yellowness()).toBeGreaterThan(5);
      await page.evaluate(() => Object.assign(grid, { text: "M" }).advance(0));
      expect(await yellowness()).toBeLessThan(-5);
    });

    test("huge glyphs that overflow the atlas keep their size", async ({ page }) => {
      const inks = [];
      for (const alphabet of [
        "A",
        Array.from({ length: 300 }, (_, at) => String.fromCodePoint(0x4e00 + at)).join(""),
      ]) {
        await showGrid(page, engine, `spacing="200" letter-size="1" rest-opacity="1" text="H" alphabet="${alphabet}"`);
        inks.push(mean(await pixels(page), WINDOW, darkness));
      }
      expect(inks[0]).toBeGreaterThan(10);
      expect(Math.abs(inks[1] / inks[0] - 1)).toBeLessThan(0.05);
    });

    test("letters fade out toward an obstacle, and none is thrown under it", async ({ page }) => {
      // In strips that touch, like the lines of a heading.
      const strip = (top) =>
        `<div data-obstacle style="position: absolute; inset: ${top}px 250px auto; height: 35px"></div>`;
      const children = [180, 215, 250, 285].map(strip).join("");
      await showGrid(page, engine, 'spacing="10" letter-size="0.9" alphabet="H" rest-opacity="1"', { children });
      const inside = [250, 180, 550, 320];
      const atRest = await pixels(page);
      const [near, midway, clear, far] = [170, 150, 110, 20].map((top) =>
        mean(atRest, [300, top, 500, top + 10], darkness),
      );
      expect(mean(atRest, inside, darkness)).toBe(0);
      expect(near / far).toBeLessThan(0.1);
      expect(midway / far).toBeGreaterThan(0.3);
      expect(midway / far).toBeLessThan(0.7);
      expect(clear).toBe(far);
      await stir(page);
      expect(mean(await pixels(page), inside, darkness)).toBeLessThan(0.01);
    });

    test("a picture is a positive on light and dark pages, scatters and comes back", async ({ page }) => {
      const files = { "/tones.png": threeTones() };
      await showGrid(page, engine, 'src="/tones.png" spacing="10" letter-size="1"', { files });
      const tones = async () => {
        const picture = await pixels(page);
        return [30, 300, 570].map((left) => mean(picture, [left, 0, left + 200, 500], (_, green) => green));
      };
      const leastStep = async () => {
        const [black, grey, white] = await tones();
        return Math.min(grey - black, white - grey);
      };
      await expect.poll(leastStep).toBeGreaterThan(20);
      await page.evaluate(() => Object.assign(grid.style, { color: "white", background: "black" }));
      await expect.poll(async () => (await tones())[0]).toBeLessThan(10);
      await expect.poll(leastStep).toBeGreaterThan(20);
      const whole = await pixels(page);
      await stir(page);
      expect(difference(whole, await pixels(page))).toBeGreaterThan(0.2);
      await page.evaluate(() => grid.advance(6));
      expect(difference(whole, await pixels(page), 0)).toBe(0);
    });

    test("a resize keeps each letter and its motion", async ({ page }) => {
      await showGrid(page, engine, "");
      await stir(page);
      const before = await page.evaluate(() => grid.letterAt(230, 400));
      expect(Math.hypot(before.offsetX, before.offsetY)).toBeGreaterThan(1);
      await page.setViewportSize({ width: 800 - 10 * 34, height: 500 + 2 * 34 });
      await frames(page);
      await page.evaluate(() => grid.advance(0));
      expect(await page.evaluate(() => [grid.letterAt(230, 400), grid.letterAt(800, 0).homeX < 460])).toEqual([
        before,
        true,
      ]);
    });
  });
}
