import { clamp } from "../../drawings/clamp.js";

/** The text in a figure is at most these parts of the stage's height and width, and at least so many pixels. */
const OF_HEIGHT = 1 / 15;
const OF_WIDTH = 1 / 20;
const SMALLEST = 9;
/** It shrinks a little at a time, as a smaller figure may have room for a flatter layout. */
const SHRINKING = { least: 1.03, most: 1.2 };
/** A figure that lays itself out by script takes this many frames to follow a new size. */
const SETTLING_FRAMES = 3;

/** Makes a figure as large as will fit its stage. It only ever shrinks it, so that it cannot swing. */
export class Fitting {
  readonly #growth = new ResizeObserver(() => this.#shrinkSoon());
  #stage?: HTMLElement;
  #figure?: HTMLElement;
  /** The stage's size, when the figure was last given all of it. */
  #room = "";
  #size = 0;
  #frame = 0;

  fit(stage: HTMLElement, figure?: HTMLElement): void {
    if (stage === this.#stage && figure === this.#figure) return;
    this.stop();
    this.#stage = stage;
    this.#figure = figure;
    for (const part of [stage, figure]) if (part) this.#growth.observe(part);
    this.#shrink();
  }

  stop(): void {
    this.#growth.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#figure = undefined;
    this.#room = "";
  }

  #shrinkSoon(frames = SETTLING_FRAMES): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() =>
      frames > 1 ? this.#shrinkSoon(frames - 1) : this.#shrink(),
    );
  }

  #shrink(): void {
    const figure = this.#figure;
    const { clientWidth = 0, clientHeight = 0 } = this.#stage ?? {};
    if (!figure || clientHeight === 0) return;
    const room = `${clientWidth} ${clientHeight}`;
    const excess = figure.offsetHeight / clientHeight;
    if (room !== this.#room)
      this.#size = Math.min(OF_HEIGHT * clientHeight, OF_WIDTH * clientWidth);
    else if (excess > 1 && this.#size > SMALLEST)
      this.#size = Math.max(this.#size / clamp(excess, SHRINKING.least, SHRINKING.most), SMALLEST);
    else return;
    this.#room = room;
    figure.style.setProperty("--swap-size", `${this.#size}px`);
    this.#shrinkSoon();
  }
}
