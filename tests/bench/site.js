// Lighthouse's mobile scores for the site, served compressed.

import { join } from "node:path";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { LAUNCH } from "../../npm/scripts/browser.js";
import { serve } from "../../npm/scripts/serve.js";
import { ROOT } from "../../npm/scripts/shell.js";
import { median } from "./lab.js";

const ROUTES = ["docs/", "docs/reference/", "docs/guides/frameworks/", "docs/guides/any-page/", ""];
const AUDITS = ["largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"];

export async function site(_lab, { filter, rounds }) {
  const server = await serve({ "/": join(ROOT, "demo/dist") }, 0, true);
  const browser = await puppeteer.launch({ ...LAUNCH, args: [...LAUNCH.args, "--no-sandbox"] });
  const rows = [];
  for (const route of ROUTES.filter((route) => filter.test(route))) {
    const runs = [];
    for (let round = 0; round < rounds; round++) {
      const page = await browser.newPage();
      const { lhr } = await lighthouse(
        `${server.origin}/${route}`,
        { onlyCategories: ["performance"] },
        undefined,
        page,
      );
      runs.push([100 * lhr.categories.performance.score, ...AUDITS.map((name) => lhr.audits[name].numericValue)]);
      await page.close();
    }
    rows.push([`/${route}`, ...runs[0].map((_, column) => median(runs.map((run) => run[column])))]);
  }
  await browser.close();
  server.close();
  return [[["Page", "Performance", "Largest paint, ms", "Blocking, ms", "Layout shift"], ...rows]];
}
