// Builds demo/dist: a static site that works under any sub-path.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { publicAttributes } from "./generate/manifest.js";
import { announce, ROOT, run, write } from "./shell.js";
import { wasmOpt } from "./shrink.js";
import { wasmPack } from "./wasm.js";

const DIST = join(ROOT, "demo/dist");
const GENERATED = "npm/generated/site";
const COPIES = {
  "demo/icon.svg": "icon.svg",
  "docs/images": "docs/images",
  "npm/samples": "samples",
  "npm/dist": "dist",
};

/** @param {import("./generate/manifest.js").Manifest} manifest */
export async function buildSite({ elements }) {
  announce("Compiling the site");
  for (const folder of [DIST, join(ROOT, GENERATED)]) rmSync(folder, { recursive: true, force: true });
  wasmPack(
    "demo",
    GENERATED,
    ["--profile", "site", "--target", "web", "--out-name", "site"],
    ["--features", "hydrate"],
  );
  for (const [from, to] of Object.entries(COPIES)) cpSync(join(ROOT, from), join(DIST, to), { recursive: true });
  wasmOpt([`${GENERATED}/site_bg.wasm`, "--strip-debug", "-o", join(DIST, "site_bg.wasm")]);
  const rules = elements.map((element) => [element.tag, publicAttributes(element).map(({ rule }) => rule)]);
  write(`${GENERATED}/rules.js`, `export default ${JSON.stringify(Object.fromEntries(rules))};`);
  await build({
    absWorkingDir: ROOT,
    entryPoints: { site: "demo/styles/site.css", start: "demo/scripts/start.ts" },
    outdir: DIST,
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
    target: ["chrome111", "firefox125", "safari16.4"],
    loader: { ".woff2": "file" },
  });

  announce("Rendering its pages");
  const folders = [join(ROOT, "docs"), DIST, process.env.SITE_ROOT ?? "/"];
  run("cargo", ["run", "--quiet", "--locked", "--package", "demo", "--features", "ssr", "--", ...folders]);
}
