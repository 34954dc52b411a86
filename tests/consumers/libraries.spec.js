// Libraries that meet a tag in real projects.

import { stripVTControlCharacters } from "node:util";
import { difference, expect, frames, pixels, sweep, whenReady } from "../browser/harness.js";
import { test } from "./consumer.js";

const TAGS = ["wake-sea", "sardine-shoal", "letter-grid"];
const SCRIPT = '<script src="node_modules/stillwater-elements/npm/dist/stillwater.js"></script>';

async function showPage(page, consumer, body) {
  consumer.write("index.html", `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">${body}`);
  await page.goto(await consumer.serve("."));
  await whenReady(page);
}

test("Angular with zone.js runs no change detection for our frames, timers or listeners", async ({
  page,
  consumer,
}) => {
  const angular = ["core", "common", "compiler", "platform-browser"].map((name) => `@angular/${name}@19`);
  consumer.install("angular", [...angular, "zone.js@0.15", "rxjs@7"]);
  consumer.run("esbuild src/main.js --bundle --outfile=main.js --define:ngDevMode=false");
  await showPage(page, consumer, '<app-root></app-root><script src="main.js"></script>');
  await page.locator("sardine-shoal canvas").waitFor();
  await page.getByRole("button", { name: "Pause background animation" }).click();
  await page.getByRole("button", { name: "Play background animation" }).click();
  await page.getByRole("button", { name: "Stir" }).click();
  await frames(page, 5);
  const before = await page.evaluate(() => checks);
  await sweep(page, [100, 150], [700, 200]);
  await page.waitForTimeout(1200);
  const after = await page.evaluate(() => [checks, isStable, document.querySelector("sardine-shoal").running]);
  expect([before > 0, ...after]).toEqual([true, before, true, true]);
  await expect(page.locator("output")).toHaveText("2");
});

test("Dark Reader leaves the scenes' colours alone", async ({ page, consumer }) => {
  consumer.install(undefined, ["darkreader@4"]);
  const tags = TAGS.map(
    (tag) =>
      `<${tag} paused controls="none" preset="${tag === "letter-grid" ? "blueprint" : tag === "wake-sea" ? "moonlit" : "sardines"}" style="height: 167px"></${tag}>`,
  );
  await showPage(
    page,
    consumer,
    `<style>html { overflow: hidden }</style>${SCRIPT}<script src="node_modules/darkreader/darkreader.js"></script>${tags.join("")}`,
  );
  const before = await pixels(page);
  await page.evaluate(() => DarkReader.enable({}));
  await expect(page.locator("html")).toHaveAttribute("data-darkreader-mode");
  await page.waitForTimeout(1000);
  expect(difference(before, await pixels(page))).toBe(0);
});

test("html2canvas and html-to-image capture the scenes", async ({ page, consumer }) => {
  consumer.install(undefined, ["html2canvas@1", "html-to-image@1"]);
  const libraries = ["html2canvas/dist/html2canvas.js", "html-to-image/dist/html-to-image.js"];
  const tags = TAGS.map((tag) => `<${tag} paused controls="always" renderer="webgl2" style="height: 160px"></${tag}>`);
  await showPage(
    page,
    consumer,
    `${SCRIPT}${libraries.map((path) => `<script src="node_modules/${path}"></script>`).join("")}<main>${tags.join("")}</main>`,
  );
  const hiding = await page.addStyleTag({ content: "::part(pause) { display: none }" });
  const expected = await pixels(page.locator("main"));
  await hiding.evaluate((style) => style.remove());
  for (const capture of [
    "html2canvas(main, { logging: false })",
    'htmlToImage.toCanvas(main, { backgroundColor: "white", filter: (node) => !node.part?.contains("pause") })',
  ]) {
    await page.evaluate(
      `(async (main) => document.body.append(Object.assign(await ${capture}, { id: "copy" })))(document.querySelector("main"))`,
    );
    expect(difference(expected, await pixels(page.locator("#copy"))), capture).toBeLessThan(0.001);
    await page.evaluate(() => copy.remove());
  }
});

test("a React portal into a frame warns once, with the cure", async ({ page, consumer, warnings }) => {
  consumer.install("portal", ["react@19", "react-dom@19"]);
  consumer.run("esbuild src/main.js --bundle --outfile=main.js");
  await showPage(page, consumer, '<iframe></iframe><div id="root"></div><script src="main.js"></script>');
  await expect
    .poll(() => warnings.filter((text) => text.includes("Load the tag's script in that frame")))
    .toHaveLength(1);
  warnings.pop();
});

test("Vitest and Jest render the tags, with no error", ({ consumer }) => {
  consumer.install("unit-tests", [
    "vitest@3",
    "jsdom@26",
    "happy-dom@20",
    "jest@29",
    "@babel/preset-env@7",
    "jest-environment-jsdom@29",
    "react@19",
    "react-dom@19",
  ]);
  for (const command of [
    "vitest run tags.test --environment jsdom",
    "vitest run tags.test --environment happy-dom",
    "jest",
  ]) {
    const { status, output } = consumer.attempt(`${command} --no-color`);
    expect([status, stripVTControlCharacters(output)], command).toEqual([
      0,
      expect.stringMatching(/Tests:?\s+1 passed/),
    ]);
    expect(output, command).not.toMatch(/error|warn|not implemented/i);
  }
});
