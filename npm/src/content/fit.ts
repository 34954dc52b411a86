export type Source = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function naturalSize(source: Source): [number, number] {
  if (source instanceof HTMLVideoElement) return [source.videoWidth, source.videoHeight];
  return source instanceof HTMLImageElement
    ? [source.naturalWidth, source.naturalHeight]
    : [source.width, source.height];
}

/** Where `object-fit` and `object-position` put an element's picture, given its box. */
export function fitted(source: Source, box: Rectangle): Rectangle {
  const { objectFit, objectPosition } = getComputedStyle(source);
  const [naturalWidth, naturalHeight] = naturalSize(source);
  const ratios = [box.width / naturalWidth, box.height / naturalHeight];
  const [cover, contain] = [Math.max(...ratios), Math.min(...ratios)];
  const scale = { cover, contain, none: 1, "scale-down": Math.min(1, contain) }[objectFit];
  const [width, height] = scale ? [naturalWidth * scale, naturalHeight * scale] : [box.width, box.height];
  const [across = "", down = ""] = objectPosition.match(/calc\(.*?\)|\S+/g) ?? [];
  return {
    x: box.x + resolve(across, box.width - width),
    y: box.y + resolve(down, box.height - height),
    width,
    height,
  };
}

/** A computed position is a length, a percentage or the sum of both. */
function resolve(position: string, roomPx: number): number {
  const terms = [...position.replaceAll(" ", "").matchAll(/(-?[\d.]+)(%|px)/g)];
  return terms.reduce((sum, [, number, unit]) => sum + Number(number) * (unit === "%" ? roomPx / 100 : 1), 0);
}

/** Browsers put a picture's edges on whole pixels. */
export function snapped({ x, y, width, height }: Rectangle, ratio: number): Rectangle {
  const snap = (px: number) => Math.round(px * ratio) / ratio;
  return { x: snap(x), y: snap(y), width: snap(x + width) - snap(x), height: snap(y + height) - snap(y) };
}

export function drawFitted(
  context: CanvasRenderingContext2D,
  source: Source,
  box: Rectangle,
  place: Rectangle,
  radius = 0,
): void {
  context.save();
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radius);
  context.clip();
  // Averages when it shrinks. "high" adds a cubic filter, which is costly for every frame of a video.
  context.imageSmoothingQuality = "medium";
  context.drawImage(source, place.x, place.y, place.width, place.height);
  context.restore();
}

/** Pixels from another origin may be shown, but without CORS they may not be read. */
export function isReadable(source: Source): boolean {
  const context = createCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  try {
    context?.drawImage(source, 0, 0, 1, 1, 0, 0, 1, 1);
    return Boolean(context?.getImageData(0, 0, 1, 1));
  } catch {
    return false;
  }
}

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}
