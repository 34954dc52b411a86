// Bundles a classic script: one file that carries its wasm, and is as small as it can be once gzipped.

import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { minify } from "terser";
import { ROOT, write } from "./shell.js";

/**
 * @param {import("esbuild").BuildOptions} options With one entry point.
 * @param {string} engine The one that all its tags run on. @param {string} outfile
 */
export async function bundleClassicScript(options, engine, outfile) {
  const folder = join(ROOT, "npm/generated", engine);
  /** @type {import("esbuild").Plugin} */
  const oneEngine = {
    name: "one-engine",
    setup(bundler) {
      // A plain import, which spares the wrappers that a lazy one needs.
      const contents =
        'import { wasm, imports, start } from "./engine.js"; export const load = async () => ({ wasm, imports, start });';
      bundler.onResolve({ filter: /^\.\/load\.js$/ }, () => ({ path: join(folder, "load.js") }));
      bundler.onLoad({ filter: /load\.js$/ }, () => ({ contents }));
    },
  };
  const plugins = [...(options.plugins ?? []), oneEngine];
  const { outputFiles } = await build({ ...options, plugins, format: "iife", write: false });
  const { code = "" } = await minify(outputFiles?.[0]?.text ?? "", {
    ecma: 2020,
    compress: { passes: 3 },
    format: { ascii_only: true },
  });
  const script = withWasmFirst(code);
  write(outfile, script);
  console.error(`  ${outfile}: ${(gzipSync(script).length / 1000).toFixed(1)} KB gzip`);
}

/**
 * Gzip suits its codes to each stretch of a file, and base64 in the midst of script would spoil two. The wrapper also
 * keeps "use strict" from reaching the scripts that a page joins to this one.
 * @param {string} code
 */
function withWasmFirst(code) {
  const [wasm = ""] = /"H4sI[^"]+"/.exec(code) ?? [];
  return `(()=>{const wasm=${wasm};(()=>{${code.replace(wasm, "wasm")}})()})();`;
}
