import { html } from "lit-html";
import type { Move } from "../../../drawings/board/frame.js";
import type { Pen, Tone } from "../../../drawings/board/marks.js";
import type { Review } from "../../../engine/search.js";
import type { coachWords } from "../../../words/generated/coach.js";
import { button } from "../../controls/button.js";
import type { CounterPlayer } from "../../counters/player.js";
import type { Question } from "./question.js";

/** An answered question, and what is needed to put the answer in words. */
export interface Context {
  player: CounterPlayer;
  words: ReturnType<typeof coachWords>;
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

/** The one thing to do next, which is always in the same place. */
export const offer = (label: string, act: () => void) =>
  html`<div class="bar">${button(label, act, { class: "primary offer" })}</div>`;

export const markMove = ({ from, to }: Move, pen: Pen, tone: Tone) => [
  pen.outline(from, from, tone),
  pen.arrow(from, to, tone),
];

/** A move's number, or 0 where that is hidden. */
export const numberShown = ({ player }: Context, number: number) =>
  player.host.shown.moveCount ? number : 0;

/** A move of the game, by its number from 1, as part of a sentence. */
export const madeInWords = ({ player, words, question }: Context, number: number) =>
  words.made(player.told(question.moves.move(number), number - 1));

/** How far there is to go, never called the best unless it is. */
export function prospect(context: Context): Advice["says"] {
  const { player, words, question } = context;
  const { distance, exact } = context.review;
  if (distance === undefined) return [words.unknown];
  const length = (exact ? words.left : words.known)({
    moves: distance,
    isHere: player.place.made === question.made,
  });
  return [player.host.shown.fewest && length, !exact && words.unproved];
}
