// Builds npm/dist: the module entries, the classic scripts, the types and the style sheet.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { bundleClassicScript } from "./classic.js";
import { buildCrate } from "./crate.js";
import { boundarySource } from "./generate/boundary.js";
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
  target: ["chrome91", "firefox90", "safari15"],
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

/** @type {import("esbuild").BuildOptions} */
const MODULES = { ...COMMON, format: "esm", splitting: true, chunkNames: "chunks/[name]-[hash]" };

/** @param {string[]} args Tags to build, for a quick look at one, and `--debug` for panics that explain themselves. */
export async function buildPackage(args = []) {
  announce("Reading the option tables");
  const manifest = readManifest();
  const [isDebug, only] = [args.includes("--debug"), args.filter((arg) => arg !== "--debug")];
  if (only.length) manifest.elements = manifest.elements.filter(({ tag }) => only.includes(tag));
  const tags = manifest.elements.map(({ tag }) => tag);
  for (const tag of tags) {
    announce(`Compiling <${tag}>`);
    await buildEngine(tag, [tag], isDebug);
  }
  if (!only.length) {
    announce("Compiling all tags into one");
    await buildEngine("all", tags, isDebug);
  }

  announce("Bundling");
  rmSync(join(ROOT, "npm/dist"), { recursive: true, force: true });
  write("npm/generated/boundary.ts", boundarySource(manifest));
  for (const [name, source] of Object.entries(entries(manifest))) write(`npm/generated/${name}`, source);
  for (const [name, source] of Object.entries(declarations(manifest))) write(`npm/dist/module/${name}`, source);
  write("npm/dist/custom-elements.json", customElementsJson(manifest));
  write("npm/dist/stillwater.css", placeholderCss(manifest));
  await bundleModules(["index", "react", "vue", "svelte", ...tags]);
  for (const tag of tags) await bundleClassicScript(entryOptions(tag), tag, `npm/dist/${tag}.js`);
  if (!only.length) {
    await bundleClassicScript(entryOptions("index"), "all", "npm/dist/stillwater.js");
    await buildCrate(manifest, MODULES);
  }
  return manifest;
}

/** The element that does nothing, for the tests and the benchmark: as it would ship, and as a debug build. */
export async function buildBlank() {
  announce("Compiling <blank-scene>");
  for (const name of ["blank-scene", "blank-scene-debug"]) {
    await buildEngine(name, ["blank-scene"], name.endsWith("debug"));
    await bundleClassicScript(entryOptions("blank-scene"), name, `npm/generated/${name}/script.js`);
  }
}

/** @param {string[]} names */
async function bundleModules(names) {
  const entryPoints = names.map((name) => `npm/generated/${name}.js`);
  await build({ ...MODULES, entryPoints, outdir: "npm/dist/module", external: ["react", "vue"] });
}

/** @param {string} entry */
function entryOptions(entry) {
  return { ...COMMON, entryPoints: [`npm/generated/${entry}.js`] };
}
