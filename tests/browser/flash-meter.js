// Measures a tag against the general flash threshold of WCAG 2.3.1.

/** A quarter of 341 × 256 px, which is 10° of the visual field. */
export const MAX_FLASHING_AREA_PX2 = 21_824;

/**
 * Runs in the page, on the paused tag `#scene`: `page.evaluate(flashingArea, { input, seconds, tap })`.
 *
 * Gives the largest area, in any 341 × 256 px window, that has flashed more than three times in the last second and
 * changes in one frame, brightening and darkening together. `input` is "untouched", "swept" or "stirred". `tap` names
 * the tag's method for a tap. A clear tag is measured on white.
 */
export function flashingArea({ input, seconds, tap }) {
  const [FPS, BLOCK_PX, TURNS_IN_THREE_FLASHES] = [30, 4, 6];
  const [width, height] = [scene.clientWidth, scene.clientHeight];
  const [columns, rows] = [width, height].map((px) => Math.floor(px / BLOCK_PX));
  const [windowColumns, windowRows] = [Math.min(Math.ceil(341 / BLOCK_PX), columns), Math.min(256 / BLOCK_PX, rows)];

  const hands = {
    untouched() {},
    /** Across most of the box in a second, and back over its own wake, which flashes more than a curve. */
    swept(frame) {
      scene.steer(width * (0.5 - 0.35 * Math.cos((Math.PI * frame) / FPS)), height / 2);
    },
    /** A scribble four times a second in the middle, with five taps a second. */
    stirred(frame) {
      scene.steer(width / 2 + 200 * Math.sin(frame * 0.8), height / 2 + 90 * Math.sin(frame * 0.37));
      if (frame % 6 === 0) scene[tap](width / 2, height / 2);
    },
  };

  const context = new OffscreenCanvas(columns, rows).getContext("2d", { willReadFrequently: true });
  Object.assign(context, { imageSmoothingQuality: "high", fillStyle: "white" });
  const linear = Float32Array.from({ length: 256 }, (_, byte) =>
    byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const extremes = new Float32Array(columns * rows);
  const directions = new Int8Array(columns * rows);
  /** For each block, a bit for each frame of the last second in which it turned. */
  const turns = new Int32Array(columns * rows);

  /** Follows a block's luminance, and says whether it has just turned for at least the seventh time in a second. */
  function flashes(block, luminance) {
    const change = luminance - extremes[block];
    const direction = Math.sign(change);
    const goesOn = direction === directions[block];
    const hasTurned = !goesOn && Math.abs(change) >= 0.1 && Math.min(luminance, extremes[block]) < 0.8;
    if (goesOn || hasTurned) {
      extremes[block] = luminance;
      directions[block] = direction;
    }
    turns[block] = ((turns[block] << 1) | hasTurned) & ((1 << FPS) - 1);
    if (!hasTurned) return false;
    let count = 0;
    for (let bits = turns[block]; bits; bits &= bits - 1) count++;
    return count > TURNS_IN_THREE_FLASHES;
  }

  /** The flashing blocks above and to the left of each corner. */
  const sums = new Int32Array((columns + 1) * (rows + 1));
  const corner = (column, row) => row * (columns + 1) + column;
  let mostBlocks = 0;
  for (let frame = 0; frame < seconds * FPS; frame++) {
    hands[input](frame);
    scene.advance(1 / FPS);
    context.fillRect(0, 0, columns, rows);
    scene.drawTo(context);
    const { data } = context.getImageData(0, 0, columns, rows);
    for (let row = 1, block = 0; row <= rows; row++) {
      for (let column = 1, inRow = 0; column <= columns; column++, block++) {
        const at = 4 * block;
        const luminance = 0.2126 * linear[data[at]] + 0.7152 * linear[data[at + 1]] + 0.0722 * linear[data[at + 2]];
        if (frame === 0) extremes[block] = luminance;
        else if (flashes(block, luminance)) inRow++;
        sums[corner(column, row)] = sums[corner(column, row - 1)] + inRow;
        if (row < windowRows || column < windowColumns) continue;
        const [left, top] = [column - windowColumns, row - windowRows];
        const inWindow =
          sums[corner(column, row)] - sums[corner(left, row)] - sums[corner(column, top)] + sums[corner(left, top)];
        if (inWindow > mostBlocks) mostBlocks = inWindow;
      }
    }
  }
  scene.steer(null);
  return mostBlocks * BLOCK_PX ** 2;
}
