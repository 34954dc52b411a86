// The page's own content in a scene. Only this file is loaded on every page: the rest comes when a tag first needs it.

import type { Owner } from "../link.ts";
import type { Picture } from "./picture.ts";
import type { Replicas } from "./replicas.ts";

const LONGEST_WAIT_MS = 10_000;

/** Follows a tag's picture, also in the CSS scene, and its copied elements. */
export class Content {
  replicas?: Replicas;
  readonly #owner: Owner;
  readonly #onChange: () => void;
  #picture?: Picture;
  #isLoadingPicture = false;
  #followed: unknown[] = [];
  #isPictureNew = true;
  #isPictureReplaced = false;
  #isStandingIn = false;
  #replicasLoading?: Promise<void>;
  #copied: Element[] = [];
  #onSettled: (() => void)[] = [];
  #export?: HTMLCanvasElement;

  constructor(owner: Owner, onChange: () => void) {
    this.#owner = owner;
    this.#onChange = onChange;
  }

  followPicture(): void {
    const { shadow, settings } = this.#owner;
    const url = String(settings.get("src") ?? "");
    const wanted = [url, shadow.pictureSlot.assignedElements()[0]];
    if (this.#picture && wanted.some((part, index) => part !== this.#followed[index])) {
      this.#followed = wanted;
      this.#picture.follow(url);
    }
    if (!this.#isLoadingPicture && wanted.some(Boolean)) {
      this.#isLoadingPicture = true;
      this.#showPicture();
      import("./picture.ts").then(
        ({ Picture }) => {
          this.#picture = new Picture(this.#owner, () => this.#showPicture());
          this.followPicture();
        },
        (error) => this.#owner.warn(`could not load its code for pictures (${error}).`),
      );
    }
  }

  /** `signal` ends when the element leaves the page. */
  followCopied(elements: Element[], signal: AbortSignal): void {
    this.#copied = elements;
    this.replicas?.follow(elements);
    if (!elements.length || this.#replicasLoading) return;
    signal.addEventListener("abort", () => {
      this.replicas = this.#replicasLoading = undefined;
    });
    this.#replicasLoading = Promise.all([import("./replicas.ts"), this.#owner.definition.loadPieces?.()]).then(
      ([{ Replicas }, loaded]) => {
        if (signal.aborted) return;
        const pieces = loaded && new loaded.Pieces(this.#owner, signal);
        // In a microtask, because Rust may be on the stack.
        this.replicas = new Replicas(this.#owner, () => queueMicrotask(this.#onChange), signal, pieces);
        this.replicas.standIn(this.#isStandingIn);
        this.replicas.follow(this.#copied);
      },
      (error) => this.#owner.warn(`could not load its code for immersed elements (${error}).`),
    );
  }

  /** Nothing, unless something that is there now has yet to arrive. */
  arrival(): Promise<unknown> | undefined {
    const isPending = this.#picture?.isLoading ?? this.#isLoadingPicture;
    if (!isPending && (this.replicas || !this.#replicasLoading)) return undefined;
    const picture = isPending && new Promise<void>((resolve) => this.#onSettled.push(resolve));
    return Promise.race([
      Promise.all([picture, this.#replicasLoading]),
      new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
    ]);
  }

  /** For a new engine, or none. */
  reset(): void {
    this.#isPictureNew = true;
    this.standIn(false, false);
  }

  /** Makes what Rust next takes exact, also within this task. */
  doubt(): void {
    this.#picture?.doubt();
    this.replicas?.doubtAll();
  }

  /** The picture's state for Rust, if it has changed since the last time. */
  takePicture(width: number, height: number): unknown[] | undefined {
    const { canvas, isNew } = this.#picture?.copy(width, height) ?? {};
    if (!isNew && !this.#isPictureNew) return undefined;
    this.#isPictureNew = false;
    const { isShown = this.#isLoadingPicture, isLoading = this.#isLoadingPicture } = this.#picture ?? {};
    return [isShown, isLoading, this.#picture?.isPlaying ?? false, canvas];
  }

  standIn(forPicture: boolean, forImmersed: boolean): void {
    [this.#isPictureReplaced, this.#isStandingIn] = [forPicture, forImmersed];
    this.#owner.shadow.pictureSlot.classList.toggle("replaced", forPicture);
    this.replicas?.standIn(forImmersed);
  }

  /** A scene's canvas over the picture that shows through it. */
  withPicture(scene: HTMLCanvasElement): HTMLCanvasElement {
    if (!this.#picture?.isShown || this.#isPictureReplaced) return scene;
    const { width, height } = scene;
    const { canvas, isNew } = this.#picture.copy(width, height);
    this.#isPictureNew ||= isNew;
    this.#export = Object.assign(this.#export ?? document.createElement("canvas"), { width, height });
    const context = this.#export.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = getComputedStyle(this.#owner.shadow.pictureSlot).backgroundColor;
    context.fillRect(0, 0, width, height);
    for (const layer of [canvas, scene]) if (layer) context.drawImage(layer, 0, 0, width, height);
    return this.#export;
  }

  #showPicture(): void {
    this.#owner.shadow.pictureSlot.classList.toggle("shown", this.#picture?.isShown ?? true);
    this.#isPictureNew = true;
    this.#onChange();
    if (this.#picture?.isLoading === false) for (const settle of this.#onSettled.splice(0)) settle();
  }
}
