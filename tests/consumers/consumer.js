// Installs the packed package into a small app outside the checkout.

import { spawn, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { serve } from "../../npm/scripts/serve.js";
import { ROOT, write } from "../../npm/scripts/shell.js";
import { test as base, expect, sweep, whenReady } from "../browser/harness.js";

class Consumer {
  folder = mkdtempSync(join(tmpdir(), "stillwater-"));
  #cleanUps = [() => rmSync(this.folder, { recursive: true, force: true })];
  // npm passes its own settings on to scripts, and they would point a nested npm at the checkout.
  #env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/i.test(name)),
    ),
    PATH: join(this.folder, "node_modules/.bin") + delimiter + process.env.PATH,
    NEXT_TELEMETRY_DISABLED: "1",
    ASTRO_TELEMETRY_DISABLED: "1",
    // A second install from git then compiles only the project's own crates.
    CARGO_TARGET_DIR: join(ROOT, "target/from-git"),
  };

  /** `packages` are what the app needs besides the tarball. */
  install(app, packages = [], source = this.pack()) {
    if (app) cpSync(join(ROOT, "tests/consumers/apps", app), this.folder, { recursive: true });
    this.write("package.json", '{ "private": true, "type": "module" }');
    this.run(`npm install --prefer-offline --no-audit --no-fund ${[source, ...packages].join(" ")}`);
  }

  pack() {
    this.run(`npm pack --ignore-scripts "${ROOT}"`);
    return `./${readdirSync(this.folder).find((name) => name.endsWith(".tgz"))}`;
  }

  attempt(command) {
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: this.folder,
      env: this.#env,
      shell: true,
      encoding: "utf8",
    });
    return { status, stdout, output: stdout + stderr };
  }

  run(command) {
    const { status, stdout, output } = this.attempt(command);
    expect(status, `${command}\n${output}`).toBe(0);
    return stdout;
  }

  read(path) {
    return readFileSync(join(this.folder, path), "utf8");
  }

  write(path, text) {
    write(join(this.folder, path), text);
  }

  /** The type check passes, and fails once the app's `1.5` is a word. */
  expectStrictTypes(command, path) {
    this.run(command);
    const source = this.read(path);
    this.write(path, source.replace(/"1\.5"/, `"'wide'"`).replace(/(?<=[{ ])1\.5(?=[};])/, '"wide"'));
    const { status, output } = this.attempt(command);
    expect([status !== 0, output]).toEqual([true, expect.stringContaining("wide")]);
    this.write(path, source);
  }

  /** How many wasm modules the scripts under a folder carry. */
  wasmCount(path) {
    const scripts = readdirSync(join(this.folder, path), { recursive: true }).filter((name) => name.endsWith(".js"));
    return scripts.flatMap((name) => this.read(join(path, name)).match(/["'`]H4sI/g) ?? []).length;
  }

  async serve(path) {
    const { origin, close } = await serve({ "/": resolve(this.folder, path) });
    this.#cleanUps.push(close);
    return origin;
  }

  serveBundle(script) {
    this.write(
      "dist/index.html",
      `<!doctype html><link rel="icon" href="data:,"><body><script src="${script}"></script>`,
    );
    return this.serve("dist");
  }

  /** Starts a server whose command ends in a port number. */
  async start(command) {
    const probe = createServer();
    await new Promise((resolve) => probe.listen(0, "127.0.0.1", resolve));
    const { port } = probe.address();
    await new Promise((resolve) => probe.close(resolve));
    const server = spawn(`${command} ${port}`, {
      cwd: this.folder,
      env: this.#env,
      shell: true,
      detached: true,
      stdio: "ignore",
    });
    this.#cleanUps.push(() => process.kill(-server.pid));
    const origin = `http://127.0.0.1:${port}`;
    await expect
      .poll(() =>
        fetch(origin).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    return origin;
  }

  cleanUp() {
    for (const cleanUp of this.#cleanUps.reverse()) cleanUp();
  }
}

export const test = base.extend({
  consumer: async ({ warnings }, use) => {
    const consumer = new Consumer();
    await use(consumer);
    consumer.cleanUp();
    expect(warnings).toEqual([]);
  },
});

/** Each app sets its title once its own listener has heard of energy. */
export async function expectStirred(page, url) {
  await page.goto(url);
  await page.locator("wake-sea canvas").waitFor();
  await whenReady(page);
  await expect(async () => {
    await sweep(page, [100, 150], [700, 200]);
    expect(await page.title()).toBe("Stirred");
  }).toPass({ intervals: [0], timeout: 60_000 });
}
