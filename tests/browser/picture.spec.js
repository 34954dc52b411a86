// `slot="picture"` and `src`, in the sea.

import { chart, decode, exported, FITS } from "./content-cases.js";
import { events, expectNoFrames, instrument } from "./contract/contract.js";
import { difference, expect, frames, pixels, show, sweep, test } from "./harness.js";

test.use({ viewport: { width: 480, height: 300 } });
test.beforeEach(({ page }) => page.addInitScript(instrument));

const files = { "/wide.png": chart(900, 300), "/tall.png": chart(300, 600, 220) };
const CSS = '<link rel="stylesheet" href="/dist/stillwater.css"><style>img { max-width: 100%; height: auto }</style>';
const sea = (children, attributes = "paused") =>
  `<wake-sea id="sea" controls="none" water-color="#071a2e" ${attributes} style="height: 100vh">${children}</wake-sea>`;
const open = (page, body, options) =>
  show(page, body, { script: "wake-sea.js", head: CSS, ...options, files: { ...files, ...options?.files } });
const exportOf = async (page) => decode(await page.evaluate(exported));

async function plain(page, attributes, style) {
  const body = `<img ${attributes} style="display: block; width: 100%; height: 100vh; background: #071a2e; ${style}">`;
  await open(page, body, { script: "" });
  return pixels(page);
}

const PICTURES = [
  ...FITS.map((style) => ['src="/wide.png"', style]),
  ['srcset="/tall.png 300w, /wide.png 900w" sizes="200px"', "object-fit: scale-down"],
];
for (const [attributes, style] of PICTURES) {
  test(`${attributes} with ${style} agrees with a plain image: on screen, in frame 0 and under waves`, async ({
    page,
    warnings,
  }) => {
    const expected = await plain(page, attributes, style);
    await open(page, sea(`<img slot="picture" ${attributes} style="${style}" alt="A chart">`, 'paused bow-glow="0"'));
    expect(difference(expected, await exportOf(page))).toBeLessThan(0.005);
    expect(difference(expected, await pixels(page), 1)).toBe(0);
    await expect(page.getByRole("img", { name: "A chart" })).toHaveCount(1);
    await page.evaluate(() => [sea.splash(240, 150, 0.05), sea.advance(0.2)]);
    const stirred = await pixels(page);
    expect([difference(expected, stirred, 2) > 0.005, difference(expected, stirred, 60) < 0.005]).toEqual([true, true]);
    expect([await events(page, "load"), warnings]).toEqual([[expect.anything()], []]);
  });
}

test("a <picture> covers the box with the source that the browser chose, and follows its next choice", async ({
  page,
}) => {
  const expected = await plain(page, 'src="/tall.png"', "object-fit: cover");
  await open(
    page,
    sea(
      '<picture slot="picture"><source media="(max-width: 500px)" srcset="/tall.png"><img src="/wide.png" alt=""></picture>',
    ),
  );
  expect([difference(expected, await pixels(page), 1), difference(expected, await exportOf(page))]).toEqual([0, 0]);
  await page.setViewportSize({ width: 600, height: 300 });
  await expect.poll(async () => (await exportOf(page)).data[2]).toBe(90);
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("stillwater.css shows the picture behind the other children", async ({ page }) => {
    const text = '<div style="height: 50px; background: red"></div>';
    await open(page, `<div style="height: 100vh; background: url(/wide.png) center / cover">${text}</div>`, {
      ready: false,
    });
    const expected = await pixels(page);
    await open(page, sea(`${text}<img slot="picture" src="/wide.png" alt="">`), { ready: false });
    expect(difference(expected, await pixels(page))).toBe(0);
  });
});

test("without WebGL or wasm the picture shows, from a slot or from src", async ({ page }) => {
  const expected = await plain(page, 'src="/wide.png"', "object-fit: cover");
  for (const sabotage of ["WebGL2RenderingContext.prototype.isContextLost = () => true", "delete window.WebAssembly"]) {
    await page.addInitScript(sabotage);
    for (const body of [sea('<img slot="picture" src="/wide.png" alt="">'), sea("", 'src="/wide.png"')]) {
      await open(page, body);
      expect([await page.evaluate(() => sea.activeRenderer), difference(expected, await pixels(page), 1)]).toEqual([
        "css",
        0,
      ]);
    }
  }
});

test("a scrim of the page's own darkens the picture and its waves", async ({ page }) => {
  for (const pseudo of ["::before", "::after"]) {
    const head = `<style>wake-sea${pseudo} { content: ""; position: absolute; inset: 0; z-index: -1; background: #000c }</style>`;
    await open(page, sea("", 'paused src="/wide.png"'), { head });
    await page.evaluate(() => [sea.splash(400, 200), sea.advance(0.3)]);
    expect(
      (await pixels(page)).data.some((level, at) => at % 4 < 3 && level > 53),
      pseudo,
    ).toBe(false);
  }
});

test("ready waits for the picture, for 10 s at most, and the scene answers meanwhile", async ({ page }) => {
  await page.clock.install();
  await open(page, "");
  await page.route("**/never.png", () => {});
  await page.evaluate((markup) => {
    document.body.innerHTML = markup;
    sea.ready.then(() => Object.assign(window, { isReady: true }));
  }, sea('<img slot="picture" src="/never.png" alt="">'));
  await expect
    .poll(() => page.evaluate(() => [sea.splash(100, 100), sea.advance(0.2), sea.energy > 0, window.isReady].slice(2)))
    .toEqual([true, undefined]);
  await page.clock.fastForward(10_000);
  await expect.poll(() => page.evaluate(() => window.isReady)).toBe(true);
});

test("a picture that fails sends error, and leaves the ordinary scene", async ({ page, warnings }) => {
  await open(page, sea(""));
  const ordinary = await pixels(page);
  await open(page, sea('<img slot="picture" src="/missing.png" alt="Missing">'));
  await expect
    .poll(() => events(page, "error"))
    .toEqual([expect.objectContaining({ message: expect.stringContaining("404") })]);
  expect(difference(ordinary, await pixels(page), 0)).toBe(0);
  expect(warnings.filter((text) => text.startsWith("<wake-sea>"))).toHaveLength(1);
});

test("a picture that cannot be read stays visible under the wake's light, with one warning", async ({
  page,
  warnings,
}) => {
  const expected = await plain(page, 'src="/wide.png"', "object-fit: cover");
  const elsewhere = "http://127.0.0.1:4400/wide.png";
  const forbidding = { ...files["/wide.png"], headers: { "access-control-allow-origin": "http://localhost:1" } };
  for (const markup of [sea(`<img slot="picture" src="${elsewhere}" alt="">`), sea("", `paused src="${elsewhere}"`)]) {
    await open(page, "");
    await page.route(elsewhere, (route) => route.fulfill(forbidding));
    await page.evaluate((markup) => Object.assign(document.body, { innerHTML: markup }) && sea.ready, markup);
    expect(difference(expected, await pixels(page), 1)).toBe(0);
    await page.evaluate(() => [sea.splash(240, 150), sea.advance(0.2)]);
    const share = difference(expected, await pixels(page), 10);
    expect([share > 0.01, share < 0.5]).toEqual([true, true]);
    expect(warnings.splice(0).filter((text) => text.startsWith("<wake-sea>"))).toEqual([
      expect.stringContaining("CORS"),
    ]);
  }
});

test("a new picture fades in over the old", async ({ page }) => {
  await open(page, sea("", 'src="/wide.png"'));
  await frames(page, 3);
  const blues = await page.evaluate(async () => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    const blue = () => sea.drawTo(context) ?? context.getImageData(0, 0, 1, 1).data[2];
    await new Promise((onload) => Object.assign(sea, { src: "/tall.png", onload }));
    const [veil] = sea.shadowRoot.querySelector(".veil").getAnimations();
    return [0, 225, 450].map((currentTime) => Object.assign(veil, { currentTime }) && blue());
  });
  expect(blues.map((blue) => Math.round(blue / 10))).toEqual([9, expect.closeTo(15.5, -0.2), 22]);
  await expect(page.locator(".veil")).toHaveCount(0);
  await expectNoFrames(page);
});

test("a video is uploaded only under waves and only when it has a new frame, and stays the page's to play", async ({
  page,
}) => {
  await open(page, sea('<video slot="picture" muted></video>', 'fade="1"'), { ready: false });
  await page.evaluate(async () => {
    const film = Object.assign(document.createElement("canvas"), { width: 160, height: 100 }).getContext("2d");
    const video = document.querySelector("video");
    const { texSubImage2D } = WebGL2RenderingContext.prototype;
    window.uploads = 0;
    WebGL2RenderingContext.prototype.texSubImage2D = function (...args) {
      uploads += args.at(-1) instanceof HTMLCanvasElement;
      return texSubImage2D.apply(this, args);
    };
    window.film = (fillStyle) => Object.assign(film, { fillStyle }).fillRect(0, 0, 160, 100);
    video.srcObject = film.canvas.captureStream();
    window.rolling = setInterval(() => window.film(`rgb(200 0 ${Math.random() * 9})`), 40);
    await video.play();
    await sea.ready;
  });
  const uploadsDuring = async (work) => {
    const before = await page.evaluate(() => uploads);
    await work();
    return (await page.evaluate(() => uploads)) - before;
  };
  const stir = async () => {
    await sweep(page, [60, 150], [420, 150], 30);
    await frames(page, 10);
  };
  await page.waitForTimeout(300);
  expect(await uploadsDuring(() => expectNoFrames(page))).toBe(0);
  expect(await uploadsDuring(stir)).toBeGreaterThan(3);
  await page.evaluate(() => [clearInterval(rolling), film("lime")]);
  await stir();
  expect(await uploadsDuring(stir)).toBe(0);
  await page.evaluate(() => sea.pause());
  const { data } = await pixels(page);
  expect(
    data.filter((level, at) => at % 4 === 0 && level > 150).length / (data.length / 4),
    "no old red frame shows in the waves",
  ).toBeLessThan(0.02);
  expect(await page.locator("video").evaluate(({ paused }) => paused)).toBe(false);
});

test("a canvas is copied as it is in each drawing", async ({ page }) => {
  await open(page, sea('<canvas slot="picture" id="art"></canvas>'));
  for (const [fillStyle, channel] of [
    ["red", 0],
    ["blue", 2],
  ]) {
    await page.evaluate(
      (fillStyle) => Object.assign(art.getContext("2d"), { fillStyle }).fillRect(0, 0, 300, 150),
      fillStyle,
    );
    expect((await exportOf(page)).data[channel]).toBe(255);
  }
});
