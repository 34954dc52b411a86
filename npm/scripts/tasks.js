// The commands behind `npm run`. Modules that need node_modules are imported only once it is there.

import { join } from "node:path";
import { setUpChromium, setUpNodeModules, setUpRust } from "./setup.js";
import { prependToPath, ROOT, run, Stop } from "./shell.js";

/** @type {Record<string, (args: string[]) => Promise<unknown>>} */
const TASKS = {
  async package(tags) {
    setUpRust();
    return (await import("./package.js")).buildPackage(tags);
  },
  async browser(args) {
    setUpChromium();
    run("playwright", ["test", "--config", "tests/playwright.config.js", ...args], { showsResults: true });
  },
  async bench(args) {
    await TASKS.package?.([]);
    setUpChromium();
    setUpNodeModules(join(ROOT, "tests/bench"));
    run(process.execPath, ["tests/bench/run.js", ...args], { showsResults: true });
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
