// What the build makes of any element, shown on the one that does nothing.

import { gzipSync } from "node:zlib";
import { readText } from "../../npm/scripts/shell.js";
import { PANICS } from "../../npm/scripts/shrink.js";
import { expect, show, test } from "./harness.js";

/** The size reached, in bytes of gzip, plus about 1% for other compiler versions. */
const SHARED_SIZE_LIMIT = 42_000;

async function showBlank(page, build) {
  const files = { "/blank.js": { body: readText(`npm/generated/${build}/script.js`), contentType: "text/javascript" } };
  await show(page, '<script src="/blank.js"></script><blank-scene id="scene"></blank-scene>', { script: "", files });
  await page.evaluate(() => scene.ready);
}

test("an element sends an event of its own, from a function that is named like a panic", async ({ page, warnings }) => {
  await showBlank(page, "blank-scene");
  const detail = await page.evaluate(
    () =>
      new Promise((resolve) => {
        scene.addEventListener("poked", ({ detail }) => resolve(detail));
        scene.poke(12, 34);
      }),
  );
  expect([detail, warnings]).toEqual([{ x: 12, y: 34 }, []]);
});

test("only the standard library's panics become traps", () => {
  const theirs = ["core[c5930c]::panicking::panic_fmt", "core::option::unwrap_failed::h0123456789abcdef"];
  const ours = [
    "wake_sea::picture::image_failed::h0123456789abcdef",
    "life::core::panicking::panic_fmt",
    "core::ptr::drop_in_place<wake_sea::image_failed>::h0123456789abcdef",
    "core::ops::function::FnOnce::call_once<host::load_fail>",
  ];
  expect([...theirs, ...ours].filter((name) => PANICS.test(name))).toEqual(theirs);
});

test("in a debug build a panic prints its message and place, and in both it falls back", async ({ page, warnings }) => {
  for (const build of ["blank-scene", "blank-scene-debug"]) {
    await showBlank(page, build);
    expect(await page.evaluate(() => scene.crash() ?? scene.matches(":state(fallback)"))).toBe(true);
  }
  const fellBack = expect.stringContaining("its WebAssembly stopped");
  expect(warnings).toEqual([
    fellBack,
    expect.stringMatching(/blank-scene.src.lib\.rs:\d+:\d+:\nasked to crash/),
    fellBack,
  ]);
});

test("what every tag shares has not grown, and the script with all tags carries it once", () => {
  const size = (path) => gzipSync(readText(`npm/${path}.js`)).length;
  const shared = size("generated/blank-scene/script");
  const ownParts = ["wake-sea", "sardine-shoal", "letter-grid"].map((tag) => size(`dist/${tag}`) - shared);
  expect(shared).toBeLessThanOrEqual(SHARED_SIZE_LIMIT);
  expect(size("dist/stillwater")).toBeLessThanOrEqual(ownParts.reduce((sum, part) => sum + part, shared));
});
