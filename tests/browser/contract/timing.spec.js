// Displays and pointers of any rate, on a clock that the test turns.

import { expect, test } from "../harness.js";
import { contract, read } from "./contract.js";

/** `tick(ms)` passes time and runs one animation frame. `move` sends a mouse event at a time. */
function installClock() {
  let [now, nextId, callbacks] = [1000, 0, new Map()];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => callbacks.set(++nextId, callback) && nextId;
  window.cancelAnimationFrame = (id) => callbacks.delete(id);
  window.tick = (milliseconds) => {
    now += milliseconds;
    const due = callbacks;
    callbacks = new Map();
    for (const callback of due.values()) callback(now);
  };
  window.move = (clientX, clientY, timeStamp = now) => {
    const event = new PointerEvent("pointermove", { clientX, clientY, pointerType: "mouse" });
    dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
  };
}

/** One 400 px/s stroke across the box, which then leaves it. */
function stroke({ hertz, eventsPerSecond, gapMs = 0 }) {
  // State on the GPU can be read late only in a later task, which this clock never reaches.
  const exactEnergy = () => scene.advance(0) ?? scene.energy;
  scene.reset();
  tick(1000 / 60);
  const start = performance.now();
  let eventMs = 0;
  while (performance.now() - start < 900 - 0.01) {
    for (
      const end = performance.now() - start + 1000 / hertz;
      eventMs <= end + 0.01;
      eventMs += 1000 / eventsPerSecond
    ) {
      move(60 + eventMs * 0.4, 150, start + eventMs);
    }
    tick(1000 / hertz);
  }
  const [speed, energy] = [scene.pointerSpeed, exactEnergy()];
  dispatchEvent(new PointerEvent("pointerout", { pointerType: "mouse" }));
  if (gapMs) tick(gapMs);
  const energyAfterGap = exactEnergy();
  let fadeMs = 0;
  for (; exactEnergy() > 0.1 * energy && fadeMs < 10_000; fadeMs += 1000 / hertz) tick(1000 / hertz);
  return { speed, fadeMs, energy, energyAfterGap };
}

contract(
  "timing",
  ({ open, html }) => {
    test("speeds and decay times agree within 5% at any refresh and event rate", async ({ page }) => {
      await page.addInitScript(installClock);
      await open(page, html('pixel-ratio="0.25"'));
      const reference = await page.evaluate(stroke, { hertz: 60, eventsPerSecond: 60 });
      expect(reference.speed / 400).toBeCloseTo(1, 1);
      for (const [hertz, eventsPerSecond] of [
        [30, 60],
        [120, 60],
        [144, 1000],
        [240, 1000],
        [60, 1000],
      ]) {
        const { speed, fadeMs } = await page.evaluate(stroke, { hertz, eventsPerSecond });
        const rates = `${hertz} Hz, ${eventsPerSecond} events a second`;
        expect.soft(Math.abs(speed / reference.speed - 1), rates).toBeLessThan(0.05);
        // Counted from the stroke's start, since a reading is only as fine as a frame.
        expect.soft(Math.abs((900 + fadeMs) / (900 + reference.fadeMs) - 1), rates).toBeLessThan(0.05);
      }
      const { energy, energyAfterGap } = await page.evaluate(stroke, { hertz: 60, eventsPerSecond: 60, gapMs: 60_000 });
      expect(energyAfterGap).toBeGreaterThan(energy / 2);
    });
  },
  { bothWaters: true },
);

/** Stirs for some frames on a display that takes one refresh for each `affordableWidth` pixels of canvas. */
function stirOnDisplay({ hertz, affordableWidth }) {
  const widths = new Set();
  let refreshes = 1;
  window.drew = false;
  for (let frame = 0; frame < 70; frame++) {
    move(240 + 150 * Math.sin(frame / 9), 150);
    window.drew = false;
    tick((1000 * refreshes) / hertz);
    const { width } = scene.shadowRoot.querySelector("canvas");
    refreshes = drew ? Math.ceil(width / affordableWidth) : 1;
    widths.add(width);
  }
  return [...widths];
}

function noteDrawing() {
  const calls = [
    [WebGL2RenderingContext, "drawArrays", "drawArraysInstanced"],
    [CanvasRenderingContext2D, "putImageData", "drawImage", "fill", "fillText"],
  ];
  for (const [{ prototype }, ...names] of calls) {
    for (const name of names) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        window.drew ||= !this.getParameter?.(this.FRAMEBUFFER_BINDING);
        return draw.apply(this, args);
      };
    }
  }
}

contract("quality", ({ open, html }) => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(installClock);
    await page.addInitScript(noteDrawing);
  });

  test("auto ignores a 30 Hz display, drops for late frames, and stops at full resolution", async ({ page }) => {
    await open(page, html('quality="auto"'));
    expect(await page.evaluate(stirOnDisplay, { hertz: 30, affordableWidth: 480 })).toEqual([480]);
    expect(await page.evaluate(stirOnDisplay, { hertz: 60, affordableWidth: 160 })).toEqual([480, 336, 240]);
    await page.evaluate(() => [scene.pause(), scene.running, tick(16)]);
    expect(await page.locator("canvas").getAttribute("width")).toBe("480");
  });

  test("max-fps caps drawing, and the simulation keeps its speed", async ({ page }) => {
    await open(page, html('max-fps="20"'));
    const drawings = await page.evaluate(() => {
      scene.steer(100, 150);
      scene.steer(300, 150);
      tick(1000 / 60);
      return Array.from({ length: 30 }, () => {
        window.drew = false;
        tick(1000 / 60);
        return drew;
      }).filter(Boolean).length;
    });
    expect(drawings).toBe(10);
    expect(await read(page, "stillFor")).toBeCloseTo(0.5, 1);
  });
});
