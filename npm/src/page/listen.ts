import type { Values } from "../definition.ts";

/** Tells Rust a fact. */
export type Report = (fact: Values) => void;

/** Listens passively and in the capture phase, so it neither delays scrolling nor misses a stopped event. */
export function listen<E extends Event>(
  target: EventTarget,
  types: string,
  signal: AbortSignal | undefined,
  listener: (event: E) => void,
): void {
  for (const type of types.split(" "))
    target.addEventListener(type, listener as EventListener, { capture: true, passive: true, signal });
}

export function until<Observer extends { disconnect(): void }>(signal: AbortSignal, observer: Observer): Observer {
  signal.addEventListener("abort", () => observer.disconnect());
  return observer;
}
