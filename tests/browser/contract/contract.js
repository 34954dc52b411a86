// Runs a suite on every tag with each renderer forced in turn, and gives it the means to watch one.

import { expect, frames, show, sweep, test } from "../harness.js";

const SETTLING_FRAMES = 12;
const QUIET_MS = 1100;
export const SIZE = { width: 480, height: 300 };

/** `point` is a command that takes x and y. `tuning` is a numeric option with a span of values. */
const TAGS = [
  {
    tag: "wake-sea",
    prefix: "wake",
    renderers: ["webgl2"],
    sleeps: true,
    point: "splash",
    color: "water-color",
    tuning: ["strength", 0.5, 2],
  },
  {
    tag: "sardine-shoal",
    prefix: "shoal",
    renderers: ["webgl2", "canvas2d"],
    point: "startle",
    color: "surface-color",
    tuning: ["count", 2000, 1500],
  },
  {
    tag: "letter-grid",
    prefix: "grid",
    renderers: ["webgl2", "canvas2d"],
    sleeps: true,
    point: "ripple",
    color: "letter-color",
    tuning: ["stiffness", 40, 90],
  },
];

/** Notes every event of ours in `log`, and counts frame requests and GL contexts. */
export function instrument() {
  Object.assign(window, { log: [], frameRequests: 0, contexts: [] });
  for (const type of ["energy", "stillness", "play", "pause", "fallback", "load", "error"]) {
    const note = (event) => event instanceof CustomEvent && log.push({ type, id: event.target.id, ...event.detail });
    // No `load` event reaches the window.
    document.addEventListener(type, note, true);
  }
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (callback) => {
    frameRequests++;
    return requestAnimationFrame(callback);
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (context && kind === "webgl2" && !contexts.includes(context)) contexts.push(context);
    return context;
  };
}

function subject(facts, renderer, extra = "") {
  const { tag } = facts;
  // Only a pointer may raise the shoal's energy, or a test could pass without one.
  const fixed = `renderer="${renderer}" seed="7" quality="high" ${facts.sleeps ? "" : 'predator="none"'} ${extra}`;
  const html = (attributes = "", children = "", id = "scene") =>
    `<${tag} ${attributes} id="${id}" ${fixed}>${children}</${tag}>`;
  const open = (page, body = html(), options = {}) =>
    show(page, body, {
      script: `${tag}.js`,
      ...options,
      files: { "/box.css": BOX_CSS, ...options.files },
      head: HEAD + (options.head ?? ""),
    });
  return { ...facts, renderer, html, open };
}

const HEAD = '<link rel="stylesheet" href="/box.css">';
const BOX_CSS = { contentType: "text/css", body: "#scene { height: 300px }" };

/** Options: `oneRenderer` for what no renderer can affect, and `bothWaters` to add the shallow sea. */
export function contract(title, defineTests, { oneRenderer = false, bothWaters = false } = {}) {
  const subjects = TAGS.flatMap((facts) =>
    facts.renderers.slice(oneRenderer ? -1 : 0).map((renderer) => [renderer, subject(facts, renderer)]),
  );
  if (bothWaters) subjects.push(["shallow", subject(TAGS[0], "webgl2", 'waves="shallow"')]);
  for (const [name, one] of subjects) {
    test.describe(`${title}: ${one.tag} ${name}`, () => {
      test.use({ viewport: SIZE });
      test.beforeEach(({ page }) => page.addInitScript(instrument));
      defineTests(one);
    });
  }
}

export const read = (page, property, id = "scene") =>
  page.evaluate(([id, property]) => document.getElementById(id)[property], [id, property]);

export const events = (page, type) => page.evaluate((type) => log.filter((event) => event.type === type), type);

export const states = async (page) => (await events(page, "stillness")).map(({ state }) => state);

export async function peakEnergy(page, id = "scene") {
  return Math.max(0, ...(await events(page, "energy")).filter((event) => event.id === id).map((event) => event.energy));
}

/** Sweeps the real mouse through the middle of an element. */
export async function sweepAcross(page, id = "scene") {
  const { x, y, width, height } = await page.locator(`#${id}`).boundingBox();
  await sweep(page, [x + width * 0.2, y + height * 0.45], [x + width * 0.8, y + height * 0.55], 10);
}

/** Fails unless a sweep stirs the element and raises its energy. */
export async function expectResponse(page, id = "scene") {
  await page.evaluate(() => log.splice(0));
  await expect(async () => {
    await sweepAcross(page, id);
    expect(await read(page, "stillFor", id)).toBeLessThan(1);
    expect(await peakEnergy(page, id)).toBeGreaterThan(0.05);
  }).toPass({ intervals: [0], timeout: 60_000 });
}

/** Fails unless the frames end within a few of the last cause, and then stay away for longer than any of our timers. */
export async function expectNoFrames(page) {
  const requested = () => page.evaluate(() => frameRequests);
  await frames(page, SETTLING_FRAMES);
  const settled = await requested();
  await page.waitForTimeout(QUIET_MS);
  expect(await requested()).toBe(settled);
}

/** The same stroke, on the simulation's clock. */
export function steerAcross(page) {
  return page.evaluate(() => {
    scene.steer(100, 140);
    scene.steer(340, 160);
    scene.advance(0.4);
    scene.steer(null);
    return scene.energy;
  });
}

/** How many different colours a picture has. A blank one has one. */
export function colorCount({ data }) {
  return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;
}

/** An init script. */
export function breakWebGl(how) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    if (kind === "webgl2" && how === "null") return null;
    const context = getContext.call(this, kind, ...rest);
    if (kind === "webgl2" && how === "lost") context.getExtension("WEBGL_lose_context").loseContext();
    if (kind === "webgl2" && how === "unlinked") context.linkProgram = () => {};
    return context;
  };
}
