// The interface that every element shares.

import { PNG } from "pngjs";
import { difference, expect, frames, pixels, test } from "../harness.js";
import {
  colorCount,
  contract,
  events,
  expectNoFrames,
  expectResponse,
  peakEnergy,
  read,
  states,
  steerAcross,
  sweepAcross,
} from "./contract.js";

contract(
  "interface",
  ({ open, html, renderer, sleeps, point }) => {
    test("a real mouse raises the energy and changes the pixels, and then it calms", async ({ page, warnings }) => {
      await open(page, html('controls="none" css-energy', "<p></p>"));
      expect(await read(page, "activeRenderer")).toBe(renderer);
      const before = await pixels(page);
      // Holds the scene at the moment when it has answered.
      await page.evaluate(() =>
        scene.addEventListener("energy", function hold() {
          if (scene.energy <= 0.1) return;
          scene.pause();
          scene.removeEventListener("energy", hold);
        }),
      );
      await expect(async () => {
        await sweepAcross(page);
        expect(await read(page, "paused")).toBe(true);
      }).toPass({ intervals: [0] });
      expect(difference(before, await pixels(page))).toBeGreaterThan(0.001);
      const inherited = () =>
        page.evaluate(() => Number(getComputedStyle(scene.firstChild).getPropertyValue("--energy")));
      expect(await inherited()).toBeGreaterThan(0.1);

      await page.evaluate(() => scene.play());
      await page.waitForFunction(() => scene.matches(":state(still)"), null, { polling: 100 });
      const changes = (await events(page, "stillness")).map(({ previous, state }) => `${previous}>${state}`);
      expect([changes[0], changes[1], changes.at(-1)]).toEqual(["null>still", "still>active", "settling>still"]);
      expect(await read(page, "running")).toBe(!sleeps);
      if (sleeps) {
        await expectNoFrames(page);
        expect((await events(page, "energy")).at(-1).energy).toBe(0);
        expect(await inherited()).toBe(0);
        const stillFor = await read(page, "stillFor");
        await expect.poll(() => read(page, "stillFor")).toBeGreaterThan(stillFor + 0.1);
      }
      expect(warnings).toEqual([]);
    });

    test("reset and a replay give the same scene, and a snapshot is that scene", async ({ page }) => {
      await open(page, html('paused controls="none"'));
      const replay = async () => {
        await page.evaluate(() => scene.reset());
        return [await steerAcross(page), await pixels(page)];
      };
      const [[firstEnergy, first], [secondEnergy, second]] = [await replay(), await replay()];
      expect(firstEnergy).toBeGreaterThan(0.05);
      expect([secondEnergy, difference(first, second, 0)]).toEqual([firstEnergy, 0]);

      const [snapshotBytes, copyUrl] = await page.evaluate(async () => {
        const context = Object.assign(document.createElement("canvas"), { width: 480, height: 300 }).getContext("2d");
        context.fillStyle = "white";
        context.fillRect(0, 0, 480, 300);
        scene.drawTo(context);
        return [[...new Uint8Array(await (await scene.snapshot()).arrayBuffer())], context.canvas.toDataURL()];
      });
      expect(difference(PNG.sync.read(Buffer.from(copyUrl.split(",")[1], "base64")), second)).toBe(0);
      const snapshot = PNG.sync.read(Buffer.from(snapshotBytes));
      expect([snapshot.width, snapshot.height]).toEqual([480, 300]);
      expect(colorCount(snapshot)).toBeGreaterThan(10);
    });

    test("a listener may call back in, or remove the element", async ({ page }) => {
      await open(page);
      await page.evaluate((point) => {
        const element = scene;
        element.addEventListener(
          "stillness",
          () => {
            element.maxFps = 30;
            element.advance(0.1);
            window.energyInListener = element.energy;
            element.remove();
          },
          { once: true },
        );
        element[point](240, 150);
      }, point);
      expect(await page.evaluate(() => energyInListener)).toBeGreaterThan(0);
      expect(await events(page, "fallback")).toEqual([]);
    });
  },
  { bothWaters: true },
);

contract(
  "controls",
  ({ open, html, tag, sleeps }) => {
    test("paused ignores the mouse, and the button pauses and plays", async ({ page }) => {
      await open(page);
      const button = page.getByRole("button");
      await expect(button).toHaveCount(sleeps ? 0 : 1);
      await page.evaluate(() => Object.assign(scene, { controls: "always", pointer: "move" }));
      await button.press("Enter");
      await expect(button).toHaveAccessibleName("Play background animation");
      await sweepAcross(page);
      await expectNoFrames(page);
      expect([await read(page, "paused"), await read(page, "pointerSpeed"), await read(page, "state")]).toEqual([
        true,
        0,
        "still",
      ]);
      await button.click();
      await expectResponse(page);
      await page.evaluate(() => [scene.pause(), scene.pause(), scene.setAttribute("paused", " FALSE ")]);
      expect([(await events(page, "pause")).length, (await events(page, "play")).length]).toEqual([1, 1]);
    });

    test("pointer chooses between everything, moves only and nothing", async ({ page }) => {
      await open(page, html('pointer="none"'));
      await sweepAcross(page);
      await page.evaluate(() => Object.assign(scene, { pointer: "move" }));
      await page.mouse.down();
      await page.mouse.up();
      await frames(page, 3);
      expect(await states(page)).not.toContain("active");
      await page.evaluate(() => Object.assign(scene, { pointer: null }));
      await page.mouse.down();
      expect(await states(page)).toContain("active");
    });

    test("energy-interval spaces the events", async ({ page }) => {
      await open(page, html('paused energy-interval="250ms"'));
      await page.evaluate(() => {
        for (let step = 0; step < 60; step++) {
          scene.steer(100 + step * 5, 150);
          scene.advance(1 / 60);
        }
      });
      expect(await events(page, "energy")).toHaveLength(4);
    });

    test("scope lends --energy to other content, and takes it back", async ({ page }) => {
      await open(page, `${html('paused css-energy scope="main"')}<main><p>Text</p></main>`);
      const energy = await steerAcross(page);
      const inherited = () =>
        page.evaluate(() => getComputedStyle(document.querySelector("p")).getPropertyValue("--energy"));
      expect([Number(await inherited()), await peakEnergy(page)]).toEqual([energy, energy]);
      expect(await page.evaluate(() => scene.hasAttribute("style"))).toBe(false);
      await page.evaluate(() => scene.remove());
      expect(await inherited()).toBe("");
    });

    test("defining it twice is harmless", async ({ page, warnings }) => {
      await open(page);
      await page.addScriptTag({ url: "/dist/stillwater.js" });
      expect(await page.evaluate((tag) => scene instanceof customElements.get(tag), tag)).toBe(true);
      await expectResponse(page);
      expect(warnings).toEqual([]);
    });
  },
  { oneRenderer: true },
);
