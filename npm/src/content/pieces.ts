// The letters and images of immersed elements, for a scene that moves each by itself.

import type { ReplicaPlace } from "../../generated/boundary.ts";
import type { Owner } from "../link.ts";
import type { Point } from "../page/placement.ts";
import { createCanvas, type Rectangle } from "./fit.ts";
import { type Pen, type Run, Scribe } from "./lettering.ts";
import type { Copy } from "./replica.ts";
import { graphemesOf, Splitter } from "./splitting.ts";
import { type Pose, type PosedStroke, paintStrokes, type Stroke } from "./transcript.ts";

/** As `Outbox::lift_pieces` gives them. */
const NUMBERS_PER_POSE = 5;
const DECODABLE = /^[\p{L}\p{N}]\p{M}*$/u;
/** A letter decodes through this many of the alphabet's first characters: those nearest its own width. */
const CIPHER_LENGTH = 6;
const MAX_CIPHER_CANDIDATES = 128;

/** Places are in px from the element's top left. */
interface Piece {
  box: Rectangle;
  /** What it is a part of. */
  stroke: Stroke;
  letter?: { pen: Pen; word: Run; run: Run; cipher?: { alphabet: string; runs: Run[] } };
}

export interface PlacedCopy {
  copy: Copy;
  origin: Point;
  isImmersed: boolean;
}

export class Pieces {
  readonly #owner: Owner;
  readonly #splitter: Splitter;
  readonly #known = new WeakMap<Copy, Piece[]>();
  #scribe?: Scribe;

  constructor(owner: Owner, signal: AbortSignal) {
    const canvas = owner.shadow.probes.appendChild(createCanvas(1, 1));
    signal.addEventListener("abort", () => canvas.remove());
    this.#owner = owner;
    this.#splitter = new Splitter(canvas);
  }

  /** In px from the copy's top left. */
  boxesOf(copy: Copy, isPinned: boolean): ReplicaPlace["pieces"] {
    const [left = 0, top = 0] = copy.offset.map((pixels) => pixels / copy.ratio);
    return this.#piecesOf(copy).map(({ box: { x, y, width, height }, letter }) => ({
      center: { x: left + x + width / 2, y: top + y + height / 2 },
      halfSize: { x: width / 2, y: height / 2 },
      sizePx: letter?.pen.sizePx ?? Math.sqrt(width * height),
      isPinned,
    }));
  }

  /** `canvas` is in the page, with its top left at `corner`, in screen pixels. Type is written anew, to stay sharp. */
  draw(canvas: HTMLCanvasElement, corner: Point, copies: PlacedCopy[], numbers: Float32Array): void {
    this.#scribe ??= new Scribe(canvas);
    const [scribe, { context }] = [this.#scribe, this.#scribe];
    const all = copies.flatMap(({ copy }) => this.#piecesOf(copy));
    const poses = new Map<Piece | undefined, Float32Array>();
    for (let at = 0; at < numbers.length; at += NUMBERS_PER_POSE)
      poses.set(all[numbers[at] as number], numbers.subarray(at + 1, at + NUMBERS_PER_POSE));
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (const { copy, origin } of copies.filter(({ isImmersed }) => isImmersed)) {
      const { ratio, offset, strokes } = copy;
      const [x, y] = [Math.round(origin.x * ratio - corner.x), Math.round(origin.y * ratio - corner.y)];
      const [left, top] = [x + (offset[0] ?? 0), y + (offset[1] ?? 0)];
      const pieces = this.#piecesOf(copy);
      // A word that nothing has touched is written whole.
      const touched = new Set(pieces.filter((piece) => poses.has(piece)).map(wholeOf));
      const resting = strokes
        .filter((stroke) => !touched.has(stroke))
        .map((stroke) =>
          "pen" in stroke ? { ...stroke, runs: stroke.runs.filter((run) => !touched.has(run)) } : stroke,
        );
      const moving = pieces
        .filter((piece) => touched.has(wholeOf(piece)))
        .map((piece): PosedStroke => {
          const [offsetX = 0, offsetY = 0, radians = 0, decoded = 0] = poses.get(piece) ?? [];
          const run = this.#shownRun(piece, decoded);
          // Upright text is put on a whole row of pixels. Turned text is not, and would jump as it lands.
          const runs = run && [{ ...run, y: (Math.round(run.y * ratio + top) - top) / ratio }];
          return { ...piece.stroke, ...(runs && { runs }), pose: turnedInPlace(piece.box, radians, offsetX, offsetY) };
        });
      paintStrokes([...resting, ...moving], scribe, ratio, left, top);
    }
    context.resetTransform();
  }

  #piecesOf(copy: Copy): Piece[] {
    const pieces = this.#known.get(copy) ?? copy.strokes.flatMap((stroke) => this.#split(stroke));
    this.#known.set(copy, pieces);
    return pieces;
  }

  /** Backgrounds and underlines stay where they are. */
  #split(stroke: Stroke): Piece[] {
    if (!("pen" in stroke)) return "image" in stroke ? [{ stroke, box: stroke.box }] : [];
    const { pen, runs } = stroke;
    this.#splitter.take(pen);
    return runs.flatMap((word) =>
      this.#splitter.split(word).map((run) => {
        const ink = this.#splitter.measure(run.text);
        const box = {
          x: run.x - ink.actualBoundingBoxLeft,
          y: run.y - ink.actualBoundingBoxAscent,
          width: ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight,
          height: ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent,
        };
        return { stroke, box, letter: { pen, word, run } };
      }),
    );
  }

  /** `decoded` counts the glyphs that it has gone through, and is 0 while it shows its own. */
  #shownRun({ letter }: Piece, decoded: number): Run | undefined {
    if (!letter || !decoded || !DECODABLE.test(letter.run.text)) return letter?.run;
    const [{ pen, run }, alphabet] = [letter, String(this.#owner.settings.get("alphabet"))];
    if (letter.cipher?.alphabet !== alphabet) {
      this.#splitter.take(pen);
      const cased = run.text === run.text.toUpperCase() ? alphabet : alphabet.toLowerCase();
      const runs = [...new Set(graphemesOf(cased).slice(0, MAX_CIPHER_CANDIDATES))]
        .filter((text) => text.trim() && text !== run.text)
        .map((text) => ({ ...run, text, x: run.x + (run.width - this.#splitter.measure(text).width) / 2 }))
        .sort((a, b) => Math.abs(a.x - run.x) - Math.abs(b.x - run.x));
      letter.cipher = { alphabet, runs: runs.slice(0, CIPHER_LENGTH) };
    }
    return letter.cipher.runs[decoded % letter.cipher.runs.length] ?? run;
  }
}

/** The pose that turns a box about its own centre, and shifts it. */
function turnedInPlace(box: Rectangle, radians: number, shiftX: number, shiftY: number): Pose {
  const [x, y, cosine, sine] = [box.x + box.width / 2, box.y + box.height / 2, Math.cos(radians), Math.sin(radians)];
  return { radians, x: shiftX + x - (cosine * x - sine * y), y: shiftY + y - (sine * x + cosine * y) };
}

function wholeOf({ letter, stroke }: Piece): Run | Stroke {
  return letter?.word ?? stroke;
}
