// Fits wasm-bindgen's glue to the shell.

/** Rust's timers enter wasm by themselves, so the glue's `setTimeout` passes the shell's guard. */
const GUARDED_TIMERS = `let guard;
export const setGuard = (given) => { guard = given; };
const setTimeout = (callback, delay) => globalThis.setTimeout(() => guard(callback), delay);
`;

/** No frame passes a string, so the glue's fast paths for them would cost bytes and save nothing. */
const PLAIN_STRINGS = {
  getStringFromWasm0:
    "(ptr, len) { return new TextDecoder('utf-8', { ignoreBOM: true }).decode(getUint8ArrayMemory0().subarray(ptr, ptr + len)); }",
  passStringToWasm0: `(text, malloc) {
    const bytes = new TextEncoder().encode(text), ptr = malloc(bytes.length, 1);
    getUint8ArrayMemory0().set(bytes, ptr);
    WASM_VECTOR_LEN = bytes.length;
    return ptr;
  }`,
};
/** The statements that set up those paths. */
const STRING_CACHES =
  /^(let|const) cachedText\w+ = .*|^cachedTextDecoder.decode\(\);|^if \(!\('encodeInto'[\s\S]*?^\}/gm;

/** @param {string} glue @param {Record<string, string>} exports What each export has been renamed to. */
export function fitGlue(glue, exports) {
  const plain = Object.entries(PLAIN_STRINGS).reduce(
    (text, [name, rest]) =>
      text.replace(new RegExp(`^function ${name}\\([\\s\\S]*?^\\}`, "m"), `function ${name}${rest}`),
    glue.replace(STRING_CACHES, "").replaceAll(", wasm.__wbindgen_realloc", ""),
  );
  return GUARDED_TIMERS + plain.replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${exports[name] ?? name}`);
}
