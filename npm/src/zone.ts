declare const Zone: { root: { run<Result>(work: () => Result): Result } } | undefined;

/** Angular's zone.js checks the whole app after every frame, timer and listener that was set up inside its zone. */
export function outsideZone<Result>(work: () => Result): Result {
  return typeof Zone === "undefined" ? work() : Zone.root.run(work);
}
