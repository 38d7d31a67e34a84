import { Puzzle, Timeline } from "../../engine/small.js";
import type { Size } from "./sizes.js";

/** The standard solution of a small board, with the cursor at its end. */
export function solved({ red, blue }: Size): Timeline {
  const solution = Timeline.standard(new Puzzle(red, blue, "strict"));
  solution.seek(solution.length);
  return solution;
}
