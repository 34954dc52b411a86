// Browsers and pages that withhold something.

import { difference, expect, frames, pixels, test, whenReady } from "../harness.js";
import {
  breakWebGl,
  colorCount,
  contract,
  events,
  expectNoFrames,
  expectResponse,
  read,
  steerAcross,
} from "./contract.js";

async function expectCssScene(page, reason, cause) {
  await whenReady(page);
  expect(await events(page, "fallback")).toEqual([
    expect.objectContaining({ reason, message: expect.stringMatching(cause) }),
  ]);
  const readings = await page.evaluate(() => [
    scene.activeRenderer,
    scene.energy,
    scene.state,
    scene.running,
    scene.matches(":state(fallback):state(ready)"),
  ]);
  expect(readings).toEqual(["css", 0, "still", false, true]);
  expect(colorCount(await pixels(page))).toBeGreaterThan(1);
  await expectNoFrames(page);
}

const csp = (scripts) => ({
  headers: { "content-security-policy": `default-src 'self'; script-src 'self' ${scripts}` },
});

contract(
  "without wasm",
  ({ open, html, tag, point }) => {
    const causes = {
      "a CSP forbids it": [() => {}, csp(""), /wasm-unsafe-eval/],
      "it is missing": [() => delete window.WebAssembly, {}, /WebAssembly is not defined/],
      "it does not compile": [
        () => Object.assign(WebAssembly, { instantiate: () => WebAssembly.compile(new Uint8Array(8)) }),
        {},
        /CompileError/,
      ],
    };
    for (const [name, [sabotage, options, cause]] of Object.entries(causes)) {
      test(name, async ({ page }) => {
        await page.addInitScript(sabotage);
        await open(page, html("", '<input type="checkbox">'), options);
        await expectCssScene(page, "no-wasm", cause);
        await page.getByRole("checkbox").check();
        expect(await steerAcross(page)).toBe(0);
      });
    }

    test("a trap sends every tag of its kind to CSS, and nothing reaches the page", async ({ page }) => {
      await open(page, html("", "<p data-buoy>Buoy</p>") + html("", "", "other"));
      await page.evaluate((point) => [scene[point](240, 40), scene.advance(0.3)], point);
      await page.evaluate(() => {
        // A module that exports one function, "f", whose body is `unreachable`.
        const bytes = [
          0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11,
        ];
        performance.now = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports.f;
        scene.advance(0.1);
        delete performance.now;
        log.splice(0, log.length, ...log.filter(({ id }) => id === "scene"));
      });
      await expectCssScene(page, "crashed", /unreachable/);
      expect(await read(page, "activeRenderer", "other")).toBe("css");
      await expect(page.locator("p")).toHaveCSS("transform", "none");
      const late = await page.evaluate(async (tag) => {
        const element = document.body.appendChild(document.createElement(tag));
        await element.ready;
        return [element.matches(":state(fallback)"), contexts.every((context) => context.isContextLost())];
      }, tag);
      expect(late).toEqual([true, true]);
    });

    test("with no canvas context at all it shows the CSS scene", async ({ page }) => {
      await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
      await open(page);
      await expectCssScene(page, "no-renderer", /context/);
    });
  },
  { oneRenderer: true },
);

contract("strict CSP", ({ open, html, renderer }) => {
  test("runs with no violation and no other request", async ({ page, warnings }) => {
    const requests = [];
    page.on("request", (request) => requests.push(new URL(request.url()).pathname));
    await open(page, html("", '<p><a data-buoy data-obstacle href="/">Link</a></p>'), csp("'wasm-unsafe-eval'"));
    await expectResponse(page);
    expect(await read(page, "activeRenderer")).toBe(renderer);
    expect(requests.filter((path) => !/^\/(|page.css|box.css|favicon.ico|dist\/[a-z-]+\.js)$/.test(path))).toEqual([]);
    expect(warnings).toEqual([]);
  });
});

function maskExtensions(names) {
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return names.includes(name) ? null : getExtension.call(this, name);
  };
}

async function loseContext(page) {
  const count = await page.evaluate(() => {
    contexts.at(-1).getExtension("WEBGL_lose_context").loseContext();
    return contexts.length;
  });
  return () => page.evaluate((count) => contexts.length > count && scene.activeRenderer, count);
}

contract(
  "WebGL",
  ({ open, html, renderer, renderers }) => {
    if (renderer !== "webgl2") return;
    const expectNextRenderer = async (page) => {
      await expect.poll(() => read(page, "activeRenderer")).toBe(renderers[1] ?? "css");
      if (renderers[1]) return expectResponse(page);
      await expect.poll(() => events(page, "fallback")).toHaveLength(1);
      return expectCssScene(page, "no-renderer", /context|link/);
    };

    for (const how of ["null", "lost", "unlinked"]) {
      test(`takes the next renderer when the context is ${how}`, async ({ page }) => {
        await page.addInitScript(breakWebGl, how);
        await open(page);
        await expectNextRenderer(page);
      });
    }

    const floats = ["EXT_color_buffer_float", "EXT_color_buffer_half_float", "OES_texture_float_linear"];
    for (const names of [...floats.map((name) => [name]), floats]) {
      test(`works without ${names}`, async ({ page }) => {
        await page.addInitScript(maskExtensions, names);
        await open(page, html("paused"));
        const before = await pixels(page);
        expect(await steerAcross(page)).toBeGreaterThan(0.05);
        expect(difference(before, await pixels(page))).toBeGreaterThan(0.001);
      });
    }

    test("recovers from lost contexts, also while paused, and moves on after the last", async ({ page }) => {
      await open(page);
      for (let loss = 0; loss < 5; loss++) {
        await steerAcross(page);
        await expect.poll(await loseContext(page)).toBe("webgl2");
      }
      await expectResponse(page);
      await page.evaluate(() => [scene.pause(), scene.reset()]);
      await frames(page);
      const before = await pixels(page);
      await expect.poll(await loseContext(page)).toBe("webgl2");
      expect(difference(before, await pixels(page))).toBe(0);
      await page.evaluate(() => scene.play());
      await page.evaluate(breakWebGl, "null");
      await loseContext(page);
      await expectNextRenderer(page);
    });
  },
  { bothWaters: true },
);
