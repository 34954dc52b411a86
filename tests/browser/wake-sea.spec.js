import { PNG } from "pngjs";
import { difference, expect, frames, pixels, show, sweep, test } from "./harness.js";

const WATERS = ["deep", "shallow"];

/** Shows one sea that fills the window, as the global `sea`. */
async function showSea(page, attributes, { children = "", paused = true, renderer = "webgl2", ...options } = {}) {
  await show(
    page,
    `<wake-sea id="sea" seed="3" renderer="webgl2" quality="high" controls="none" ${paused ? "paused" : ""} ${attributes}
      style="height: 100vh">${children}</wake-sea>`,
    { script: "wake-sea.js", ...options },
  );
  expect(await page.evaluate(() => sea.activeRenderer)).toBe(renderer);
  await page.evaluate(addHelpers);
}

function addHelpers() {
  window.stroke = ([fromX, fromY], [toX, toY], speed) => {
    sea.steer(null);
    sea.steer(fromX, fromY);
    sea.steer(toX, toY);
    sea.advance(Math.hypot(toX - fromX, toY - fromY) / speed);
  };
  /** The sum of squared heights along a line, and how far along it their centre lies. */
  window.along = ([x, y], [stepX, stepY], length) => {
    let [energy, moment] = [0, 0];
    for (let px = 0; px < length; px++) {
      const squared = sea.sample(x + px * stepX, y + px * stepY).height ** 2;
      energy += squared;
      moment += squared * px;
    }
    return { energy, center: moment / energy };
  };
}

function hideExtensions(page, pattern) {
  return page.addInitScript((pattern) => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name.match(pattern) ? null : getExtension.call(this, name);
    };
  }, pattern);
}

/** Keeps a measurement with the test's result. */
function measured(name, value) {
  test.info().annotations.push({ type: name, description: value.toPrecision(3) });
  return value;
}

const pixelAt = ({ width, data }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];

for (const precision of ["full", "half"]) {
  test.describe(`shallow water at ${precision} precision`, () => {
    test.beforeEach(({ page }) => precision === "half" && hideExtensions(page, "float_blend"));

    test("carries a front at `wave-speed`, and a fast hull leaves a Mach cone", async ({ page, warnings }) => {
      await showSea(page, 'waves="shallow" wave-speed="150" hull-size="1.5" fade="30"');
      const { speed, sine } = await page.evaluate(() => {
        sea.splash(250, 250);
        const [near, far] = [0.6, 1].map((seconds) => {
          sea.advance(seconds);
          return along([250, 250], [1, 0], 400).center;
        });
        sea.reset();
        stroke([20, 250], [770, 250], 400);
        const [narrow, wide] = [600, 400].map((x) => along([x, 250], [0, 1], 250).center);
        return { speed: far - near, sine: Math.sin(Math.atan((wide - narrow) / 200)) };
      });
      expect(Math.abs(measured("front speed / theory", speed / 150) - 1)).toBeLessThan(0.05);
      expect(Math.abs(measured("Mach angle / theory", Math.asin(sine) / Math.asin(150 / 400)) - 1)).toBeLessThan(0.05);
      expect(warnings).toEqual([]);
    });

    test("decays to exactly flat by itself", async ({ page }) => {
      // The faintest rain keeps the solver running, where a sleeping sea would be wiped.
      await showSea(page, 'waves="shallow" resolution="128" fade="1" rain="0.000001"');
      const [stirred, left] = await page.evaluate(() => {
        stroke([100, 250], [700, 250], 600);
        const stirred = sea.energy;
        sea.advance(8);
        return [stirred, sea.energy + along([0, 200], [1, 0], 800).energy];
      });
      expect(stirred).toBeGreaterThan(0.2);
      expect(left).toBe(0);
    });
  });
}

test("shallow waves bounce off an obstacle and bend round its corner", async ({ page }) => {
  const wall = '<div data-obstacle style="position: absolute; left: 400px; top: 0; width: 30px; height: 300px"></div>';
  const results = [];
  for (const children of ["", wall]) {
    await showSea(page, 'waves="shallow" wave-speed="200" fade="30"', { children });
    results.push(
      await page.evaluate(() => {
        sea.splash(300, 220);
        sea.advance(1.2);
        const [echo, lee] = [along([200, 220], [1, 0], 150), along([440, 170], [1, 0], 150)];
        return { echo: echo.energy, lee: lee.energy, bent: along([480, 330], [1, 0], 150).energy };
      }),
    );
  }
  const [open, walled] = results;
  expect(measured("echo / open front", walled.echo / open.lee)).toBeGreaterThan(0.5);
  expect(open.echo / open.lee).toBeLessThan(0.05);
  expect(measured("energy in the lee", walled.lee / open.lee)).toBeLessThan(0.01);
  expect(measured("energy round the corner", walled.bent / open.bent)).toBeGreaterThan(0.005);
});

for (const waves of WATERS) {
  test.describe(`${waves} water`, () => {
    test("reflects at an edge", async ({ page }) => {
      await showSea(page, `waves="${waves}" wave-speed="200" fade="30"`);
      const [mirrored, open] = await page.evaluate(() =>
        [0, 400].map((x) => {
          sea.reset();
          sea.splash(x + 50, 250);
          sea.advance(sea.waves === "deep" ? 3.5 : 1.2);
          return along([x + 50, 250], [1, 0], 340).energy;
        }),
      );
      expect(measured("energy with the echo / without", mirrored / open)).toBeGreaterThan(1.4);
    });

    test("has an energy that tracks the pointer's speed, and is glass again after `fade`", async ({ page }) => {
      await showSea(page, `waves="${waves}"`);
      const rest = await pixels(page);
      const [crawl, slow, brisk] = await page.evaluate(() =>
        [30, 150, 700].map((speed) => {
          sea.reset();
          stroke([50, 250], [50 + speed, 250], speed);
          return sea.energy;
        }),
      );
      expect(measured("150 px/s", slow)).toBeGreaterThan(measured("30 px/s", crawl) + 0.05);
      expect(measured("700 px/s", brisk)).toBeGreaterThan(Math.max(slow + 0.05, 0.3));
      expect(brisk).toBeLessThan(0.8);
      expect(await page.evaluate(() => sea.hullKnots)).toBeCloseTo(7 * 1.944, 0);
      await page.evaluate(() => {
        sea.steer(null);
        sea.advance(2.3);
      });
      expect(await page.evaluate(() => [sea.state, sea.energy])).toEqual(["still", 0]);
      expect(difference(rest, await pixels(page), 0)).toBe(0);
    });

    test("moves a buoy when the wave reaches it and not before", async ({ page }) => {
      const children = '<a id="buoy" data-buoy style="position: absolute; left: 480px; top: 240px">Shop</a>';
      await showSea(page, `waves="${waves}" wave-speed="200" fade="30"`, { children });
      const lifts = await page.evaluate(() => {
        const { top } = buoy.getBoundingClientRect();
        sea.splash(300, 250, 2);
        return Array.from({ length: sea.waves === "deep" ? 30 : 12 }, () => {
          sea.advance(0.1);
          return Math.abs(buoy.getBoundingClientRect().top - top);
        });
      });
      expect(Math.max(...lifts.slice(0, 5))).toBe(0);
      expect(measured("lift in px", Math.max(...lifts))).toBeGreaterThan(2);
    });

    test("answers a real mouse and a tap, with no blocking read, and then sleeps", async ({ page, warnings }) => {
      await page.addInitScript(() => {
        window.blockingReads = [];
        const { prototype } = WebGL2RenderingContext;
        const spy = (name, blocks) => {
          const original = prototype[name];
          prototype[name] = function (...args) {
            if (blocks(args)) blockingReads.push(name);
            return original.apply(this, args);
          };
        };
        spy("readPixels", (args) => typeof args[6] !== "number");
        for (const name of ["finish", "clientWaitSync", "getError"]) spy(name, () => true);
      });
      await showSea(page, `waves="${waves}" fade="1" resolution="256" pixel-ratio="0.5"`, { paused: false });
      await page.evaluate(() => {
        window.highest = 0;
        sea.addEventListener("energy", ({ detail }) => {
          highest = Math.max(highest, detail.energy);
        });
      });
      for (const stir of [() => sweep(page, [100, 200], [700, 300]), () => page.mouse.click(700, 300)]) {
        await page.evaluate("highest = 0");
        await stir();
        await expect.poll(() => page.evaluate(() => highest)).toBeGreaterThan(0.15);
        await expect.poll(() => page.evaluate(() => sea.running)).toBe(false);
      }
      expect(await page.evaluate(() => blockingReads)).toEqual([]);
      expect(warnings).toEqual([]);
    });

    for (const [name, viewport, pixelRatio] of [
      ["a 300 px card", { width: 300, height: 200 }, 1],
      ["a 4K screen", { width: 3840, height: 2160 }, 0.25],
    ]) {
      test(`shows a wake at 100 and at 3,000 px/s in ${name}`, async ({ page }) => {
        await page.setViewportSize(viewport);
        await showSea(page, `waves="${waves}" bow-glow="0" pixel-ratio="${pixelRatio}"`);
        for (const speed of [100, 3000]) {
          const [above, below, ahead] = await page.evaluate((speed) => {
            const [run, middle] = [Math.min(0.6 * innerWidth, 5 * speed), innerHeight / 2];
            const context = new OffscreenCanvas(innerWidth / 2, innerHeight / 2).getContext("2d");
            const shown = () => {
              sea.drawTo(context);
              return [
                [0.4, 0.02],
                [0.4, -0.27],
                [1.25, -0.12],
              ].map(
                ([x, y]) => context.getImageData((20 + x * run) / 2, (middle + y * run) / 2, 0.05 * run, run / 8).data,
              );
            };
            sea.reset();
            const rest = shown();
            stroke([20, middle], [20 + run, middle], speed);
            return shown().map((data, at) =>
              data.reduce((most, byte, index) => Math.max(most, byte - rest[at][index]), 0),
            );
          }, speed);
          expect(measured(`faintest arm at ${speed} px/s`, Math.min(above, below))).toBeGreaterThan(25);
          expect(ahead).toBeLessThan(8);
        }
      });
    }
  });
}

test("the waves carry over when `waves` changes", async ({ page }) => {
  await showSea(page, 'fade="30" hull-size="2"');
  const likenesses = await page.evaluate(() => {
    const profile = () => Array.from({ length: 300 }, (_, px) => sea.sample(400, 100 + px).height);
    const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
    stroke([100, 250], [700, 250], 500);
    const before = profile();
    return ["shallow", "deep"].map((waves) => {
      sea.waves = waves;
      sea.advance(0);
      const after = profile();
      return dot(before, after) / Math.max(dot(before, before), dot(after, after));
    });
  });
  expect(measured("likeness", Math.min(...likenesses))).toBeGreaterThan(0.8);
});

test("without float targets, shallow water is deep and says so", async ({ page, warnings }) => {
  await hideExtensions(page, "color_buffer");
  const pictures = [];
  for (const waves of WATERS) {
    await showSea(page, `waves="${waves}"`);
    await page.evaluate(() => stroke([100, 250], [700, 250], 600));
    expect(await page.evaluate(() => sea.energy)).toBeGreaterThan(0.3);
    pictures.push(await pixels(page));
  }
  expect(difference(...pictures, 0)).toBe(0);
  expect(warnings).toEqual([expect.stringContaining("float render targets")]);
});

test("an image is the sharp original at rest, and is bent only where there are waves", async ({ page }) => {
  // It is wider than the box, so `cover` crops 100 px from each side.
  const image = new PNG({ width: 1000, height: 500 });
  const stripes = (x, y) => [x % 2 ? 200 : 40, Math.floor(y / 10) % 2 ? 180 : 60, x / 4, 255];
  for (let at = 0; at < 1000 * 500; at++) image.data.set(stripes(at % 1000, Math.floor(at / 1000)), 4 * at);
  const cropped = new PNG({ width: 800, height: 500 });
  PNG.bitblt(image, cropped, 100, 0, 800, 500, 0, 0);
  const files = { "/bed.png": { body: PNG.sync.write(image), contentType: "image/png" } };
  await showSea(page, 'src="/bed.png" bow-glow="0"', { files });
  await expect.poll(async () => difference(cropped, await pixels(page), 1)).toBe(0);

  await page.evaluate(() => stroke([50, 250], [500, 250], 500));
  const bent = await pixels(page);
  await page.evaluate(() => Object.assign(sea, { refraction: 0 }).advance(0));
  const onlyLit = await pixels(page);
  expect(measured("share bent", difference(bent, onlyLit, 40))).toBeGreaterThan(0.03);
  expect(measured("share lit by caustics", difference(cropped, onlyLit, 10))).toBeGreaterThan(0.02);
  expect(pixelAt(bent, 780, 5)).toEqual(pixelAt(cropped, 780, 5));
});

test("the still sea has a column under the moon, no bands, and a CSS scene like it", async ({ page }) => {
  await showSea(page, 'moon-x="0.25"');
  const still = await pixels(page);
  const blueIn = (x, top, bottom) =>
    Array.from({ length: bottom - top }, (_, y) => pixelAt(still, x, top + y)[2]).reduce((a, b) => a + b) /
    (bottom - top);
  expect(blueIn(200, 0, 100)).toBeGreaterThan(3 * blueIn(700, 0, 100));
  const row = Array.from({ length: 400 }, (_, x) => pixelAt(still, 400 + x, 480).join());
  expect(row.filter((color, x) => color !== row[x - 1]).length, "dither breaks up every band").toBeGreaterThan(150);

  await page.addInitScript("delete window.WebAssembly");
  await showSea(page, 'moon-x="0.25"', { renderer: "css" });
  await frames(page);
  expect(measured("share unlike the CSS scene", difference(still, await pixels(page), 16))).toBeLessThan(0.15);
});
