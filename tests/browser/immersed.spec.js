// `data-immersed` and `data-reflected`, in the sea.

import { chromium } from "@playwright/test";
import { decode, exported, FONT_PATH, inkDifference, standIn, TYPE_CASES, TYPE_CSS } from "./content-cases.js";
import { expectNoFrames, instrument } from "./contract/contract.js";
import { difference, expect, frames, held, LAUNCH, pixels, show, sweep, test } from "./harness.js";

test.use({ viewport: { width: 560, height: 320 } });

const sea = (attributes, children) =>
  `<wake-sea id="sea" seed="3" bow-glow="0" controls="none" ${attributes} style="height: 100vh">${children}</wake-sea>`;
const words = (html, mark = "data-immersed") => `<h1 id="words" ${mark}>${html}</h1>`;

async function open(page, body, { css = "", files, ...options } = {}) {
  const head = `<style>${TYPE_CSS}${css}</style>`;
  await show(page, body, {
    script: "wake-sea.js",
    head,
    files: { "/variable.woff2": { path: FONT_PATH }, ...files },
    ...options,
  });
  await page.evaluate(() => document.fonts.ready);
}

/** It waits for a copy, and leaves the sea at rest. */
async function copyError(page) {
  await expect.poll(() => page.evaluate(standIn)).toBe(true);
  const copy = await pixels(page);
  await page.evaluate(() => sea.reset());
  await expect(page.locator("#words")).toHaveCSS("opacity", "1");
  const real = await pixels(page);
  const hiding = await page.addStyleTag({ content: "#words { visibility: hidden }" });
  const bare = await pixels(page);
  await hiding.evaluate((style) => style.remove());
  return inkDifference(real, copy, bare);
}

const isHidden = (page) => page.evaluate(() => getComputedStyle(document.getElementById("words")).opacity === "0");

/** Other browsers blur a canvas's shadows a little differently from text's. */
const shadow = { html: '<span style="text-shadow: 0 2px 6px #f008, 1px 1px black">Wide open water</span>' };

for (const ratio of [1, 2, 2.625]) {
  test(`copies differ from the real thing in under 2% of its ink, at a screen ratio of ${ratio}`, async () => {
    // A real ratio, since an emulated one lays text out differently.
    const browser = await chromium.launch({
      ...LAUNCH,
      args: [...LAUNCH.args, `--force-device-scale-factor=${ratio}`, "--window-size=560,460"],
    });
    const page = await (await browser.newContext({ viewport: null })).newPage();
    for (const [name, { html }] of Object.entries({ ...TYPE_CASES, shadow })) {
      // At half the resolution, and under a scrim.
      const scrim = '<div style="position: absolute; inset: 0; z-index: 1; background: #0008"></div>';
      await open(page, sea('paused quality="low"', scrim + words(html)), { css: "#words { z-index: 2 }" });
      const error = await copyError(page);
      test.info().annotations.push({ type: name, description: error.toFixed(4) });
      expect.soft(error, name).toBeLessThan(0.02);
    }
    await browser.close();
  });
}

test("waves bend a heading, and at rest it is the real one and no frame is requested", async ({ page, warnings }) => {
  await page.addInitScript(instrument);
  await open(page, sea('src="/dot.svg" fade="0.6"', words("Harbour Hotel on the water")), {
    files: {
      "/dot.svg": {
        body: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
        contentType: "image/svg+xml",
      },
    },
  });
  const rest = await pixels(page);
  await expect(async () => {
    await sweep(page, [60, 90], [460, 110]);
    expect(await isHidden(page)).toBe(true);
  }).toPass();
  await expect.poll(() => page.evaluate(() => sea.running)).toBe(false);
  await expectNoFrames(page);
  expect([await isHidden(page), difference(rest, await pixels(page), 0), warnings]).toEqual([false, 0, []]);

  await page.evaluate(() => [sea.pause(), sea.splash(200, 100), sea.advance(0.25)]);
  const bent = await pixels(page);
  await page.evaluate(() => Object.assign(sea, { refraction: 0 }).advance(0));
  expect(difference(bent, await pixels(page), 40)).toBeGreaterThan(0.002);
});

test("a copy follows edits, themes, hover colours, re-wrapping and a late font, in mid-wake", async ({
  page,
  warnings,
}) => {
  const [lateFont, release] = held({ path: FONT_PATH });
  const css = `@font-face { font-family: Late; src: url(/late.woff2); font-display: swap }
    .night #words { color: orange } #words:hover { color: lime }`;
  await open(page, sea("paused", words("Still waters run deep and wide")), { css, files: { "/late.woff2": lateFont } });
  const changes = {
    edit: () =>
      page.evaluate(() =>
        Object.assign(document.getElementById("words").firstChild, { data: "Other words that also wrap round" }),
      ),
    theme: () => page.evaluate(() => document.documentElement.classList.add("night")),
    hover: () => page.mouse.move(100, 90),
    wrap: () => page.addStyleTag({ content: "#words { width: 250px }" }),
    async font() {
      await page.addStyleTag({ content: "#words { font-family: Late, sans-serif }" });
      await page.waitForTimeout(300);
      release();
      await page.evaluate(() => document.fonts.ready);
    },
  };
  for (const [name, change] of Object.entries(changes)) {
    await expect.poll(() => page.evaluate(standIn)).toBe(true);
    const before = await pixels(page);
    await change();
    await page.waitForTimeout(400);
    const [copy, wasHidden] = [await pixels(page), await isHidden(page)];
    await page.evaluate(() => sea.reset());
    await frames(page);
    const real = await pixels(page);
    expect([wasHidden, difference(copy, real, 40) < difference(before, real, 40) / 20], name).toEqual([true, true]);
  }
  expect(warnings).toEqual([]);
});

test("under a scope, a copy scrolls with its element and is not painted again", async ({ page }) => {
  await open(
    page,
    `<wake-sea id="sea" paused scope="main" bow-glow="0" style="position: fixed; inset: 0; z-index: -1"></wake-sea>
    <main style="height: 900px">${words("Harbour Hotel")}</main>`,
  );
  await expect.poll(() => page.evaluate(standIn)).toBe(true);
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.writes = 0;
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      writes++;
      return fillText.apply(this, args);
    };
    scrollTo(0, 45);
  });
  await frames(page, 4);
  const [copy, wasHidden] = [await pixels(page), await isHidden(page)];
  await page.evaluate(() => sea.reset());
  await frames(page);
  expect([wasHidden, await page.evaluate(() => writes)]).toEqual([true, 0]);
  expect(difference(copy, await pixels(page), 40)).toBeLessThan(0.0003);
});

test("selecting, clicking and tabbing work in mid-wake, and show the real element", async ({ page }) => {
  await open(page, sea('rain="30"', words('Harbour <a href="#followed" style="color: inherit">Hotel</a>')));
  await expect.poll(() => isHidden(page)).toBe(true);
  await expect(page.getByRole("heading", { name: "Harbour Hotel" })).toHaveCount(1);
  await page.mouse.dblclick(90, 92);
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe("Harbour");
  await expect.poll(() => isHidden(page)).toBe(false);
  await page.mouse.click(500, 20);
  await expect.poll(() => isHidden(page)).toBe(true);
  await page.getByRole("link").click();
  expect(page.url()).toContain("#followed");
  await page.reload();
  await expect.poll(() => isHidden(page)).toBe(true);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link")).toBeFocused();
  expect(await isHidden(page)).toBe(false);
});

test("the real text comes back under forced colours, in print, and when the sea fails or leaves", async ({ page }) => {
  const endings = {
    "forced colours": () => page.emulateMedia({ forcedColors: "active" }),
    print: () => page.evaluate(() => dispatchEvent(new Event("beforeprint"))),
    unmarking: () => page.evaluate(() => document.getElementById("words").removeAttribute("data-immersed")),
    "moving out": () => page.evaluate(() => document.body.append(document.getElementById("words"))),
    failure: () =>
      page.evaluate(() => {
        const gl = sea.shadowRoot.querySelector("#stage canvas").getContext("webgl2");
        HTMLCanvasElement.prototype.getContext = () => null;
        gl.getExtension("WEBGL_lose_context").loseContext();
      }),
  };
  for (const [name, end] of Object.entries(endings)) {
    await page.emulateMedia({ forcedColors: "none" });
    await open(page, sea('rain="30"', words("Harbour Hotel")));
    await expect.poll(() => isHidden(page)).toBe(true);
    await end();
    await expect.poll(() => isHidden(page), name).toBe(false);
    await expect(page.locator("#front canvas"), name).toHaveCount(0);
  }
});

test("what cannot be copied, or is past a limit, stays real with one warning", async ({ page, warnings }) => {
  const causes = {
    "background-image": '<span style="background: linear-gradient(red, blue) text; color: transparent">Gradient</span>',
    transform: '<span style="display: inline-block; transform: rotate(5deg)">Tilted</span>',
    "::before": "<q>Quoted</q>",
    "5000 characters": `<span style="font-size: 2px; line-height: 1; display: block">${"word ".repeat(1001)}</span>`,
  };
  for (const [cause, html] of Object.entries(causes)) {
    await open(page, sea("paused", words(html)));
    expect([await page.evaluate(standIn), await page.evaluate(standIn)]).toEqual([false, false]);
    expect(warnings.splice(0)).toEqual([expect.stringContaining(cause)]);
  }
  await open(
    page,
    sea("paused", `<div style="font-size: 9px">${"<b data-immersed>w</b> ".repeat(70)}</div><i id="words"></i>`),
  );
  await page.evaluate(standIn);
  const opacities = await page
    .locator("[data-immersed]")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).opacity));
  expect([opacities.join(""), warnings]).toEqual([
    "0".repeat(64) + "1".repeat(6),
    [expect.stringContaining("only 64")],
  ]);
});

test("a reflection is the element upside down below its box, and a wake shatters it", async ({ page }) => {
  const flag =
    '<i style="display: block; width: 120px; height: 20px; background: red"></i><i style="display: block; width: 40px; height: 40px; background: lime"></i>';
  await open(page, sea('paused moon-color="black" water-color="black"', words(flag, "data-reflected")));
  const calm = decode(await page.evaluate(exported));
  const hueAt = (x, y) => {
    const [red, green] = calm.data.subarray(4 * (y * calm.width + x));
    return Math.max(red, green) < 6 ? "none" : red > green ? "red" : "green";
  };
  // The box ends at 130.
  expect([hueAt(80, 145), hueAt(150, 145), hueAt(150, 177), hueAt(150, 200)]).toEqual(["green", "none", "red", "none"]);
  await page.evaluate(
    () => Object.assign(sea, { foamColor: "black", glintColor: "black" }).splash(90, 170) ?? sea.advance(0.2),
  );
  expect([await isHidden(page), difference(calm, decode(await page.evaluate(exported)), 20) > 0.003]).toEqual([
    false,
    true,
  ]);
});
