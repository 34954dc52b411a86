// Firefox and WebKit, behind one small interface.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { decode } from "../browser/content-cases.js";

export const BROWSERS = {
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
      screenshot: async () => decode(await page.screenshot({ encoding: "base64" })),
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
      screenshot: async () => decode(await driver.takeScreenshot()),
      close: () => driver.quit().finally(() => server.kill()),
    };
  },
};
