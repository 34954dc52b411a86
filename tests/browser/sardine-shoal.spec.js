// The shoal's behaviour is tested natively. These tests cover what needs a browser: pictures, text and real input.

import { difference, expect, pixels, show, sweep, test } from "./harness.js";

const [WIDTH, HEIGHT] = [800, 450];
test.use({ viewport: { width: WIDTH, height: HEIGHT } });

async function showShoal(page, attributes, { children = "", style = "" } = {}) {
  const box = `height: ${HEIGHT}px; display: grid; place-items: center; ${style}`;
  const html = `<sardine-shoal ${attributes} seed="1" controls="none" style="${box}">${children}</sardine-shoal>`;
  await show(page, html, { script: "sardine-shoal.js" });
  return page.locator("sardine-shoal");
}

const advance = (shoal, seconds) => shoal.evaluate((tag, seconds) => tag.advance(seconds), seconds);

async function positions(shoal) {
  const [x, y] = await shoal.evaluate((tag) => [[...tag.fish().x], [...tag.fish().y]]);
  return x.map((_, index) => [x[index], y[index]]);
}

const shareOf = (items, isCounted) => items.filter(isCounted).length / items.length;

/** The share of the pixels in a rectangle whose `[red, green, blue]` pass a test. */
function shareOfPixels({ data, width }, [left, top, right, bottom], isCounted) {
  let count = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (isCounted(data.subarray(4 * (y * width + x)))) count++;
  }
  return count / ((right - left) * (bottom - top));
}

const BALL = [310, 135, 490, 315];
const OPEN_WATER = [0, 135, 180, 315];
// The water has hardly any red.
const isFish = ([red]) => red > 60;
const isSilver = ([red]) => red > 190;

for (const renderer of ["webgl2", "canvas2d"]) {
  test.describe(renderer, () => {
    const stepped = `renderer="${renderer}" paused predator="none"`;

    test("the first frame is a ball in sunlit water, and a strike flashes it and opens a hole", async ({ page }) => {
      const shoal = await showShoal(page, stepped);
      await expect(shoal).toHaveJSProperty("activeRenderer", renderer);
      const calm = await pixels(shoal);
      expect(shareOfPixels(calm, BALL, isFish)).toBeGreaterThan(0.25);
      expect(shareOfPixels(calm, OPEN_WATER, isFish)).toBeLessThan(0.01);
      expect(shareOfPixels(calm, [0, 0, WIDTH, 20], ([, , blue]) => blue > 170)).toBe(1);
      expect(shareOfPixels(calm, [0, HEIGHT - 20, WIDTH, HEIGHT], ([, , blue]) => blue < 60)).toBeGreaterThan(0.99);

      await shoal.evaluate((tag) => tag.steer(400, 225));
      await advance(shoal, 0.15);
      expect(shareOfPixels(await pixels(shoal), BALL, isSilver)).toBeGreaterThan(
        0.05 + shareOfPixels(calm, BALL, isSilver),
      );
      await advance(shoal, 0.85);
      expect(shareOfPixels(await pixels(shoal), [380, 205, 420, 245], isFish)).toBeLessThan(0.01);
    });

    test("a count that changes leaves no stale fish in the picture", async ({ page }) => {
      const shoal = await showShoal(page, `${stepped} count="20000"`);
      expect(shareOfPixels(await pixels(shoal), BALL, isFish)).toBeGreaterThan(0.25);
      await shoal.evaluate((tag) => tag.setAttribute("count", 1));
      await advance(shoal, 0.1);
      expect(await positions(shoal)).toHaveLength(1);
      expect(shareOfPixels(await pixels(shoal), BALL, isFish)).toBeLessThan(0.005);
    });

    test("ink draws in the text's colour and shows the page between the fish", async ({ page }) => {
      const shoal = await showShoal(page, `${stepped} preset="ink"`, { style: "color: #f00" });
      await page.addStyleTag({ content: "body { background: #0f0 }" });
      const picture = await pixels(shoal);
      // A few stragglers swim there.
      expect(shareOfPixels(picture, OPEN_WATER, ([red, green]) => red === 0 && green === 255)).toBeGreaterThan(0.97);
      expect(shareOfPixels(picture, BALL, isFish)).toBeGreaterThan(0.25);
      // Any mix of red over green keeps this sum. A dark fringe would lower it.
      expect(shareOfPixels(picture, BALL, ([red, green]) => Math.abs(red + green - 255) < 16)).toBe(1);
    });

    test("a picture shows behind the fish, in place of the water", async ({ page }) => {
      const green = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><path d='M0 0h8v8H0' fill='lime'/></svg>`;
      const children = `<img slot="picture" alt="" src="data:image/svg+xml,${green}">`;
      const shoal = await showShoal(page, stepped, { children });
      const isPicture = ([red, green, blue]) => red < 3 && green > 252 && blue < 3;
      await expect.poll(async () => shareOfPixels(await pixels(shoal), OPEN_WATER, isPicture)).toBeGreaterThan(0.97);
      expect(shareOfPixels(await pixels(shoal), BALL, isFish)).toBeGreaterThan(0.2);
    });

    test("reduced motion shows one ball with a lit rim", async ({ page }) => {
      const plain = await pixels(await showShoal(page, stepped));
      await page.emulateMedia({ reducedMotion: "reduce" });
      const shoal = await showShoal(page, `renderer="${renderer}"`);
      await expect(shoal).toHaveJSProperty("running", false);
      const rim = [340, 70, 460, 100];
      expect(shareOfPixels(await pixels(shoal), rim, isSilver)).toBeGreaterThan(
        0.02 + shareOfPixels(plain, rim, isSilver),
      );
    });
  });
}

test("both renderers show the same water", async ({ page }) => {
  const pictures = [];
  for (const renderer of ["webgl2", "canvas2d"]) {
    const shoal = await showShoal(page, `renderer="${renderer}" paused count="1"`);
    await advance(shoal, 2);
    pictures.push(await pixels(shoal));
  }
  expect(difference(...pictures)).toBeLessThan(0.005);
});

test("a real mouse is a threat, and a click startles", async ({ page }) => {
  const shoal = await showShoal(page, 'predator="none"');
  await sweep(page, [200, 225], [400, 225]);
  await expect.poll(() => shoal.evaluate((tag) => tag.threats)).toEqual([{ x: 400, y: 225, source: "mouse" }]);
  await shoal.evaluate((tag) => {
    tag.addEventListener("pointerdown", () =>
      requestAnimationFrame(function watch() {
        window.wasStartled ||= tag.threats.some(({ source }) => source === "startle");
        requestAnimationFrame(watch);
      }),
    );
  });
  await page.mouse.click(400, 225);
  await expect.poll(() => page.evaluate(() => window.wasStartled)).toBe(true);
});

test("the unseen predator is listed, raises energy, and is not a stirring", async ({ page }) => {
  const shoal = await showShoal(page, 'paused idle-delay="1"');
  await advance(shoal, 4);
  const [sources, energy, stillFor] = await shoal.evaluate((tag) => [
    tag.threats.map(({ source }) => source),
    tag.energy,
    tag.stillFor,
  ]);
  expect(sources).toEqual(["auto"]);
  expect(energy).toBeGreaterThan(0.1);
  expect(stillFor).toBeGreaterThan(3.9);
});

test("no fish is under a headline, in the first frame or later", async ({ page }) => {
  const shoal = await showShoal(page, "paused", { children: "<h1 data-obstacle>Harbour Books</h1>" });
  const { x, y, width, height } = await page.locator("h1").boundingBox();
  const isUnder = ([fishX, fishY]) => fishX > x && fishX < x + width && fishY > y && fishY < y + height;
  for (const seconds of [0, 1, 3, 3, 3]) {
    await advance(shoal, seconds);
    expect(shareOf(await positions(shoal), isUnder)).toBe(0);
  }
});

/** Sets a word as the element does, and gives the share of the fish that are on its ink. */
function shareOnGlyphs(shoal, word) {
  return shoal.evaluate((tag, word) => {
    const { clientWidth: width, clientHeight: height } = tag;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    const { fontWeight, fontFamily } = getComputedStyle(tag);
    context.font = `${fontWeight} 100px ${fontFamily}`;
    const ink = context.measureText(word);
    const [left, right] = [-ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight];
    const [top, bottom] = [-ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent];
    const scale = Math.min((0.85 * width) / (right - left), (0.68 * height) / (bottom - top));
    context.setTransform(
      scale,
      0,
      0,
      scale,
      (width - scale * (left + right)) / 2,
      (height - scale * (top + bottom)) / 2,
    );
    context.fillText(word, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const { x, y } = tag.fish();
    return (
      x.filter((_, index) => data[4 * (Math.floor(y[index]) * width + Math.floor(x[index])) + 3] > 0).length / x.length
    );
  }, word);
}

test("the shoal forms a word in the element's font, bursts, and flows to the next", async ({ page }) => {
  const shoal = await showShoal(page, 'paused predator="none" shape="HELLO"', { style: "font: bold 16px sans-serif" });
  expect(await shareOnGlyphs(shoal, "HELLO")).toBeGreaterThan(0.9);
  await advance(shoal, 10);
  expect(await shareOnGlyphs(shoal, "HELLO")).toBeGreaterThan(0.9);

  await shoal.evaluate((tag) => tag.startle(400, 225));
  await advance(shoal, 0.7);
  expect(await shareOnGlyphs(shoal, "HELLO")).toBeLessThan(0.7);

  await shoal.evaluate((tag) => tag.setAttribute("shape", "Sea"));
  await advance(shoal, 5);
  expect(await shareOnGlyphs(shoal, "Sea")).toBeGreaterThan(0.9);
});

test("odd text keeps the fish in the box, and blank text leaves the ball", async ({ page, warnings }) => {
  const shoal = await showShoal(page, 'paused predator="none"');
  const isInBox = ([x, y]) => x > 0 && x < WIDTH && y > 0 && y < HEIGHT;
  for (const text of [
    ".",
    "two\nlines",
    "é🐟中文 שלום",
    "W".repeat(200),
    "i\n".repeat(100),
    `a${"\u0301".repeat(150)}`,
    " \n ",
  ]) {
    await shoal.evaluate((tag, text) => tag.setAttribute("shape", text), text);
    await advance(shoal, 6);
    expect(shareOf(await positions(shoal), isInBox), text).toBeGreaterThan(0.95);
  }
  expect(shareOf(await positions(shoal), ([x]) => Math.abs(x - WIDTH / 2) < 260)).toBeGreaterThan(0.95);
  expect(warnings).toEqual([]);
});

const countFormed = (shoal) =>
  shoal.evaluate((tag) => {
    window.formed = 0;
    tag.addEventListener("formed", () => window.formed++);
  });

test("a paused shoal shows a still of its current shape", async ({ page }) => {
  const shoal = await showShoal(page, 'paused shape="HELLO"', { style: "font: bold 16px sans-serif" });
  await advance(shoal, 1);
  await countFormed(shoal);
  await shoal.evaluate((tag) => tag.setAttribute("shape", "Sea"));
  await expect.poll(() => shareOnGlyphs(shoal, "Sea")).toBeGreaterThan(0.9);
  await expect.poll(() => page.evaluate(() => window.formed)).toBe(1);
});

test("the fish form the page's own logo in its place, follow it, and let go when it leaves", async ({ page }) => {
  const shoal = await showShoal(page, 'paused predator="none"');
  await advance(shoal, 1);
  await countFormed(shoal);
  const ring = `<svg data-immersed width="200" height="200" style="position: absolute; left: 40px; top: 50px">
    <circle cx="100" cy="100" r="80" fill="none" stroke="red" stroke-width="30"/></svg>`;
  const shareOnRing = async (left) =>
    shareOf(await positions(shoal), ([x, y]) => Math.abs(Math.hypot(x - left - 100, y - 150) - 80) < 15);

  await shoal.evaluate((tag, html) => (tag.innerHTML = html), ring);
  await expect.poll(() => shareOnRing(40)).toBeGreaterThan(0.9);
  await expect.poll(() => page.evaluate(() => window.formed)).toBe(1);
  expect(shareOfPixels(await pixels(shoal), [40, 50, 240, 250], ([red, green]) => red > 200 && green < 50)).toBe(0);

  await shoal.evaluate((tag) => {
    tag.firstElementChild.style.left = "540px";
  });
  await expect.poll(() => shareOnRing(540)).toBeGreaterThan(0.9);
  await advance(shoal, 1.2);
  expect(await shareOnRing(540)).toBeGreaterThan(0.9);
  expect(await page.evaluate(() => window.formed)).toBe(1);

  await shoal.evaluate((tag) => tag.replaceChildren());
  await expect.poll(() => shareOnRing(540)).toBeLessThan(0.1);
});

test("fish() gives depth, which the depth attribute flattens", async ({ page }) => {
  const deepest = async (attributes) =>
    (await showShoal(page, `paused ${attributes}`)).evaluate((tag) => Math.max(...tag.fish().z.map(Math.abs)));
  expect(await deepest("")).toBeGreaterThan(120);
  expect(await deepest('depth="0"')).toBeLessThan(0.01);
});
