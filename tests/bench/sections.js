// What the benchmark reports. Each section returns Markdown tables, as lists of rows under a header row.

import { gzipSync } from "node:zlib";
import { readText } from "../../npm/scripts/shell.js";
import { exposeWasmMemory } from "../browser/wasm-memory.js";
import { COMPOSITED_CASES, FRAME_CASES, FRAME_GOALS, SECOND_CASES, SECOND_GOALS, VARIED_CASES } from "./cases.js";
import { COMPOSITING_FLAGS, median, openLab, stir } from "./lab.js";
import { ours, TAGS } from "./pages.js";
import { PEERS } from "./peers.js";
import { site } from "./site.js";

/** Runs every case once a round, so that drift touches all alike. */
async function interleave(cases, { rounds, filter }, measure) {
  const runs = Object.entries(cases).filter(([name]) => name === "empty" || filter.test(name));
  const results = Object.fromEntries(runs.map(([name]) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, testCase] of runs) results[name].push(await measure(testCase));
  }
  return results;
}

/** A figure's median, and that less an empty page's. */
function figuresOf(runs) {
  const middle = (name, figure) => median(runs[name].map((run) => run[figure]));
  return { middle, own: (name, figure) => middle(name, figure) - (name === "empty" ? 0 : middle("empty", figure)) };
}

async function frameFigures(lab, cases, settings) {
  const runs = await interleave({ empty: { html: "" }, ...cases }, settings, lab.timeFrames);
  const { middle, own } = figuresOf(runs);
  const rows = Object.keys(runs).map((name) => [
    name,
    runs[name].at(-1).canvas,
    middle(name, "fps"),
    own(name, "script"),
    own(name, "main"),
    own(name, "cost"),
  ]);
  return {
    own,
    has: (name) => name in runs,
    table: [["Page", "Canvas", "fps", "Script, ms", "Main thread, ms", "Frame cost, ms"], ...rows],
  };
}

function goalTable(goals, has, own) {
  const rows = goals
    .filter(([name, other]) => has(name) && has(other))
    .map(([name, other, figure, goal]) => {
      const ratio = own(name, figure) / own(other, figure);
      return [name, other, figure, ratio.toFixed(3), goal.toFixed(3), ratio <= goal ? "met" : "missed"];
    });
  return [["Ours", "Beside", "Figure", "Ratio", "Goal", "Result"], ...rows];
}

async function frames(lab, settings) {
  const { own, has, table } = await frameFigures(lab, FRAME_CASES, settings);
  return [table, goalTable(FRAME_GOALS, has, own)];
}

/** The main thread's own work. Frame costs here mean little, because the compositing is emulated too. */
async function composited(_, settings) {
  const lab = await openLab(COMPOSITING_FLAGS);
  const { own, has, table } = await frameFigures(lab, COMPOSITED_CASES, settings);
  await lab.close();
  const goals = FRAME_GOALS.filter(([, , figure]) => figure === "main");
  return [table.map((row) => row.slice(0, -1)), goalTable(goals, has, own)];
}

async function seconds(lab, settings) {
  const runs = await interleave({ empty: { html: "" }, ...SECOND_CASES }, settings, lab.timeSeconds);
  const { middle, own } = figuresOf(runs);
  const rows = Object.keys(runs).map((name) => [
    name,
    runs[name].at(-1).canvas,
    middle(name, "fps"),
    own(name, "cost"),
  ]);
  return [
    [["Page", "Canvas", "Drawn fps", "Cost, ms a second"], ...rows],
    goalTable(SECOND_GOALS, (name) => name in runs, own),
  ];
}

async function varied(lab, settings) {
  return [(await frameFigures(lab, VARIED_CASES, settings)).table];
}

/** The shoal's step alone: the difference between a long `advance` and one that only draws. */
async function steps(lab, { rounds }) {
  const rows = [];
  for (const count of [2000, 20_000, 100_000]) {
    const testCase = ours("sardine-shoal", `count="${count}" paused predator="none" renderer="canvas2d"`);
    const runs = await lab.visit(testCase, (page) => page.evaluate(timeSteps, { count, rounds: rounds + 2 }));
    const [ourMs, baselineMs] = [0, 1].map((column) => median(runs.map((run) => run[column])));
    rows.push([String(count), ourMs, baselineMs, baselineMs / ourMs]);
  }
  return [[["Fish", "Step, ms", "Baseline's, ms", "Times faster"], ...rows]];
}

async function timeSteps({ count, rounds }) {
  const tag = document.querySelector("sardine-shoal");
  const baseline = (await import("/bench/baselines/sardine.js")).createShoal(count, innerWidth, innerHeight);
  await tag.ready;
  const stepCount = Math.max(10, 400_000 / count);
  const time = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return Array.from({ length: rounds }, () => [
    (time(() => tag.advance(stepCount / 60)) - time(() => tag.advance(0))) / stepCount,
    time(() => Array.from({ length: stepCount }, () => baseline.step(1 / 60))) / stepCount,
  ]);
}

/** The time from the first script's start to the end of the task that first draws, and the longest task until then and just after. */
async function startup(lab, settings) {
  const cases = { ...Object.fromEntries(Object.entries(TAGS).map(([name, tag]) => [name, ours(tag)])), ...PEERS };
  const runs = await interleave(cases, { ...settings, rounds: settings.rounds * 3 }, async ({ html }) => {
    const marked = html.replace(
      "<script src",
      '<script>started = performance.mark("started").startTime</script><script src',
    );
    const firstDrawn = async (page) => {
      const first = await page.evaluate(() => window.firstDrawn);
      await page.waitForTimeout(300);
      return first;
    };
    const [first, longest] = await lab.withLongestTask(() => lab.visit({ html: marked }, firstDrawn, noteFirstDrawing));
    return { first, longest };
  });
  const { middle } = figuresOf(runs);
  const rows = Object.keys(runs).map((name) => [name, middle(name, "first"), middle(name, "longest")]);
  return [[["Page", "Script start to first frame, ms", "Longest task, ms"], ...rows]];
}

function noteFirstDrawing() {
  window.firstDrawn = new Promise((resolve) => {
    const drawCalls = [
      [WebGLRenderingContext, "drawArrays", "drawElements"],
      [WebGL2RenderingContext, "drawArrays", "drawElements", "drawArraysInstanced"],
      [CanvasRenderingContext2D, "fill", "drawImage", "putImageData"],
      [OffscreenCanvasRenderingContext2D, "fill"],
    ];
    for (const [{ prototype }, ...names] of drawCalls) {
      for (const name of names) {
        const draw = prototype[name];
        prototype[name] = function (...args) {
          if (this.canvas.isConnected !== false) {
            prototype[name] = draw;
            queueMicrotask(() => resolve(performance.now() - window.started));
          }
          return draw.apply(this, args);
        };
      }
    }
  });
}

async function methods(lab, { filter }) {
  const rows = [];
  for (const [name, tag] of Object.entries(TAGS).filter(([name]) => filter.test(name))) {
    const times = await lab.visit(ours(tag, "paused"), (page) => page.evaluate(timeMethods, tag));
    rows.push(...times.map(([method, milliseconds]) => [name, method, milliseconds.toFixed(3)]));
  }
  return [[["Tag", "Call", "ms"], ...rows]];
}

async function timeMethods(tagName) {
  const tag = document.querySelector(tagName);
  await tag.ready;
  const context = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
  const at = (call) => [100 + ((call * 37) % 1000), 100 + ((call * 53) % 500)];
  const pointCalls = ["steer", "splash", "sample", "startle", "ripple", "letterAt"].map((name) => [name, at]);
  const otherCalls = [["advance", () => [1 / 60]], ["fish"], ["drawTo", () => [context]], ["snapshot"], ["reset"]];
  const slow = otherCalls.map(([name]) => name);
  const times = [];
  for (const [name, args = () => []] of [...pointCalls, ...otherCalls].filter(([name]) => name in tag)) {
    const start = performance.now();
    let calls = 0;
    while (calls < (slow.includes(name) ? 20 : 2000)) await tag[name](...args(calls++));
    // The GPU works on after a call returns, so wait for it where the call draws.
    if (name === "advance") await tag.snapshot();
    times.push([name, (performance.now() - start) / calls]);
  }
  return times;
}

async function footprint(lab, { filter }) {
  const cases = [...Object.values(TAGS).map((tag) => [tag, ""]), ["sardine-shoal", 'count="200000"']];
  const rows = [];
  for (const [tag, attributes] of cases.filter(([tag]) => filter.test(tag))) {
    const measure = async (page) => {
      await stir(page, 1500);
      return page.evaluate(() => window.wasmMemory.buffer.byteLength / 1e6);
    };
    const megabytes = await lab.visit(ours(tag, attributes), measure, exposeWasmMemory);
    rows.push([`${tag} ${attributes}`, gzipSync(readText(`npm/dist/${tag}.js`)).length / 1000, megabytes]);
  }
  const scripts = { "All three tags": "dist/stillwater", "What every tag shares": "generated/blank-scene/script" };
  for (const [name, path] of Object.entries(scripts))
    rows.push([name, gzipSync(readText(`npm/${path}.js`)).length / 1000, ""]);
  return [[["Tag", "Script, KB gzip", "Wasm memory, MB"], ...rows]];
}

export const SECTIONS = { frames, composited, seconds, steps, startup, varied, methods, footprint, site };
