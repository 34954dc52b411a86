// Small apps that install the tarball and configure nothing for it.

import { pathToFileURL } from "node:url";
import { ROOT } from "../../npm/scripts/shell.js";
import { expect } from "../browser/harness.js";
import { expectStirred, test } from "./consumer.js";

const TYPESCRIPT = "typescript@5";
const react = (major) => ["react", "react-dom", "@types/react", "@types/react-dom"].map((name) => `${name}@${major}`);

const VITE_APPS = {
  "Vite 5": ["vanilla", ["vite@5", TYPESCRIPT], "tsc", "src/index.js"],
  "Vite 8": ["vanilla", ["vite@8", "typescript@7"], "tsc", "src/index.js"],
  "React 18": ["react", ["vite@8", TYPESCRIPT, ...react(18)], "tsc", "src/main.tsx"],
  "React 19": ["react", ["vite@8", TYPESCRIPT, ...react(19)], "tsc", "src/main.tsx"],
  Vue: ["vue", ["vite@8", TYPESCRIPT, "vue@3", "vue-tsc@3", "@vitejs/plugin-vue@6"], "vue-tsc", "src/App.vue"],
  Svelte: [
    "svelte",
    ["vite@8", TYPESCRIPT, "svelte@5", "svelte-check@4", "@sveltejs/vite-plugin-svelte@7"],
    "svelte-check",
    "src/App.svelte",
  ],
};

for (const [name, [app, packages, typeCheck, typedFile]] of Object.entries(VITE_APPS)) {
  test(`${name}, in development and built`, async ({ page, consumer }) => {
    consumer.install(app, packages);
    consumer.expectStrictTypes(typeCheck, typedFile);
    await expectStirred(page, await consumer.start("vite --host 127.0.0.1 --port"));
    consumer.run("vite build");
    expect(consumer.wasmCount("dist")).toBe(1);
    await expectStirred(page, await consumer.serve("dist"));
  });
}

test("webpack 5", async ({ page, consumer }) => {
  consumer.install("vanilla", ["webpack@5", "webpack-cli@6"]);
  consumer.run("webpack --mode production");
  expect(consumer.wasmCount("dist")).toBe(1);
  await expectStirred(page, await consumer.serveBundle("main.js"));
});

test("Next.js, rendered on the server", async ({ page, consumer }) => {
  consumer.install("next", ["next@16", TYPESCRIPT, "@types/node@20", ...react(19)]);
  consumer.run("next build");
  consumer.expectStrictTypes("tsc", "app/hero.tsx");
  const origin = await consumer.start("next start --hostname 127.0.0.1 --port");
  expect(await (await fetch(origin)).text()).toContain('<wake-sea hull-size="1.5"><h1>Harbour Books</h1>');
  await expectStirred(page, origin);
});

test("an install from a git URL builds the last commit", async ({ page, consumer }) => {
  consumer.install("vanilla", [], `git+${pathToFileURL(ROOT)}`);
  consumer.run("esbuild src/index.js --bundle --outdir=dist");
  await expectStirred(page, await consumer.serveBundle("index.js"));
});
