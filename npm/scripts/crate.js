// Fills in the Leptos crate: its components, and the elements that it brings along.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { leptosSource } from "./generate/leptos.js";
import { ROOT, readText, writeIfChanged } from "./shell.js";

const FOLDER = join(ROOT, "crates/stillwater-leptos/generated");

/** @param {import("./generate/manifest.js").Manifest} manifest @param {import("esbuild").BuildOptions} options For the package's modules. */
export async function buildCrate(manifest, options) {
  const outdir = join(FOLDER, "elements");
  const entryPoints = manifest.elements.map(({ tag }) => `npm/generated/${tag}.js`);
  // No bundler comes after this one.
  const { outputFiles = [] } = await build({ ...options, entryPoints, outdir, minify: true, write: false });
  for (const { path, text } of outputFiles) writeIfChanged(path, text);
  const written = new Set(outputFiles.map(({ path }) => path));
  for (const name of readdirSync(join(outdir, "chunks")))
    if (!written.has(join(outdir, "chunks", name))) rmSync(join(outdir, "chunks", name));

  const chunks = readdirSync(join(outdir, "chunks")).map((name) => `chunks/${name}`);
  writeIfChanged(join(FOLDER, "components.rs"), leptosSource(manifest, chunks));
  writeIfChanged(join(FOLDER, "stillwater.css"), readText("npm/dist/stillwater.css"));
  const [guide = ""] = /(?<=## Leptos\n).*?(?=\n## )/s.exec(readText("docs/guides/frameworks.md")) ?? [];
  writeIfChanged(join(FOLDER, "README.md"), `# stillwater-leptos\n${guide}`);
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(join(ROOT, name), join(FOLDER, name));
}
