// Reads an element as a list of things to paint, and paints such a list.

import type { Placement } from "../page/placement.ts";
import { expectPlain, isTransparent, Unfaithful } from "./faithfulness.ts";
import { createCanvas, drawFitted, fitted, isReadable, type Rectangle } from "./fit.ts";
import { type Pen, penOf, type Run, type Scribe } from "./lettering.ts";
import { imageOf } from "./vector.ts";

const MAX_CHARACTERS = 5000;
const MAX_DESCENDANTS = 1000;
/** Every WebGL2 device has textures of this size, or near enough that the browser scales to it. */
const MAX_SIDE_PIXELS = 4096;
/** Firefox lays out in sixtieths of a px, and the others in sixty-fourths. */
const LAYOUT_UNITS_PER_PX = 960;
/** Room for swashes and tall accents, which lie outside a line's box. */
const OVERHANG_EM = 0.45;

/** Places are in the scene's px, from the element's own top left. */
export type Stroke = { opacity: number; box: Rectangle } & (
  | { fill: string; radius: number }
  | { image: HTMLImageElement; url: string; place: Rectangle; radius: number }
  | { pen: Pen; runs: Run[] }
);

/** A turn about the element's top left, and then a shift in px. */
export interface Pose {
  radians: number;
  x: number;
  y: number;
}

export type PosedStroke = Stroke & { pose?: Pose };

export interface Transcript {
  strokes: Stroke[];
  /** Left, top, right and bottom of all that is painted. */
  bounds: [number, number, number, number];
  detailPx: number;
  /** Whether an image in it is still loading. */
  isPartial: boolean;
}

export interface Tools {
  scribe: Scribe;
  placement: Placement;
  /** Screen pixels per px of the scene. */
  ratio: number;
  onDecoded(): void;
}

/** `opacity` is what its ancestors give it. It throws `Unfaithful` if a copy would differ from it. */
export function transcribe(root: Element, opacity: number, { scribe, placement, ratio, onDecoded }: Tools): Transcript {
  if (
    (root.textContent ?? "").replace(/\s+/g, " ").length > MAX_CHARACTERS ||
    root.querySelectorAll(":not(svg *)").length > MAX_DESCENDANTS
  )
    throw new Unfaithful(`it has over ${MAX_CHARACTERS} characters or ${MAX_DESCENDANTS} elements`);
  const origin = placement.rectangle(root.getBoundingClientRect());
  const strokes: Stroke[] = [];
  let isPartial = false;
  const locate = (inViewport: DOMRect): Rectangle => {
    const { x, y, width, height } = placement.rectangle(inViewport);
    // To the layout's own precision, so that scrolling changes nothing.
    const [left = 0, top = 0, across = 0, down = 0] = [x - origin.x, y - origin.y, width, height].map(
      (px) => Math.round(px * LAYOUT_UNITS_PER_PX) / LAYOUT_UNITS_PER_PX,
    );
    return { x: left, y: top, width: across, height: down };
  };

  function visit(element: Element, outerOpacity: number, outerUnderline?: CSSStyleDeclaration): void {
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    expectPlain(element, style);
    const opacity = outerOpacity * Number(style.opacity);
    const isVisible = style.visibility === "visible";
    const boxes = isVisible ? [...element.getClientRects()].map(locate) : [];
    const radius = (box: Rectangle) =>
      Number.parseFloat(style.borderTopLeftRadius) * (style.borderTopLeftRadius.endsWith("%") ? box.height / 100 : 1);
    if (!isTransparent(style.backgroundColor))
      strokes.push(...boxes.map((box) => ({ opacity, box, fill: style.backgroundColor, radius: radius(box) })));
    if (element instanceof HTMLImageElement || element instanceof SVGSVGElement) {
      for (const box of boxes) {
        const image = element instanceof SVGSVGElement ? imageOf(element, box.width, box.height, onDecoded) : element;
        isPartial ||= !image?.complete;
        if (!image?.complete) continue;
        if (!isReadable(image)) throw new Unfaithful("its image is missing, or is from another origin without CORS");
        strokes.push({
          opacity,
          box,
          image,
          url: image.currentSrc,
          place: image === element ? fitted(image, box) : box,
          radius: radius(box),
        });
      }
      return;
    }
    if (!/^(none|underline)$/.test(style.textDecorationLine) || style.textDecorationStyle !== "solid")
      throw new Unfaithful("its text-decoration cannot be copied");
    const underline = style.textDecorationLine === "underline" ? style : outerUnderline;
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child, opacity, underline);
      else if (child instanceof Text && isVisible && child.data.trim()) {
        const pen = penOf(style, element.closest("[lang]")?.getAttribute("lang") ?? "");
        const runs = scribe.read(child, pen, style.textTransform, ratio, locate);
        if (underline) strokes.push(...underlinesOf(runs, underline).map((line) => ({ opacity, radius: 0, ...line })));
        if (runs.length) strokes.push({ opacity, pen, runs, box: inkBox(runs, pen) });
      }
    }
  }

  visit(root, opacity);
  const boxes = strokes.map(({ box }) => box);
  const extreme = (pick: typeof Math.min, edge: (box: Rectangle) => number) => pick(...boxes.map(edge));
  return {
    strokes,
    isPartial,
    detailPx: Math.min(
      ...strokes.map((stroke) => ("pen" in stroke ? stroke.pen.sizePx : "image" in stroke ? stroke.box.height : 999)),
    ),
    bounds: [
      extreme(Math.min, ({ x }) => x),
      extreme(Math.min, ({ y }) => y),
      extreme(Math.max, ({ x, width }) => x + width),
      extreme(Math.max, ({ y, height }) => y + height),
    ],
  };
}

function inkBox(runs: Run[], { sizePx, shadows, stroke }: Pen): Rectangle {
  const shadowPx = Math.max(
    0,
    ...shadows.map(({ lengths: [x = 0, y = 0, blur = 0] }) => Math.hypot(x, y) + 1.5 * blur),
  );
  const margin = OVERHANG_EM * sizePx + shadowPx + stroke[0];
  const [x, y] = [Math.min(...runs.map(({ x }) => x)) - margin, Math.min(...runs.map(({ y }) => y)) - sizePx - margin];
  const [right, bottom] = [
    Math.max(...runs.map(({ x, width }) => x + width)),
    Math.max(...runs.map(({ y }) => y)) + sizePx / 4,
  ];
  return { x, y, width: right + margin - x, height: bottom + margin - y };
}

/** One bar a line. A canvas knows no font's own underline, so `auto` is taken as browsers do for most. */
function underlinesOf(runs: Run[], style: CSSStyleDeclaration): { box: Rectangle; fill: string }[] {
  const height = Math.max(
    1,
    Math.floor(Number.parseFloat(style.textDecorationThickness) || Number.parseFloat(style.fontSize) / 10),
  );
  const gap = Number.parseFloat(style.textUnderlineOffset) || Math.ceil(height / 2);
  return [...new Set(runs.map(({ y }) => y))].map((baseline) => {
    const line = runs.filter(({ y }) => y === baseline);
    const x = Math.min(...line.map(({ x }) => x));
    return {
      box: { x, y: baseline + gap, width: Math.max(...line.map(({ x, width }) => x + width)) - x, height },
      fill: style.textDecorationColor,
    };
  });
}

/** `offset` is where the element's top left lies in the result, in its pixels. */
export function paint(
  { strokes }: Transcript,
  size: number[],
  offset: number[],
  { scribe, ratio }: Tools,
): HTMLCanvasElement {
  const { context } = scribe;
  const shrink = Math.min(1, MAX_SIDE_PIXELS / Math.max(...size));
  const [width = 1, height = 1, left = 0, top = 0] = [
    ...size.map((side) => Math.round(side * shrink) || 1),
    ...offset.map((pixels) => pixels * shrink),
  ];
  const scale = ratio * shrink;
  Object.assign(context.canvas, { width, height });
  paintStrokes(strokes, scribe, scale, left, top);
  const result = createCanvas(width, height);
  result.getContext("2d")?.drawImage(context.canvas, 0, 0);
  Object.assign(context.canvas, { width: 1, height: 1 });
  return result;
}

/** `scale`, `left` and `top` put the element's px on the canvas's pixels. */
export function paintStrokes(strokes: PosedStroke[], scribe: Scribe, scale: number, left: number, top: number): void {
  const { context } = scribe;
  // The browser puts boxes on whole pixels, though not text.
  const snapped = ({ x, y, width, height }: Rectangle): Rectangle => {
    const snap = (px: number, shift: number) => (Math.round(px * scale + shift) - shift) / scale;
    return {
      x: snap(x, left),
      y: snap(y, top),
      width: snap(x + width, left) - snap(x, left),
      height: snap(y + height, top) - snap(y, top),
    };
  };
  let takenPen: Pen | undefined;
  for (const stroke of strokes) {
    const { radians = 0, x = 0, y = 0 } = stroke.pose ?? {};
    const [cosine, sine] = [scale * Math.cos(radians), scale * Math.sin(radians)];
    context.setTransform(cosine, sine, -sine, cosine, left + scale * x, top + scale * y);
    context.globalAlpha = stroke.opacity;
    if ("pen" in stroke) {
      // Taking a pen costs far more than writing a letter.
      if (stroke.pen !== takenPen) scribe.take(stroke.pen);
      takenPen = stroke.pen;
      scribe.write(stroke.pen, stroke.runs, scale);
      continue;
    }
    const box = snapped(stroke.box);
    if ("image" in stroke) drawFitted(context, stroke.image, box, snapped(stroke.place), stroke.radius);
    else {
      context.fillStyle = stroke.fill;
      context.beginPath();
      context.roundRect(box.x, box.y, box.width, box.height, stroke.radius);
      context.fill();
    }
  }
}
