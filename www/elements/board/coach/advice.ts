import type { Pen, Tone } from "../../../board/marks.js";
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
  /** Goes on the board. */
  marks?: (pen: Pen) => unknown;
}

export const markMove = ({ from, to }: Move, pen: Pen, tone: Tone) => [
  pen.outline(from, from, tone),
  pen.arrow(from, to, tone),
];

/** Why advice that is not exact is not. */
export const caveat = ({ game }: Player) => (game.setup.grid ? text.followsRecipe : text.unproved);

/** How far there is to go, never called the best unless it is. */
export function prospect({
  host,
  player,
  question,
  review: { distance, exact },
}: Context): Advice["says"] {
  const { grid } = player.game.setup;
  if (distance === undefined) return [grid ? text.offRecipe : text.unknown];
  const length =
    host.shows("minimum") &&
    (exact ? text.left : text.known)(distance, player.cursor === question.cursor);
  return [length, !exact && caveat(player)];
}
