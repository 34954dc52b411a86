import { createElement } from "react";
import { LetterGrid, SardineShoal, WakeSea } from "stillwater-elements/react";

export const app = [WakeSea, SardineShoal, LetterGrid].map((Tag, key) =>
  createElement(
    Tag,
    { key, maxFps: 30, className: "tile" },
    createElement("a", { "data-buoy": "", href: "/" }, "Shop"),
  ),
);
