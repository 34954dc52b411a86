import type { Pieces } from "./content/pieces.ts";
import type { Buoys } from "./page/buoys.ts";
import type { Font } from "./page/font.ts";

/** What the shell knows of one tag. The build generates it from the Rust tables. */
export interface Definition {
  tag: string;
  /** Starts its custom properties, as in `--wake-`. */
  prefix: string;
  /** A CSS background, in terms of the effective options that `Palette` publishes. */
  cssScene: string;
  /** The colour behind a picture, in the same terms. */
  cssGround: string;
  /** CSS declarations for `Palette`, which apply when the visitor forces colours. */
  forcedColors: string;
  /** The parts of the shell that only some tags need, so that the others' scripts leave them out. */
  Buoys?: typeof Buoys;
  Font?: typeof Font;
  loadPieces?(): Promise<{ Pieces: typeof Pieces }>;
  preset: Rule;
  /** Each list is in the order in which Rust reads its values. */
  commonOptions: Rule[];
  sceneOptions: Rule[];
  /** The defaults that each preset changes. */
  presets: Record<string, Record<string, string>>;
  /** In the order in which Rust numbers them, as are the events. */
  members: Member[];
  commonEvents: EventType[];
  sceneEvents: EventType[];
  load(): Promise<EngineModule>;
}

/** What an attribute or an argument accepts. */
export type Rule = { name: string; default: string } & (
  | { kind: "flag" | "color" | "url" | "selector" }
  | { kind: "keyword"; words: string[] }
  | { kind: "number" | "integer"; min: number; max: number; unit: string }
  | { kind: "text"; max: number }
);

/** Data in the flat form that `kit::table::Values` describes. */
export type Values = (number | boolean | string)[];

/** Takes the next value that Rust wrote. */
export type Next = () => unknown;

export interface Member {
  name: string;
  /** A property has none. */
  parameters?: Rule[];
  /** From no values, it gives the result of a scene at rest. `top` is where the scene starts. A command has none. */
  result?(next: Next, top: number): unknown;
}

export interface EventType {
  name: string;
  detail(next: Next): unknown;
}

/** One wasm module and its wasm-bindgen glue. */
export interface EngineModule {
  /** Gzipped, then in base64. */
  wasm: string;
  imports: WebAssembly.Imports;
  /** Rust's timers call back through `guard`. */
  start(exports: WebAssembly.Exports, guard: (call: () => void) => void): EngineClass;
}

export type EngineClass = new (tag: string, send: (request: unknown[]) => unknown) => Engine;

/** `crates/engine` is the other side. */
export interface Engine {
  take(fact: Values): void;
  free(): void;
}
