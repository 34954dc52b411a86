// Runs commands and reports progress. Like all of set-up, it uses nothing from node_modules.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = resolve(dirname(fileURLToPath(import.meta.url)), "../..");
const IS_WINDOWS = process.platform === "win32";

/** A failure that is reported by its message alone, which names the cure. */
export class Stop extends Error {}

/** @param {string} title */
export function announce(title) {
  // Standard output belongs to the caller: `npm pack --json` runs the build.
  console.error(`\n▸ ${title}`);
}

/**
 * @typedef {{ cwd?: string, env?: Record<string, string>, showsResults?: boolean }} Where
 * @param {string} command @param {string[]} args @param {Where} where @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(command, args, { cwd = ROOT, env }, stdio) {
  // Windows starts npm's `.cmd` shims only through a shell.
  const shell = IS_WINDOWS && Boolean(findOnPath(command)?.endsWith(".cmd"));
  return spawnSync(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio,
    shell,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/** Shows the command's output, and stops if it fails. @param {string} command @param {string[]} args @param {Where} where */
export function run(command, args, where = {}) {
  const { status, error } = spawn(command, args, where, ["ignore", where.showsResults ? 1 : 2, 2]);
  if (status !== 0) throw new Stop(`\`${command} ${args.join(" ")}\` failed${error ? `: ${error.message}` : "."}`);
}

/** The command's output. It stops if the command fails. @param {string} command @param {string[]} args */
export function output(command, args) {
  const { status, stdout } = spawn(command, args, {}, ["ignore", "pipe", 2]);
  if (status !== 0) throw new Stop(`\`${command} ${args.join(" ")}\` failed.`);
  return stdout;
}

/** The command's output, or nothing if it is missing or fails. @param {string} command @param {string[]} args */
export function attempt(command, args) {
  const { status, stdout } = spawn(command, args, {}, ["ignore", "pipe", "ignore"]);
  return status === 0 ? stdout.trim() : undefined;
}

/** The first of these programs that is on PATH. @param {...string} names */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const endings = IS_WINDOWS ? [".exe", ".cmd"] : [""];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(existsSync);
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string} path From the repository's root. */
export function readText(path) {
  return readFileSync(resolve(ROOT, path), "utf8");
}

/** @param {string} path From the repository's root. @param {string | Uint8Array} contents */
export function write(path, contents) {
  mkdirSync(dirname(resolve(ROOT, path)), { recursive: true });
  writeFileSync(resolve(ROOT, path), contents);
}

/** Cargo compiles again whatever has been written to. @param {string} path From the repository's root. @param {string} text */
export function writeIfChanged(path, text) {
  if (!existsSync(resolve(ROOT, path)) || readText(path) !== text) write(path, text);
}
