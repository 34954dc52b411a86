// Fonts and images that come late, or not at all.

import { join } from "node:path";
import { PNG } from "pngjs";
import { ROOT } from "../../../npm/scripts/shell.js";
import { difference, expect, frames, held, pixels, test } from "../harness.js";
import { contract, expectNoFrames, steerAcross } from "./contract.js";

const FONT = join(ROOT, "node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2");

function flatImage(gray, width = 8, height = 8) {
  const image = new PNG({ width, height });
  image.data.fill(Buffer.from([gray, gray, gray, 255]));
  return { body: PNG.sync.write(image), contentType: "image/png" };
}

contract("assets", ({ open, html, tag }) => {
  if (tag === "letter-grid") {
    const head =
      "<style>@font-face { font-family: Late; src: url(/late.woff2); unicode-range: U+41-47 } #scene { font-family: Late, monospace }</style>";

    test("it asks for a font that nothing else uses, and redraws when it comes, even asleep", async ({ page }) => {
      const [answer, release] = held({ path: FONT });
      // Safari never sends it.
      await page.addInitScript(() =>
        document.fonts.addEventListener("loadingdone", (event) => event.stopImmediatePropagation(), true),
      );
      await open(page, "", { head, files: { "/late.woff2": answer } });
      await page.evaluate(
        (markup) => Object.assign(document.body, { innerHTML: markup }) && scene.ready,
        html('rest-opacity="1"'),
      );
      await expectNoFrames(page);
      // A screenshot would wait for the font.
      const shown = () => page.evaluate(() => scene.snapshot().then(({ size }) => size));
      const [before, requests] = [await shown(), await page.evaluate(() => frameRequests)];
      release();
      await expect.poll(() => page.evaluate(() => frameRequests)).toBeGreaterThan(requests);
      await expect.poll(shown).not.toBe(before);
    });

    test("a missing font leaves the fallback, and a change of font is followed", async ({ page }) => {
      await open(page, html('rest-opacity="1"'), { head });
      const before = await pixels(page);
      await page.addStyleTag({ content: "#scene { font-weight: 700 }" });
      await expect.poll(async () => difference(before, await pixels(page))).toBeGreaterThan(0.005);
    });
  }
  if (tag === "sardine-shoal") return;

  const setSource = (page, src) => page.evaluate((src) => scene.setAttribute("src", src), src);

  test("a bad image warns once with the cause, and leaves the ordinary scene", async ({ page, warnings }) => {
    await open(page, html("paused"), { files: { "/text.png": { body: "Not a picture", contentType: "image/png" } } });
    const ordinary = await pixels(page);
    const causes = {
      "/missing.png": "404",
      "/text.png": "cannot decode",
    };
    for (const [src, cause] of Object.entries(causes)) {
      await setSource(page, src);
      await expect
        .poll(() => warnings.filter((text) => text.startsWith(`<${tag}> src="${src}"`)))
        .toEqual([expect.stringContaining(cause)]);
    }
    expect(difference(ordinary, await pixels(page))).toBe(0);
    expect(await steerAcross(page)).toBeGreaterThan(0.05);
  });

  test("the last src wins, and an oversized image works", async ({ page, warnings }) => {
    const [slow, release] = held(flatImage(230));
    await open(page, html("paused"), { files: { "/slow.png": slow, "/huge.png": flatImage(40, 17_000, 40) } });
    const ordinary = await pixels(page);
    await setSource(page, "/slow.png");
    await frames(page);
    await setSource(page, "/huge.png");
    await expect.poll(async () => difference(ordinary, await pixels(page))).toBeGreaterThan(0.002);
    const huge = await pixels(page);
    const arrival = page.waitForResponse("**/slow.png");
    release();
    await arrival;
    await frames(page, 5);
    expect([difference(huge, await pixels(page)), warnings]).toEqual([0, []]);
  });
});
