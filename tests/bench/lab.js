// One browser, one server, and the ways in which a page is timed.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { serve } from "../../npm/scripts/serve.js";
import { ROOT } from "../../npm/scripts/shell.js";
import { LAUNCH } from "../browser/harness.js";

const WARM_UP_MS = 2000;
const MEASURE_MS = 3000;

export async function openLab() {
  const server = await serve({ "/dist/": join(ROOT, "npm/dist"), "/bench/": join(ROOT, "tests/bench") });
  const browser = await chromium.launch(LAUNCH);
  const browserSession = await browser.newBrowserCDPSession();

  /** Opens a case, gives its page to `use`, and closes it. */
  async function visit(
    { html, path, viewport = { width: 1280, height: 720 }, deviceScaleFactor = 1 },
    use,
    initScript,
  ) {
    const page = await browser.newPage({ viewport, deviceScaleFactor });
    page.on("pageerror", (error) => console.error(`  uncaught: ${error.message}`));
    if (initScript) await page.addInitScript(initScript);
    const body = `<!doctype html><meta charset="utf-8"><body style="margin: 0; overflow: hidden">${html}`;
    await page.route("**/case.html", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(server.origin + (path ?? "/case.html"));
    try {
      return await use(page);
    } finally {
      await page.context().close();
    }
  }

  async function counters(page, session) {
    const [{ processInfo }, { metrics }, frames] = await Promise.all([
      browserSession.send("SystemInfo.getProcessInfo"),
      session.send("Performance.getMetrics"),
      page.evaluate(() => window.frameCount),
    ]);
    const script = metrics.find(({ name }) => name === "ScriptDuration").value;
    return { cpu: new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime])), script, frames, at: performance.now() };
  }

  /** Frames a second, and the milliseconds of script and of the whole browser's CPU in each, with the pointer moving. */
  function timeFrames(testCase) {
    return visit(testCase, async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Performance.enable");
      await page.evaluate(() => window.prepared);
      await page.evaluate(countFrames);
      await stir(page, WARM_UP_MS);
      const before = await counters(page, session);
      await stir(page, MEASURE_MS);
      const after = await counters(page, session);
      const frames = after.frames - before.frames;
      const cpuSeconds = [...after.cpu].reduce((sum, [id, seconds]) => sum + seconds - (before.cpu.get(id) ?? 0), 0);
      return {
        fps: (1000 * frames) / (after.at - before.at),
        script: (1000 * (after.script - before.script)) / frames,
        cost: (1000 * cpuSeconds) / frames,
        canvas: await page.evaluate(describeCanvas),
      };
    });
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { visit, timeFrames, close, version: browser.version() };
}

/** A figure of eight at about 800 px/s in a 1280 px window, with at most one event a frame. */
export async function stir(page, milliseconds) {
  const { width, height } = page.viewportSize();
  for (const end = performance.now() + milliseconds; performance.now() < end; ) {
    const phase = performance.now() / 600;
    await Promise.all([
      page.mouse.move(width * (0.5 + 0.35 * Math.sin(phase)), height * (0.5 + 0.3 * Math.sin(2 * phase))),
      sleep(14),
    ]);
  }
}

function countFrames() {
  window.frameCount = 0;
  requestAnimationFrame(function count() {
    window.frameCount++;
    requestAnimationFrame(count);
  });
}

function describeCanvas() {
  const tag = document.querySelector("wake-sea, sardine-shoal, letter-grid");
  const canvas = (tag?.shadowRoot ?? document).querySelector("canvas");
  return canvas ? `${tag?.activeRenderer ?? ""} ${canvas.width}×${canvas.height}`.trim() : "";
}

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
