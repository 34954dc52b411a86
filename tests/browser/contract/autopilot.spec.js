// The unseen hand.

import { difference, expect, pixels, test } from "../harness.js";
import { contract, expectNoFrames, peakEnergy, read, states } from "./contract.js";

contract(
  "autopilot",
  ({ open, html, sleeps }) => {
    test("once: a seeded stroke that is over within five seconds, and is no stirring", async ({ page }) => {
      await open(page, html('paused autopilot="once" controls="none"'));
      const replay = async () => {
        await page.evaluate(() => [scene.reset(), scene.advance(1.5)]);
        return [await read(page, "energy"), await pixels(page)];
      };
      const [[energy, first], [, second]] = [await replay(), await replay()];
      expect([energy > 0.05, difference(first, second, 0), await read(page, "pointerSpeed")]).toEqual([true, 0, 0]);
      await page.evaluate(() => scene.advance(3.5));
      expect([await read(page, "state"), await read(page, "stillFor")]).toEqual(["still", expect.closeTo(5)]);
      expect(await states(page)).not.toContain("active");
    });

    test("it waits until it is seen, and then leaves the scene free", async ({ page }) => {
      await open(page, `<div style="height: 900px"></div>${html('autopilot="once"')}`);
      await expectNoFrames(page);
      await page.evaluate(() => scene.scrollIntoView());
      await expect.poll(() => peakEnergy(page)).toBeGreaterThan(0.05);
      await expect.poll(() => read(page, "state")).toBe("still");
      await expect(page.getByRole("button")).toHaveCount(sleeps ? 0 : 1);
      if (sleeps) await expectNoFrames(page);
    });

    test("idle: it comes again after idle-delay, with a pause button, but not under reduced motion", async ({
      page,
    }) => {
      await open(page, html('autopilot="idle" idle-delay="3"'));
      await expect(page.getByRole("button")).toHaveCount(1);
      await expect.poll(async () => (await states(page)).join()).toContain("settling,still,settling");
      await page.emulateMedia({ reducedMotion: "reduce" });
      await expectNoFrames(page);
    });

    test("it gives way to a real pointer at once", async ({ page }) => {
      const energyAfter = async (autopilot) => {
        await open(page, html(`paused autopilot="${autopilot}"`));
        return page.evaluate(() =>
          [scene.advance(0.32), scene.steer(-500, -500), scene.advance(1.5), scene.energy].pop(),
        );
      };
      expect(await energyAfter("once")).toBeCloseTo(await energyAfter("none"), 1);
    });
  },
  { oneRenderer: true },
);
