// The page's own picture and type, in Firefox and WebKit.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { serve } from "../../npm/scripts/serve.js";
import { ROOT } from "../../npm/scripts/shell.js";
import {
  chart,
  decode,
  exported,
  FITS,
  FONT_PATH,
  inkDifference,
  standIn,
  TYPE_CASES,
  TYPE_CSS,
} from "../browser/content-cases.js";
import { difference } from "../browser/harness.js";
import { BROWSERS } from "./browsers.js";

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><script src="/dist/wake-sea.js"></script>
  <style>${TYPE_CSS} body { margin: 0 } wake-sea, body > img { display: block; width: 560px; height: 300px }</style>
  <script>warnings = []; console.warn = (message) => warnings.push(message)</script><body>`;

/** It runs in the page. */
async function replaceBody(markup) {
  document.body.innerHTML = markup;
  warnings.length = 0;
  await document.querySelector("wake-sea")?.ready;
  await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  await new Promise((resolve) => setTimeout(resolve, 200));
}

for (const [name, open] of Object.entries(BROWSERS)) {
  test(`${name}: copies are faithful or the real text stays, and pictures fit as plain images do`, async () => {
    const folder = test.info().outputPath();
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "index.html"), PAGE);
    writeFileSync(join(folder, "wide.png"), chart(900, 300).body);
    copyFileSync(FONT_PATH, join(folder, "variable.woff2"));
    const server = await serve({ "/dist/": join(ROOT, "npm/dist"), "/": folder });
    const browser = await open(server.origin);
    const sea = (children, quality = "low") =>
      `<wake-sea paused quality="${quality}" bow-glow="0" water-color="#071a2e">${children}</wake-sea>`;
    const shotAfter = async (code, ...args) => {
      await browser.evaluate(code, ...args);
      await browser.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
      return browser.screenshot();
    };
    try {
      const bare = await shotAfter(replaceBody, sea(""));
      for (const [title, { html, isPortable }] of Object.entries(TYPE_CASES)) {
        const real = await shotAfter(replaceBody, sea(`<h1 id="words" data-immersed>${html}</h1>`));
        const copy = await shotAfter(standIn);
        const isCopied = await browser.evaluate(standIn);
        const error = inkDifference(real, copy, bare);
        console.log(`${name}, ${title}: ${isCopied ? `${(100 * error).toFixed(2)}%` : "stays real"}`);
        expect.soft(error, title).toBeLessThan(0.02);
        expect
          .soft([isCopied || !isPortable, await browser.evaluate(() => warnings.length)], title)
          .toEqual([true, isCopied ? 0 : 1]);
      }
      for (const style of FITS) {
        const plain = await shotAfter(replaceBody, `<img src="/wide.png" style="background: #071a2e; ${style}">`);
        const shown = await shotAfter(
          replaceBody,
          sea(`<img slot="picture" src="/wide.png" style="${style}">`, "high"),
        );
        const copy = decode(await browser.evaluate(exported));
        const rows = Array.from({ length: 300 }, (_, y) =>
          plain.data.subarray(4 * y * plain.width, 4 * (y * plain.width + 560)),
        );
        expect.soft(difference(plain, shown, 1), style).toBe(0);
        expect.soft(difference(copy, { data: Buffer.concat(rows) }), style).toBeLessThan(0.015);
      }
    } finally {
      await browser.close();
      server.close();
    }
  });
}
