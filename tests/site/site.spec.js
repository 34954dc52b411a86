// The built site, served from a sub-path of a plain static host.

import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { serve } from "../../npm/scripts/serve.js";
import { ROOT } from "../../npm/scripts/shell.js";
import { routes } from "../../npm/scripts/site.js";
import { test as base, expect, show, sweep, whenReady } from "../browser/harness.js";

const TAGS = ["wake-sea", "sardine-shoal", "letter-grid"];

const test = base.extend({
  site: async ({ page }, use) => {
    const { origin, close } = await serve({ "/under/here/": join(ROOT, "demo/dist") });
    const strangers = [];
    page.on(
      "request",
      (request) => /^(blob:)?http:\/\/(127.0.0.1|localhost)/.test(request.url()) || strangers.push(request.url()),
    );
    await use(`${origin}/under/here/`);
    close();
    expect(strangers).toEqual([]);
  },
});

async function visit(page, url) {
  await page.goto(url);
  await page.locator("h1").first().waitFor();
  await whenReady(page);
}

for (const route of routes(TAGS)) {
  test(`/${route} is accessible, fits 375 px, and has a clean console and no dead link`, async ({
    page,
    site,
    warnings,
  }) => {
    // Still scenes leave the processor to axe.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width: 375, height: 700 });
    await visit(page, site + route);
    await expect(page).not.toHaveTitle(/Not found/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    const links = await page.locator("a").evaluateAll((all) => all.map(({ href }) => href.split("#")[0]));
    const known = routes(TAGS).map((path) => site + path);
    expect(links.filter((link) => link.startsWith(site) && !known.includes(link))).toEqual([]);
    expect(warnings).toEqual([]);
  });
}

test("the keyboard reaches another page without a reload, and the back button returns", async ({
  page,
  site,
  warnings,
}) => {
  await visit(page, site);
  await page.evaluate(() => Object.assign(window, { sameDocument: true }));
  for (let tab = 0; tab < 5; tab++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${site}letter-grid/`);
  await expect(page.locator("main")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("radio", { name: "canvas2d" }).check();
  await expect
    .poll(() => page.locator("letter-grid").evaluate((grid) => [grid.mode, grid.activeRenderer]))
    .toEqual(["dots", "canvas2d"]);
  await page.goBack();
  await expect(page.locator(".hero")).toBeVisible();
  expect([await page.evaluate(() => sameDocument), warnings]).toEqual([true, []]);
});

test("the showpieces' instruments follow the pointer", async ({ page, site }) => {
  for (const [tag, calm, stirred] of [
    ["wake-sea", "Dead calm", /Under way|Wake closing/],
    ["sardine-shoal", "3200", /^You$/],
  ]) {
    await visit(page, `${site}${tag}/`);
    await expect(page.getByText(calm)).toBeVisible();
    await expect(async () => {
      await sweep(page, [200, 200], [600, 250]);
      await expect(page.getByText(stirred)).toBeVisible({ timeout: 1000 });
    }).toPass();
  }
});

for (const [tag, slider, preset] of [
  ["wake-sea", "hull-size", "dawn"],
  ["sardine-shoal", "count", "night"],
  ["letter-grid", "spacing", "blueprint"],
]) {
  test(`the ${tag} playground drives the tag, survives a reload, and gives a snippet that runs`, async ({
    page,
    site,
    context,
    warnings,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await visit(page, `${site}playground/${tag}/`);
    await expect(page.locator(".snippet pre")).toContainText(`<${tag}></${tag}>`);
    await page.getByRole("radio", { name: preset }).check();
    await page.getByRole("slider", { name: slider }).press("PageUp");
    const value = await page.getByRole("textbox", { name: slider }).inputValue();
    await expect(page.locator(tag)).toHaveAttribute(slider, value);
    await expect(page).toHaveURL(new RegExp(`${slider}=${value}`));
    await visit(page, page.url());
    await expect(page.locator(tag)).toHaveAttribute("preset", preset);
    await page.locator(tag).click();
    await expect(page.locator(".monitor ol")).toContainText("energy");

    await page.getByRole("button", { name: "Copy" }).click();
    await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    expect(snippet).toContain(`<${tag} preset="${preset}" ${slider}="${value}"></${tag}>`);
    // The CDN's folder is the package's own.
    await show(page, snippet.replace("https://unpkg.com/stillwater-elements/npm", ""), { script: "" });
    await expect(page.locator(`${tag} canvas`)).toBeVisible();
    expect(warnings).toEqual([]);
  });
}

test("text from the URL stays text, in the page and in every snippet", async ({ page, site }) => {
  const text = '"><img src=x onerror=alert(1)>{{1}}&amp;';
  await visit(
    page,
    `${site}playground/letter-grid/?${new URLSearchParams({ text, onclick: "alert(1)", src: "http://127.0.0.1:9/x.png" })}`,
  );
  const attributes = await page.locator("letter-grid").evaluate((grid) => [grid.text, grid.getAttributeNames().sort()]);
  expect(attributes).toEqual([text, ["class", "text"]]);
  for (const format of ["React", "Vue", "Svelte", "HTML"]) {
    await page.getByRole("radio", { name: format }).check();
    await expect(page.locator(".snippet pre")).toContainText(
      'text="&#34;&#62;&#60;img src=x onerror=alert(1)&#62;&#123;&#123;1&#125;&#125;&#38;amp;"',
    );
  }
  await expect(page.locator("img")).toHaveCount(0);
});
