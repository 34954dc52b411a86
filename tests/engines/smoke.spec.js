// The three tags on WebGL2 in Firefox and WebKit, under a real mouse.

import { spawn } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { serve } from "../../npm/scripts/serve.js";
import { ROOT } from "../../npm/scripts/shell.js";

const IDS = ["deep", "shoal", "grid", "shallow"];

const BROWSERS = {
  async Firefox(url) {
    // Puppeteer's profile already turns off telemetry and update checks.
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
      headless: false,
    });
    const page = await browser.newPage();
    await page.setViewport({ width: 700, height: 660 });
    await page.goto(url);
    return {
      evaluate: (code, ...args) => page.evaluate(code, ...args),
      move: (x, y) => page.mouse.move(x, y),
      close: () => browser.close(),
    };
  },

  async WebKit(url) {
    const port = await findFreePort("127.0.0.1");
    const server = spawn(process.env.WEBKIT_DRIVER, [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
    const origin = `http://127.0.0.1:${port}`;
    await expect
      .poll(() =>
        fetch(`${origin}/status`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    const driver = await new Builder().usingServer(origin).withCapabilities({ browserName: "MiniBrowser" }).build();
    await driver.manage().window().setRect({ width: 800, height: 800 });
    await driver.get(url);
    return {
      evaluate: (code, ...args) => driver.executeScript(code, ...args),
      move: (x, y) => driver.actions().move({ x, y, duration: 0 }).perform(),
      close: () => driver.quit().finally(() => server.kill()),
    };
  },
};

/** The share of pixels that a stroke changes. */
function changeOfPicture(id) {
  const tag = document.getElementById(id);
  const picture = () => {
    const context = Object.assign(document.createElement("canvas"), { width: 600, height: 160 }).getContext("2d");
    tag.drawTo(context);
    return new Uint32Array(context.getImageData(0, 0, 600, 160).data.buffer);
  };
  tag.pause();
  tag.reset();
  const before = picture();
  tag.steer(150, 80);
  tag.steer(400, 90);
  tag.advance(0.4);
  return picture().filter((pixel, index) => pixel !== before[index]).length / before.length;
}

/** A router that shows a sea twenty times, while the page has an idle context of its own. */
async function survivesManyMounts() {
  const own = document.createElement("canvas").getContext("webgl2");
  const [seas, markup] = [[], '<wake-sea resolution="64" style="position: fixed; inset: 0; height: 50px"></wake-sea>'];
  for (let visit = 0; visit < 20; visit++) {
    document.body.insertAdjacentHTML("beforeend", markup);
    const sea = document.body.lastElementChild;
    await sea.ready;
    // Holding the canvas stands in for a collector that has not run yet.
    seas.push(sea.shadowRoot.querySelector("canvas"));
    sea.remove();
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
  return seas.every(Boolean) && !own.isContextLost();
}

function cornerColor() {
  const context = document.createElement("canvas").getContext("2d");
  document.getElementById("shallow").drawTo(context);
  return context.getImageData(20, 20, 1, 1).data.join();
}

for (const [name, open] of Object.entries(BROWSERS)) {
  test(name, async () => {
    const server = await serve({ "/dist/": join(ROOT, "npm/dist"), "/": join(ROOT, "tests/engines") });
    const browser = await open(server.origin);
    try {
      const renderers = () =>
        browser.evaluate((ids) => ids.map((id) => document.getElementById(id).activeRenderer), IDS);
      await expect.poll(renderers).toEqual(IDS.map(() => "webgl2"));
      for (const [row, id] of IDS.entries()) {
        await expect(async () => {
          for (let x = 150; x <= 450; x += 25) await browser.move(x, 80 + row * 160);
          expect(await browser.evaluate((id) => peaks[id] ?? 0, id), id).toBeGreaterThan(0.05);
        }).toPass({ intervals: [0], timeout: 30_000 });
        expect(await browser.evaluate(changeOfPicture, id), id).toBeGreaterThan(0.002);
      }
      for (const [property, value] of [
        ["--wake-preset", "ink"],
        ["--wake-water-color", "crimson"],
      ]) {
        const before = await browser.evaluate(cornerColor);
        await browser.evaluate((property, value) => document.body.style.setProperty(property, value), property, value);
        await expect.poll(() => browser.evaluate(cornerColor), property).not.toBe(before);
      }
      expect(await browser.evaluate(() => document.getElementById("plain").offsetHeight)).toBe(320);
      expect(await browser.evaluate(survivesManyMounts), "the page's own context").toBe(true);
      expect(await browser.evaluate(() => problems)).toEqual([]);
    } finally {
      await browser.close();
      server.close();
    }
  });
}
