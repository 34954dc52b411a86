// Opens pages that use the built package, and drives them.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { ROOT } from "../../npm/scripts/shell.js";

export { LAUNCH } from "../../npm/scripts/browser.js";
export { expect };

/** Every request to it is answered by the test itself. */
export const ORIGIN = "http://localhost:4400";

/**
 * Shows `body` in a page that loads the classic script, and waits until its tags are ready.
 * `files` maps further paths to Playwright's `fulfill` options, or to a function of the route.
 */
export async function show(
  page,
  body,
  { head = "", script = "stillwater.js", files = {}, headers, ready = true } = {},
) {
  const tag = script ? `<script src="/dist/${script}"></script>` : "";
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/page.css">${head}${tag}<body>${body}`;
  const known = {
    "/": { body: html, contentType: "text/html", headers },
    "/page.css": { body: "body { margin: 0 }", contentType: "text/css" },
    "/favicon.ico": { status: 204 },
    ...files,
  };
  await page.unrouteAll();
  await page.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(ROOT, "npm", pathname);
    const answer = known[pathname] ?? (pathname.startsWith("/dist/") && existsSync(path) ? { path } : { status: 404 });
    return typeof answer === "function" ? answer(route) : route.fulfill(answer);
  });
  await page.goto(ORIGIN);
  if (ready) await whenReady(page);
}

/** An answer that waits for `release`. */
export function held(answer) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return [(route) => released.then(() => route.fulfill(answer)), release];
}

export function whenReady(page) {
  return page.evaluate(() =>
    Promise.all([...document.querySelectorAll("wake-sea, sardine-shoal, letter-grid")].map((tag) => tag.ready)),
  );
}

/** Waits for animation frames. */
export function frames(page, count = 2) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Moves the real mouse in a line, one step a frame. */
export async function sweep(page, [fromX, fromY], [toX, toY], steps = 16) {
  for (let step = 0; step <= steps; step++) {
    await page.mouse.move(fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps);
  }
}

/** What a page or a locator shows, as `{ width, height, data }` with RGBA bytes. */
export async function pixels(target, options) {
  return PNG.sync.read(await target.screenshot(options));
}

/** The share of pixels in which some channel differs by more than `tolerance`. */
export function difference(a, b, tolerance = 4) {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => !(Math.abs(a.data[at + channel] - b.data[at + channel]) <= tolerance))) count++;
  }
  return count / (a.width * a.height);
}

/** The centre of the pixels that differ. */
export function centerOfChange(a, b) {
  let [sumX, sumY, count] = [0, 0, 0];
  for (let pixel = 0; pixel < a.width * a.height; pixel++) {
    if ([0, 1, 2].every((channel) => Math.abs(a.data[pixel * 4 + channel] - b.data[pixel * 4 + channel]) <= 6))
      continue;
    [sumX, sumY, count] = [sumX + (pixel % a.width), sumY + Math.floor(pixel / a.width), count + 1];
  }
  return [sumX / count, sumY / count];
}

/** The browser's remarks on software GL and on a test's own readbacks. */
const BROWSER_NOISE = /GPU stall due to ReadPixels|willReadFrequently/;

/** Adds `warnings`, the page's console warnings and errors, and fails a test in which anything went uncaught. */
export const test = base.extend({
  warnings: [
    async ({ page }, use) => {
      const [warnings, uncaught] = [[], []];
      page.on("pageerror", (error) => uncaught.push(error.message));
      page.on("console", (message) => {
        if (["warning", "error"].includes(message.type()) && !BROWSER_NOISE.test(message.text()))
          warnings.push(message.text());
      });
      await use(warnings);
      expect(uncaught).toEqual([]);
    },
    { auto: true },
  ],
});
