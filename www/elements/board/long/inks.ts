import { type Inks, inksOf } from "../../../board/pixels.js";
import type { Player } from "../player.js";

const STALE_MILLISECONDS = 500;

/** Follows the theme's colours, without paying for a look at them in every frame of playback. */
export class InkReader {
  readonly #player: Player;
  #inks?: Inks;
  #readAt = 0;

  constructor(player: Player) {
    this.#player = player;
  }

  of(element: Element): Inks {
    const now = performance.now();
    if (!this.#inks || !this.#player.playback.playing || now - this.#readAt > STALE_MILLISECONDS) {
      this.#inks = inksOf(element);
      this.#readAt = now;
    }
    return this.#inks;
  }
}
