import { createElement } from "react";
import { LetterGrid, SardineShoal, WakeSea } from "stillwater-elements/react";

const DOT = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

export const app = [WakeSea, SardineShoal, LetterGrid].map((Tag, key) =>
  createElement(
    Tag,
    { key, maxFps: 30, className: "tile" },
    createElement("a", { "data-buoy": "", href: "/" }, "Shop"),
    createElement("h1", { "data-immersed": "" }, "Title"),
    createElement("picture", { slot: "picture" }, createElement("img", { src: DOT, alt: "" })),
  ),
);
