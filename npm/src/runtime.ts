import type { Definition, EngineClass } from "./definition.ts";

export interface Failure {
  reason: "no-wasm" | "no-renderer" | "crashed";
  message: string;
}

/** What must wait until no Rust is on the stack, because it runs the page's listeners, which may call back in. */
const deferred: (() => void)[] = [];
let depth = 0;

export function defer(action: () => void): void {
  deferred.push(action);
  if (depth === 0) runDeferred();
}

function runDeferred(): void {
  depth += 1;
  try {
    while (deferred.length) deferred.shift()?.();
  } finally {
    depth -= 1;
  }
}

/** The wasm instance that all tags of one kind share, and the guard around every call into it. */
export class Runtime {
  failure?: Failure;
  /** Called if the instance fails, since that spoils it for all. */
  readonly dependants = new Set<(failure: Failure) => void>();
  readonly #definition: Definition;
  #loading?: Promise<EngineClass | undefined>;

  constructor(definition: Definition) {
    this.#definition = definition;
  }

  /** Nothing, after a failure. */
  load(): Promise<EngineClass | undefined> {
    this.#loading ??= instantiate(this.#definition).catch((error) => {
      const advice = "It needs WebAssembly with SIMD, and under a CSP, script-src 'wasm-unsafe-eval'";
      return this.#fail({ reason: "no-wasm", message: `its WebAssembly did not load (${error}). ${advice}` });
    });
    return this.#loading;
  }

  guard<Result>(call: () => Result): Result | undefined {
    if (this.failure) return undefined;
    depth += 1;
    try {
      return call();
    } catch (error) {
      return this.#fail({ reason: "crashed", message: `its WebAssembly stopped (${error})` });
    } finally {
      depth -= 1;
      if (depth === 0) runDeferred();
    }
  }

  #fail(failure: Failure): undefined {
    this.failure ??= failure;
    for (const notify of this.dependants) defer(() => notify(failure));
    return undefined;
  }
}

async function instantiate(definition: Definition): Promise<EngineClass> {
  const { wasm, imports, start } = await definition.load();
  const text = atob(wasm);
  const gzipped = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer(), imports);
  return start(instance.exports);
}
