import { clamp } from "../clamp.js";
import { Glide } from "../glide.js";

export const MOVE_MILLISECONDS = 280;
/** The playhead skips moves rather than fall further behind than this. */
export const MOST_BEHIND = 3;

/**
 * The point in a list of moves that is on screen. A move is made at once and the playhead chases it,
 * so fast taps only make the chase quicker.
 */
export class Playhead extends Glide {
  /** With no `milliseconds` it jumps there. */
  chase(to: number, milliseconds = 0, from = this.now, mostBehind = MOST_BEHIND): void {
    this.run(clamp(from, to - mostBehind, to + mostBehind), to, milliseconds);
  }
}
