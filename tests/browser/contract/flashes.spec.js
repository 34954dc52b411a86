// WCAG 2.3.1 on large screens, for every preset and for the starkest colours and pictures that a page could choose.

import { PNG } from "pngjs";
import { readText } from "../../../npm/scripts/shell.js";
import { flashingArea, MAX_FLASHING_AREA_PX2 } from "../flash-meter.js";
import { expect, show, test } from "../harness.js";

const SCREENS = [
  { width: 1920, height: 1080 },
  { width: 2560, height: 1440 },
];

/**
 * Set it to 1 to measure every scene on both screens with every renderer and water, in full detail. Without it, each
 * scene takes the renderers or waters in turn, one a screen, at a pixel ratio that is quicker.
 */
const { FLASH_PIXEL_RATIO } = process.env;

const colors = (names, color) => names.map((name) => `${name}-color="${color}"`).join(" ");

const RENDERERS = ['renderer="webgl2"', 'renderer="canvas2d"'];

/** `grounds` and `marks` name colours. `idleSeconds` is how long to watch a scene that moves by itself. */
const TAGS = {
  "wake-sea": {
    variants: ['waves="deep"', 'waves="shallow"'],
    tap: "splash",
    grounds: ["water"],
    marks: ["moon", "foam", "glint"],
    pixelRatio: 0.25,
    scenes: [
      { attributes: 'rain="200"', idleSeconds: 2 },
      { attributes: 'src="/checks.png"' },
      { attributes: 'preset="lagoon" swell="3" caustics="3"', idleSeconds: 3 },
      { attributes: 'src="/checks.png" swell="3" caustics="3" horizon="0.3"', idleSeconds: 3 },
    ],
  },
  "sardine-shoal": {
    variants: RENDERERS,
    tap: "startle",
    grounds: ["surface", "depth"],
    marks: ["fish", "flash"],
    pixelRatio: 0.5,
    // The unseen predator comes after four.
    idleSeconds: 7,
    scenes: [],
  },
  "letter-grid": {
    variants: RENDERERS,
    tap: "ripple",
    grounds: ["background"],
    marks: ["letter", "active"],
    pixelRatio: 0.5,
    scenes: [
      { attributes: 'src="/checks.png" spacing="10" letter-size="1" radius="95" strength="1" mode="waves"' },
      { attributes: 'src="/checks.png"' },
      { attributes: 'src="/checks.png" preset="portrait"' },
      { attributes: 'mode="dots"' },
      { attributes: 'preset="terminal" letter-color="black" active-color="black" background-color="white"' },
    ],
  },
};

/** Black and white squares of 24 px. */
function checks() {
  const image = new PNG({ width: 1920, height: 1080 });
  for (let at = 0; at < image.width * image.height; at++) {
    const level = 255 * ((Math.floor((at % image.width) / 24) + Math.floor(at / image.width / 24)) % 2);
    image.data.set([level, level, level, 255], 4 * at);
  }
  return { body: PNG.sync.write(image), contentType: "image/png" };
}

/** Whether the squares at the left edge differ, as they do only once the picture has arrived. */
function showsPicture() {
  const context = new OffscreenCanvas(80, 45).getContext("2d");
  context.imageSmoothingQuality = "high";
  context.fillStyle = "white";
  context.fillRect(0, 0, 80, 45);
  scene.drawTo(context);
  const { data } = context.getImageData(0, 20, 10, 1);
  const greens = data.filter((_, at) => at % 4 === 1);
  return Math.max(...greens) - Math.min(...greens) > 15;
}

function scenesOf(tag) {
  const { modules } = JSON.parse(readText("npm/dist/custom-elements.json"));
  const { attributes } = modules.find(({ path }) => path.includes(tag)).declarations[0];
  const presets = attributes.find(({ name }) => name === "preset").type.text.match(/\w+/g);
  const { grounds, marks, scenes } = TAGS[tag];
  return [
    ...presets.map((preset) => ({ attributes: `preset="${preset}"` })),
    { attributes: `${colors(grounds, "black")} ${colors(marks, "white")}` },
    { attributes: `${colors(grounds, "white")} ${colors(marks, "black")}` },
    ...scenes,
  ];
}

for (const [tag, facts] of Object.entries(TAGS)) {
  for (const [index, { attributes, idleSeconds = facts.idleSeconds }] of scenesOf(tag).entries()) {
    for (const [turn, screen] of SCREENS.entries()) {
      for (const variant of FLASH_PIXEL_RATIO ? facts.variants : [facts.variants[(index + turn) % 2]]) {
        test(`flashes: ${tag} ${variant} ${attributes} at ${screen.width} px`, async ({ page }) => {
          if (FLASH_PIXEL_RATIO) test.slow();
          await page.setViewportSize(screen);
          await show(
            page,
            `<${tag} id="scene" paused seed="7" controls="none" style="height: 100vh" ${variant} ${attributes}
              pixel-ratio="${FLASH_PIXEL_RATIO ?? facts.pixelRatio}"></${tag}>`,
            { script: `${tag}.js`, files: { "/checks.png": (route) => route.fulfill(checks()) } },
          );
          if (attributes.includes("src=")) await expect.poll(() => page.evaluate(showsPicture)).toBe(true);
          for (const [input, seconds] of Object.entries({ untouched: idleSeconds, swept: 3, stirred: 2 })) {
            if (!seconds) continue;
            await page.evaluate(() => scene.reset());
            const area = await page.evaluate(flashingArea, { input, seconds, tap: facts.tap });
            test.info().annotations.push({ type: input, description: `${area} px²` });
            expect.soft(area, input).toBeLessThanOrEqual(MAX_FLASHING_AREA_PX2);
          }
          expect(await page.evaluate(() => scene.energy), "the stirring reached it").toBeGreaterThan(0.2);
        });
      }
    }
  }
}

test("flashes: the meter counts four a second but not three, and only in one window", async ({ page }) => {
  await show(page, "", { script: "" });
  const areaOf = async (flashesPerSecond, sidePx) => {
    await page.evaluate(
      ([flashesPerSecond, sidePx]) => {
        let frame = 0;
        const drawTo = (context) => {
          if (Math.floor((frame * flashesPerSecond) / 15) % 2) context.clearRect(10, 10, sidePx / 4, sidePx / 4);
        };
        window.scene = { clientWidth: 800, clientHeight: 600, advance: () => frame++, steer() {}, drawTo };
      },
      [flashesPerSecond, sidePx],
    );
    return page.evaluate(flashingArea, { input: "untouched", seconds: 2 });
  };
  expect([await areaOf(3, 200), await areaOf(4, 200), await areaOf(4, 500)]).toEqual([0, 200 * 200, 344 * 256]);
});
