// The commands behind `npm run`. Modules that need node_modules are imported only once it is there.

import { join } from "node:path";
import { lint, REFERENCE_PATH, testInBrowsers, testNative, testWasm } from "./checks.js";
import { referenceMarkdown } from "./generate/reference.js";
import { serve } from "./serve.js";
import { setUpChromium, setUpNodeModules, setUpOtherBrowsers, setUpRust } from "./setup.js";
import { announce, prependToPath, ROOT, run, Stop, write } from "./shell.js";

const PORT = Number(process.env.PORT ?? 8080);

/** @param {string[]} [tags] */
async function buildPackage(tags) {
  setUpRust();
  return (await import("./package.js")).buildPackage(tags);
}

async function buildBlank() {
  await (await import("./package.js")).buildBlank();
}

async function buildAll() {
  const manifest = await buildPackage();
  await (await import("./site.js")).buildSite(manifest);
  return manifest;
}

/** @type {Record<string, (args: string[]) => Promise<unknown> | void>} */
const TASKS = {
  package: buildPackage,
  build: buildAll,
  async start() {
    await buildAll();
    const { origin } = await serve({ "/": join(ROOT, "demo/dist") }, PORT).catch(({ message }) => {
      throw new Stop(`Could not serve the site: ${message}. Set PORT to a free port.`);
    });
    announce(`The site is at ${origin}`);
  },
  async test() {
    lint(await buildAll());
    await buildBlank();
    testNative();
    testWasm();
    testInBrowsers(["browser", "site", "tarball"], []);
  },
  browser: (args) => testInBrowsers(["browser", "site", "tarball"], args),
  async frameworks(args) {
    await buildAll();
    testInBrowsers(["frameworks"], args);
  },
  async engines(args) {
    await buildPackage();
    testInBrowsers(["engines"], args, [setUpOtherBrowsers(), "--auto-servernum"]);
  },
  async bench(args) {
    await buildAll();
    await buildBlank();
    setUpChromium();
    setUpNodeModules(join(ROOT, "tests/bench"));
    run(process.execPath, ["tests/bench/run.js", ...args], { showsResults: true });
  },
  async docs() {
    write(REFERENCE_PATH, referenceMarkdown(await buildPackage()));
  },
  async pictures() {
    await buildPackage();
    setUpChromium();
    await (await import("./pictures.js")).takePictures();
  },
};

const [name = "", ...args] = process.argv.slice(2);
try {
  const task = TASKS[name];
  if (!task) throw new Stop(`Usage: tasks.js ${Object.keys(TASKS).join(" | ")}`);
  setUpNodeModules();
  prependToPath(join(ROOT, "node_modules/.bin"));
  await task(args);
} catch (error) {
  console.error(error instanceof Stop ? `\n✗ ${error.message}` : error);
  process.exitCode = 1;
}
