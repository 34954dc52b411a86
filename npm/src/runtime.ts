import type { Definition, EngineClass } from "./definition.ts";
import { outsideZone } from "./zone.ts";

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
    while (deferred.length) outsideZone(deferred.shift() as () => void);
  } finally {
    depth -= 1;
  }
}

const runtimes = new Map<Definition["load"], Runtime>();

export function runtimeOf({ load }: Definition): Runtime {
  const runtime = runtimes.get(load) ?? new Runtime(load);
  runtimes.set(load, runtime);
  return runtime;
}

/** The wasm instance that all tags of one module share, and the guard around every call into it. */
export class Runtime {
  /** Present once it has loaded. */
  Engine?: EngineClass;
  failure?: Failure;
  /** Called if the instance fails, since that spoils it for all. */
  readonly dependants = new Set<(failure: Failure) => void>();
  readonly #loadModule: Definition["load"];
  #loading?: Promise<void>;

  constructor(loadModule: Definition["load"]) {
    this.#loadModule = loadModule;
  }

  load(): Promise<void> {
    this.#loading ??= this.#instantiate().catch((error) => {
      const advice = "It needs WebAssembly with SIMD, and under a CSP, script-src 'wasm-unsafe-eval'";
      this.#fail({ reason: "no-wasm", message: `its WebAssembly did not load (${error}). ${advice}` });
    });
    return this.#loading;
  }

  readonly guard = (call: () => void): void => {
    if (this.failure) return;
    depth += 1;
    try {
      outsideZone(call);
    } catch (error) {
      this.#fail({ reason: "crashed", message: `its WebAssembly stopped (${error})` });
    }
    depth -= 1;
    if (depth === 0) runDeferred();
  };

  async #instantiate(): Promise<void> {
    const { wasm, imports, start } = await this.#loadModule();
    const text = atob(wasm);
    const gzipped = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
    const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer(), imports);
    this.Engine = start(instance.exports, this.guard);
  }

  #fail(failure: Failure): void {
    this.failure ??= failure;
    for (const notify of this.dependants) defer(() => notify(failure));
  }
}
