// Layout, other content and fingers.

import { centerOfChange, difference, expect, frames, pixels, sweep, test } from "../harness.js";
import { contract, expectResponse, peakEnergy, read, states, steerAcross } from "./contract.js";

const CONTENT = `<h1 style="margin: 0; position: relative">Selectable heading</h1><a href="#followed" style="position: relative">Link</a>
  <button style="position: relative" onclick="this.textContent = 'Pressed'">Button</button>`;
const BACKDROP = 'style="position: fixed; inset: 0; height: auto; z-index: -1"';

async function openFingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = async (type, points) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await frames(page, 1);
  };
  return async (starts, [dx, dy], steps = 12) => {
    await send("touchStart", starts);
    for (let step = 1; step <= steps; step++)
      await send(
        "touchMove",
        starts.map(([x, y]) => [x + (dx * step) / steps, y + (dy * step) / steps]),
      );
    await send("touchEnd", []);
  };
}

contract("page", ({ open, html, tag }) => {
  for (const [name, body] of [
    ["children", html("", CONTENT)],
    ["siblings", html(BACKDROP) + CONTENT],
  ]) {
    test(`it reacts under ${name}, which stay clickable and selectable`, async ({ page }) => {
      await open(page, `${body}<script>document.body.onpointermove = (event) => event.stopPropagation()</script>`);
      await page.getByRole("heading").dblclick({ position: { x: 20, y: 15 } });
      expect(await page.evaluate(() => String(getSelection()).trim())).toBe("Selectable");
      await page.getByRole("link").click();
      await page.getByRole("button", { name: "Button" }).click();
      expect([page.url(), await page.getByText("Pressed").count()]).toEqual([expect.stringContaining("#followed"), 1]);
      await page.getByRole("heading").evaluate((heading) => Object.assign(heading.style, { height: "280px" }));
      await expectResponse(page);
    });
  }

  test("the effect is under the pointer through scrolling, borders and scaling", async ({ page }) => {
    const inner = html(
      'controls="none" style="width: 500px; border: 20px solid; padding: 30px; margin: 200px 0; scale: 0.8"',
    );
    await open(
      page,
      `<div style="height: 500px"></div><div id="nested" style="height: 300px; overflow: hidden">${inner}</div>`,
    );
    await page.evaluate(() => [scrollTo(0, 500), nested.scrollTo(60, 250)]);
    await expect(page.locator("canvas")).toHaveCount(1);
    await frames(page, 3);
    const after = async (withClick) => {
      await page.evaluate((withClick) => {
        scene.play();
        scene.reset();
        if (withClick)
          dispatchEvent(new PointerEvent("pointerdown", { clientX: 270, clientY: 130, pointerType: "mouse" }));
        scene.pause();
        scene.advance(0.1);
      }, withClick);
      return pixels(page);
    };
    const [x, y] = centerOfChange(await after(false), await after(true));
    expect(Math.hypot(x - 270, y - 130)).toBeLessThan(tag === "sardine-shoal" ? 40 : 15);
  });

  test("it fills its box at every size and keeps its motion", async ({ page }) => {
    await open(page, html("paused hidden"));
    await page.evaluate(() => scene.removeAttribute("hidden"));
    const canvas = page.locator("canvas");
    await expect(canvas).toHaveAttribute("width", "480");
    const energy = await steerAcross(page);
    for (const [width, height] of [
      [0, 0],
      [1400, 300],
      [375, 300],
      [375, 360],
      [1400, 300],
    ]) {
      await page.evaluate(
        ([width, height]) => Object.assign(scene.style, { width: `${width}px`, height: `${height}px` }),
        [width, height],
      );
      await frames(page, 3);
      if (width)
        expect(await canvas.evaluate((canvas) => [canvas.width, canvas.height, canvas.clientWidth])).toEqual([
          width,
          height,
          width,
        ]);
    }
    expect(await page.evaluate(() => scene.advance(0.05) ?? scene.energy)).toBeGreaterThan(energy / 5);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 481,
      height: 300,
      deviceScaleFactor: 3,
      mobile: false,
    });
    await expect(canvas).toHaveAttribute("width", "2800");
  });

  test.describe("touch", () => {
    test.use({ hasTouch: true, isMobile: true });

    test("the page and a carousel scroll, and drags stir", async ({ page }) => {
      await open(
        page,
        `<div id="carousel" style="overflow: auto">${html('style="width: 1500px"')}</div><div style="height: 2000px"></div>`,
      );
      const drag = await openFingers(page);
      await drag([[400, 150]], [-200, 0]);
      expect(await page.evaluate(() => carousel.scrollLeft)).toBeGreaterThan(100);
      expect(await states(page)).toContain("active");
      await drag([[240, 250]], [0, -150]);
      expect(await page.evaluate(() => scrollY)).toBeGreaterThan(80);
    });

    test("on a backdrop, two fingers stir, a tap stirs, and no streak joins two touches", async ({ page }) => {
      await open(page, `${html(`pointer="move" ${BACKDROP}`)}<style>html { overscroll-behavior: none }</style>`);
      const drag = await openFingers(page);
      await drag([[60, 150]], [0, 0], 0);
      await drag([[420, 150]], [0, 0], 0);
      expect(await states(page)).not.toContain("active");
      await page.evaluate(() => Object.assign(scene, { pointer: "auto" }));
      await page.touchscreen.tap(240, 150);
      await expect.poll(() => states(page)).toContain("active");
      await page.evaluate(() => [scene.reset(), log.splice(0)]);
      await drag(
        [
          [100, 120],
          [100, 180],
        ],
        [280, 0],
      );
      await expect.poll(() => peakEnergy(page)).toBeGreaterThan(0.05);
    });
  });
});

contract(
  "layout",
  ({ open, html, tag }) => {
    const boxOf = (page, selector) => page.locator(selector).boundingBox();

    test("it has a useful height, and any height of the page's own wins", async ({ page }) => {
      const cases = [
        ["", "", 320],
        ["", "<h1>Title</h1>", 320],
        ['style="display: grid"', "", 320],
        ["", '<p style="margin: 0; height: 500px; clear: both"></p>', 500],
        ['style="height: 50px"', "<b>Text</b>", 50],
        ['style="max-height: 60px"', "", 60],
        ['style="min-height: 100px"', "<b>Text</b>", 100],
        ['style="display: flex; flex-direction: column"', "", 320],
        ['style="aspect-ratio: 4"', "", 120],
        ['style="position: fixed; inset: 0"', "", 300],
        ['hidden style="display: flex"', "", 0],
      ];
      await open(page, cases.map(([attributes, children]) => html(`paused ${attributes}`, children, "")).join(""));
      const heights = await page.locator(tag).evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
      expect(heights).toEqual(cases.map(([, , height]) => height));
    });

    test("it lays children out as a flex or grid container, also when it becomes one later", async ({ page }) => {
      await open(page, html("paused", '<p style="margin: 0; width: 100px; height: 100px"></p>'));
      for (const style of [
        "display: flex; gap: 40px; place-content: center; align-items: center",
        "display: grid; place-items: center",
        "align-content: center; padding-left: 190px",
      ]) {
        await page.evaluate((style) => scene.setAttribute("style", style), style);
        await expect.poll(() => boxOf(page, "p")).toMatchObject({ x: 190, y: 100 });
      }
    });

    test("stillwater.css gives it the same box and a like picture before it is defined", async ({ page }) => {
      const head = '<link rel="stylesheet" href="/dist/stillwater.css">';
      await page.addInitScript(() => delete window.WebAssembly);
      await open(
        page,
        `${html('style="display: grid; place-items: center"', "<b>Title</b>")}${html("", "<h1>Title</h1>", "plain")}${html("", "", "empty")}<p>After</p>`,
        { head, script: "", ready: false },
      );
      const [box, picture] = [await boxOf(page, "p"), await pixels(page)];
      await page.addScriptTag({ url: `/dist/${tag}.js` });
      await read(page, "ready", "plain");
      expect([await boxOf(page, "p"), difference(picture, await pixels(page)) < 0.01]).toEqual([box, true]);
    });

    test("a cursor that leaves or is scrolled under draws no stroke on its return", async ({ page }) => {
      await open(page, `<div style="height: 100px"></div>${html()}<div style="height: 2000px"></div>`);
      await page.mouse.move(20, 150);
      for (let step = 0; step < 8; step++) {
        await page.evaluate(() => scrollBy(0, 8));
        await frames(page, 2);
      }
      await page.mouse.move(460, 150);
      await page.evaluate(() => dispatchEvent(new PointerEvent("pointerout", { pointerType: "mouse" })));
      await sweep(page, [20, 200], [20, 200], 1);
      await frames(page, 3);
      expect(await states(page)).not.toContain("active");
    });

    test("it stays put when it scrolls its own content", async ({ page }) => {
      await open(page, html('paused style="overflow: auto"', '<p style="height: 900px"></p>'));
      await page.evaluate(() => scene.scrollTo(0, 400));
      await expect.poll(() => boxOf(page, "canvas")).toMatchObject({ y: 0, height: 300 });
    });

    test("the page can hide an inline buoy", async ({ page }) => {
      await open(page, html("paused", '<p><a data-buoy href="/">Buoy</a></p>'));
      await page.locator("a").evaluate((link) => link.toggleAttribute("hidden"));
      await expect(page.locator("a")).toBeHidden();
    });

    test("the pause button works under a backdrop's content, and does not follow a link round it", async ({ page }) => {
      await open(
        page,
        `<a href="#followed">${html(`controls="always" ${BACKDROP}`)}</a><main style="height: 100vh"></main>`,
      );
      await page.mouse.click(452, 272);
      expect([await read(page, "paused"), page.url()]).toEqual([true, expect.not.stringContaining("#")]);
    });

    test("in another document it keeps its box, and says why it does not run", async ({ page, warnings }) => {
      await open(page, `${html("paused")}<iframe id="frame" srcdoc="Editor"></iframe>`);
      await page.evaluate(() => frame.contentDocument.body.append(scene));
      await expect(page.frameLocator("iframe").locator(tag)).toHaveCSS("height", "320px");
      expect(warnings).toEqual([expect.stringContaining("another document")]);
    });

    test("obstacles and buoys force no layout per frame", async ({ page }) => {
      await open(page, html("", '<p data-obstacle style="width: 80px">Rock</p><a data-buoy href="/">Buoy</a>'));
      const { inFrames, surveys, elapsedMs } = await page.evaluate(async () => {
        let [isInFrame, inFrames, surveys] = [false, 0, 0];
        const spy = (owner, name, onCall = () => {}) => {
          const original = owner[name];
          owner[name] = function (...args) {
            inFrames += isInFrame;
            onCall(this);
            return original.apply(this, args);
          };
        };
        await new Promise((resolve) => setTimeout(resolve, 300));
        spy(window, "getComputedStyle");
        spy(Element.prototype, "getBoundingClientRect", (element) => {
          surveys += element.hasAttribute("data-obstacle");
        });
        const request = window.requestAnimationFrame;
        window.requestAnimationFrame = (callback) =>
          request((time) => {
            isInFrame = true;
            callback(time);
            isInFrame = false;
          });
        const startMs = performance.now();
        for (let frame = 0; frame < 90; frame++) {
          scene.steer(100 + frame * 3, 30);
          await new Promise(request);
        }
        return { inFrames, surveys, elapsedMs: performance.now() - startMs };
      });
      // Between frames it looks twice a second, for an obstacle that has moved.
      expect([inFrames, surveys > 0]).toEqual([0, true]);
      expect(surveys).toBeLessThanOrEqual(elapsedMs / 500 + 1);
    });
  },
  { oneRenderer: true },
);
