import { clamp } from "../clamp.js";

export const MOVE_MILLISECONDS = 280;
/** The playhead skips moves rather than fall further behind than this. */
export const MOST_BEHIND = 3;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * The point in a list of moves that is on screen. A move is made at once and the playhead chases it,
 * so fast taps only make the chase quicker.
 */
export class Playhead {
  #from = 0;
  #to = 0;
  #start = 0;
  #duration = 0;

  get now(): number {
    const part = (performance.now() - this.#start) / this.#duration;
    return part < 1 ? this.#from + (this.#to - this.#from) * Math.max(0, part) : this.#to;
  }

  /** With no `milliseconds` it jumps there. */
  chase(to: number, milliseconds = 0, from = this.now, mostBehind = MOST_BEHIND): void {
    this.#from = clamp(from, to - mostBehind, to + mostBehind);
    this.#to = to;
    this.#start = performance.now();
    this.#duration = milliseconds > 0 && !prefersStillness() ? milliseconds : 0;
  }
}
