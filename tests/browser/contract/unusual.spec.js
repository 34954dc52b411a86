// Unusual pages, settings and devices, in which the scene must still be right.

import { PNG } from "pngjs";
import { centerOfChange, difference, expect, frames, pixels, test } from "../harness.js";
import { colorCount, contract, events, expectResponse, read, steerAcross } from "./contract.js";

/** What a click at a place in the viewport changes on the screen. */
async function changeOfClick(page, clientX, clientY) {
  const after = async (withClick) => {
    await page.evaluate((click) => {
      scene.play();
      scene.reset();
      if (click) dispatchEvent(new PointerEvent("pointerdown", { ...click, pointerType: "mouse" }));
      scene.pause();
      scene.advance(0.1);
    }, withClick && { clientX, clientY });
    return pixels(page);
  };
  return centerOfChange(await after(false), await after(true));
}

contract("unusual", ({ open, html, tag, point, renderer }) => {
  const slopPx = tag === "sardine-shoal" ? 40 : 15;

  for (const transform of [
    "transform: scaleX(-1)",
    "rotate: 90deg",
    "transform: rotate(200deg) skewX(15deg)",
    "zoom: 1.25",
  ]) {
    test(`the effect is under the pointer with ${transform}`, async ({ page }) => {
      await open(page, `<div style="${transform}">${html('controls="none"')}</div>`);
      const [x, y] = await changeOfClick(page, 280, 130);
      expect(Math.hypot(x - 280, y - 130) / (transform.startsWith("zoom") ? 1.25 : 1)).toBeLessThan(slopPx);
    });
  }

  test("obstacles are where they are under a mirror or a turn, and an enlarged picture is sharp", async ({ page }) => {
    const rock =
      '<div data-obstacle style="position: absolute; left: 120px; top: 100px; width: 110px; height: 40px"></div>';
    const drawn = async (transform, children) => {
      await open(
        page,
        `<div style="transform: ${transform}">${html('paused pixel-ratio="1" background-color="white"', children)}</div>`,
      );
      await page.evaluate(() => [scene.steer(100, 140), scene.steer(340, 160), scene.advance(0.1)]);
      const bytes = await page.evaluate(async () => [...new Uint8Array(await (await scene.snapshot()).arrayBuffer())]);
      return PNG.sync.read(Buffer.from(bytes));
    };
    const plain = await drawn("none", rock);
    const withoutRock = difference(plain, await drawn("none", ""));
    for (const transform of ["scaleX(-1)", "rotate(45deg)"])
      expect(difference(plain, await drawn(transform, rock)), transform).toBeLessThan(withoutRock / 10);
    await open(page, html("paused"));
    await page.evaluate(() => Object.assign(scene.style, { scale: 2 }));
    await expect(page.locator("canvas")).toHaveAttribute("width", "960");
  });

  for (const [height, parent] of [
    [4000, ""],
    [12_000, "overflow: hidden"],
  ]) {
    test(`every screenful of a ${height} px tag is an ordinary scene`, async ({ page }) => {
      const stirAt = async (top) => {
        await page.evaluate(
          ([point, top]) => [scene.reset(), scene[point](240, top + 150), scene.advance(0.2)],
          [point, top],
        );
        return pixels(page);
      };
      await open(page, html('paused controls="none"'));
      const ordinary = await stirAt(0);
      await open(page, `<div style="${parent}">${html(`paused controls="none" style="height: ${height}px"`)}</div>`);
      for (const top of [0, 1234, height - 300]) {
        await page.evaluate((top) => scrollTo(0, top), top);
        await frames(page, 3);
        expect(difference(ordinary, await stirAt(top)), `at ${top}`).toBe(0);
      }
      await expect(page.locator("canvas")).toHaveAttribute("height", "300");
      const y = await page.evaluate(
        () => scene.fish?.().y[0] ?? scene.letterAt?.(240, scrollY + 150).homeY ?? scrollY + 150,
      );
      expect(Math.abs(y - (height - 150))).toBeLessThan(150);

      const url = await page.evaluate((height) => {
        const context = Object.assign(document.createElement("canvas"), { width: 480, height }).getContext("2d");
        Object.assign(context, { fillStyle: "white" }).fillRect(0, 0, 480, height);
        scene.drawTo(context);
        const end = Object.assign(document.createElement("canvas"), { width: 480, height: 300 });
        end.getContext("2d").drawImage(context.canvas, 0, 300 - height);
        return end.toDataURL();
      }, height);
      expect(difference(ordinary, PNG.sync.read(Buffer.from(url.split(",")[1], "base64")))).toBe(0);
      const aspect = await page.evaluate(async () =>
        createImageBitmap(await scene.snapshot()).then(({ width, height }) => height / width),
      );
      expect(aspect / (height / 480)).toBeCloseTo(1, 2);
      const [x, clickY] = await changeOfClick(page, 280, 130);
      expect(Math.hypot(x - 280, clickY - 130)).toBeLessThan(slopPx);
    });
  }

  test("it prints its scene, and no button", async ({ page }) => {
    await open(page, html('paused controls="always"'));
    await frames(page, 5);
    const copy = await page.locator("canvas").evaluate((canvas) => canvas.toDataURL().split(",")[1]);
    expect(colorCount(PNG.sync.read(Buffer.from(copy, "base64")))).toBeGreaterThan(10);
    expect((await page.pdf()).toString("latin1")).toMatch(/\/Subtype \/Image\s+\/Width [3-9]\d\d/);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button")).toHaveCount(0);
  });

  test("a touch stamped in the future stirs it, and it calms", async ({ page }) => {
    await open(page);
    await page.evaluate(async () => {
      const send = (type, touches) =>
        dispatchEvent(Object.defineProperty(new TouchEvent(type, { touches }), "timeStamp", { value: 1e9 }));
      for (let step = 0; step < 12; step++) {
        send("touchmove", [new Touch({ identifier: 1, target: scene, clientX: 120 + 20 * step, clientY: 150 })]);
        await new Promise(requestAnimationFrame);
      }
      send("touchend", []);
    });
    const fastest = Math.max(...(await events(page, "energy")).map(({ pointerSpeed }) => pointerSpeed));
    expect([fastest > 20, fastest < 3000]).toEqual([true, true]);
    await expect.poll(() => read(page, "state")).toBe("still");
    await expectResponse(page);
  });

  if (renderer === "webgl2") {
    test("it draws for the buffer that the device grants", async ({ page }) => {
      await open(page, html('paused controls="none" pixel-ratio="1"'));
      await steerAcross(page);
      const expected = await pixels(page);
      // A device that stops at 480 px.
      await page.addInitScript(() => {
        for (const side of ["width", "height"]) {
          const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
          Object.defineProperty(HTMLCanvasElement.prototype, side, {
            get,
            set(pixels) {
              set.call(this, this.isConnected ? Math.ceil(pixels / 2) : pixels);
            },
          });
        }
      });
      await open(page, html('paused controls="none" pixel-ratio="2"'));
      await steerAcross(page);
      expect(difference(expected, await pixels(page))).toBe(0);
    });

    test("a context that an element in view takes from one out of view is the same one, and as good as new", async ({
      page,
    }) => {
      const others = '<letter-grid renderer="webgl2" preset="terminal" style="height: 40px"></letter-grid>'.repeat(6);
      await open(page, html('paused controls="none"'));
      await steerAcross(page);
      const expected = await pixels(page);
      await open(page, `${others}<div style="height: 600px"></div>${html('paused controls="none"')}`, {
        script: "stillwater.js",
      });
      await page.evaluate(() => scene.scrollIntoView());
      await expect.poll(() => read(page, "activeRenderer")).toBe("webgl2");
      await steerAcross(page);
      expect([await page.evaluate(() => contexts.length), difference(expected, await pixels(page))]).toEqual([6, 0]);
    });
  }

  if (tag === "wake-sea") return;

  for (const [name, fill] of Object.entries({ blank: "() => 255", scrambled: "(_, index) => (index * 97) % 251" })) {
    test(`${name} canvas reads leave a plain scene and one warning`, async ({ page, warnings }) => {
      await open(page, html('paused mode="dots"'));
      const plain = await pixels(page);
      await page.addInitScript(`CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
        new ImageData(new Uint8ClampedArray(4 * width * height).map(${fill}), width)`);
      await open(page, html('paused shape="HI"'));
      expect([difference(plain, await pixels(page)), warnings]).toEqual([
        0,
        [expect.stringContaining("privacy setting")],
      ]);
    });
  }

  test("a pen that also sends touches is one pointer", async ({ page }) => {
    await open(page);
    await page.evaluate(async () => {
      for (let step = 0; step < 12; step++) {
        const place = { clientX: 120 + 20 * step, clientY: 150 };
        dispatchEvent(new PointerEvent("pointermove", { ...place, pointerType: "pen" }));
        dispatchEvent(
          new TouchEvent("touchmove", { touches: [new Touch({ identifier: 1, target: scene, ...place })] }),
        );
        await new Promise(requestAnimationFrame);
      }
    });
    if (tag === "sardine-shoal")
      await expect.poll(() => read(page, "threats")).toEqual([{ x: 340, y: 150, source: "pen" }]);
    else await expect.poll(() => page.evaluate(() => Math.abs(scene.letterAt(110, 150).offsetX))).toBeLessThan(0.5);
  });

  if (tag !== "letter-grid") return;

  test("under forced colours, letters take the forced text colour", async ({ page }) => {
    await open(page, html('paused rest-opacity="1" letter-color="#111" letter-size="1"'));
    await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
    const whiteShare = async () => {
      const { data } = await pixels(page);
      return data.filter((level, index) => index % 4 === 0 && level > 200).length / (data.length / 4);
    };
    await expect.poll(async () => Math.abs((await whiteShare()) - 0.15)).toBeLessThan(0.12);
  });
});
