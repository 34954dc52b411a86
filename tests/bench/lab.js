// One browser, one server, and the ways in which a page is timed.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { serve } from "../../npm/scripts/serve.js";
import { ROOT } from "../../npm/scripts/shell.js";
import { LAUNCH } from "../browser/harness.js";

const WARM_UP_MS = 2000;
const MEASURE_MS = 3000;
const AFTERMATH_MS = 5000;

/** The page is then composited in the GPU's process, as a visitor's is, so the main thread does not wait for the shading. */
export const COMPOSITING_FLAGS = [
  "--use-gl=angle",
  "--use-angle=swiftshader",
  "--ignore-gpu-blocklist",
  "--enable-gpu",
];

export async function openLab(flags = []) {
  const server = await serve({ "/bench/": join(ROOT, "tests/bench"), "/": join(ROOT, "npm") });
  const browser = await chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, ...flags] });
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
    const [script, main] = ["ScriptDuration", "TaskDuration"].map(
      (wanted) => metrics.find(({ name }) => name === wanted).value,
    );
    return {
      cpu: new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime])),
      script,
      main,
      frames,
      at: performance.now(),
    };
  }

  /** What the counters gained while `during` ran. Times are milliseconds. */
  async function spent(page, during) {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const before = await counters(page, session);
    await during();
    const after = await counters(page, session);
    const cpuSeconds = [...after.cpu].reduce((sum, [id, seconds]) => sum + seconds - (before.cpu.get(id) ?? 0), 0);
    return {
      seconds: (after.at - before.at) / 1000,
      frames: after.frames - before.frames,
      script: 1000 * (after.script - before.script),
      main: 1000 * (after.main - before.main),
      cost: 1000 * cpuSeconds,
      canvas: await page.evaluate(describeCanvas),
    };
  }

  /** Frames a second, and the main thread's and the whole browser's time in each, with the pointer moving. */
  function timeFrames(testCase) {
    return visit(testCase, async (page) => {
      await page.evaluate(() => window.prepared);
      await page.evaluate(countFrames);
      await stir(page, WARM_UP_MS);
      const { seconds, frames, script, main, cost, canvas } = await spent(page, () => stir(page, MEASURE_MS));
      return { fps: frames / seconds, script: script / frames, main: main / frames, cost: cost / frames, canvas };
    });
  }

  /** The whole browser's time for each second of a case's `act` and the five seconds after it. */
  function timeSeconds(testCase) {
    const act = async (page) => {
      await testCase.act?.(page);
      await sleep(AFTERMATH_MS);
    };
    return visit(testCase, async (page) => {
      await page.evaluate(() => window.prepared);
      await testCase.act?.(page);
      await sleep(WARM_UP_MS + 1000);
      await page.evaluate(countDrawnFrames);
      const { seconds, frames, cost, canvas } = await spent(page, () => act(page));
      return { fps: frames / seconds, cost: cost / seconds, canvas };
    });
  }

  /** What `work` gives, and the milliseconds of the longest task that a page's main thread ran once it had set a `performance.mark`. */
  async function withLongestTask(work) {
    await browser.startTracing(undefined, {
      categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"],
    });
    const result = await work();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const mark = traceEvents.find(({ name }) => name === "started");
    const tasks = traceEvents.filter(
      ({ name, pid, tid, ts, dur }) => name === "RunTask" && pid === mark.pid && tid === mark.tid && ts + dur > mark.ts,
    );
    return [result, tasks.reduce((longest, { dur }) => Math.max(longest, dur / 1000), 0)];
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { visit, timeFrames, timeSeconds, withLongestTask, close, version: browser.version() };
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

/** Counts only the frames that the page itself draws with WebGL, and so keeps no resting page awake. */
function countDrawnFrames() {
  window.frameCount = 0;
  let lastTime;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { drawArrays } = prototype;
    prototype.drawArrays = function (...args) {
      if (lastTime !== document.timeline.currentTime) window.frameCount++;
      lastTime = document.timeline.currentTime;
      drawArrays.apply(this, args);
    };
  }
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
