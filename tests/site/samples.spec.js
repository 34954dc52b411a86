// The HTML in the docs, pasted into an empty page. The frameworks' samples run in tests/consumers.

import { CDN, readSamples } from "../../npm/scripts/samples.js";
import { expect, frames } from "../browser/harness.js";
import { expectLegible } from "../browser/legibility.js";
import { paste, TAGS, test } from "./site.js";

const SCENES = readSamples().filter(
  ({ language, code }) => language === "html" && TAGS.some((tag) => code.includes(`<${tag}`)),
);

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const { page: name, number, code } of SCENES) {
  test(`sample ${number} of ${name} runs and is legible as pasted`, async ({ page, warnings }) => {
    const script = code.includes("<script src") ? "" : `<script src="${CDN}/dist/stillwater.js"></script>`;
    const charset = code.startsWith("<!doctype")
      ? ""
      : '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    for (const viewport of [
      { width: 1280, height: 720 },
      { width: 375, height: 667 },
    ]) {
      await page.setViewportSize(viewport);
      await paste(page, charset + script + code);
      await expect(page.locator("#stage canvas").first()).toBeVisible();
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      for (let top = 0; top < height; top += viewport.height) {
        await page.evaluate((top) => scrollTo(0, top), top);
        await frames(page, 3);
        await expectLegible(page);
      }
    }
    expect(warnings).toEqual([]);
  });
}

test("the video export sample gives 240 pictures of the size that it names", async ({ page }) => {
  const [markup, script] = readSamples().filter(({ page }) => page.endsWith("video-export.md"));
  await paste(page, `<script src="${CDN}/dist/wake-sea.js"></script>${markup.code}`);
  test.slow();
  const result = await page.evaluate(`(async () => { ${script.code}
    const { width, height } = await createImageBitmap(pictures[100]);
    return [pictures.length, width, height];
  })()`);
  expect(result).toEqual([240, 1920, 1080]);
});
