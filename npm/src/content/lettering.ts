// Finds where the browser set each word, and writes it again on a canvas.

import { Unfaithful } from "./faithfulness.ts";
import type { Rectangle } from "./fit.ts";

/** A run may differ from the browser's by this much of the font size, for kerning with the space beside it. */
const WIDTH_TOLERANCE_EM = 0.09;
/** And by this share of its width. */
const WIDTH_TOLERANCE = 0.004;

/** A baseline on a half pixel must round as the browser's does, whatever error the arithmetic leaves. */
const TIE_BREAK_PX = 0.002;
/** Browsers lay text out in steps of this size. */
const LAYOUT_UNIT_PX = 1 / 60;
/** A canvas does not kern these or trim their punctuation, so each is placed by itself. */
const SQUARE_SCRIPTS = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uff00-\uffef]/u;

/** All that decides how text looks. */
export type Pen = ReturnType<typeof penOf>;

/** Text within one line and of one direction, from its left end on the baseline. */
export interface Run {
  text: string;
  x: number;
  y: number;
  width: number;
}

export function penOf(style: CSSStyleDeclaration, lang: string) {
  const { fontStyle, fontWeight, fontSize, fontFamily, fontStretch, fontKerning, fontVariantCaps, letterSpacing } =
    style;
  const { fontVariationSettings, fontFeatureSettings, fontOpticalSizing, fontVariantNumeric, fontVariantLigatures } =
    style;
  const stretch = fontStretch === "100%" ? "" : `"wdth" ${Number.parseFloat(fontStretch)}`;
  return {
    sizePx: Number.parseFloat(fontSize),
    face: [`${fontStyle} ${fontWeight}`, fontFamily],
    lang,
    context: {
      fontKerning,
      fontVariantCaps,
      letterSpacing: letterSpacing === "normal" ? "0px" : letterSpacing,
      direction: style.direction,
    },
    // A context has no such settings. In Chromium, it takes them from its canvas's style.
    element: {
      fontVariationSettings: [stretch, fontVariationSettings.replace("normal", "")].filter(Boolean).join() || "normal",
      fontFeatureSettings,
      fontOpticalSizing,
      fontVariantNumeric,
      fontVariantLigatures,
    },
    fill: style.webkitTextFillColor,
    stroke: [Number.parseFloat(style.webkitTextStrokeWidth), style.webkitTextStrokeColor] as const,
    shadows: [...style.textShadow.matchAll(/(\w+\(.*?\)) (\S+)px (\S+)px (\S+)px/g)].map(
      ([, color = "", ...lengths]) => ({
        color,
        lengths: lengths.map(Number),
      }),
    ),
  };
}

/** A context on a canvas that is in the page. */
export class Scribe {
  readonly context: CanvasRenderingContext2D;
  readonly #takesSettings: boolean;

  constructor(canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const [kerned, unkerned] = ['"kern"', '"kern" 0'].map((fontFeatureSettings) => {
      Object.assign(canvas.style, { fontFeatureSettings });
      this.#setFont("99px serif");
      return this.context.measureText("AVAToW").width;
    });
    this.#takesSettings = kerned !== unkerned;
  }

  take(pen: Pen, scale = 1): void {
    const { context } = this;
    const isUsual = Object.values(pen.element).every((value) => value === "normal" || value === "auto");
    if (!isUsual && !this.#takesSettings)
      throw new Unfaithful("this browser's canvas has no font variation or feature settings");
    Object.assign(context.canvas, { lang: pen.lang });
    Object.assign(context.canvas.style, pen.element);
    this.#setFont(pen.face.join(` ${pen.sizePx * scale}px `));
    Object.assign(context, pen.context, { textAlign: "left" });
  }

  /** `locate` gives a rectangle of the viewport in the copy's own px. `ratio` is the screen's. */
  read(node: Text, pen: Pen, textTransform: string, ratio: number, locate: (rectangle: DOMRect) => Rectangle): Run[] {
    // Browsers round a font's ascent, some to CSS px and some to the screen's. The height of a line tells which.
    const metrics = [ratio, 1].map((scale) => {
      this.take(pen, scale);
      const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = this.context.measureText("");
      return { ascent: ascent / scale, height: (ascent + descent) / scale };
    });
    const runs = [...node.data.matchAll(/[^ \t\n\r\f\u3000]+/g)].flatMap(({ 0: word, index }) =>
      splitAtBreaks(node, index, word).map(([part, rectangle], order) => {
        const { x, y, width, height } = locate(rectangle);
        const text = transformed(part, textTransform, pen.lang, order === 0);
        const excess = this.context.measureText(text).width - width;
        const isTrimmed = SQUARE_SCRIPTS.test(text) && /\p{P}/u.test(text);
        if (!isTrimmed && Math.abs(excess) > WIDTH_TOLERANCE_EM * pen.sizePx + WIDTH_TOLERANCE * width)
          throw new Unfaithful("a canvas does not set its type as the page does");
        const [best] = [...metrics].sort((a, b) => Math.abs(a.height - height) - Math.abs(b.height - height));
        // An opening bracket loses the space on its left.
        return {
          text,
          x: isTrimmed && /\p{Ps}/u.test(text) ? x - excess : x,
          y: y + (best?.ascent ?? 0) + TIE_BREAK_PX,
          width,
        };
      }),
    );
    const whole = new Range();
    whole.selectNodeContents(node);
    return this.#unrounded(runs, [...whole.getClientRects()].map(locate));
  }

  /** WebKit rounds a word's place down to a whole px. Its line's start and the words before it give the fraction. */
  #unrounded(runs: Run[], lines: Rectangle[]): Run[] {
    const advance = (text: string) => this.context.measureText(`${text} `).width;
    const exact: Run[] = [];
    for (const [index, run] of runs.entries()) {
      const [before, shown] = [exact[index - 1], runs[index - 1]];
      const isWholeStep = Math.abs(((run.x - (shown?.x ?? 0) + 0.5) % 1) - 0.5) < 0.002;
      const line = lines.find(({ y, height }) => y < run.y && run.y < y + height)?.x ?? Number.NaN;
      const guesses =
        before?.y !== run.y ? [line, line + advance("")] : isWholeStep ? [before.x + advance(before.text)] : [];
      exact.push({ ...run, x: guesses.find((x) => x > run.x + LAYOUT_UNIT_PX && x < run.x + 1) ?? run.x });
    }
    return exact;
  }

  /** `pen` is the one last taken. `ratio` is the context's scale, which shadows ignore. */
  write(pen: Pen, runs: Run[], ratio: number): void {
    const { context } = this;
    const [strokePx, strokeStyle] = pen.stroke;
    // The text that casts a shadow is drawn out of sight.
    const asidePx = context.canvas.width / ratio + 100;
    for (const {
      color,
      lengths: [x = 0, y = 0, blur = 0],
    } of [...pen.shadows].reverse()) {
      const shadow = {
        shadowColor: color,
        shadowOffsetX: (x + asidePx) * ratio,
        shadowOffsetY: y * ratio,
        shadowBlur: blur * ratio,
      };
      context.save();
      Object.assign(context, shadow, { fillStyle: "#000" });
      context.setTransform(new DOMMatrix().translate(-asidePx * ratio).multiply(context.getTransform()));
      for (const run of runs) context.fillText(run.text, run.x, run.y);
      context.restore();
    }
    Object.assign(context, { fillStyle: pen.fill, strokeStyle, lineWidth: strokePx });
    for (const { text, x, y } of runs) {
      context.fillText(text, x, y);
      if (strokePx) context.strokeText(text, x, y);
    }
  }

  /** Setting the same font again would not pick up the canvas's new style. */
  #setFont(font: string): void {
    this.context.font = "1px serif";
    this.context.font = font;
  }
}

/** A word's parts, with their rectangles. It has several if it wraps or changes direction. */
function splitAtBreaks(node: Text, start: number, word: string): [string, DOMRect][] {
  const rectanglesOf = (from: number, length: number) => {
    const range = new Range();
    range.setStart(node, start + from);
    range.setEnd(node, start + from + length);
    return [...range.getClientRects()].filter(({ width }) => width > 0.01);
  };
  if (SQUARE_SCRIPTS.test(word)) {
    return [...new Intl.Segmenter().segment(word)].flatMap(({ segment, index }) =>
      rectanglesOf(index, segment.length)
        .slice(-1)
        .map((rectangle): [string, DOMRect] => [segment, rectangle]),
    );
  }
  const parts = rectanglesOf(0, word.length).map((rectangle): [string, DOMRect] => ["", rectangle]);
  if (parts.length < 2) return parts.map(([, rectangle]) => [word, rectangle]);
  for (const { segment, index } of new Intl.Segmenter().segment(word)) {
    const { x = Number.NaN, y = 0, width = 0, height = 0 } = rectanglesOf(index, segment.length).pop() ?? {};
    const holders = parts.filter(([, { left, right }]) => left <= x + width / 2 && x + width / 2 <= right);
    const [part] = holders.sort(
      ([, a], [, b]) =>
        Math.abs(a.y - y) + Math.abs(a.height - height) - Math.abs(b.y - y) - Math.abs(b.height - height),
    );
    if (part) part[0] += segment;
  }
  // What is left is the hyphen that the browser added.
  return parts.map(([text, rectangle]) => [text.replace("\u00ad", "") || "-", rectangle]);
}

function transformed(text: string, transform: string, lang: string, startsWord: boolean): string {
  const locale = /^[a-z]{2,3}\b/i.exec(lang)?.[0];
  if (transform === "uppercase") return text.toLocaleUpperCase(locale);
  if (transform === "lowercase") return text.toLocaleLowerCase(locale);
  return transform === "capitalize" && startsWord
    ? text.replace(/(^\P{L}*|-)\p{L}/gu, (start) => start.toLocaleUpperCase(locale))
    : text;
}
