// Browsers allow 16 WebGL contexts a page, or 8 on Android, and going over ends the oldest, which may be the page's map.

const MAX_CONTEXTS = 6;

/** Separately loaded scripts share the pool, so every version must keep this shape. */
export interface Holder {
  inView: boolean;
  stirredAtMs: number;
  /** Must leave the pool before it returns. */
  evict(): void;
}

function pageWide<Item>(name: string): Set<Item> {
  const page = globalThis as Record<symbol, Set<Item> | undefined>;
  const key = Symbol.for(`stillwater.${name}`);
  page[key] ??= new Set();
  return page[key];
}

export const holders = () => pageWide<Holder>("contexts");
/** Those that gave up a context, and want to hear when one may be free. */
export const waiters = () => pageWide<() => void>("waiters");

/** Whether joining would evict no element that is in view. */
export function hasRoom(): boolean {
  return [...holders()].filter(({ inView }) => inView).length < MAX_CONTEXTS;
}

/** Makes room by evicting an element out of view, or else the one least recently stirred. */
export function join(holder: Holder): void {
  const pool = holders();
  if (pool.size >= MAX_CONTEXTS)
    [...pool].sort((a, b) => Number(a.inView) - Number(b.inView) || a.stirredAtMs - b.stirredAtMs)[0]?.evict();
  pool.add(holder);
}

export function announceRoom(): void {
  // In a microtask, because a waiter's Rust may be on the stack.
  queueMicrotask(() => {
    for (const waiter of waiters()) waiter();
  });
}
