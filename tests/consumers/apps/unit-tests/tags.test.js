import { act, createElement } from "react";
import { createRoot } from "react-dom/client";
import { LetterGrid, SardineShoal, WakeSea } from "stillwater-elements/react";
import { expect, test } from "vitest";

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

test("each tag renders its children, is ready and can be used", async () => {
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  for (const Tag of [WakeSea, SardineShoal, LetterGrid]) {
    await act(() => root.render(createElement(Tag, { maxFps: 30 }, createElement("h1", null, "Title"))));
    const tag = document.querySelector("h1").parentNode;
    await tag.ready;
    tag.pause();
    tag.advance(1);
    const { type } = await tag.snapshot();
    expect([tag.textContent, tag.maxFps, tag.paused, tag.energy, type]).toEqual(["Title", 30, true, 0, "image/png"]);
  }
  await act(() => root.unmount());
});
