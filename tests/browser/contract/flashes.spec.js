// WCAG 2.3.1, for every preset.

import { readText } from "../../../npm/scripts/shell.js";
import { expect, test } from "../harness.js";
import { contract } from "./contract.js";

const MAX_FLASHING_AREA_PX = 21_800;

/** The largest area that changes at once among the pixels that have flashed more than three times in a second. */
function flashingArea(point) {
  const [FPS, BLOCK_PX] = [30, 4];
  const [width, height] = [scene.clientWidth / BLOCK_PX, scene.clientHeight / BLOCK_PX];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  const linear = (byte) => (byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const blocks = Array.from({ length: width * height }, () => ({ extreme: undefined, direction: 0, turns: [] }));
  let largest = 0;
  for (let frame = 0; frame < 2 * FPS; frame++) {
    scene.steer(240 + 200 * Math.sin(frame * 0.8), 150 + 90 * Math.sin(frame * 0.37));
    if (frame % 6 === 0) scene[point](240, 150);
    scene.advance(1 / FPS);
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    scene.drawTo(context);
    const { data } = context.getImageData(0, 0, width, height);
    const flashing = blocks.filter((block, index) => {
      const luminance =
        0.2126 * linear(data[index * 4]) + 0.7152 * linear(data[index * 4 + 1]) + 0.0722 * linear(data[index * 4 + 2]);
      block.extreme ??= luminance;
      const change = luminance - block.extreme;
      const turns =
        Math.sign(change) !== block.direction && Math.abs(change) >= 0.1 && Math.min(luminance, block.extreme) < 0.8;
      if (turns || Math.sign(change) === block.direction)
        Object.assign(block, { extreme: luminance, direction: Math.sign(change) });
      if (turns) block.turns = [...block.turns.filter((at) => at > frame - FPS), frame];
      return turns && block.turns.length > 6;
    });
    largest = Math.max(largest, flashing.length * BLOCK_PX ** 2);
  }
  return largest;
}

contract("flashes", ({ open, html, tag, point }) => {
  test("hard stirring stays under the flash threshold", async ({ page }) => {
    const { modules } = JSON.parse(readText("npm/dist/custom-elements.json"));
    const { attributes } = modules.find(({ path }) => path.includes(tag)).declarations[0];
    await open(page, html("paused"));
    for (const preset of attributes.find(({ name }) => name === "preset").type.text.match(/\w+/g)) {
      await page.evaluate((preset) => Object.assign(scene, { preset }).reset(), preset);
      expect.soft(await page.evaluate(flashingArea, point), preset).toBeLessThan(MAX_FLASHING_AREA_PX);
    }
  });
});
