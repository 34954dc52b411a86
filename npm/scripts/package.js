// Builds npm/dist: the module entries, the classic scripts, the types and the style sheet.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { customElementsJson } from "./generate/custom-elements.js";
import { entries } from "./generate/entries.js";
import { readManifest } from "./generate/manifest.js";
import { placeholderCss } from "./generate/placeholder.js";
import { declarations } from "./generate/types.js";
import { announce, ROOT, readText, write } from "./shell.js";
import { buildEngine } from "./wasm.js";

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  // Older than the wasm needs, so that those browsers still get the CSS scene.
  target: ["chrome90", "firefox90", "safari15"],
  // The shell frees every engine itself, and a finalizer would call into wasm past the trap guard.
  define: { FinalizationRegistry: "undefined" },
  plugins: [
    {
      name: "css-as-text",
      setup(bundler) {
        bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
          const { code } = await transform(readText(path), { loader: "css", minify: true });
          return { contents: code.trim(), loader: "text" };
        });
      },
    },
  ],
};

/** @param {string[]} only Tags to build, for a quick look at one. All, if empty. */
export async function buildPackage(only = []) {
  announce("Reading the option tables");
  const manifest = readManifest();
  if (only.length) manifest.elements = manifest.elements.filter(({ tag }) => only.includes(tag));
  const tags = manifest.elements.map(({ tag }) => tag);
  for (const tag of tags) {
    announce(`Compiling <${tag}>`);
    await buildEngine(tag);
  }

  announce("Bundling");
  rmSync(join(ROOT, "npm/dist"), { recursive: true, force: true });
  for (const [name, source] of Object.entries(entries(manifest))) write(`npm/generated/${name}`, source);
  for (const [name, source] of Object.entries(declarations(manifest))) write(`npm/dist/module/${name}`, source);
  write("npm/dist/custom-elements.json", customElementsJson(manifest));
  write("npm/dist/stillwater.css", placeholderCss(manifest));
  await bundleModules(["index", "react", "vue", "svelte", ...tags]);
  await bundleClassicScripts({ stillwater: "index", ...Object.fromEntries(tags.map((tag) => [tag, tag])) });
  return manifest;
}

/** @param {string[]} names */
async function bundleModules(names) {
  const entryPoints = names.map((name) => `npm/generated/${name}.js`);
  const chunkNames = "chunks/[name]-[hash]";
  await build({
    ...COMMON,
    entryPoints,
    outdir: "npm/dist/module",
    format: "esm",
    splitting: true,
    chunkNames,
    external: ["react", "vue"],
  });
}

/** @param {Record<string, string>} entryByScript */
async function bundleClassicScripts(entryByScript) {
  for (const [script, entry] of Object.entries(entryByScript)) {
    const outfile = `npm/dist/${script}.js`;
    await build({ ...COMMON, entryPoints: [`npm/generated/${entry}.js`], outfile, format: "iife", minify: true });
    console.error(`  ${outfile}: ${(gzipSync(readText(outfile)).length / 1000).toFixed(1)} KB gzip`);
  }
}
