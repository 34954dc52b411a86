// Compiles an element's crate into a JavaScript module that carries its wasm.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readText, run, write } from "./shell.js";

/** @param {string} crate Its folder. @param {string} outFolder @param {string[]} options For wasm-pack. */
export function wasmPack(crate, outFolder, options) {
  const fixed = [
    "--mode",
    "no-install",
    "--no-opt",
    "--no-pack",
    "--no-typescript",
    "--out-dir",
    join(ROOT, outFolder),
  ];
  run("wasm-pack", ["--quiet", "build", crate, ...fixed, ...options, "--", "--locked"]);
}

/** Writes `npm/generated/<tag>/engine.js`, an `EngineModule`. @param {string} tag */
export async function buildEngine(tag) {
  const folder = `npm/generated/${tag}`;
  wasmPack(`crates/${tag}`, folder, ["--release", "--target", "bundler", "--out-name", "raw"]);
  const raw = readFileSync(join(ROOT, folder, "raw_bg.wasm"));
  const hash = createHash("sha256")
    .update(raw)
    .update(readText("npm/scripts/wasm.js") + readText("npm/scripts/shrink.js"));
  const stamp = `// Generated from ${hash.digest("hex")}.\n`;
  if (existsSync(join(ROOT, folder, "engine.js")) && readText(`${folder}/engine.js`).startsWith(stamp)) return;

  const { gzipped, imports, exports } = await (await import("./shrink.js")).shrink(
    raw,
    join(ROOT, folder, "small.wasm"),
  );
  write(
    `${folder}/glue.js`,
    readText(`${folder}/raw_bg.js`).replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${exports[name] ?? name}`),
  );
  write(
    `${folder}/engine.js`,
    `${stamp}import * as glue from "./glue.js";
export const wasm = "${Buffer.from(gzipped).toString("base64")}";
export const imports = { a: { ${Object.entries(imports).map(([name, short]) => `${short}: glue.${name}`)} } };
export function start(exports) {
  glue.__wbg_set_wasm(exports);
  exports.${exports.__wbindgen_start}();
  return glue.Engine;
}
`,
  );
}
