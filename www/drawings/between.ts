// The arithmetic of a picture that is part of the way from one state to another.

import { clamp } from "./clamp.js";

export const between = (from: number, to: number, part: number) => from + (to - from) * part;

/** From 0 to 1, with a gentle start and end, as `progress` goes from `start` to `end`. */
export function during(progress: number, start: number, end: number): number {
  const part = clamp((progress - start) / (end - start), 0, 1);
  return part * part * (3 - 2 * part);
}

/** The same for one of many things that go in turn. `turn` is 0 for the first, and 1 for the last. */
export const inItsTurn = (progress: number, turn: number) =>
  during(progress, turn / 2, (turn + 1) / 2);

/** How much there is of the thing with this number from 0, when there are `count` of them. */
export const presence = (count: number, place: number) => clamp(count - place, 0, 1);
