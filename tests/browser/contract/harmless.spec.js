// Ordinary pages that a tag must not harm.

import { readText } from "../../../npm/scripts/shell.js";
import { expect, frames, test } from "../harness.js";
import { contract, expectNoFrames, expectResponse, read, steerAcross } from "./contract.js";

const BACKDROP = 'style="position: fixed; inset: 0; height: auto; z-index: -1"';
const topmostAt = (page, x, y) => page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.id, [x, y]);

contract(
  "harmless",
  ({ open, html, tag, sleeps, point }) => {
    const nodes = "<p><i>Text</i></p>";
    for (const [name, body] of Object.entries({
      inside: html("paused", nodes),
      "under its scope": `${html('paused scope="main"')}<main>${nodes}</main>`,
    })) {
      test(`energy reaches nothing ${name} unless asked to, and changes no attribute`, async ({ page }) => {
        await open(page, body);
        await frames(page, 3);
        const inherited = () =>
          page.evaluate(() => Number(getComputedStyle(document.querySelector("i")).getPropertyValue("--energy")));
        const energy = await steerAcross(page);
        expect([energy > 0.05, await inherited()]).toEqual([true, 0]);
        await page.evaluate(() => {
          Object.assign(scene, { cssEnergy: true });
          window.mutations = 0;
          new MutationObserver(() => mutations++).observe(document, { subtree: true, attributes: true });
        });
        expect(await inherited()).toBe(energy);
        expect(await steerAcross(page)).toBe(await inherited());
        expect(await page.evaluate(() => mutations)).toBe(0);
      });
    }

    test("nothing of its own lies outside its box, in any display mode", async ({ page }) => {
      await open(page, "");
      for (const display of ["block", "grid", "inline-grid", "flex", "inline-block", "grid; place-items: center"]) {
        for (const size of ["height: 120px", "max-height: 120px", "aspect-ratio: 4"]) {
          for (const children of ["", "<b>Text</b>"]) {
            const tile = html(`paused style="display: ${display}; width: 480px; ${size}"`, children, "tile");
            const markup = `${tile}<button id="below" style="display: block; width: 100%; height: 100px"></button>`;
            await page.evaluate((markup) => Object.assign(document.body, { innerHTML: markup }) && tile.ready, markup);
            const { y } = await page.locator("#below").boundingBox();
            const overflow = await page.evaluate(() => [
              tile.scrollHeight - tile.clientHeight,
              document.documentElement.scrollHeight,
            ]);
            expect([await topmostAt(page, 20, y + 50), ...overflow], tile).toEqual(["below", 0, 300]);
          }
        }
      }
    });

    test("the pause button answers only where it can be seen", async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await open(
        page,
        `${html(`controls="always" ${BACKDROP}`)}<main style="height: 100vh"><div id="cover"></div></main>`,
      );
      const isStillAfterClick = async (style) => {
        await page.evaluate((style) => cover.setAttribute("style", `height: 100%; ${style}`), style);
        await page.mouse.click(452, 272);
        return page.evaluate(() => scene.matches(":state(reduced-motion)"));
      };
      for (const style of ["white", "oklch(0.9 0.1 90 / 0.8)", "linear-gradient(red, blue)"])
        expect(await isStillAfterClick(`background: ${style}`), style).toBe(true);
      await page.evaluate(() => Object.assign(document.body.style, { background: "white" }));
      // iOS makes no click here.
      await page.evaluate(() =>
        addEventListener("click", (event) => event.target === cover && event.stopImmediatePropagation(), true),
      );
      expect(await isStillAfterClick("background: rgb(0 0 0 / 20%)")).toBe(false);
    });

    test("a menu covers the section below while it overhangs, and the page's header stays on top", async ({ page }) => {
      const head = `<style>
        #scene { height: 100px !important }
        header { position: fixed; z-index: 5; width: 100%; height: 20px }
        section { position: relative; z-index: 2; height: 200px; background: white }
        nav { height: 90px } nav:not(:hover) > #menu { display: none }
        #menu { position: absolute; z-index: 50; top: 80px; width: 100px; height: 100px }</style>`;
      await open(
        page,
        `<header id="bar"></header>${html("paused", '<nav><div id="menu"></div></nav>')}<section></section>`,
        { head },
      );
      await page.mouse.move(50, 50);
      await expect.poll(() => topmostAt(page, 50, 150)).toBe("menu");
      expect(await topmostAt(page, 50, 10)).toBe("bar");
      await page.mouse.move(400, 250);
      await expect(page.locator("#scene")).toHaveCSS("z-index", "auto");
    });

    test("a fixed bar and a modal cover later sections, but no card that lies on the tag is hidden", async ({
      page,
    }) => {
      const inside =
        '<nav id="bar" style="position: fixed; z-index: 9; top: 250px; width: 100%; height: 50px"></nav><dialog id="modal">Modal</dialog>';
      const withCard = (margin) =>
        `${html('paused style="height: 100px"', inside)}<section id="card" style="position: relative; height: 400px; margin-top: ${margin}px"></section>`;
      await open(page, withCard(0));
      await expect.poll(() => topmostAt(page, 50, 270)).toBe("bar");
      await open(page, withCard(-40));
      await frames(page, 10);
      expect(await topmostAt(page, 50, 80)).toBe("card");
      await page.evaluate(() => modal.showModal());
      expect(await topmostAt(page, 240, 150)).toBe("modal");
    });

    test("a sloppy script joined after it still runs", async ({ page }) => {
      const body = `${readText(`npm/dist/${tag}.js`)}\nwith (Math) undeclared = PI;`;
      const files = { "/joined.js": { body, contentType: "text/javascript" } };
      await open(page, `<script src="/joined.js"></script>${html()}`, { script: "", files });
      expect([await page.evaluate(() => undeclared), await read(page, "activeRenderer")]).toEqual([
        Math.PI,
        expect.not.stringMatching("css"),
      ]);
    });

    const hidings = [
      "visibility: hidden",
      "opacity: 0",
      "scale: 0",
      "height: 0; overflow: hidden",
      "clip-path: inset(50%)",
      "content-visibility: hidden",
    ];
    test("it draws no frames while an ancestor hides it, and goes on when shown", async ({ page }) => {
      await open(page, `<div id="parent">${html(tag === "wake-sea" ? 'rain="20"' : 'drag="0.5"')}</div>`);
      for (const style of hidings) {
        if (sleeps) await steerAcross(page);
        await page.evaluate((style) => document.getElementById("parent").setAttribute("style", style), style);
        await expect.poll(() => read(page, "running"), { message: style, timeout: 5000 }).toBe(false);
        await expectNoFrames(page);
        await page.evaluate(() => document.getElementById("parent").removeAttribute("style"));
        await expect.poll(() => read(page, "running"), { message: style }).toBe(true);
      }
      await expectResponse(page);
    });

    test("marking a link moves no text, and it still bobs", async ({ page }) => {
      const text =
        'Some words, and <a href="/" style="padding: 9px">a long link that has to wrap onto the next line</a> and more';
      await open(page, html("paused", `<p style="width: 260px; margin: 120px 100px">${text}</p>`));
      const lines = () =>
        page
          .locator("a")
          .evaluate((link) => [link.parentNode.offsetHeight, ...[...link.getClientRects()].map(({ y }) => y)]);
      const before = await lines();
      await page.locator("a").evaluate((link) => link.toggleAttribute("data-buoy"));
      await page.evaluate(() => scene.advance(0));
      expect([before.length > 2, await lines()]).toEqual([true, before]);
      await page.evaluate((point) => [scene[point](230, 150, 3), scene.advance(0.3)], point);
      const [height, top] = await lines();
      expect([height, Math.abs(top - before[1]) > 1]).toEqual([before[0], tag === "wake-sea"]);
    });

    test("off is off however it is written, and a misspelt attribute is named", async ({ page, warnings }) => {
      await open(page, html('maxFps="20" energy_interval="1"'));
      for (const word of ["no", "0", " OFF "])
        expect(await page.evaluate((word) => scene.setAttribute("paused", word) ?? scene.paused, word)).toBe(false);
      const color = { "wake-sea": "water", "sardine-shoal": "fish", "letter-grid": "letter" }[tag];
      await page.evaluate(
        (color) => ["red", "blue"].map((value) => scene.setAttribute(`${color}-colour`, value)),
        color,
      );
      expect(warnings).toEqual([
        `<${tag}> has no attribute maxfps. Write max-fps.`,
        `<${tag}> has no attribute energy_interval. Write energy-interval.`,
        `<${tag}> has no attribute ${color}-colour. Write ${color}-color.`,
      ]);
    });
  },
  { oneRenderer: true },
);
