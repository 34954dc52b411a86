// Browsers allow 16 WebGL contexts a page, or 8 on Android, and going over ends the oldest, which may be the page's map.

const MAX_CONTEXTS = 6;

/** Separately loaded scripts share the pool, so every version must keep this shape. */
export interface Holder {
  inView: boolean;
  stirredAtMs: number;
  /** Must leave the pool before it returns. */
  evict(): void;
}

function holders(): Set<Holder> {
  const page = globalThis as Record<symbol, Set<Holder> | undefined>;
  const key = Symbol.for("stillwater.contexts");
  page[key] ??= new Set();
  return page[key];
}

/** Makes room by evicting an element out of view, or, if it insists, the one least recently stirred. */
export function join(holder: Holder, insist: boolean): boolean {
  const pool = holders();
  if (pool.size >= MAX_CONTEXTS) {
    const [victim] = [...pool].sort((a, b) => Number(a.inView) - Number(b.inView) || a.stirredAtMs - b.stirredAtMs);
    if (victim?.inView && !insist) return false;
    victim?.evict();
  }
  pool.add(holder);
  return true;
}

export function leave(holder: Holder): void {
  holders().delete(holder);
}
