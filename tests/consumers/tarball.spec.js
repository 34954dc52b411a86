// The package as it is published.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { readText } from "../../npm/scripts/shell.js";
import { expect, sweep, whenReady } from "../browser/harness.js";
import { expectStirred, test } from "./consumer.js";

/** The sizes reached, in bytes of gzip, plus about 1% for other compiler versions. Lower one when a script shrinks. */
const SIZE_LIMITS = { "wake-sea": 75_700, "sardine-shoal": 75_700, "letter-grid": 73_100 };
const TAGS = Object.keys(SIZE_LIMITS);
const MODULE_ENTRIES = Object.entries(JSON.parse(readText("package.json")).exports).filter(([, path]) =>
  path.endsWith(".js"),
);

test("the classic script runs all three tags from a file:// page", async ({ page, consumer }) => {
  consumer.install();
  const tags = TAGS.map((tag) => `<${tag} style="height: 160px" predator="none"></${tag}>`).join("");
  consumer.write(
    "index.html",
    `<!doctype html><script src="node_modules/stillwater-elements/npm/dist/stillwater.js"></script>${tags}`,
  );
  await page.goto(pathToFileURL(join(consumer.folder, "index.html")).href);
  await whenReady(page);
  for (const [row, tag] of TAGS.entries()) {
    await expect(async () => {
      await sweep(page, [250, 85 + row * 160], [450, 95 + row * 160], 8);
      expect(await page.locator(tag).evaluate(({ energy }) => energy)).toBeGreaterThan(0.05);
    }).toPass({ intervals: [0] });
  }
});

test("esbuild bundles one tag, with one wasm, with no configuration", async ({ page, consumer }) => {
  consumer.install("vanilla");
  consumer.run("esbuild src/index.js --bundle --outdir=dist");
  expect(consumer.wasmCount("dist")).toBe(1);
  await expectStirred(page, await consumer.serveBundle("index.js"));
});

test("the main entry loads only the wasm of the tags in use", async ({ page, consumer }) => {
  consumer.install();
  const script = '<script type="module" src="node_modules/stillwater-elements/npm/dist/module/index.js"></script>';
  consumer.write("index.html", `<!doctype html><link rel="icon" href="data:,">${script}<letter-grid></letter-grid>`);
  const engines = [];
  page.on("request", (request) => request.url().includes("/engine-") && engines.push(request));
  await page.goto(await consumer.serve("."));
  await whenReady(page);
  expect([engines.length, await page.evaluate((tags) => tags.every((tag) => customElements.get(tag)), TAGS)]).toEqual([
    1,
    true,
  ]);
});

test("a module page downloads the code for pictures and for immersed elements only when it uses them", async ({
  page,
  consumer,
}) => {
  consumer.install();
  const script = '<script type="module" src="node_modules/stillwater-elements/npm/dist/module/wake-sea.js"></script>';
  const origin = await consumer.serve(".");
  const chunks = [];
  page.on("request", (request) => chunks.push(...(/\/(picture|replicas)-/.exec(request.url())?.slice(1) ?? [])));
  for (const [children, expected] of [
    ["<h1>Title</h1>", []],
    ['<canvas slot="picture"></canvas>', ["picture"]],
    ["<h1 data-immersed>Title</h1>", ["replicas"]],
  ]) {
    consumer.write(
      "index.html",
      `<!doctype html><link rel="icon" href="data:,">${script}<wake-sea>${children}</wake-sea>`,
    );
    await page.goto(origin);
    await whenReady(page);
    expect(chunks.splice(0)).toEqual(expected);
  }
});

test("every entry imports in bare Node, and hydrates before or after the tags are defined", async ({
  page,
  consumer,
}) => {
  consumer.install("hydration", ["react@19", "react-dom@19", "vue@3"]);
  const imports = MODULE_ENTRIES.map(([entry]) => `import "stillwater-elements${entry.slice(1)}";`);
  consumer.write("all.js", `${imports.join("")}import "stillwater-elements/npm/dist/stillwater.js";`);
  expect(consumer.attempt("node all.js")).toMatchObject({ status: 0, output: "" });

  consumer.write("index.html", consumer.run("node src/server.js"));
  expect(consumer.read("index.html")).toContain('<wake-sea max-fps="30" class="tile">');
  consumer.run("esbuild src/client.js --bundle --outfile=client.js");
  const origin = await consumer.serve(".");
  for (const definesFirst of [true, false]) {
    await page.goto(origin);
    if (definesFirst) await page.addScriptTag({ url: "node_modules/stillwater-elements/npm/dist/stillwater.js" });
    await whenReady(page);
    // In mid-wake, where the copy stands in for the heading.
    if (definesFirst) await page.locator("wake-sea").evaluate((sea) => [sea.splash(50, 50), sea.advance(0.1)]);
    if (definesFirst) await expect(page.locator("wake-sea h1")).toHaveCSS("opacity", "0");
    await page.evaluate(() => void hydrate());
    await page.waitForFunction(() =>
      Object.keys(document.querySelector("wake-sea a")).some((key) => key.startsWith("__react")),
    );
    await expect(page.locator("wake-sea #stage canvas")).toHaveCount(1);
  }
});

test("publint and attw are clean", async ({ consumer }) => {
  const tarball = consumer.pack();
  expect(consumer.run(`publint run ${tarball} --strict`)).toContain("All good");
  consumer.run(`attw ${tarball} --profile esm-only --exclude-entrypoints stillwater.css`);
});

for (const [tag, limit] of Object.entries(SIZE_LIMITS)) {
  test(`${tag}.js has not grown, and names no folder of the builder's`, () => {
    const script = readText(`npm/dist/${tag}.js`);
    expect(gzipSync(script).length).toBeLessThanOrEqual(limit);
    expect(gunzipSync(Buffer.from(/"(H4sI[^"]+)"/.exec(script)[1], "base64")).toString("latin1")).not.toMatch(
      /\w\/\w+\.rs/,
    );
  });
}
