// Attributes, properties, custom properties and arguments.

import { readText } from "../../../npm/scripts/shell.js";
import { difference, expect, frames, pixels, test } from "../harness.js";
import { contract, events, expectNoFrames, expectResponse, read, steerAcross } from "./contract.js";

const describe = (tag) =>
  JSON.parse(readText("npm/dist/custom-elements.json"))
    .modules.flatMap((module) => module.declarations)
    .find(({ tagName }) => tagName === tag);

const BAD_VALUES = ["0", "-1", "NaN", "1e99", "", "9".repeat(1e6), '<img src=x onerror="window.ran=1">'];

contract("values", ({ open, html, tag, renderer, color, tuning, point }) => {
  test("no value of any attribute or argument breaks it", async ({ page, warnings }) => {
    await page.setViewportSize({ width: 160, height: 100 });
    await open(page, html('paused style="height: 100px"'));
    const { attributes, members } = describe(tag);
    for (const { name, fieldName, type } of attributes) {
      const before = warnings.length;
      const values = await page.evaluate(
        ([name, fieldName, badValues]) => {
          const original = scene.getAttribute(name);
          const values = badValues.map((value) => {
            scene.setAttribute(name, value);
            scene.advance(1 / 60);
            return typeof scene[fieldName] === "number" && scene[fieldName];
          });
          scene[fieldName] = original;
          return values;
        },
        [name, fieldName, name === "src" ? BAD_VALUES.slice(4, 6) : BAD_VALUES],
      );
      expect(values.filter((value) => value !== false).every(Number.isFinite)).toBe(true);
      const own = warnings.slice(before);
      if (type.text !== "boolean") expect(own.join(), name).toContain(`<${tag}> ${name}="`);
      expect(new Set(own).size, name).toBe(own.length);
      expect(Math.max(0, ...own.map(({ length }) => length)), name).toBeLessThan(300);
    }
    const methods = members.filter(({ kind }) => kind === "method").map(({ name }) => name);
    await page.evaluate(async (methods) => {
      for (const name of methods.filter((name) => name !== "play")) {
        const badArguments = [
          0,
          -1,
          Number.NaN,
          "",
          "<b>",
          null,
          undefined,
          {},
          Symbol(),
          ...(name === "advance" ? [] : [1e99]),
        ];
        for (const value of badArguments) await scene[name](value, value, value);
      }
      scene.advance(0.1);
    }, methods);
    expect(warnings.join()).toContain('advance() seconds="NaN" is not valid');
    expect([
      await read(page, "activeRenderer"),
      await events(page, "fallback"),
      await page.evaluate(() => window.ran),
    ]).toEqual([renderer, [], undefined]);
    // Nothing has spoilt the simulation: it goes on as a new one does.
    const replay = async () => {
      await page.evaluate(() => scene.reset());
      await page.evaluate((point) => [scene[point](80, 50), scene.advance(0.2)], point);
      return [await read(page, "energy"), await pixels(page)];
    };
    const numbers = await page.evaluate(() => {
      const reading = (scene.sample ?? scene.fish ?? scene.letterAt).call(scene, 80, 50);
      return Object.values(reading).flatMap((value) => (typeof value === "object" ? [...value] : [value]));
    });
    expect(numbers.filter((value) => typeof value === "number" && !Number.isFinite(value))).toEqual([]);
    const [energy, picture] = await replay();
    await open(page, html('paused style="height: 100px"'));
    const [freshEnergy, freshPicture] = await replay();
    expect(energy).toBeGreaterThan(0.05);
    expect([energy, difference(picture, freshPicture, 0)]).toEqual([freshEnergy, 0]);
  });

  test("options change every frame without a restart or a new context", async ({ page, warnings }) => {
    await open(page, html("paused"));
    const energy = await steerAcross(page);
    const later = await page.evaluate(
      ([color, [name, low, high]]) => {
        const canvas = scene.shadowRoot.querySelector("canvas");
        for (let frame = 0; frame < 10; frame++) {
          scene.setAttribute(color, `oklch(0.5 0.1 ${frame * 30})`);
          scene.setAttribute(name, low + ((high - low) * frame) / 10);
          scene.advance(1 / 60);
        }
        return { energy: scene.energy, sameCanvas: canvas.isConnected, contexts: contexts.length };
      },
      [color, tuning],
    );
    expect(later).toMatchObject({ sameCanvas: true, contexts: renderer === "webgl2" ? 1 : 0 });
    expect(later.energy).toBeGreaterThan(energy / 4);
    expect(warnings).toEqual([]);
  });
});

contract(
  "reading",
  ({ open, html, tag, prefix, color }) => {
    test("a bad attribute gives one clear warning and a working element", async ({ page, warnings }) => {
      await open(page, html('max-fps="2,000"'));
      await expectResponse(page);
      expect(await read(page, "maxFps")).toBe("none");
      expect(warnings).toEqual([
        `<${tag}> max-fps="2,000" is not valid. Accepted: none or a number from 1 to 240 fps. Using "none".`,
      ]);
    });

    test("values work as people type them, and properties reflect", async ({ page, warnings }) => {
      await open(
        page,
        html('pointer=" Move " max-fps="30 FPS" pixel-ratio="1.5x" energy-interval=".5s" paused="false"'),
      );
      const all = () =>
        page.evaluate(() => [scene.pointer, scene.maxFps, scene.pixelRatio, scene.energyInterval, scene.paused]);
      expect(await all()).toEqual(["move", 30, 1.5, 0.5, false]);
      await page.evaluate(() =>
        Object.assign(scene, {
          pointer: null,
          maxFps: 24,
          pixelRatio: undefined,
          energyInterval: null,
          paused: true,
          seed: null,
        }),
      );
      expect(await all()).toEqual(["auto", 24, "auto", 0.1, true]);
      expect(await page.locator("#scene").getAttribute("max-fps")).toBe("24");
      expect(await read(page, "seed")).toEqual(expect.any(Number));
      expect(warnings).toEqual([]);
    });

    test("colours follow theme switches: an attribute over a custom property over a preset", async ({
      page,
      warnings,
    }) => {
      const preset = describe(tag).attributes[0].type.text.split('"')[3];
      const head = `<style>
        html { color-scheme: light dark; background: white; color: black }
        .preset { --${prefix}-preset: ${preset} }
        .themed { --${prefix}-${color}: light-dark(red, rgb(0 255 0)) }
        .wrong { --${prefix}-${color}: 12px }</style>`;
      await open(page, html('paused controls="none"'), { head });
      const byAttributes = async (attributes) => {
        await page.evaluate(
          (all) => Object.entries(all).map(([name, value]) => scene.setAttribute(name, value)),
          attributes,
        );
        await frames(page);
        const picture = await pixels(page);
        await page.evaluate((all) => Object.keys(all).map((name) => scene.removeAttribute(name)), attributes);
        return picture;
      };
      const [plain, ofPreset] = [await byAttributes({}), await byAttributes({ preset })];
      const [red, green] = [
        await byAttributes({ preset, [color]: "#f00" }),
        await byAttributes({ preset, [color]: "hsl(120 100% 50%)" }),
      ];
      expect(Math.min(difference(plain, ofPreset), difference(red, green))).toBeGreaterThan(0.002);

      const becomes = (expected) =>
        expect.poll(async () => difference(await pixels(page), expected)).toBeLessThan(0.0005);
      const setClass = (name) => page.evaluate((name) => document.body.setAttribute("class", name), name);
      await setClass("preset");
      await becomes(ofPreset);
      await setClass("preset themed");
      await becomes(red);
      await page.emulateMedia({ colorScheme: "dark" });
      await becomes(green);
      await page.evaluate((color) => scene.setAttribute(color, "red"), color);
      await becomes(red);
      expect(warnings).toEqual([]);

      await page.evaluate((color) => scene.removeAttribute(color), color);
      await setClass("wrong");
      await becomes(plain);
      expect(warnings).toEqual([expect.stringContaining(`--${prefix}-${color}="12px" is not valid`)]);
    });

    test("a var() that comes late is followed, also through the page's own transition", async ({ page, warnings }) => {
      await open(page, html(`paused controls="none" ${color}="red"`), {
        head: "<style>body { transition: color 0.4s }</style>",
      });
      const red = await pixels(page);
      await page.evaluate((color) => scene.setAttribute(color, "var(--brand)"), color);
      await expectNoFrames(page);
      expect(warnings).toEqual([expect.stringContaining(`${color}="var(--brand)" is not valid`)]);
      await page.evaluate(() => document.body.setAttribute("style", "--brand: currentColor; color: red"));
      await expect.poll(async () => difference(red, await pixels(page), 0)).toBe(0);
    });
  },
  { oneRenderer: true },
);
