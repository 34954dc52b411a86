// The pages that the benchmark times. Each fills a 1280×720 window unless it says otherwise.

import { setTimeout as sleep } from "node:timers/promises";
import { film, headline, ours, PHOTOGRAPH, PICTURE, TAGS } from "./pages.js";
import { PAPER_WATER, PEERS, VFX } from "./peers.js";

const baseline = (query) => ({ path: `/bench/baselines/index.html?${query}` });
const withPicture = (tag, attributes = "") => ours(tag, attributes, { children: PICTURE });
const CARD = { viewport: { width: 320, height: 200 } };
const TWO_LINES = `<h1 data-immersed style="margin: 200px 0; font: 130px/1.1 serif; text-align: center">
  Difficult things,<br>finely made</h1>`;

function withEachRenderer(name, tag, attributes) {
  const forced = ["webgl2", "canvas2d"].map((renderer) => [
    `${name} ${renderer}`,
    ours(tag, `${attributes} renderer="${renderer}" quality="high"`),
  ]);
  return { [name]: ours(tag, attributes), ...Object.fromEntries(forced) };
}

export const FRAME_CASES = {
  "sea baseline": baseline("scene=wake"),
  sea: ours("wake-sea"),
  "sea high": ours("wake-sea", 'quality="high"'),
  "sea high image": withPicture("wake-sea", 'quality="high"'),
  "sea high shallow": ours("wake-sea", 'quality="high" waves="shallow"'),
  "sea high swell": ours("wake-sea", 'quality="high" swell="1"'),
  "sea high lagoon": ours("wake-sea", 'quality="high" preset="lagoon"'),
  "sea high immersed": ours("wake-sea", 'quality="high"', { children: headline("data-immersed") }),
  "sea high video": ours("wake-sea", 'quality="high"', { children: film() }),
  "sea high card": ours("wake-sea", 'quality="high"', CARD),
  "shoal 2000 baseline": baseline("scene=sardine&count=2000"),
  ...withEachRenderer("shoal 2000", "sardine-shoal", ""),
  "shoal 20000 baseline": baseline("scene=sardine&count=20000"),
  ...withEachRenderer("shoal 20000", "sardine-shoal", 'count="20000"'),
  "grid 34 baseline": baseline("scene=letters&spacing=34"),
  ...withEachRenderer("grid 34", "letter-grid", ""),
  "grid 10 baseline": baseline("scene=letters&spacing=10"),
  ...withEachRenderer("grid 10", "letter-grid", 'spacing="10"'),
  "grid video alone": { html: film() },
  "grid video 10000": ours("letter-grid", 'preset="portrait" spacing="9.5" quality="high"', { children: film() }),
  "grid video portrait": ours("letter-grid", 'preset="portrait"', { children: film() }),
  "grid headline": ours("letter-grid", "", { children: TWO_LINES }),
  ...PEERS,
  ...VFX,
};

/** Each is: ours, the other, the figure compared, and the largest ratio that meets the goal. */
export const FRAME_GOALS = [
  ["sea high", "sea baseline", "cost", 1 / 2],
  ["sea high shallow", "sea baseline", "cost", 1 / 2],
  ["sea high", "jquery.ripples", "cost", 1 / 2],
  ["sea high image", "jquery.ripples", "cost", 0.6],
  ["sea high", "sea baseline", "script", 1 / 30],
  ["sea high video", "VFX-JS video", "main", 1 / 2],
  ["sea high immersed", "VFX-JS heading", "main", 1 / 2],
  ["sea high card", "sea high", "cost", 0.12],
  ["shoal 2000 webgl2", "Vanta birds", "cost", 1 / 2],
  ["shoal 2000", "shoal 2000 baseline", "cost", 1 / 2],
  ["shoal 2000", "tsParticles 2000", "cost", 1 / 2],
  ["shoal 20000 canvas2d", "shoal 20000 baseline", "cost", 1 / 2],
  ["shoal 20000 webgl2", "shoal 20000 baseline", "script", 1 / 8],
  ["grid 34", "grid 34 baseline", "cost", 3 / 4],
  ["grid 10", "grid 10 baseline", "cost", 1 / 4],
  ["grid 10 webgl2", "grid 10 baseline", "script", 1 / 8],
];

const COMPOSITED = ["sea high image", "sea high video", "sea high immersed", "shoal 2000 webgl2", "grid 34 webgl2"];
export const COMPOSITED_CASES = Object.fromEntries(
  [...COMPOSITED, "jquery.ripples", "Vanta birds", ...Object.keys(VFX)].map((name) => [name, FRAME_CASES[name]]),
);

const tap = (page) => page.mouse.click(640, 400);

/** 240 px in 0.3 s. Each starts where the last ended, since a jump would be a stroke too. */
let heading = 1;
async function shortStroke(page) {
  for (let step = -9; step <= 9; step++)
    await Promise.all([page.mouse.move(640 + 13 * step * heading, 384 - 4 * step * heading), sleep(16)]);
  heading = -heading;
}

/** Timed by the second, since a page may draw fewer frames, or none. */
export const SECOND_CASES = {
  "sea tap": { ...withPicture("wake-sea", 'quality="high"'), act: tap },
  "jquery.ripples tap": { ...PEERS["jquery.ripples"], act: tap },
  "sea stroke": { ...withPicture("wake-sea", 'quality="high"'), act: shortStroke },
  "jquery.ripples stroke": { ...PEERS["jquery.ripples"], act: shortStroke },
  "sea swell and caustics": withPicture("wake-sea", 'quality="high" swell="1" caustics="1"'),
  "Paper Shaders Water": PAPER_WATER,
};

export const SECOND_GOALS = [
  ["sea tap", "jquery.ripples tap", "cost", 0.2],
  ["sea stroke", "jquery.ripples stroke", "cost", 0.2],
  ["sea swell and caustics", "Paper Shaders Water", "cost", 1 / 2],
];

const COLOR_PROPERTIES = { sea: "waterColor", shoal: "surfaceColor", grid: "letterColor" };

const boxes = (count, mark) =>
  Array.from({ length: count }, (_, index) => {
    const place = `left: ${4 + (index % 10) * 9.5}%; top: ${10 + ((index * 7) % 5) * 17 + Math.floor(index / 10) * 2}%`;
    return `<div ${mark} style="position: absolute; ${place}; width: 80px; height: 40px; background: #8888">${index}</div>`;
  }).join("");

function variedCases([name, tag]) {
  const resize = '(tag, frame) => { tag.style.right = 200 + 200 * Math.sin(frame / 20) + "px" }';
  const recolor = `(tag, frame) => { tag.${COLOR_PROPERTIES[name]} = "hsl(" + frame + " 50% 30%)" }`;
  const twelve = `<${tag} style="float: left; width: 25%; height: 240px"></${tag}>`.repeat(12);
  return Object.entries({
    "320 px card": ours(tag, "", CARD),
    "4K at ratio 2": ours(tag, "", { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 }),
    "twelve at once": { html: `<script src="/dist/${tag}.js"></script>${twelve}` },
    "8 obstacles": ours(tag, "", { children: boxes(8, "data-obstacle") }),
    "recoloured each frame": ours(tag, "", { onFrame: recolor }),
    "drag-resize": ours(tag, "", { onFrame: resize }),
  }).map(([variant, page]) => [`${name} ${variant}`, page]);
}

const MANY_GLYPHS = Array.from({ length: 3000 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join("");

const HUGE_PHOTOGRAPH = `<img slot="picture" alt=""><script>prepared = (async () => {
  const [image, canvas] = [document.querySelector("img"), new OffscreenCanvas(6000, 4000)];
  canvas.getContext("2d").drawImage(await createImageBitmap(await (await fetch("${PHOTOGRAPH}")).blob()), 0, 0, 6000, 4000);
  image.src = URL.createObjectURL(await canvas.convertToBlob({ type: "image/jpeg" }));
  await image.decode();
})()</script>`;
const LONG_TEXT = `<p data-immersed style="margin: 40px; font: 22px serif; color: gray">${"Still waters run deep, they say. ".repeat(75)}</p>`;
const TWENTY_HEADINGS =
  '<h2 data-immersed style="margin: 0; padding: 90px; font: 80px serif; color: gray">Chapter and verse</h2>'.repeat(20);
const SCROLL = "(tag, frame) => scrollTo(0, Math.abs(((frame * 60) % 8000) - 4000))";

function contentCases([name, tag]) {
  const edit = '(tag, frame) => { tag.firstChild.textContent = "Harbour " + frame }';
  return Object.entries({
    "4K video": ours(tag, "", { children: film(3840, 2160) }),
    "24-megapixel photograph": ours(tag, "", { children: HUGE_PHOTOGRAPH }),
    "2,000 immersed letters": ours(tag, "", { children: LONG_TEXT }),
    "heading edited each frame": ours(tag, "", { children: headline("data-immersed"), onFrame: edit }),
    "scroll past 20 headings": ours(tag, 'style="display: block"', { children: TWENTY_HEADINGS, onFrame: SCROLL }),
    "12,000 px tall": ours(tag, 'style="height: 12000px"', { onFrame: SCROLL }),
  }).map(([variant, page]) => [`${name} ${variant}`, page]);
}

/** Inputs that nothing was tuned to. */
export const VARIED_CASES = {
  ...Object.fromEntries(Object.entries(TAGS).flatMap((tag) => [...variedCases(tag), ...contentCases(tag)])),
  "sea 50 buoys": ours("wake-sea", "", { children: boxes(50, "data-buoy") }),
  "sea image": withPicture("wake-sea"),
  "sea dawn horizon": ours("wake-sea", 'preset="dawn" swell="1" horizon="0.4"'),
  "sea ink": ours("wake-sea", 'preset="ink"'),
  "sea rain": ours("wake-sea", 'rain="20"'),
  "shoal shape": ours("sardine-shoal", 'shape="HELLO"'),
  "shoal 200000": ours("sardine-shoal", 'count="200000"'),
  "shoal recounted each frame": ours("sardine-shoal", "", {
    onFrame: "(tag, frame) => { tag.count = 2000 + (frame % 500) }",
  }),
  "grid image": withPicture("letter-grid"),
  "grid 3000 glyphs": ours("letter-grid", `alphabet="${MANY_GLYPHS}"`),
};
