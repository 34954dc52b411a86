// When it must not run, and what it shows then.

import { difference, expect, frames, pixels, test } from "../harness.js";
import {
  colorCount,
  contract,
  events,
  expectNoFrames,
  expectResponse,
  read,
  steerAcross,
  sweepAcross,
} from "./contract.js";

function setTabHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

contract("stopping", ({ open, html, color, sleeps }) => {
  const ways = {
    "scrolled away": (away) => scrollTo(0, away ? 1000 : 0),
    "display: none": (away) => Object.assign(scene.style, { display: away ? "none" : "" }),
    "hidden tab": setTabHidden,
  };
  for (const [name, setAway] of Object.entries(ways)) {
    test(`${name}: no frames, and no jump or blank on return`, async ({ page }) => {
      await open(page, `${html()}<div style="height: 2000px"></div>`);
      await steerAcross(page);
      await page.evaluate(setAway, true);
      await expect(page.locator("#scene:state(still)")).toHaveCount(1);
      expect([await read(page, "running"), (await events(page, "energy")).at(-1).energy]).toEqual([false, 0]);
      await frames(page, 3);
      const energy = await steerAcross(page);
      await expectNoFrames(page);
      expect([energy > 0.05, await read(page, "energy")]).toEqual([true, energy]);
      await page.evaluate(() => scene.addEventListener("energy", () => scene.pause()));
      await page.evaluate(setAway, false);
      await expect.poll(() => read(page, "paused")).toBe(true);
      expect(await read(page, "energy")).toBeGreaterThan(energy / 3);
      expect(colorCount(await pixels(page))).toBeGreaterThan(10);
    });
  }

  test("reduced motion shows one deaf frame, until it is switched off or overruled", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, html('controls="none"'));
    const still = await pixels(page);
    await sweepAcross(page);
    await page.mouse.click(240, 150);
    await expectNoFrames(page);
    expect([colorCount(still) > 10, difference(still, await pixels(page), 0)]).toEqual([true, 0]);
    await expect(page.locator("#scene:state(reduced-motion)")).toHaveCount(1);

    await page.emulateMedia({ reducedMotion: "no-preference" });
    await expectResponse(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect.poll(async () => difference(still, await pixels(page))).toBe(0);
    await expectNoFrames(page);
    await page.evaluate(() => scene.play());
    await expectResponse(page);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await frames(page, 3);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(page.locator("#scene:state(reduced-motion)")).toHaveCount(1);
  });

  for (const how of ["paused", "reduced", ...(sleeps ? ["asleep"] : [])]) {
    test(`a resize and a recolour while ${how} draw one correct frame`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: how === "reduced" ? "reduce" : "no-preference" });
      await open(page, html(`controls="none" ${how === "paused" ? "paused" : ""}`));
      await page.setViewportSize({ width: 400, height: 300 });
      await expect(page.locator("canvas")).toHaveAttribute("width", "400");
      const resized = await pixels(page);
      await page.evaluate((color) => scene.setAttribute(color, "crimson"), color);
      await expectNoFrames(page);
      const shown = await pixels(page);
      expect(difference(resized, shown)).toBeGreaterThan(0.002);
      await page.evaluate(() => scene.advance(0));
      expect(difference(shown, await pixels(page))).toBe(0);
    });
  }
});
