import type { Owner } from "../link.ts";
import { listen } from "../page/listen.ts";
import { Overlay } from "../page/overlay.ts";
import { Placement } from "../page/placement.ts";
import { createCanvas, drawFitted, fitted, isReadable, type Rectangle, type Source, snapped } from "./fit.ts";
import { diagnose, loadImage, progressOf } from "./loading.ts";

/** Every WebGL2 device has textures of this size, or near enough that the browser scales to it. */
const MAX_SIDE_PIXELS = 4096;
const FADE_MS = 450;
/** No observer reports a change of `object-position`, so it is read again this often while the picture is in use. */
const RECHECK_MS = 300;
const UNREADABLE =
  'is shown, but its pixels cannot be read: another origin must send CORS headers, to an element with "crossorigin", and file:// cannot';

/** The scene's picture: it follows the page's own element, and copies it as the browser shows it. */
export class Picture {
  isShown = true;
  isLoading = true;
  /** A canvas does not say when it changes, so it always counts. */
  isPlaying = false;
  readonly #owner: Owner;
  readonly #onChange: () => void;
  readonly #restyles = new MutationObserver(() => this.#choose());
  #url = "";
  #ownImage?: HTMLImageElement;
  #source?: Source;
  /** The element and the URL that were last announced. */
  #announced: unknown[] = [];
  #isUsable = false;
  #inner?: Overlay;
  #canvas?: HTMLCanvasElement;
  #look?: { box: Rectangle; place: Rectangle; opacity: number; filter: string };
  #lookedAtMs = 0;
  #hasNewFrame = true;
  /** The last picture, while it fades. */
  #veil?: Animation;

  constructor(owner: Owner, onChange: () => void) {
    const { pictureSlot } = owner.shadow;
    this.#owner = owner;
    this.#onChange = onChange;
    const types = "load error loadeddata playing pause seeked emptied suspend resize";
    listen(pictureSlot, types, undefined, () => this.#examine());
  }

  /** With a new `src`, the old picture stays until the new one is ready. */
  async follow(url: string): Promise<void> {
    const isNew = url !== this.#url;
    this.#url = url;
    if (isNew && url) {
      const image = await loadImage(url);
      if (url !== this.#url) return;
      this.#ownImage = image;
    } else if (isNew) this.#ownImage = undefined;
    this.#choose();
  }

  /** The box as the picture fills it, if that can be copied. `isNew` is false if it is just as it was last time. */
  copy(width: number, height: number): { canvas?: HTMLCanvasElement; isNew: boolean } {
    const source = this.#source;
    if (!source || !this.#isUsable) return { isNew: false };
    const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(width, height));
    const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    this.#canvas ??= createCanvas(0, 0);
    const canvas = this.#canvas;
    const isResized = canvas.width !== size.width || canvas.height !== size.height;
    const isRestyled = this.#readLook(source, isResized);
    if (!isResized && !isRestyled && !this.#hasNewFrame && !this.#veil) return { canvas, isNew: false };
    if (isResized) Object.assign(canvas, size);
    // A canvas does not say when it changes. Nor does a video, in Firefox before 132.
    this.#hasNewFrame = !(source instanceof HTMLImageElement);
    if (source instanceof HTMLVideoElement && source.requestVideoFrameCallback) {
      this.#hasNewFrame = false;
      source.requestVideoFrameCallback(() => {
        this.#hasNewFrame = true;
      });
    }
    // Only now, or a frame that came during the painting would be missed.
    this.#paint(canvas, source);
    return { canvas, isNew: true };
  }

  /** Makes the next copy exact, also within this task. */
  doubt(): void {
    this.#lookedAtMs = -RECHECK_MS;
  }

  #choose(): void {
    const { pictureSlot } = this.#owner.shadow;
    const [slotted] = pictureSlot.assignedElements();
    const inner = slotted instanceof HTMLPictureElement ? slotted.querySelector("img") : undefined;
    const chosen = inner ?? slotted ?? this.#ownImage;
    const source = chosen?.matches("img,video,canvas") ? (chosen as Source) : undefined;
    if (chosen && !source)
      this.#owner.warn(`slot="picture" takes an <img>, <picture>, <video> or <canvas>, not a <${chosen.localName}>.`);
    if (pictureSlot.firstChild !== (this.#ownImage ?? null))
      pictureSlot.replaceChildren(...(this.#ownImage ? [this.#ownImage] : []));
    this.#inner?.clear();
    // A shadow tree's styles do not reach the image inside a <picture>.
    this.#inner = inner ? new Overlay(inner) : undefined;
    const objectFit = inner && getComputedStyle(inner).objectFit === "fill" ? { objectFit: "cover" } : {};
    this.#inner?.set({ width: "100%", height: "100%", verticalAlign: "top", ...objectFit });
    this.#source = source;
    this.#restyles.disconnect();
    if (slotted) this.#restyles.observe(slotted, { attributes: true, childList: true, subtree: true });
    this.#examine();
  }

  #examine(): void {
    const source = this.#source;
    const progress = source ? progressOf(source) : this.#url ? "loading" : "failed";
    const identity = [source, (source as HTMLImageElement | undefined)?.currentSrc, progress];
    const isNews = identity.some((part, index) => part !== this.#announced[index]);
    // An image whose URL has changed still shows the old one.
    const isChanging = progress === "loading" && source === this.#announced[0] && source instanceof HTMLImageElement;
    const wasPlaying = this.isPlaying;
    this.isPlaying = source instanceof HTMLVideoElement ? !source.paused : source instanceof HTMLCanvasElement;
    this.doubt();
    if (!isNews || isChanging) {
      if (this.#isUsable && this.#canvas && this.#readLook(source as Source, true)) this.#hasNewFrame = true;
      // A scene that runs takes a playing video's frames itself, and one that is paused must not get them.
      if (source instanceof HTMLVideoElement ? !(wasPlaying && this.isPlaying) : this.#hasNewFrame) this.#onChange();
      return;
    }
    if (this.#isUsable && this.#announced[0] instanceof HTMLImageElement && progress === "ready") this.#fadeOut();
    this.#announced = identity;
    this.isShown = progress !== "failed";
    this.isLoading = progress === "loading";
    this.#isUsable = progress === "ready" && isReadable(source as Source);
    this.#hasNewFrame = true;
    this.#onChange();
    if (source && progress !== "loading" && progress !== "waiting") this.#announce(source, progress === "ready");
  }

  async #announce(source: Source, hasLoaded: boolean): Promise<void> {
    const url = source === this.#ownImage ? this.#url : ((source as HTMLImageElement).currentSrc ?? "");
    const subject = source === this.#ownImage ? `src="${url.slice(0, 200)}"` : `the picture ${url.slice(0, 200)}`;
    if (hasLoaded) {
      if (!this.#isUsable) this.#owner.warn(`${subject} ${UNREADABLE}.`);
      this.#owner.dispatch("load", null);
      return;
    }
    const message = `${subject} is not shown: ${await diagnose(url)}.`;
    this.#owner.warn(message);
    this.#owner.dispatch("error", { message: `<${this.#owner.definition.tag}> ${message}` });
  }

  #fadeOut(): void {
    const old = this.#canvas;
    if (!old || this.#owner.settings.get("paused") || matchMedia("(prefers-reduced-motion:reduce)").matches) return;
    this.#canvas = undefined;
    old.className = "veil";
    this.#owner.shadow.pictureSlot.after(old);
    const veil = old.animate({ opacity: [1, 0] }, { duration: FADE_MS, easing: "ease-in-out" });
    this.#veil = veil;
    const showFade = () => {
      if (veil.playState === "running") requestAnimationFrame(showFade);
      else if (this.#veil === veil) [this.#veil, this.#hasNewFrame] = [undefined, true];
      this.#onChange();
    };
    veil.onfinish = () => old.remove();
    requestAnimationFrame(showFade);
  }

  /** Says whether it changed. */
  #readLook(source: Source, isDue: boolean): boolean {
    if (!isDue && performance.now() - this.#lookedAtMs < RECHECK_MS) return false;
    const { center, halfSize } = new Placement(this.#owner.shadow).box(source);
    const box = { x: center.x - halfSize.x, y: center.y - halfSize.y, width: 2 * halfSize.x, height: 2 * halfSize.y };
    const { opacity, filter } = getComputedStyle(source);
    const look = { box, place: fitted(source, box), opacity: Number(opacity), filter };
    const rounded = (value: unknown) =>
      JSON.stringify(value, (_, part) => (typeof part === "number" ? part.toFixed(2) : part));
    const isNew = rounded(look) !== rounded(this.#look);
    this.#look = look;
    // One that is being animated, as in a slow zoom, is read for every drawing.
    this.#lookedAtMs = source.getAnimations().some(({ playState }) => playState === "running")
      ? -RECHECK_MS
      : performance.now();
    return isNew;
  }

  #paint(canvas: HTMLCanvasElement, source: Source): void {
    const context = canvas.getContext("2d");
    if (!context || !this.#look) return;
    const { box, place, opacity, filter } = this.#look;
    const [width, height] = this.#owner.shadow.lastSize;
    context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    Object.assign(context, { globalAlpha: opacity, filter });
    drawFitted(context, source, box, snapped(place, canvas.width / width));
    const veil = this.#veil?.effect as KeyframeEffect | undefined;
    Object.assign(context, { globalAlpha: 1 - (veil?.getComputedTiming().progress ?? 1), filter: "none" });
    if (veil) context.drawImage(veil.target as HTMLCanvasElement, 0, 0, width, height);
  }
}
