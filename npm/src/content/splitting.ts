// Splits a word into the smallest parts that look the same when each is written alone.

import { type Pen, type Run, Scribe } from "./lettering.ts";

/** Their letters touch or change shape along the whole word. */
const JOINED_SCRIPTS =
  /[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Nko}\p{sc=Adlam}\p{sc=Mongolian}\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Gurmukhi}]/u;
const FROM_THE_RIGHT = /[\p{sc=Hebrew}\p{sc=Thaana}]/u;
/** Large enough to show that the dot of an i has gone. */
const TRIAL_FONT_PX = 40;
const TRIAL_SIZE = { width: 4 * TRIAL_FONT_PX, height: 2 * TRIAL_FONT_PX };
/** Where two like edges cancel, at most half the alpha is left. */
const DIFFERING_ALPHA = 190;

export function graphemesOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export class Splitter {
  readonly #scribe: Scribe;
  readonly #verdicts = new Map<string, boolean>();
  readonly #blank = new ImageData(TRIAL_SIZE.width, TRIAL_SIZE.height);
  #font = "";

  /** `canvas` is in the page. */
  constructor(canvas: HTMLCanvasElement) {
    Object.assign(canvas, TRIAL_SIZE).getContext("2d", { willReadFrequently: true });
    this.#scribe = new Scribe(canvas);
  }

  take(pen: Pen): void {
    const scale = TRIAL_FONT_PX / pen.sizePx;
    this.#scribe.take(pen);
    this.#scribe.context.setTransform(scale, 0, 0, scale, TRIAL_FONT_PX / 2, 1.4 * TRIAL_FONT_PX);
    this.#font = JSON.stringify([pen.face, pen.lang, pen.element]);
  }

  measure(text: string): TextMetrics {
    return this.#scribe.context.measureText(text);
  }

  split(word: Run): Run[] {
    if (JOINED_SCRIPTS.test(word.text)) return [word];
    const texts: string[] = [];
    for (const grapheme of graphemesOf(word.text)) {
      const last = texts[texts.length - 1];
      texts.push(last && this.#isLigature(last, grapheme) ? texts.pop() + grapheme : grapheme);
    }
    return this.#place(texts).map((part) => ({ ...part, x: word.x + part.x, y: word.y }));
  }

  /** Each part starts its own width from where the text up to it ends, which keeps the kerning. */
  #place(texts: string[]): Run[] {
    const whole = texts.join("");
    let written = "";
    return texts.map((text) => {
      written += text;
      const [{ width }, end] = [this.measure(text), this.measure(written).width];
      return { text, x: FROM_THE_RIGHT.test(whole) ? this.measure(whole).width - end : end - width, y: 0, width };
    });
  }

  /** No API tells, and a ligature may be as wide as its letters, so this compares pixels. */
  #isLigature(first: string, second: string): boolean {
    const { context } = this.#scribe;
    // The width tells a font that has loaded from its fallback.
    const key = [this.#font, first, second, this.measure(first + second).width].join();
    let verdict = this.#verdicts.get(key);
    if (verdict === undefined) {
      context.putImageData(this.#blank, 0, 0);
      context.globalCompositeOperation = "source-over";
      for (const { text, x } of this.#place([first, second])) context.fillText(text, x, 0);
      context.globalCompositeOperation = "xor";
      context.fillText(first + second, 0, 0);
      const { data } = context.getImageData(0, 0, TRIAL_SIZE.width, TRIAL_SIZE.height);
      verdict = data.some((level, at) => at % 4 === 3 && level > DIFFERING_ALPHA);
      this.#verdicts.set(key, verdict);
    }
    return verdict;
  }
}
