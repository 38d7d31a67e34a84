import { type Inks, inksOf } from "../../../drawings/board/pixels.js";
import type { CounterPlayer } from "../../counters/player.js";

const STALE_MILLISECONDS = 500;

/** Follows the theme's colours, without paying for a look at them in every frame of playback. */
export class InkReader {
  #inks?: Inks;
  #readAt = 0;

  constructor(private readonly player: CounterPlayer) {}

  of(element: Element): Inks {
    const now = performance.now();
    if (!this.#inks || !this.player.clock.playing || now - this.#readAt > STALE_MILLISECONDS) {
      this.#inks = inksOf(element);
      this.#readAt = now;
    }
    return this.#inks;
  }
}
