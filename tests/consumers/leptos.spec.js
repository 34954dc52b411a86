// The Leptos crate as `cargo package` makes it, in an app outside the workspace.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { readSamples } from "../../npm/scripts/samples.js";
import { ROOT } from "../../npm/scripts/shell.js";
import { expect, sweep, whenReady } from "../browser/harness.js";
import { expectLegible } from "../browser/legibility.js";
import { test } from "./consumer.js";

const START =
  '<script type="module">import start from "./pkg/app.js"; await start(); document.title = "Started"</script>';

test("the packaged crate works with client rendering, server rendering and hydration", async ({ page, consumer }) => {
  cpSync(join(ROOT, "tests/consumers/apps/leptos"), consumer.folder, { recursive: true });
  // The lock holds wasm-bindgen to the version of the installed tool.
  cpSync(join(ROOT, "Cargo.lock"), join(consumer.folder, "Cargo.lock"));
  const manifest = join(ROOT, "crates/stillwater-leptos/Cargo.toml");
  consumer.run(`cargo package --manifest-path "${manifest}" --no-verify --allow-dirty --target-dir packed`);
  consumer.run("mkdir stillwater-leptos && tar -xf packed/package/*.crate --strip-components 1 -C stillwater-leptos");
  consumer.write(
    "src/hero.rs",
    readSamples().find(({ page, language }) => page.endsWith("frameworks.md") && language === "rust").code,
  );
  const rendered = consumer.run("cargo run --quiet --features ssr");
  expect(rendered).toMatch(/<wake-sea preset="moonlit" hull-size="1.5"[^>]*><h1>Harbour Books<\/h1>/);

  for (const [feature, body] of Object.entries({ csr: "", hydrate: rendered })) {
    consumer.run(
      `wasm-pack build --dev --mode no-install --no-pack --target web --out-dir ${feature}/pkg -- --features ${feature}`,
    );
    consumer.write(`${feature}/index.html`, `<!doctype html><link rel="icon" href="data:,">${START}<body>${body}`);
    await page.goto(await consumer.serve(feature));
    await expect(page).toHaveTitle("Started");
    await whenReady(page);
    expect(await expectLegible(page)).toBeGreaterThan(4);
    const press = (name) => page.getByRole("button", { name }).click();
    await press("Read");
    await expect(page.locator("output")).toHaveText('300 steer " canvas2d image/png');
    await press("Change");
    const options = (shoal) => [shoal.count, shoal.paused, shoal.maxFps, shoal.seed];
    await expect.poll(() => page.locator("sardine-shoal").evaluate(options)).toEqual([500, false, 30, 7]);
    await expect(page.locator("samp")).toHaveText(/active|settling|still/);
    await press("Toggle");
    await expect(page.locator("sardine-shoal")).toHaveCount(0);
    await press("Toggle");
    await expect(page.locator("sardine-shoal canvas")).toBeVisible();
    await expect(async () => {
      await sweep(page, [100, 150], [700, 200]);
      expect(await page.getByRole("button", { name: "Energy" }).textContent()).not.toBe("Energy 0.00");
    }).toPass({ intervals: [0] });
  }

  consumer.write("src/hero.rs", consumer.read("src/hero.rs").replace("1.5", '"wide"'));
  expect(consumer.attempt("cargo build --features ssr").output).toMatch(/error.*"wide"/s);
});
