import { clamp } from "../../drawings/clamp.js";
import type { Film } from "../shell/figure.js";

/** A film aims at this many frames at most, and gives a move no more than `SMOOTH`. */
const FRAMES = 300;
const SMOOTH = 8;
/** In seconds: a move at most, and the whole film if that allows. */
const MOVE = 0.56;
const WHOLE = 30;

/** `draw` takes a number of moves, which may be a fraction. */
export function filmOfMoves(length: number, draw: (playhead: number) => unknown): Film {
  const each = clamp(Math.floor(FRAMES / length), 1, SMOOTH);
  const frames = Math.max(each * length, 1);
  return {
    seconds: Math.min(MOVE * length, WHOLE),
    frames,
    draw: (part) => draw(Math.round(part * each * length) / each),
  };
}
