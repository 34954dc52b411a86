// Makes a wasm module as small as it can be without making it slower.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import binaryen from "binaryen";
import { output, ROOT, write } from "./shell.js";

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
/**
 * The standard library's functions that never return, and only format a message on their way to a trap. It matches
 * whole paths, so no function of ours does, not even as a type argument of theirs.
 */
export const PANICS =
  /^(core|std|alloc)(\[\w+\])?(::\w+)*?::(panicking::panic\w*|\w+_fail(ed)?|panic_\w+|handle_alloc_error|raw_vec::(handle_error|capacity_overflow))(::h[0-9a-f]{16})?$/;
/** A panic's source file, which would also publish the builder's folders. */
const SOURCE_PATH = /(?<=\0)(\/|[A-Z]:\\|crates)[ -~]+\.rs(?=\0)/g;
/** Messages that only a panic uses. They stay in the module's data once it is a bare trap. */
const PANIC_MESSAGES = [
  "index out of bounds: the len is ",
  " out of range for slice of length ",
  "LazyCell instance has previously been poisoned",
  "attempt to divide by zero",
  "attempt to calculate the remainder with a divisor of zero",
  "argument of integer logarithm must be positive",
  "RefCell already mutably borrowed",
  "RefCell already borrowed",
  "internal error: entered unreachable code",
  "the shell's side is generated from this table",
  "assertion failed: step != 0",
  "chunk size must be non-zero",
  "TargetAlignmentGreaterAndInputNotAlignedOutputSliceWouldHaveSlopSizeMismatchAlignmentMismatch",
];

/** @param {string[]} args */
export function wasmOpt(args) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return output(process.execPath, [join(ROOT, "node_modules/binaryen/bin/wasm-opt"), ...features, ...args]);
}

/**
 * Also shortens the import and export names, whose hashes do not compress, and says what they became.
 * @param {Uint8Array} raw @param {string} path Where to leave the result.
 * @returns {Promise<{ gzipped: Uint8Array, module: string, imports: Record<string, string>, exports: Record<string, string> }>}
 */
export async function shrink(raw, path) {
  write(path, withBareTraps(raw));
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const renamed = JSON.parse(
    wasmOpt([path, "-o", path, "-Os", "-Os", ...strip, "--minify-imports-and-exports-and-modules"]),
  );
  const byName = (/** @type {string[][]} */ rows) => Object.fromEntries(rows.map((row) => row.slice(-2)));
  return {
    gzipped: await gzipAsync(readFileSync(path), {}),
    module: "a",
    imports: byName(renamed.imports),
    exports: byName(renamed.exports),
  };
}

/** For a debug build, which keeps its names and its panics. @type {typeof shrink} */
export async function keepWhole(raw) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(raw)));
  const names = Object.fromEntries(imports.map(({ name }) => [name, name]));
  return { gzipped: gzipSync(raw), module: imports[0]?.module ?? "", imports: names, exports: {} };
}

/** Nothing can read a panic's message, and stable Rust has no switch that leaves it out. @param {Uint8Array} raw */
function withBareTraps(raw) {
  const text = Buffer.from(raw).toString("latin1");
  const blanked = [SOURCE_PATH, ...PANIC_MESSAGES].reduce(
    (/** @type {string} */ rest, unread) => rest.replaceAll(unread, (found) => "\0".repeat(found.length)),
    text,
  );
  const module = binaryen.readBinary(Buffer.from(blanked, "latin1"));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    // @ts-expect-error: binaryen's types leave out its `Function` class.
    if (body && PANICS.test(unescapeName(name))) binaryen.Function.setBody(func, module.unreachable());
  }
  // The glue never calls it.
  module.removeExport("__wbindgen_realloc");
  return module.emitBinary();
}

/** Binaryen writes brackets and spaces in a name as a backslash and two hex digits. @param {string} name */
function unescapeName(name) {
  return name.replace(/\\([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}
