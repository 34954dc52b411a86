// Builds demo/dist: a static site that works under any sub-path.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { announce, ROOT, readText, write } from "./shell.js";
import { wasmOpt } from "./shrink.js";
import { wasmPack } from "./wasm.js";

const DIST = join(ROOT, "demo/dist");
const COPIES = {
  "demo/public": ".",
  "docs/images": "docs/images",
  "npm/dist/stillwater.js": "stillwater.js",
  "npm/generated/site/site.js": "site.js",
};

/** Each route of demo/src/lib.rs, as a folder. @param {string[]} tags */
export function routes(tags) {
  const docs = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".md"),
  );
  return [
    "",
    ...tags.flatMap((tag) => [`${tag}/`, `playground/${tag}/`]),
    ...docs.map((name) => `docs/${name.slice(0, -3)}/`.replaceAll("\\", "/")),
  ];
}

/** @param {string[]} tags */
export async function buildSite(tags) {
  announce("Compiling the site");
  wasmPack("demo", "npm/generated/site", ["--profile", "site", "--target", "web", "--out-name", "site"]);
  rmSync(DIST, { recursive: true, force: true });
  for (const [from, to] of Object.entries(COPIES)) cpSync(join(ROOT, from), join(DIST, to), { recursive: true });
  wasmOpt(["npm/generated/site/site_bg.wasm", "--strip-debug", "-o", join(DIST, "site_bg.wasm")]);
  await build({
    entryPoints: [join(ROOT, "demo/styles/site.css")],
    outdir: DIST,
    bundle: true,
    minify: true,
    target: ["chrome111", "firefox125", "safari16.4"],
    loader: { ".woff2": "file" },
  });
  // A static host knows nothing of the router, so each route has a file.
  for (const route of routes(tags)) {
    write(
      join(DIST, route, "index.html"),
      readText("demo/page.html").replace("{root}", route.replace(/[^/]+/g, "..") || "./"),
    );
  }
}
