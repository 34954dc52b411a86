// Compiles the engine into a JavaScript module that carries its wasm.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fitGlue } from "./glue.js";
import { ROOT, readText, run, write } from "./shell.js";

/** @param {string} crate Its folder. @param {string} outFolder @param {string[]} options For wasm-pack. @param {string[]} cargoOptions */
export function wasmPack(crate, outFolder, options, cargoOptions = []) {
  const fixed = ["--mode", "no-install", "--no-opt", "--no-pack", "--out-dir", join(ROOT, outFolder)];
  run("wasm-pack", ["--quiet", "build", crate, ...fixed, ...options, "--", "--locked", ...cargoOptions]);
}

/**
 * Writes `engine.js`, an `EngineModule`, and `load.js` into `npm/generated/<name>`.
 * @param {string} name @param {string[]} tags Those that it can run. @param {boolean} isDebug
 */
export async function buildEngine(name, tags, isDebug) {
  const folder = `npm/generated/${name}`;
  const options = [isDebug ? "--dev" : "--release", "--target", "bundler", "--no-typescript", "--out-name", "raw"];
  wasmPack("crates/engine", folder, options, ["--no-default-features", "--features", tags.join()]);
  const raw = readFileSync(join(ROOT, folder, "raw_bg.wasm"));
  const hash = createHash("sha256")
    .update(raw)
    .update(["wasm", "glue", "shrink"].map((script) => readText(`npm/scripts/${script}.js`)).join());
  const stamp = `// Generated from ${hash.digest("hex")}.\n`;
  if (existsSync(join(ROOT, folder, "engine.js")) && readText(`${folder}/engine.js`).startsWith(stamp)) return;

  const { shrink, keepWhole } = await import("./shrink.js");
  const { gzipped, module, imports, exports } = await (isDebug ? keepWhole : shrink)(
    raw,
    join(ROOT, folder, "small.wasm"),
  );
  write(`${folder}/glue.js`, fitGlue(readText(`${folder}/raw_bg.js`), exports));
  write(`${folder}/load.js`, 'export const load = () => import("./engine.js");');
  write(
    `${folder}/engine.js`,
    `${stamp}import * as glue from "./glue.js";
export const wasm = "${Buffer.from(gzipped).toString("base64")}";
export const imports = { "${module}": { ${Object.entries(imports).map(([name, short]) => `${short}: glue.${name}`)} } };
export function start(exports, guard) {
  glue.setGuard(guard);
  glue.__wbg_set_wasm(exports);
  exports.${exports.__wbindgen_start ?? "__wbindgen_start"}();
  return glue.Engine;
}
`,
  );
}
