import * as boundary from "../generated/boundary.ts";
import type { Content } from "./content/index.ts";
import type { Definition, Engine, EngineClass, Next, Values } from "./definition.ts";
import { Canvas } from "./page/canvas.ts";
import { Connection } from "./page/connection.ts";
import type { Font } from "./page/font.ts";
import { defer, type Failure, type Runtime } from "./runtime.ts";
import type { Settings } from "./settings.ts";
import type { Shadow } from "./shadow.ts";

/** What an engine needs from its element. */
export interface Owner {
  element: HTMLElement;
  definition: Definition;
  shadow: Shadow;
  settings: Settings;
  content: Content;
  dispatch(type: string, detail: unknown): void;
  warn(message: string): void;
  /** Gives the engine the commands that are waiting. */
  giveCommands(): void;
  /** The engine is over, because of a failure or because the element left the page. */
  end(failure?: Failure, wasPlayed?: boolean): void;
}

/** One engine, from its creation until it is freed. It reports facts to Rust, and does what Rust asks. */
export class Link {
  isOver = false;
  readonly canvas: Canvas;
  readonly #owner: Owner;
  readonly #runtime: Runtime;
  readonly #font?: Font;
  #engine?: Engine;
  #connection?: Connection;
  #frameRequest = 0;
  #energy = 0;
  /** What Rust made of the member being called. */
  #outcome?: Next | "postponed";

  constructor(owner: Owner, runtime: Runtime, Engine: EngineClass) {
    this.#owner = owner;
    this.#runtime = runtime;
    this.canvas = new Canvas(owner.shadow.stage, this.report);
    const { Font } = owner.definition;
    this.#font = Font && new Font(owner, this.report);
    const requests = this.#requests(this.#effects());
    runtime.guard(() => {
      this.#engine = new Engine(owner.definition.tag, (request) => boundary.answer(requests, () => request.shift()));
    });
  }

  readonly report = (fact: Values): void => this.#runtime.guard(() => this.#engine?.take(fact));

  connect(): void {
    this.#connection = new Connection(this.#owner, this.report);
    this.#font?.watch(this.#connection.signal);
    this.followSettings();
    this.report(this.#connection.arrival());
  }

  disconnect(): void {
    if (!this.#connection) return;
    this.#connection.end();
    this.#connection = undefined;
    this.report(boundary.disconnected());
  }

  /** Follows the options that the shell acts on, and the element's style. */
  followSettings(): void {
    this.#connection?.marked.followScope();
    this.#connection?.showEnergy(this.#energy);
    this.#font?.follow();
  }

  /** Gives a result's values, if there are any. */
  call(
    member: number,
    isCommand: boolean,
    [first = 0, second = 0, third = 0]: number[],
  ): Next | "postponed" | undefined {
    let outcome: Next | "postponed" | undefined;
    // Listeners run as the guard is left, and may call again.
    this.#runtime.guard(() => {
      this.#connection?.marked.flush();
      this.report(boundary.called(member, isCommand, first, second, third));
      [outcome, this.#outcome] = [this.#outcome, undefined];
    });
    return outcome;
  }

  /** Undoes everything without needing Rust, whose `Drop` does not run after a trap. */
  dispose(): void {
    const engine = this.#engine;
    this.#engine = undefined;
    this.disconnect();
    cancelAnimationFrame(this.#frameRequest);
    this.#runtime.guard(() => engine?.free());
    this.canvas.close(false);
    this.#owner.content.reset();
  }

  #end(failure?: Failure, wasPlayed?: boolean): void {
    this.isOver = true;
    defer(() => this.#owner.end(failure, wasPlayed));
  }

  #effects(): boundary.Effects {
    const owner = this.#owner;
    const onFrame = (pageMs: number) => this.report(boundary.frame(pageMs / 1000));
    return {
      requestFrame: (isWanted) => {
        if (isWanted) this.#frameRequest = requestAnimationFrame(onFrame);
        else cancelAnimationFrame(this.#frameRequest);
      },
      followPointers: (isWanted) => this.#connection?.followPointers(isWanted),
      closeCanvas: (leavesStill) => this.canvas.close(leavesStill),
      rankContext: (isSeen, isStirred) => this.canvas.rank(isSeen, isStirred),
      standIn: (forPicture, forImmersed) => owner.content.standIn(forPicture, forImmersed),
      showState: (state) => owner.shadow.showActivity(state),
      showEnergy: (energy) => {
        this.#energy = energy;
        this.#connection?.showEnergy(energy);
      },
      showPauseState: (hasButton, isStopped, isForReducedMotion) =>
        owner.shadow.showPauseState(hasButton, isStopped, isForReducedMotion),
      postponeCommand: () => {
        this.#outcome = "postponed";
      },
      inviteCommands: () => defer(() => owner.giveCommands()),
      refuseAdvance: (seconds) =>
        owner.warn(`advance() is ignored: a scene this large takes up to ${seconds} s a call. Make several calls.`),
      fail: (message) => this.#end({ reason: "no-renderer", message }),
      retire: (wasPlayed) => this.#end(undefined, wasPlayed),
    };
  }

  #requests(effects: boundary.Effects): boundary.Requests {
    const { definition, settings, shadow, content } = this.#owner;
    return {
      perform: (next) => boundary.perform(effects, next),
      emit: (isCommon, next) => {
        const type = (isCommon ? definition.commonEvents : definition.sceneEvents)[Number(next())];
        if (type) defer(() => this.#owner.dispatch(type.name, type.detail(next)));
      },
      answer: (next) => {
        this.#outcome = next;
      },
      floatBuoy: (mark, offset, pitch, yaw, roll) => this.#connection?.marked.float(mark, offset, [pitch, yaw, roll]),
      warn: (message) => this.#owner.warn(message),
      ringTimer: () => this.report(boundary.timerRang()),
      now: () => performance.now(),
      size: () => {
        // A fixed ratio is for export, which wants the whole box.
        shadow.screenful.fit(settings.get("pixel-ratio") !== "auto");
        return shadow.size();
      },
      survey: () => this.#connection?.survey(),
      options: (areCommon) => (areCommon ? settings.commonValues : settings.sceneValues),
      newPicture: ({ x, y }) => content.takePicture(x, y),
      newReplicas: () => content.replicas?.take(),
      lift: (areaOrigin, areaSize, tileOrigin, tileSize) =>
        content.replicas?.lift(this.canvas.element as HTMLCanvasElement, areaOrigin, areaSize, tileOrigin, tileSize),
      liftPieces: (areaOrigin, areaSize, poses) => content.replicas?.liftPieces(areaOrigin, areaSize, poses),
      font: () => this.#font?.parts ?? [],
      openCanvas: (kind, insists) => this.canvas.open(kind, insists),
      fitCanvas: (pixels, cssSize) => this.canvas.fit(pixels, cssSize),
      isContextLost: () => this.canvas.isContextLost(),
      hasFreeContext: () => this.canvas.hasFreeContext(),
    };
  }
}
