import type { Puzzle, Timeline } from "./core.js";
import type { Solution } from "./types.js";

/** A worker's solution, as a list that can be played. */
export function timelineOf(puzzle: Puzzle, { moves, to }: Solution): Timeline {
  const written = Array.from(moves, (from, made) => `${from + 1}-${(to[made] ?? 0) + 1}`);
  return puzzle.unplayed().continued(0, written.join(".")).moves;
}
