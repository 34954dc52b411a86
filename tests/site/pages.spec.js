import AxeBuilder from "@axe-core/playwright";
import { expect, sweep } from "../browser/harness.js";
import { expectLegible } from "../browser/legibility.js";
import { ROUTES, SITE_ROOT, test, visit, whenHydrated } from "./site.js";

const PHONE = { width: 375, height: 700 };

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
}

for (const route of ROUTES) {
  test(`/${route} is accessible, fits 375 px, and has a clean console`, async ({ page, site, warnings }) => {
    // Still scenes leave the processor to axe.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize(PHONE);
    await visit(page, site + route);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(page);
    expect(warnings).toEqual([]);
  });
}

test("the docs, the playground and the grid follow a dark theme", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  for (const route of ["docs/guides/theming/", "playground/letter-grid/", "letter-grid/"]) {
    await visit(page, site + route);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(5, 12, 21)");
    await expectAccessible(page);
  }
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("every page reads, has a title of its own, and links only to what exists", async ({ page, site }) => {
    const [titles, links, targets] = [new Set(), new Set(), new Set()];
    for (const route of ROUTES) {
      await page.goto(site + route);
      await expect(page.locator("main h1").first()).not.toBeEmpty();
      expect((await page.locator("main").innerText()).length).toBeGreaterThan(100);
      titles.add(await page.title());
      const found = await page.evaluate(() => ({
        hrefs: [...document.links].map(({ href }) => href),
        ids: [...document.querySelectorAll("[id]")].map(({ id }) => `${location}#${id}`),
      }));
      for (const href of found.hrefs) if (href.startsWith(site)) links.add(href);
      for (const id of found.ids) targets.add(id);
    }
    expect(titles.size).toBe(ROUTES.length);
    for (const link of links)
      expect(link.includes("#") ? targets.has(link) : (await page.request.get(link)).ok(), link).toBe(true);
  });

  test("the home page is legible over its still picture, and says why it is still", async ({ page, site }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(site);
    await expect(page.locator(".hero .prompt")).toHaveText(/^A still picture, because JavaScript/i, {
      useInnerText: true,
    });
    expect(await page.locator(".hero").evaluate((hero) => getComputedStyle(hero).backgroundImage)).toContain(
      "gradient",
    );
  });
});

test("an anchor opens at its heading, a reload keeps the place, and index.html works", async ({ page, site }) => {
  await visit(page, `${site}docs/reference/index.html#letter-grid`);
  await expect(page.locator("#letter-grid")).toBeInViewport();
  await page.evaluate(() => scrollBy(0, 900));
  const place = await page.evaluate(() => scrollY);
  await page.reload();
  await whenHydrated(page);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeCloseTo(place, -2);
  await page.locator("#wake-sea a").click();
  await expect(page).toHaveURL(/index.html#wake-sea$/);
});

test("an unknown address gives the 404 page, which leads home", async ({ page, site }) => {
  const home = new URL(SITE_ROOT, site).href;
  expect((await page.goto(`${home}no/such/page`)).status()).toBe(404);
  await page.locator("wake-sea canvas").first().waitFor();
  await page.getByRole("link", { name: "Home page" }).click();
  await expect(page).toHaveURL(home);
});

test("on a phone, a docs page starts with its contents, copies code, and keeps a table's columns", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize(PHONE);
  await visit(page, `${site}docs/guides/frameworks/`);
  await expect(page.locator("summary")).toBeInViewport();
  await page.locator("summary").click();
  await page.getByRole("navigation", { name: "Docs" }).getByRole("link", { name: "Leptos" }).click();
  await expect(page.locator("#leptos")).toBeInViewport();
  await page.getByRole("button", { name: "Copy" }).first().click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("npm install stillwater-elements\n");
  const lefts = await page.locator("tr > :last-child").evaluateAll((cells) => cells.map((cell) => cell.offsetLeft));
  expect([new Set(lefts).size, lefts[0] > 50]).toEqual([1, true]);
  await visit(page, `${site}docs/reference/`);
  const overflows = await page
    .locator(".table")
    .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
  expect(Math.max(...overflows)).toBe(0);
});

test("the home page's headline is in the water, and a card's picture opens its page", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, site);
  await expect(page.locator(".hero h1[data-immersed]")).toBeInViewport();
  expect(await expectLegible(page)).toBeGreaterThan(5);
  for (const [picture, route] of [
    [".card sardine-shoal", "sardine-shoal/"],
    [".card wake-sea", "wake-sea/"],
    [".card img", "docs/recipes/hotel/"],
  ]) {
    await visit(page, site);
    await page.locator(picture).first().click({ force: true });
    await expect(page).toHaveURL(site + route);
  }
});

test("under reduced motion a page says why it is still, and plays when asked", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const route of ["", "wake-sea/", "sardine-shoal/", "letter-grid/", "playground/wake-sea/"]) {
    await visit(page, site + route);
    await expect(page.locator(".invitation")).toBeHidden();
    await page.locator(".prompt").getByRole("button", { name: "Play" }).click();
    await expect(page.getByText("asks for less motion")).toBeHidden();
  }
});

test("without WebGL the sea says so, and the grid's switch shows the engine in use", async ({ page, site }) => {
  await visit(page, `${site}letter-grid/`);
  const engine = (name) => page.getByRole("radio", { name });
  for (const name of ["webgl2", "canvas2d"]) {
    await engine(name).click();
    await expect.poll(() => page.locator("letter-grid").evaluate((grid) => grid.activeRenderer)).toBe(name);
    await expect(engine(name)).toBeChecked();
  }

  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  });
  await visit(page, `${site}letter-grid/`);
  await expect(engine("canvas2d")).toBeChecked();
  await engine("webgl2").click();
  await expect(page.getByText("This browser gives no WebGL2")).toBeVisible();
  await expect(engine("canvas2d")).toBeChecked();
  await visit(page, `${site}wake-sea/`);
  await expect(page.locator(".prompt")).toHaveText(/^A still picture, because WebGL2/, { useInnerText: true });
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

test("the shoal names the unseen predator while the mouse rests in a corner", async ({ page, site }) => {
  await visit(page, `${site}sardine-shoal/`);
  await sweep(page, [60, 120], [10, 70]);
  await expect(page.getByText("Unseen", { exact: true })).toBeVisible({ timeout: 60_000 });
});
