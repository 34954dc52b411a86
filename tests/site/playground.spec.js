import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../npm/scripts/shell.js";
import { expect } from "../browser/harness.js";
import { expectLegible } from "../browser/legibility.js";
import { paste, TAGS, test, visit, whenHydrated } from "./site.js";

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const remark = (page, name) => page.locator(`#about-${name} .remark`);
const snippet = (page) => page.locator(".snippet pre");
const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);

async function open(page, site, tag, search = "") {
  await visit(page, `${site}playground/${tag}/${search}`);
  await openGroups(page);
}

function openGroups(page) {
  return page.locator("details").evaluateAll((groups) => groups.map((group) => group.toggleAttribute("open", true)));
}

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

/** The address, the controls, the scene and the snippet all have these values. */
async function expectAgreed(page, tag, values) {
  await openGroups(page);
  await expect.poll(() => query(page)).toEqual(values);
  for (const [name, value] of Object.entries(values)) {
    await expect(field(page, name)).toHaveValue(value);
    await expect(page.locator(tag)).toHaveAttribute(name, value);
    await expect(snippet(page)).toContainText(`${name}="${value}"`);
  }
}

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
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await open(page, site, tag);
    await page.getByRole("radio", { name: preset }).check();
    await page.getByRole("slider", { name: slider }).press("PageUp");
    const value = await field(page, slider).inputValue();
    await expect(page.locator(tag)).toHaveAttribute(slider, value);
    await page.reload();
    await whenHydrated(page);
    await expect(page.locator(tag)).toHaveAttribute("preset", preset);
    await expect(page.getByRole("radio", { name: preset })).toBeChecked();
    await page.locator(tag).click();
    await expect(page.locator(".monitor ol")).toContainText("energy");

    await page.getByRole("button", { name: "Copy" }).click();
    await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
    await paste(page, await page.evaluate(() => navigator.clipboard.readText()));
    await expect(page.locator(`${tag}[preset="${preset}"][${slider}="${value}"] canvas`)).toBeVisible();
    expect(warnings).toEqual([]);
  });
}

test("settings survive other pages, other tags, the back button and a reload", async ({ page, site }) => {
  const follow = async (name) => {
    await page.getByRole("link", { name, exact: true }).click();
    await whenHydrated(page);
  };
  const values = { fade: "5", "water-color": "#123456" };
  await open(page, site, "wake-sea");
  await type(page, "fade", "5");
  await field(page, "water-color").fill("#123456");
  await follow("Docs");
  await page.goBack();
  await expectAgreed(page, "wake-sea", values);
  await follow("Playground");
  await expectAgreed(page, "wake-sea", values);
  await follow("<letter-grid>");
  await field(page, "text").fill("100%20 a+b");
  await follow("<wake-sea>");
  await page.reload();
  await expectAgreed(page, "wake-sea", values);
  await follow("<letter-grid>");
  await page.reload();
  await expectAgreed(page, "letter-grid", { text: "100%20 a+b" });
  await open(page, site, "wake-sea");
  await expect(snippet(page)).toContainText("<wake-sea></wake-sea>");
});

/** As release 0.1.0 wrote them. */
const SHARED_ADDRESSES = {
  "wake-sea":
    "?heading=buoy&hull-size=2.5&paused=true&preset=dawn&src=images%2Fpool.svg&water-color=%230a3d62&wave-speed=300",
  "sardine-shoal": "?count=5000&heading=obstacle&predator=none&preset=night&seed=7&shape=Hi+%26+bye",
  "letter-grid": "?alphabet=%E2%97%8F%E2%96%B2&mode=dots&renderer=canvas2d&spacing=20&src=images%2Flighthouse.svg",
};

for (const [tag, search] of Object.entries(SHARED_ADDRESSES)) {
  test(`an address shared from the first release's ${tag} playground opens whole`, async ({ page, site, warnings }) => {
    await open(page, site, tag, search);
    const { heading, src, ...options } = Object.fromEntries(new URLSearchParams(search));
    for (const [name, value] of Object.entries(options)) await expect(page.locator(tag)).toHaveAttribute(name, value);
    if (heading) await expect(page.locator(`${tag} [data-${heading}]`)).toHaveText("Harbour Books");
    if (src) await expect(page.locator(`${tag} > img`)).toHaveAttribute("src", new RegExp(src.slice("images".length)));
    expect([new URL(page.url()).search, warnings]).toEqual([search, []]);
  });
}

test("a picture of the visitor's own is explained at every step", async ({ page, site }) => {
  const path = join(ROOT, "npm/samples/portrait.jpg");
  const buffer = readFileSync(path);
  const choose = (name, buffer) => page.getByLabel("Your own").setInputFiles({ name, mimeType: "image/jpeg", buffer });
  await open(page, site, "wake-sea");
  await choose("broken.jpg", Buffer.from("not a picture"));
  await expect(remark(page, "src")).toContainText('cannot read "broken.jpg"');
  for (let turn = 0; turn < 2; turn++) {
    await page.getByRole("button", { name: "Back to the defaults" }).click();
    await expect(page.locator("wake-sea > img")).toHaveCount(0);
    await choose("sale #1.jpg", buffer);
    await expect(page.locator("wake-sea > img")).toHaveAttribute("src", /^blob:/);
  }
  await expect(page.locator(".snippet")).toContainText('Upload "sale #1.jpg"');
  const code = await snippet(page).textContent();
  await page.reload();
  await expect(page.getByText('Choose "sale #1.jpg" again')).toBeVisible();
  await paste(page, code, { "/sale%20%231.jpg": { path } });
  expect(await page.locator("wake-sea > img").evaluate((image) => image.naturalWidth)).toBe(512);
});

for (const [tag, search] of [
  ["wake-sea", "heading=immersed&moon-x=0.95"],
  ["wake-sea", "heading=buoy&preset=lagoon"],
  ["wake-sea", "heading=reflected&preset=ink"],
  ["sardine-shoal", "heading=immersed&shape=Gr%C3%BC%C3%9Fe"],
  ["letter-grid", "heading=immersed&text=%E6%B0%B4"],
  ["letter-grid", "heading=obstacle&preset=terminal"],
]) {
  test(`a paste of ${tag}?${search} looks as the playground did`, async ({ page, site, warnings }) => {
    const describe = (scene) => {
      const heading = scene.querySelector("h1, h2");
      const [{ color, font }, { fontFamily, fontWeight, backgroundColor }] = [heading, scene].map((one) =>
        getComputedStyle(one),
      );
      const letters = scene.shape ?? scene.text;
      return [heading.textContent, color, font, letters, letters && [fontFamily, fontWeight], backgroundColor];
    };
    await open(page, site, tag, `?${search}&heading-text=Caf%C3%A9+%F0%9F%8C%8A`);
    await expect(snippet(page)).toContainText("color:");
    const shown = await page.locator(tag).evaluate(describe);
    await paste(page, await snippet(page).textContent());
    expect(await page.locator(tag).evaluate(describe)).toEqual(shown);
    expect([await expectLegible(page), shown[0], warnings]).toEqual([1, "Café 🌊", []]);
  });
}

test("a value that the scene would not take gets its cause beside the field", async ({ page, site, warnings }) => {
  await open(page, site, "wake-sea");
  for (const [name, text, cause] of [
    ["water-color", "0A3D62", "a hex colour starts with #"],
    ["fade", "1,5", "decimals follow a point"],
    ["moon-color", "var(--brand)", "names no colour on this page"],
    ["hull-size", "99", "is out of range"],
    ["hull-size", "wide", "is not valid, so nothing changed. It takes a number from 0.25 to 8"],
  ]) {
    await type(page, name, text);
    await expect(remark(page, name)).toContainText(cause);
  }
  await expectAgreed(page, "wake-sea", { "water-color": "#0A3D62", fade: "1.5", "hull-size": "8" });
  await type(page, "fade", "3");
  await expect(remark(page, "fade")).toBeEmpty();
  expect(warnings).toEqual([]);
});

test("a text field keeps what is typed, even as it passes the default", async ({ page, site }) => {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123";
  await open(page, site, "letter-grid");
  await field(page, "alphabet").clear();
  await field(page, "alphabet").pressSequentially(alphabet);
  await expectAgreed(page, "letter-grid", { alphabet });
});

test("the pause button, the slider to auto and the colour picker all agree with their options", async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, site, "wake-sea", "?controls=always&wave-speed=300&foam-color=%23f00");
  const paused = page.getByRole("group", { name: "paused" }).getByRole("radio", { name: "true" });
  await page.getByRole("button", { name: "Pause background animation" }).click();
  await expect(paused).toBeChecked();
  await page.getByRole("button", { name: "Play background animation" }).click();
  await expect(paused).not.toBeChecked();
  await page.getByRole("slider", { name: "wave-speed" }).press("Home");
  await expect(field(page, "wave-speed")).toHaveValue("auto");
  await expect(page.getByLabel("foam-color picker")).toHaveValue("#ff0000");
  await expect.poll(() => query(page)).toEqual({ controls: "always", "foam-color": "#f00" });
});

test("a control says what it needs, and a picture's own defaults can be overruled", async ({ page, site }) => {
  await open(page, site, "letter-grid");
  await expect(page.locator("#about-tint")).toContainText("Needs a picture");
  await page.getByRole("combobox", { name: "picture" }).selectOption("portrait.jpg");
  await expect(page.locator("#about-tint")).not.toContainText("Needs a picture");
  await expect(page.getByRole("radio", { name: "springs" })).toBeChecked();
  await type(page, "spacing", "34");
  await expect(page.locator("letter-grid")).toHaveAttribute("spacing", "34");
  await page.getByRole("slider", { name: "spacing" }).press("Home");
  await expect(field(page, "spacing")).toHaveValue("auto");
});

for (const tag of TAGS) {
  test(`every option of ${tag} has a control, and the scene stays in view beside it`, async ({ page, site }) => {
    for (const viewport of [
      { width: 1280, height: 640 },
      { width: 375, height: 600 },
    ]) {
      await page.setViewportSize(viewport);
      await open(page, site, tag);
      await expect(page.getByRole("group", { name: "preset" })).toBeInViewport({ ratio: 1 });
      await field(page, "energy-interval").focus();
      await expect(field(page, "energy-interval")).toBeInViewport();
      await expect(page.locator(tag)).toBeInViewport({ ratio: 0.99 });
    }
    const { modules } = await (await page.request.get(`${site}dist/custom-elements.json`)).json();
    const { attributes } = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);
    for (const { name } of attributes) await expect(page.locator(`#about-${name} .about`)).toBeVisible();
  });
}

test("text from the address stays text, in the page and in every snippet", async ({ page, site }) => {
  const text = '"><img src=x onerror=alert(1)>{{1}}&amp;';
  const search = { text, onclick: "alert(1)", src: "http://127.0.0.1:9/x.png", heading: "x onclick=alert(1)" };
  await open(page, site, "letter-grid", `?${new URLSearchParams(search)}`);
  const attributes = await page.locator("letter-grid").evaluate((grid) => [grid.text, grid.getAttributeNames().sort()]);
  expect(attributes).toEqual([text, ["style", "text"]]);
  for (const format of ["React", "Vue", "Svelte", "HTML"]) {
    await page.getByRole("radio", { name: format }).check();
    await expect(snippet(page)).toContainText(
      'text="&#34;&#62;&#60;img src=x onerror=alert(1)&#62;&#123;&#123;1&#125;&#125;&#38;amp;"',
    );
    await expect(snippet(page)).not.toContainText("onclick");
  }
  await expect(page.locator("img")).toHaveCount(0);
});

test("the click that leaves a mistyped field still lands", async ({ page, site }) => {
  await visit(page, `${site}playground/sardine-shoal/`);
  await field(page, "count").fill("10 000");
  await page.getByRole("radio", { name: "obstacle" }).click({ delay: 100 });
  await expect(remark(page, "count")).toContainText("is read as 10000");
  await expect.poll(() => query(page)).toEqual({ count: "10000", heading: "obstacle" });
});

test("an address keeps a value that equals a default, and an earlier entry keeps its address", async ({
  page,
  site,
}) => {
  await open(page, site, "letter-grid", "?mode=springs&preset=blueprint&src=mine.jpg");
  await page.getByRole("radio", { name: "paper" }).check();
  await expect(page.locator("letter-grid")).toHaveAttribute("mode", "springs");
  for (const name of ["<wake-sea>", "<letter-grid>", "<wake-sea>"]) {
    await page.getByRole("link", { name }).click();
    await whenHydrated(page);
  }
  await page.getByRole("radio", { name: "ink" }).check();
  for (let step = 0; step < 2; step++) await page.goBack();
  await whenHydrated(page);
  await expect(page.getByRole("radio", { name: "moonlit" })).toBeChecked();
  expect(page.url()).toBe(`${site}playground/wake-sea/`);
});

test("until its wasm has run the controls are off, and if it fails they say why", async ({ context, site }) => {
  const page = await context.newPage();
  await page.route("**/site_bg.wasm", (route) => route.abort());
  await page.goto(`${site}playground/wake-sea/`);
  await expect(page.getByText("The controls need JavaScript and WebAssembly")).toBeVisible();
  await expect(page.getByRole("radio", { name: "dawn" })).toBeDisabled();
  await expect(page.locator("wake-sea canvas")).toBeVisible();
});
