import { arrow, outline, type Tone } from "../../../board/marks.js";
import type { Review } from "../../../engine/tasks.js";
import type { Host } from "../../shell/figure.js";
import type { Player } from "../player.js";
import type { Move, Question } from "./question.js";
import { text } from "./text.js";

/** An answered question, and what is needed to put the answer in words. */
export interface Context {
  host: Host;
  player: Player;
  question: Question;
  review: Review;
}

/** What the coach shows. */
export interface Advice {
  /** Stands apart, ahead of the rest. */
  fault?: string;
  says: (string | false | undefined)[];
  /** Goes under the words. */
  shows?: unknown;
  /** Goes on the board, given the first square in view. */
  marks?: (first: number) => unknown;
}

export const markMove = ({ from, to }: Move, first: number, tone: Tone) => [
  outline(from - first, from - first, tone),
  arrow(from - first, to - first, tone),
];

/** How far there is to go, never called the best unless it is. */
export function prospect({
  host,
  player,
  question,
  review: { distance, exact },
}: Context): Advice["says"] {
  if (distance === undefined) return [text.unknown];
  const length =
    host.shows("minimum") &&
    (exact ? text.left : text.known)(distance, player.cursor === question.cursor);
  return [length, !exact && text.unproved];
}
