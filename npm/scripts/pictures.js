// Takes the pictures in docs/images from the built package.

import { basename, join } from "node:path";
import { chromium } from "@playwright/test";
import { LAUNCH } from "./browser.js";
import { readSamples, serveCdnFromPackage } from "./samples.js";
import { announce, ROOT } from "./shell.js";

/**
 * A scene, and what happens to it before the picture: a stroke that gets `reach` of the way across, then a wait.
 * @typedef {{ tag: string, attributes?: string, reach?: number, seconds?: number, waitSeconds?: number, tap?: string }} Frame
 */

const RECIPE_SETTLING_MS = 7000;
const SEA = { tag: "wake-sea", reach: 0.95, seconds: 1.3 };
const SHOAL = { tag: "sardine-shoal", attributes: 'predator="none"', reach: 0.52, seconds: 0.9 };
const LETTERS = 'spacing="22" letter-size="0.55" rest-opacity="0.22" active-color="#c2381c"';
const GRID = { tag: "letter-grid", attributes: LETTERS, reach: 0.85, seconds: 0.5 };

/** By file name: the size of each frame, and the frames from left to right. @type {Record<string, [number, number, Frame[]]>} */
const PICTURES = {
  "wake-sea": [600, 400, [SEA]],
  "sardine-shoal": [600, 400, [SHOAL]],
  "letter-grid": [600, 400, [GRID]],
  "wake-sea-waters": [600, 400, [SEA, { ...SEA, attributes: 'waves="shallow"' }]],
  "sardine-shoal-strike": [420, 420, [{ ...SHOAL, reach: 0 }, SHOAL, { ...SHOAL, waitSeconds: 1.2 }]],
  "letter-grid-modes": [
    420,
    420,
    [
      { ...GRID, reach: 0, tap: "ripple", waitSeconds: 0.3 },
      { ...GRID, attributes: `${LETTERS} mode="springs"`, seconds: 0.35 },
      { ...GRID, attributes: 'mode="dots" spacing="16" rest-opacity="0.5"', reach: 0.5 },
    ],
  ],
};

/** Runs in the page. @param {any} element @param {Frame} frame */
async function play(element, { reach = 0, seconds = 0, waitSeconds = 0, tap }) {
  await element.ready;
  const { clientWidth: width, clientHeight: height } = element;
  element.advance(2);
  for (let step = 0; reach && step <= seconds * 60; step++) {
    const share = (reach * step) / (seconds * 60);
    element.steer(width * (0.04 + 0.86 * share), height * (0.72 - 0.2 * share - 0.22 * share * share));
    element.advance(1 / 60);
  }
  if (tap) element[tap](width / 2, height / 2);
  if (waitSeconds) element.steer(null);
  element.advance(waitSeconds);
}

/** For the home page's cards. @param {import("@playwright/test").Browser} browser */
async function takeRecipes(browser) {
  for (const { page: name, code } of readSamples().filter(({ mark }) => mark === "page")) {
    const page = await browser.newPage({ viewport: { width: 1120, height: 700 }, deviceScaleFactor: 0.75 });
    await serveCdnFromPackage(page);
    await page.setContent(code.replace(/<(wake-sea|sardine-shoal|letter-grid) /g, '$&controls="none" quality="high" '));
    await page.waitForTimeout(RECIPE_SETTLING_MS);
    await page.screenshot({ path: join(ROOT, `docs/images/${basename(name, ".md")}.jpg`), quality: 80 });
    await page.close();
  }
}

export async function takePictures() {
  announce("Taking the pictures");
  const browser = await chromium.launch(LAUNCH);
  for (const [name, [width, height, frames]] of Object.entries(PICTURES)) {
    const page = await browser.newPage({
      viewport: { width: (width + 6) * frames.length - 6, height },
      deviceScaleFactor: 1.5,
    });
    const tags = frames.map(
      ({ tag, attributes = "" }) => `<${tag} paused controls="none" renderer="webgl2" seed="3" ${attributes}></${tag}>`,
    );
    await page.setContent(`<style>body { display: flex; gap: 6px; height: 100vh; margin: 0; background: #f7f4ed; font-family: monospace }
      body > * { flex: 1 }</style><body>${tags.join("")}`);
    await page.addScriptTag({ path: join(ROOT, "npm/dist/stillwater.js") });
    for (const [index, frame] of frames.entries()) await page.locator("body > *").nth(index).evaluate(play, frame);
    await page.screenshot({ path: join(ROOT, `docs/images/${name}.jpg`), quality: 84 });
    await page.close();
  }
  await takeRecipes(browser);
  await browser.close();
}
