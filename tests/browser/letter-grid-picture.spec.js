// Pictures, films and canvases drawn in letters.

import { expectNoFrames, instrument } from "./contract/contract.js";
import { difference, expect, frames, pixels, show, sweep, test } from "./harness.js";
import { ENGINES, mean, showGrid } from "./letter-grid-helpers.js";

const svg = (shapes) => ({
  contentType: "image/svg+xml",
  body: `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="1600" viewBox="0 0 160 160">${shapes}</svg>`,
});

const files = {
  // It runs from black to white in any crop, so that stretching its tones gains nothing.
  "/face.svg":
    svg(`<linearGradient id="wall"><stop stop-color="#10204a"/><stop offset="1" stop-color="#cfe0f0"/></linearGradient>
    <radialGradient id="skin" cx=".35" cy=".4" r=".7"><stop stop-color="#ffe2c8"/><stop offset="1" stop-color="#7a4428"/></radialGradient>
    <path d="M0 0h160v160H0z" fill="url(#wall)"/><ellipse cx="80" cy="72" rx="34" ry="34"/>
    <path d="M30 160q0-52 50-52t50 52" fill="#fff"/><ellipse cx="80" cy="82" rx="23" ry="30" fill="url(#skin)"/>
    <path d="M65 76q6-6 12 0q-6 4-12 0m18 0q6-6 12 0q-6 4-12 0" fill="#fff"/><circle cx="71" cy="75" r="2.4"/><circle cx="89" cy="75" r="2.4"/>
    <path d="M70 96q10 10 20 0z" fill="#a01828"/><path d="M80 78l-3 11h5" fill="none" stroke="#7a4428"/>`),
  "/halves.svg": svg('<path d="M0 0h80v160H0z" fill="#f00"/><path d="M80 0h80v160H80z" fill="#00f"/>'),
};

const luma = (red, green, blue) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

/** Its lightness at 64 × 36, less the mean. */
function reduced(image) {
  const tones = Array.from({ length: 64 * 36 }, (_, at) => {
    const [x, y] = [at % 64, Math.floor(at / 64)];
    const area = [x, y, x + 1, y + 1].map((edge, side) =>
      Math.round(edge * (side % 2 ? image.height / 36 : image.width / 64)),
    );
    return mean(image, area, luma);
  });
  const average = tones.reduce((sum, tone) => sum + tone) / tones.length;
  return tones.map((tone) => tone - average);
}

/** Paints the page's `film`, a canvas, with a white bar on black. It runs in the page. */
function paintBar(left) {
  const context = film.getContext("2d");
  context.fillStyle = "black";
  context.fillRect(0, 0, 800, 500);
  context.fillStyle = "white";
  context.fillRect(left, 0, 200, 500);
}

/** Which quarter of the window is lightest. */
async function lightestQuarter(page) {
  const image = await pixels(page);
  const tones = [0, 200, 400, 600].map((left) => mean(image, [left, 0, left + 200, 400], luma));
  return tones.indexOf(Math.max(...tones));
}

for (const engine of ENGINES) {
  for (const [width, height, deviceScaleFactor] of [
    [1280, 720, 1],
    [375, 660, 2],
  ]) {
    test.describe(() => {
      test.use({ viewport: { width, height }, deviceScaleFactor });
      for (const attributes of ['preset="portrait"', 'preset="paper"']) {
        test(`${attributes} keeps a face's tones and contrast at ${width} px with ${engine}`, async ({ page }) => {
          const children =
            '<img slot="picture" src="/face.svg" alt="" style="width: 100%; height: 100vh; object-fit: cover">';
          await show(page, children, { script: "", files });
          const source = reduced(await pixels(page));
          await showGrid(page, engine, attributes, { children, files });
          await frames(page);
          const ours = reduced(await pixels(page));
          const correlation = dot(source, ours) / Math.sqrt(dot(source, source) * dot(ours, ours));
          const contrast = Math.sqrt(dot(ours, ours) / dot(source, source));
          test.info().annotations.push({ type: "correlation, contrast", description: `${correlation}, ${contrast}` });
          expect(correlation).toBeGreaterThanOrEqual(0.97);
          expect(contrast).toBeGreaterThanOrEqual(0.6);
        });
      }
    });
  }

  test(`a moved letter keeps its colour with ${engine}`, async ({ page }) => {
    await showGrid(page, engine, 'preset="portrait" src="/halves.svg" spacing="20" strength="1.5"', { files });
    await frames(page);
    const redInBlueHalf = async () =>
      mean(await pixels(page), [410, 150, 500, 350], (red, _, blue) => red > blue + 120);
    expect(await redInBlueHalf()).toBe(0);
    await page.evaluate(() => {
      for (let step = 0; step < 10; step++) {
        grid.steer(240 + 20 * step, 250);
        grid.advance(1 / 60);
      }
      grid.steer(null);
      grid.advance(0.1);
    });
    expect(await redInBlueHalf()).toBeGreaterThan(0.02);
    expect(mean(await pixels(page), [0, 0, 800, 500], (_, green) => green > 20)).toBe(0);
  });

  test(`a settled grid with a still picture requests no frames with ${engine}`, async ({ page }) => {
    await page.addInitScript(instrument);
    await showGrid(page, engine, 'preset="portrait" src="/face.svg" spacing="16"', { files, paused: false });
    await sweep(page, [100, 250], [700, 250]);
    await expect
      .poll(() => page.evaluate(() => log.some(({ energy }) => energy > 0.1) && !grid.running), { timeout: 20_000 })
      .toBe(true);
    await expectNoFrames(page);
    await expect(page.getByRole("button")).toBeHidden();
  });
}

test("the engines agree on a stirred portrait", async ({ page }) => {
  const pictures = [];
  for (const engine of ENGINES) {
    await showGrid(page, engine, 'preset="portrait" src="/face.svg"', { files });
    await page.evaluate(() => [grid.ripple(300, 200), grid.advance(0.3)]);
    pictures.push(await pixels(page));
  }
  expect(difference(...pictures, 24)).toBeLessThan(0.001);
});

test("under reduced motion a picture has no ripple in it", async ({ page }) => {
  const pictures = [];
  for (const reducedMotion of ["reduce", "no-preference"]) {
    await page.emulateMedia({ reducedMotion });
    await showGrid(page, "canvas2d", 'preset="portrait" src="/face.svg"', { files });
    await frames(page);
    pictures.push(await pixels(page));
  }
  expect(difference(...pictures, 0)).toBe(0);
});

test("a canvas is followed as it changes", async ({ page }) => {
  const children = '<canvas id="film" slot="picture" width="800" height="500"></canvas>';
  await showGrid(page, "canvas2d", 'preset="portrait"', { children, paused: false });
  for (const quarter of [2, 1]) {
    await page.evaluate(paintBar, 200 * quarter);
    await expect.poll(() => lightestQuarter(page)).toBe(quarter);
  }
});

test.describe("a video", () => {
  async function showFilm(page) {
    await page.addInitScript(instrument);
    await showGrid(page, "canvas2d", 'preset="portrait"', { paused: false });
    await page.evaluate(() => {
      window.film = Object.assign(document.createElement("canvas"), { width: 800, height: 500 });
      film.getContext("2d");
      window.video = Object.assign(document.createElement("video"), {
        slot: "picture",
        muted: true,
        srcObject: film.captureStream(),
      });
      grid.append(video);
      video.play();
    });
    await page.evaluate(paintBar, 200);
    await expect.poll(() => lightestQuarter(page)).toBe(1);
  }

  async function expectHeld(page) {
    await expect.poll(() => page.evaluate(() => grid.running)).toBe(false);
    // A scene that stops still owes one drawing, at full quality.
    await frames(page);
    await page.evaluate(paintBar, 600);
    await expectNoFrames(page);
  }

  test("plays in letters, is read only for new frames, and stops with the pause button", async ({ page }) => {
    await showFilm(page);
    await page.evaluate(paintBar, 400);
    await expect.poll(() => lightestQuarter(page)).toBe(2);
    await page.evaluate(() => {
      const { getImageData } = CanvasRenderingContext2D.prototype;
      window.reads = 0;
      CanvasRenderingContext2D.prototype.getImageData = function (...area) {
        reads++;
        return getImageData.apply(this, area);
      };
    });
    await frames(page, 20);
    expect(await page.evaluate(() => reads)).toBeLessThanOrEqual(1);
    await page.getByRole("button").click();
    await expectHeld(page);
    expect(await lightestQuarter(page)).toBe(2);
    await page.getByRole("button").click();
    await expect.poll(() => lightestQuarter(page)).toBe(3);
  });

  test("costs nothing out of view, or once the page pauses it", async ({ page }) => {
    await showFilm(page);
    await page.evaluate(() => Object.assign(grid.style, { marginTop: "300vh" }));
    await expectHeld(page);
    await page.evaluate(() => Object.assign(grid.style, { marginTop: 0 }));
    await expect.poll(() => lightestQuarter(page)).toBe(3);
    await page.evaluate(() => video.pause());
    await expectHeld(page);
    await expect(page.getByRole("button")).toBeHidden();
  });

  test("holds one frame under reduced motion", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await showFilm(page);
    await expectHeld(page);
    expect(await lightestQuarter(page)).toBe(1);
  });
});
