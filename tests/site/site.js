// The built site, served from a sub-path of a plain static host.

import { join } from "node:path";
import { CDN, docPages, serveCdnFromPackage } from "../../npm/scripts/samples.js";
import { serve } from "../../npm/scripts/serve.js";
import { ROOT } from "../../npm/scripts/shell.js";
import { test as base, expect, show, whenReady } from "../browser/harness.js";

/** The one path that the 404 page knows. */
export const SITE_ROOT = process.env.SITE_ROOT ?? "/";
export const TAGS = ["wake-sea", "sardine-shoal", "letter-grid"];
export const ROUTES = [
  "",
  "docs/",
  "playground/",
  ...TAGS.flatMap((tag) => [`${tag}/`, `playground/${tag}/`]),
  ...docPages().map((path) => path.replace(".md", "/")),
];

export const test = base.extend({
  site: async ({ page }, use) => {
    const folder = join(ROOT, "demo/dist");
    const { origin, close } = await serve({ "/under/here/": folder, [SITE_ROOT]: folder });
    const strangers = [];
    page.on("request", (request) => {
      const isPasted = request.url().startsWith(CDN) && !page.url().startsWith(origin);
      if (!isPasted && !/^(blob:)?http:\/\/(127.0.0.1|localhost)/.test(request.url())) strangers.push(request.url());
    });
    await use(`${origin}/under/here/`);
    close();
    expect(strangers).toEqual([]);
  },
});

export async function whenHydrated(page) {
  await page.locator(".hydrated").waitFor({ state: "attached" });
  await whenReady(page);
}

export async function visit(page, url) {
  await page.goto(url);
  await whenHydrated(page);
}

/** Opens code as the whole of a page that names no charset. */
export async function paste(page, code, files = {}) {
  await serveCdnFromPackage(page);
  await show(page, "", { files: { "/": { body: Buffer.from(code), contentType: "text/html" }, ...files } });
}
