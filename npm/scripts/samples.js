// The code samples in the docs, for the tests that run them and the pictures of them.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readText } from "./shell.js";

export const CDN = "https://unpkg.com/stillwater-elements/npm";

/** The paths of the Markdown files in docs. */
export function docPages() {
  const names = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".md")).map((name) => `docs/${name.replaceAll("\\", "/")}`);
}

/** `mark` is the word after the language, such as `live`. */
export function readSamples() {
  return ["README.md", ...docPages()].flatMap((page) =>
    [...readText(page).matchAll(/^```(\w+) ?(\w*)\n(.*?)^```/gms)].map(([, language, mark, code = ""], index) => {
      return { page, number: index + 1, language, mark, code };
    }),
  );
}

/** The CDN's folder is the package's own. @param {import("@playwright/test").Page} page */
export function serveCdnFromPackage(page) {
  return page.context().route(`${CDN}/**`, (route) => {
    const path = join(ROOT, "npm", route.request().url().slice(CDN.length));
    return route.fulfill({ path, headers: { "access-control-allow-origin": "*" } });
  });
}
