// How far a picture's element has come, and why it failed.

import { naturalSize, type Source } from "./fit.ts";

/** `waiting` is a video that has no frame to show until the page plays it. */
export function progressOf(source: Source): "loading" | "waiting" | "ready" | "failed" {
  const hasPixels = naturalSize(source).every(Boolean);
  if (source instanceof HTMLImageElement)
    return hasPixels && source.complete ? "ready" : source.complete && source.currentSrc ? "failed" : "loading";
  if (source instanceof HTMLCanvasElement) return hasPixels ? "ready" : "waiting";
  if (
    source.error ||
    (source.networkState === source.NETWORK_NO_SOURCE &&
      source.currentSrc &&
      !source.readyState &&
      source.querySelector("source"))
  )
    return "failed";
  const showsPoster = source.poster && !source.played.length && !source.currentTime;
  if (source.readyState >= source.HAVE_CURRENT_DATA && hasPixels) return showsPoster ? "waiting" : "ready";
  return source.networkState === source.NETWORK_IDLE || source.preload === "none" ? "waiting" : "loading";
}

/** An image for `src`, once it has loaded or failed. If it cannot be had with CORS, it may still be shown without. */
export async function loadImage(src: string): Promise<HTMLImageElement> {
  const attempt = async (crossOrigin: string | null) => {
    const image = Object.assign(new Image(), { alt: "", crossOrigin, src });
    await image.decode().catch(() => {});
    return image;
  };
  const image = await attempt("anonymous");
  const isOwn = location.protocol !== "file:" && image.src.startsWith(`${location.origin}/`);
  return image.naturalWidth || isOwn ? image : attempt(null);
}

/** An element does not say why it failed. A fetch of the same URL does. */
export function diagnose(url: string): Promise<string> {
  const request = new AbortController();
  return fetch(url, { signal: request.signal })
    .then(
      ({ ok, status }) => (ok ? "the browser cannot decode it" : `the server answered ${status}`),
      () => "it is missing, unreachable or blocked",
    )
    .finally(() => request.abort());
}
