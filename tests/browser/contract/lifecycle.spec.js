// Entering, leaving and sharing a page.

import { expect, pixels, test } from "../harness.js";
import { exposeWasmMemory } from "../wasm-memory.js";
import { colorCount, contract, events, expectNoFrames, expectResponse, read, steerAcross } from "./contract.js";

const liveContexts = (page) => page.evaluate(() => contexts.filter((context) => !context.isContextLost()).length);

contract("lifecycle", ({ open, html, tag, renderer, point }) => {
  test("connecting twice before it is ready makes one loop, and leaving for good none", async ({ page }) => {
    await open(page, "");
    await page.evaluate(
      async (markup) => {
        document.body.innerHTML = markup;
        const [kept, gone] = document.body.children;
        document.body.replaceChildren();
        document.body.append(kept, gone);
        gone.remove();
        await kept.ready;
      },
      html() + html("", "", "gone"),
    );
    const requestsPerFrame = await page.evaluate(async (point) => {
      scene[point](240, 150);
      await new Promise(requestAnimationFrame);
      const before = frameRequests;
      await new Promise(requestAnimationFrame);
      return frameRequests - before - 1;
    }, point);
    expect([requestsPerFrame, await liveContexts(page)]).toEqual([1, renderer === "webgl2" ? 1 : 0]);
    await page.evaluate(() => scene.remove());
    await expectNoFrames(page);
    await expect.poll(() => liveContexts(page)).toBe(0);
  });

  test("it may be used before it is defined, before it is ready and after it has left", async ({ page, warnings }) => {
    await open(page, html(), { script: "", ready: false });
    await page.evaluate(() => Object.assign(scene, { paused: true, maxFps: 20 }));
    const results = await page.evaluate(
      async ([tag, point]) => {
        await new Promise((onload) =>
          document.head.append(Object.assign(document.createElement("script"), { src: `/dist/${tag}.js`, onload })),
        );
        const element = scene;
        const use = () => {
          element[point](240, 150);
          element.advance(0.2);
          element.drawTo(document.createElement("canvas").getContext("2d"));
          return element.energy;
        };
        use();
        const picture = await element.snapshot();
        const early = [element.getAttribute("max-fps"), element.paused, element.energy > 0, picture.size > 1000];
        element.remove();
        use();
        while (element.activeRenderer !== "css") await new Promise(requestAnimationFrame);
        return [...early, use()];
      },
      [tag, point],
    );
    expect(results).toEqual(["20", true, true, true, 0]);
    expect(warnings).toEqual([]);
  });

  test("a move keeps its state, and a longer absence restarts it", async ({ page }) => {
    await open(page, `${html("paused")}<div id="elsewhere"></div>`);
    const energy = await steerAcross(page);
    await page.evaluate(() => elsewhere.append(scene));
    await page.waitForTimeout(200);
    expect([await read(page, "energy"), await page.evaluate(() => contexts.length)]).toEqual([
      energy,
      renderer === "webgl2" ? 1 : 0,
    ]);
    await page.evaluate(async () => {
      const element = scene;
      element.remove();
      while (element.activeRenderer !== "css") await new Promise(requestAnimationFrame);
      document.body.append(element);
      element.play();
    });
    await expectResponse(page);
  });

  test("200 mounts leave no listener, observer, context or wasm memory behind", async ({ page }) => {
    await page.addInitScript(exposeWasmMemory);
    await page.addInitScript(() => {
      window.observing = new Set();
      for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
        for (const [method, change] of [
          ["observe", "add"],
          ["disconnect", "delete"],
        ]) {
          const original = prototype[method];
          prototype[method] = function (...args) {
            observing[change](this);
            return original.apply(this, args);
          };
        }
      }
    });
    await open(page, "");
    const session = await page.context().newCDPSession(page);
    const levelAfter = async (batches) => {
      await page.evaluate(
        async ([markup, batches]) => {
          for (let batch = 0; batch < batches; batch++) {
            // One in ten is in view and draws. A reading makes the others build their scenes.
            document.body.innerHTML =
              markup + markup.replace('style="', 'style="position: absolute; top: 200vh;').repeat(9);
            const elements = [...document.body.children];
            await Promise.all(elements.map(({ ready }) => ready));
            for (const element of elements) (element.sample ?? element.fish ?? element.letterAt).call(element, 1, 1);
            document.body.replaceChildren();
            while (elements[0].activeRenderer !== "css") await new Promise(requestAnimationFrame);
            await new Promise((resolve) => setTimeout(resolve, 20));
          }
          log.length = 0;
        },
        [html('style="width: 60px; height: 40px"', "", ""), batches],
      );
      const memory = await page.evaluate(() => wasmMemory.buffer.byteLength);
      const contexts = await liveContexts(page);
      await page.evaluate(() => window.contexts.splice(0));
      await session.send("HeapProfiler.collectGarbage");
      const { jsEventListeners } = await session.send("Memory.getDOMCounters");
      return { memory, contexts, jsEventListeners, observers: await page.evaluate(() => observing.size) };
    };
    const [early, late] = [await levelAfter(3), await levelAfter(17)];
    expect(late).toMatchObject({ memory: early.memory, contexts: 0, observers: early.observers });
    expect(late.jsEventListeners).toBeLessThanOrEqual(early.jsEventListeners);
  });

  test("a snapshot settles if the element leaves before it is ready", async ({ page }) => {
    await open(page, "");
    const type = await page.evaluate(async (tag) => {
      const element = document.body.appendChild(document.createElement(tag));
      const picture = element.snapshot();
      element.remove();
      return (await picture).type;
    }, tag);
    expect(type).toBe("image/png");
  });

  if (tag === "wake-sea") {
    test("a rainy sea that lost its context resumes when one is free", async ({ page }) => {
      await open(page, html('rain="5" style="float: left; width: 60px; height: 40px"', "", "").repeat(7));
      const running = () => page.locator(tag).evaluateAll((all) => all.map(({ running }) => running));
      expect(await running()).toEqual([false, ...Array(6).fill(true)]);
      await page.evaluate(() => document.body.lastChild.remove());
      await expect.poll(running).toEqual(Array(6).fill(true));
    });
  }

  test("40 on a page, 24 of them in view, leave another canvas its context", async ({ page }) => {
    const tile = (_, index) =>
      html('style="float: left; width: 120px; height: 80px" controls="none" count="200"', "", `tile${index}`);
    const foreign = '<script>foreign = document.createElement("canvas").getContext("webgl2")</script>';
    await page.setViewportSize({ width: 720, height: 310 });
    await open(page, foreign + Array.from({ length: 40 }, tile).join(""));
    const expectShowing = async (indexes) => {
      await page.evaluate(() => [...document.querySelectorAll("[seed]")].map((element) => element.pause()));
      for (const index of indexes) {
        await expect(page.locator(`#tile${index} canvas`)).toHaveCount(1);
      }
      await page.evaluate(() => [...document.querySelectorAll("[seed]")].map((element) => element.play()));
      for (const index of [indexes[0], indexes.at(-1)]) {
        await expectResponse(page, `tile${index}`);
        // In a tile this small, a parked pointer holds every letter outside the box.
        await page.evaluate(() => dispatchEvent(new PointerEvent("pointerout", { pointerType: "mouse" })));
        await expect.poll(async () => colorCount(await pixels(page.locator(`#tile${index}`)))).toBeGreaterThan(10);
      }
    };
    await expectShowing([...Array(24).keys()]);
    await page.evaluate(() => scrollTo(0, 9999));
    await expectShowing([...Array(16).keys()].map((index) => index + 24));
    expect(await liveContexts(page)).toBeLessThanOrEqual(7);
    expect([await page.evaluate(() => foreign.isContextLost()), await events(page, "fallback")]).toEqual([false, []]);
  });
});
