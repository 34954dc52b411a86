// Each sample of the frameworks guide, and the playground's snippets, as pasted into that framework's smallest app.

import { join } from "node:path";
import { readSamples } from "../../npm/scripts/samples.js";
import { ROOT } from "../../npm/scripts/shell.js";
import { expect, whenReady } from "../browser/harness.js";
import { expectLegible } from "../browser/legibility.js";
import { visit } from "../site/site.js";
import { test } from "./consumer.js";

const SAMPLES = readSamples().filter(({ page }) => page.endsWith("frameworks.md"));
const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><app-root></app-root><script type="module" src="main.js"></script>';
const ROOT_ELEMENT = 'document.querySelector("app-root")';
const vite = (plugin) => ({
  "index.html": PAGE,
  "vite.config.js": `${plugin}; export default { plugins: [plugin()] };`,
});

/** The sample's language and file, the packages, the other files, and the command that builds `dist`. */
const APPS = {
  React: [
    "jsx",
    "hero.jsx",
    ["vite@8", "react@19", "react-dom@19"],
    {
      "index.html": PAGE,
      "main.js": `import { createElement } from "react"; import { createRoot } from "react-dom/client"; import { Hero } from "./hero.jsx";
      createRoot(${ROOT_ELEMENT}).render(createElement(Hero));`,
    },
    "vite build",
  ],
  Vue: [
    "vue",
    "Hero.vue",
    ["vite@8", "vue@3", "@vitejs/plugin-vue@6"],
    {
      ...vite('import plugin from "@vitejs/plugin-vue"'),
      "main.js": `import { createApp } from "vue"; import Hero from "./Hero.vue"; createApp(Hero).mount(${ROOT_ELEMENT});`,
    },
    "vite build",
  ],
  Svelte: [
    "svelte",
    "Hero.svelte",
    ["vite@8", "svelte@5", "@sveltejs/vite-plugin-svelte@7"],
    {
      ...vite('import { svelte as plugin } from "@sveltejs/vite-plugin-svelte"'),
      "main.js": `import { mount } from "svelte"; import Hero from "./Hero.svelte"; mount(Hero, { target: ${ROOT_ELEMENT} });`,
    },
    "vite build",
  ],
  Astro: ["astro", "src/pages/index.astro", ["astro@5"], { "public/favicon.ico": "" }, "astro build"],
  Angular: [
    "ts",
    "hero.ts",
    [
      "typescript@5.7",
      "zone.js@0.15",
      "rxjs@7",
      ...["core", "common", "compiler", "compiler-cli", "platform-browser"].map((name) => `@angular/${name}@19`),
    ],
    {
      "dist/index.html": PAGE,
      "tsconfig.json": JSON.stringify({
        files: ["hero.ts"],
        compilerOptions: {
          strict: true,
          target: "es2022",
          moduleResolution: "bundler",
          module: "es2022",
          outDir: "out",
          types: [],
        },
        angularCompilerOptions: { strictTemplates: true },
      }),
      "main.js": `import "zone.js"; import "@angular/compiler"; import { bootstrapApplication } from "@angular/platform-browser";
      import { Hero } from "./out/hero.js"; bootstrapApplication(Hero);`,
    },
    "ngc && esbuild main.js --bundle --outdir=dist",
  ],
};

for (const [name, [language, file, packages, files, build]] of Object.entries(APPS)) {
  test(`the guide's ${name} sample runs and is legible`, async ({ page, consumer }) => {
    const { code } = SAMPLES.find((sample) => sample.language === language);
    consumer.install(undefined, packages);
    for (const [path, text] of Object.entries({ ...files, [file]: code })) consumer.write(path, text);
    consumer.run(build);
    await page.goto(await consumer.serve("dist"));
    await expect(page.locator("#stage canvas")).toBeVisible();
    await whenReady(page);
    expect(await expectLegible(page)).toBe(code.includes("<h1>") ? 1 : 0);
  });
}

const TEXT = 'Café "<b>{{1}}&amp;';
const SETTINGS = { text: TEXT, spacing: "40", paused: "true", heading: "immersed", "heading-text": TEXT };

for (const name of ["React", "Vue", "Svelte"]) {
  test(`the playground's ${name} snippet builds, and shows what was set`, async ({ page, consumer }) => {
    const [, file, packages, files, build] = APPS[name];
    const site = await consumer.serve(join(ROOT, "demo/dist"));
    await visit(page, `${site}/playground/letter-grid/?${new URLSearchParams(SETTINGS)}`);
    await page.getByRole("radio", { name }).check();
    await expect(page.locator(".snippet pre")).toContainText("import");
    const code = (await page.locator(".snippet pre").textContent()).replace("const Background", "const Hero");
    consumer.install(undefined, packages);
    for (const [path, text] of Object.entries({ ...files, [file]: code })) consumer.write(path, text);
    consumer.run(build);
    await page.goto(await consumer.serve("dist"));
    await expect(page.locator("#stage canvas")).toBeVisible();
    const describe = (grid) => [grid.text, grid.spacing, grid.paused, grid.querySelector("h1").textContent];
    expect(await page.locator("letter-grid").evaluate(describe)).toEqual([TEXT, 40, true, TEXT]);
    expect(await expectLegible(page)).toBe(1);
  });
}
