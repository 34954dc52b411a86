// Installs what is missing. Tools go to the user's cache folder, so that a fresh clone reuses them.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, attempt, findOnPath, prependToPath, ROOT, readText, run, Stop } from "./shell.js";

/** For packages that set-up itself installs. */
const require = createRequire(import.meta.url);
export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST_VERSION = "1.96.0";
const WASM_PACK_VERSION = "0.14.0";
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "stillwater");

/** @param {string} folder One with a package-lock.json. */
export function setUpNodeModules(folder = ROOT) {
  const [wanted, installed] = ["package-lock.json", "node_modules/.package-lock.json"].map((name) => {
    return existsSync(join(folder, name)) ? JSON.parse(readText(join(folder, name))).packages : {};
  });
  if (
    Object.entries(wanted).some(
      ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
    )
  ) {
    announce("Installing npm packages");
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"], { cwd: folder });
  }
}

export function setUpRust() {
  if (!hasWasmTarget()) addWasmTarget();
  installCrate("wasm-pack", "wasm-pack", WASM_PACK_VERSION);
  const version = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(readText("Cargo.lock"))?.[1] ?? "";
  installCrate("wasm-bindgen-cli", "wasm-bindgen", version);
}

function hasWasmTarget() {
  return existsSync(attempt("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "");
}

function addWasmTarget() {
  const prefix = join(CACHE, `rust-${CONDA_RUST_VERSION}`);
  if (!existsSync(join(prefix, "lib/rustlib", WASM_TARGET))) {
    announce("Adding Rust's wasm32 target");
    attempt("rustup", ["target", "add", WASM_TARGET]);
    if (hasWasmTarget()) return;
    const conda = findOnPath("micromamba", "mamba", "conda");
    if (!conda) {
      throw new Stop(`Rust has no ${WASM_TARGET} target, and rustup could not add it.
Install rustup from https://rustup.rs, or install micromamba so that the target can come from conda-forge.`);
    }
    announce("rustup could not add it, so installing Rust from conda-forge");
    const packages = [
      `rust=${CONDA_RUST_VERSION}`,
      `rust-std-${WASM_TARGET}=${CONDA_RUST_VERSION}`,
      `wasm-pack=${WASM_PACK_VERSION}`,
    ];
    run(conda, ["create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", ...packages]);
  }
  prependToPath(join(prefix, "bin"));
}

/** @param {string} crate @param {string} program @param {string} version */
function installCrate(crate, program, version) {
  const root = join(CACHE, `${program}-${version}`);
  prependToPath(join(root, "bin"));
  if (attempt(program, ["--version"])?.endsWith(` ${version}`)) return;
  announce(`Compiling ${crate}, which takes a few minutes, once`);
  run("cargo", ["install", crate, "--locked", "--root", root, "--version", version]);
}

/**
 * Finds a program in a setting or on PATH, and puts it in that setting.
 * @param {string} setting @param {string[]} names @param {string[]} debianPackages Installed only when run as root.
 * @param {() => string | undefined} obtain The last resort.
 */
export function setUpProgram(setting, names, debianPackages, obtain = () => undefined) {
  if (!process.env[setting] && !findOnPath(...names) && process.getuid?.() === 0 && findOnPath("apt-get")) {
    announce(`Installing ${debianPackages.join(", ")}`);
    run("apt-get", ["update", "-q"]);
    run("apt-get", ["install", "-qy", ...debianPackages], { env: { DEBIAN_FRONTEND: "noninteractive" } });
  }
  const path = process.env[setting] || findOnPath(...names) || obtain();
  if (!path || !existsSync(path)) {
    throw new Stop(`${path ?? names[0]} was not found. Set ${setting} to its path, or install it.
On Debian: sudo apt-get install ${debianPackages.join(" ")}`);
  }
  process.env[setting] = path;
  return path;
}

/** Where Chrome's installers put it, off the PATH. */
const CHROME_HOMES = [
  ...["/", homedir()].map((home) => join(home, "Applications/Google Chrome.app/Contents/MacOS/Google Chrome")),
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map((name) =>
    join(process.env[name] ?? "/", "Google/Chrome/Application/chrome.exe"),
  ),
];

export function setUpChromium() {
  return setUpProgram(
    "CHROMIUM",
    ["chromium", "chromium-browser", "google-chrome", "chrome"],
    ["chromium", "fonts-noto-core", "fonts-noto-cjk", "fonts-noto-color-emoji"],
    () => CHROME_HOMES.find(existsSync) ?? downloadChromium(),
  );
}

function downloadChromium() {
  announce("Getting Chromium through Playwright");
  run("playwright", ["install", "chromium"]);
  return require("@playwright/test").chromium.executablePath();
}

/** Selenium's manager fetches the one that matches the browser. */
export function setUpChromeDriver() {
  return setUpProgram("CHROMEDRIVER", ["chromedriver"], ["chromium-driver"], () => {
    // @ts-expect-error: it has no types.
    const { binaryPaths } = require("selenium-webdriver/common/seleniumManager.js");
    return binaryPaths(["--browser", "chrome", "--browser-path", setUpChromium(), "--avoid-stats", "--output", "json"])
      .driverPath;
  });
}

/** Firefox and WebKit have WebGL2 only with a display, so this includes a virtual one. */
export function setUpOtherBrowsers() {
  setUpProgram("FIREFOX", ["firefox-esr", "firefox"], ["firefox-esr", "libegl1", "libgles2"]);
  setUpProgram("WEBKIT_DRIVER", ["WebKitWebDriver"], ["webkit2gtk-driver", "libegl1", "libgles2"]);
  return setUpProgram("XVFB_RUN", ["xvfb-run"], ["xvfb", "xauth"]);
}
