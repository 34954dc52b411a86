// Compiles an element's crate into a JavaScript module that carries its wasm.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM_TARGET } from "./setup.js";
import { output, ROOT, readText, run, write } from "./shell.js";

/** Listed, because `--all-features` gives a module that browsers reject. */
const FEATURES = [
  "simd",
  "bulk-memory",
  "bulk-memory-opt",
  "reference-types",
  "multivalue",
  "sign-ext",
  "nontrapping-float-to-int",
];

/** @param {string} crate Its folder. @param {string} outFolder @param {string[]} options For wasm-pack. */
export function wasmPack(crate, outFolder, options) {
  // Panic messages would otherwise publish the builder's paths.
  const flags = [`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`];
  const cargo = ["--locked", "--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
  const fixed = [
    "--mode",
    "no-install",
    "--no-opt",
    "--no-pack",
    "--no-typescript",
    "--out-dir",
    join(ROOT, outFolder),
  ];
  run("wasm-pack", ["--quiet", "build", crate, ...fixed, ...options, "--", ...cargo]);
}

/** @param {string} input @param {string} result @param {string[]} passes */
export function wasmOpt(input, result, passes) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return output(process.execPath, [
    join(ROOT, "node_modules/binaryen/bin/wasm-opt"),
    ...features,
    ...passes,
    input,
    "-o",
    result,
  ]);
}

/** Writes `npm/generated/<tag>/engine.js`, an `EngineModule`. @param {string} tag */
export function buildEngine(tag) {
  const folder = `npm/generated/${tag}`;
  wasmPack(`crates/${tag}`, folder, ["--release", "--target", "bundler", "--out-name", "raw"]);
  const raw = join(ROOT, folder, "raw_bg.wasm");
  const hash = createHash("sha256").update(readFileSync(raw)).update(readText("npm/scripts/wasm.js")).digest("hex");
  const stamp = `// Generated from ${hash}.\n`;
  if (existsSync(join(ROOT, folder, "engine.js")) && readText(`${folder}/engine.js`).startsWith(stamp)) return;

  const small = join(ROOT, folder, "small.wasm");
  const passes = [
    "-O3",
    "-Os",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    "--minify-imports-and-exports",
  ];
  const shortNames = parseRenames(wasmOpt(raw, small, passes));
  write(`${folder}/glue.js`, shortenGlue(readText(`${folder}/raw_bg.js`), shortNames));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(raw))).map(({ name }) => name);
  write(
    `${folder}/engine.js`,
    `${stamp}import * as glue from "./glue.js";
export const wasm = "${gzipSync(readFileSync(small), { level: 9 }).toString("base64")}";
export const imports = { "./raw_bg.js": { ${imports.map((name) => `${shortNames.get(name)}: glue.${name}`).join(", ")} } };
export function start(exports) {
  glue.__wbg_set_wasm(exports);
  exports.${shortNames.get("__wbindgen_start")}();
  return glue.Engine;
}
`,
  );
}

/** wasm-bindgen's names end in hashes, which do not compress. @param {string} report wasm-opt's. */
function parseRenames(report) {
  return new Map([...report.matchAll(/^(\S+) => (\S+)$/gm)].map(([, long, short]) => [long, short]));
}

/** @param {string} glue @param {Map<string | undefined, string | undefined>} shortNames */
function shortenGlue(glue, shortNames) {
  return glue.replace(/\bwasm\.(\w+)/g, (whole, name) =>
    shortNames.has(name) ? `wasm.${shortNames.get(name)}` : whole,
  );
}
