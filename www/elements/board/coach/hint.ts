import { isHop, type Move } from "../../../drawings/board/frame.js";
import { type Advice, type Context, markMove, offer, prospect } from "./advice.js";

/** A hint is a nudge, then the counter, then the move. */
export const NUDGE = 1;
export const LAST_STEP = 3;

function nudge({ player, words, question: { moves, made } }: Context, move: Move): string {
  const colourOn = (square: number) => moves.excerpt(made, square, 1);
  const colour = colourOn(move.from);
  if (move.from < move.to !== (colour === "R")) return words.nudge.back;
  if (!isHop(move)) return words.nudge.slide({ isDrawn: !!player.game.setup.drawn });
  return Array.from(move.over, colourOn).includes(colour) ? words.nudge.ownColour : words.nudge.hop;
}

export function hint(context: Context, move: Move, step: number, more: () => void): Advice {
  const { player, words, question, review } = context;
  const told = player.told(move, question.made);
  const isLast = step === LAST_STEP;
  const shows = isLast
    ? offer(words.playIt, () => player.choose(move.from, 0, move.to))
    : offer(words.more, more);
  if (isLast)
    return {
      says: [words.move(told), ...prospect(context)],
      shows,
      marks: (pen) => markMove(move, pen, "good"),
    };
  const caution = !review.exact && words.unproved;
  if (step === NUDGE) return { says: [nudge(context, move), caution], shows };
  return {
    says: [words.counter(told), caution],
    shows,
    marks: (pen) => pen.outline(move.from, move.from, "good"),
  };
}
