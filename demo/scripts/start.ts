// Brings the rendered page to life. The tags are defined by this import, so they do not wait for the site's wasm.

import "./copy.ts";
import loadWasm, * as site from "../../npm/generated/site/site.js";

const islands = document.querySelectorAll<HTMLElement>("leptos-island");
if (islands.length) {
  await loadWasm().catch((error) => {
    document.documentElement.classList.add("wasm-failed");
    throw error;
  });
  site.hydrate();
  const hydrators = site as unknown as Record<string, (island: HTMLElement) => void>;
  for (const island of islands) hydrators[island.dataset.component ?? ""]?.(island);
}
document.documentElement.classList.add("hydrated");
