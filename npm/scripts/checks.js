// The parts of `npm test`.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { LAUNCH_FLAGS } from "./browser.js";
import { referenceMarkdown } from "./generate/reference.js";
import { setUpChromeDriver, setUpChromium, WASM_TARGET } from "./setup.js";
import { announce, ROOT, readText, run, Stop, write } from "./shell.js";

export const REFERENCE_PATH = "docs/reference.md";
/** The site and the Leptos crate are tested in browsers. */
const NATIVE_CRATES = ["--workspace", "--exclude", "demo", "--exclude", "stillwater-leptos"];
const LINTED = [
  ["--workspace", "--features", "demo/ssr"],
  ["--workspace", "--features", "demo/hydrate", "--target", WASM_TARGET],
];
const RESULTS = { showsResults: true };

/** @param {import("./generate/manifest.js").Manifest} manifest */
export function lint(manifest) {
  announce("Linting");
  run("cargo", ["fmt", "--all", "--check"]);
  for (const crates of LINTED) {
    run("cargo", ["clippy", "--locked", "--all-targets", ...crates, "--", "--deny", "warnings"]);
  }
  run("biome", ["check", "--error-on-warnings"]);
  run("tsc", ["--project", "npm"]);
  if (readText(REFERENCE_PATH) !== referenceMarkdown(manifest))
    throw new Stop(`${REFERENCE_PATH} is stale. Run: npm run docs`);
}

export function testNative() {
  announce("Native tests");
  run("cargo", ["test", "--locked", ...NATIVE_CRATES], RESULTS);
}

export function testWasm() {
  announce("wasm-bindgen-test in Chromium");
  const args = [...LAUNCH_FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const settings = join(ROOT, "npm/generated/webdriver.json");
  write(settings, JSON.stringify({ "goog:chromeOptions": { binary: setUpChromium(), args } }));
  const options = ["--headless", "--chrome", "--chromedriver", setUpChromeDriver(), "--mode", "no-install"];
  const env = { WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings, WASM_BINDGEN_TEST_TIMEOUT: "120" };
  const crates = readdirSync(join(ROOT, "crates")).filter((name) =>
    readText(`crates/${name}/Cargo.toml`).includes("wasm-bindgen-test"),
  );
  for (const crate of crates)
    run("wasm-pack", ["test", ...options, `crates/${crate}`, "--lib", "--locked"], { ...RESULTS, env });
}

/** @param {string[]} projects Of tests/playwright.config.js. @param {string[]} args @param {string[]} wrapper A command to run it under. */
export function testInBrowsers(projects, args, wrapper = []) {
  announce(`Playwright: ${projects.join(", ")}`);
  setUpChromium();
  const playwright = [
    "playwright",
    "test",
    "--config",
    "tests/playwright.config.js",
    ...projects.map((name) => `--project=${name}`),
  ];
  const [command = "", ...rest] = [...wrapper, ...playwright, ...args];
  run(command, rest, RESULTS);
}
