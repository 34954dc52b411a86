/** What the shell knows of one tag. The build generates it from the Rust tables. */
export interface Definition {
  tag: string;
  /** Starts its custom properties, as in `--wake-`. */
  prefix: string;
  /** A CSS background, in terms of the effective options that `Palette` publishes. */
  cssScene: string;
  /** In the order in which the engine reads their values. */
  options: Rule[];
  /** The first is the default. */
  presets: Record<string, Record<string, string>>;
  /** In the order in which the engine numbers them. */
  members: Member[];
  load(): Promise<EngineModule>;
}

/** What an attribute or an argument accepts. */
export type Rule = { name: string; default: string } & (
  | { kind: "flag" | "color" | "url" | "selector" }
  | { kind: "keyword"; words: string[] }
  | { kind: "number" | "integer"; min: number; max: number; unit: string }
  | { kind: "text"; max: number }
);

export interface Member {
  name: string;
  /** A property has none. */
  parameters?: Rule[];
  /** The result when there is no engine. A command has none. */
  atRest?: () => unknown;
}

/** One wasm module and its wasm-bindgen glue. */
export interface EngineModule {
  /** Gzipped, then in base64. */
  wasm: string;
  imports: WebAssembly.Imports;
  start(exports: WebAssembly.Exports): EngineClass;
}

export type EngineClass = new (shell: object, values: EngineValue[]) => Engine;
export type EngineValue = number | string;

/** `host::export!` is the other side. */
export interface Engine {
  configure(values: EngineValue[]): void;
  signal(signal: number, first?: unknown, second?: unknown): void;
  call(member: number, first?: number, second?: number, third?: number): unknown;
  free(): void;
}
