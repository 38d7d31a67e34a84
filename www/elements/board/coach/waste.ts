import { html, nothing } from "lit-html";
import { isHop } from "../../../drawings/board/frame.js";
import type { Waste } from "../../../engine/search.js";
import { isLine } from "../../../state/counters.js";
import { grouped } from "../../../words/format.js";
import {
  type Advice,
  type Context,
  madeInWords,
  markMove,
  numberShown,
  prospect,
} from "./advice.js";

/** A longer game lists only the moves that are marked, and no more of them than this. */
const MOST_LISTED = 48;

function moveList(context: Context): unknown {
  const { player, words, question } = context;
  const { wasted } = context.review;
  const marked = ({ number, cost = 0 }: Waste) => {
    const { from, to } = question.moves.move(number);
    const label = words.chipLabel({
      made: madeInWords(context, number),
      number: numberShown(context, number),
      cost,
    });
    return html`<button aria-label=${label} title=${label} aria-current=${player.place.made === number - 1}
      @click=${() => player.seek(number - 1)}>${words.chip({ from: from + 1, to: to + 1 })}${cost ? html`<b>+${grouped(player.host, cost)}</b>` : nothing}</button>`;
  };
  const entry = (_: unknown, made: number) => {
    const waste = wasted.find(({ number }) => number === made + 1);
    return waste
      ? marked(waste)
      : html`<span>${isHop(question.moves.move(made + 1)) ? "J" : "S"}</span>`;
  };
  const isWhole = player.host.shown.notation && question.made <= MOST_LISTED;
  const others = wasted.length - MOST_LISTED;
  return html`<div class="bar move-list" dir="ltr" role="group" aria-label=${words.moveList}>
    ${isWhole ? Array.from({ length: question.made }, entry) : wasted.slice(0, MOST_LISTED).map(marked)}
    ${others > 0 ? words.others({ moves: others }) : nothing}</div>`;
}

function standing(context: Context): Advice["says"] {
  const { player, words, question, review } = context;
  const hasGoal = !!player.game.setup.drawn?.goal;
  if (review.distance === 0)
    return [words.solved({ moves: numberShown(context, question.made), hasGoal })];
  return [review.distance !== undefined && words.winnable, ...prospect(context)];
}

/** Judges a game that is not known to be lost. */
export function waste(context: Context): Advice {
  const { player, words, question, review } = context;
  const { wasted, complete, distance } = review;
  if (question.made === 0) {
    if (distance === 0) return { says: [words.nothingLeft] };
    return { says: [question.topic === "review" && words.noMoves, ...prospect(context)] };
  }
  // The moves made, less those wasted, come to the minimum.
  if (!player.host.shown.fewest) return { says: standing(context) };
  const isOnLine = isLine(player.game.setup);
  const partly = !complete && (isOnLine ? words.partly : words.partlyJudged);
  if (wasted.length === 0) {
    const praise = distance === 0 ? words.perfect : words.noWaste;
    return { says: [...standing(context), partly || praise] };
  }
  const moves = wasted.length;
  const cost = wasted.reduce((sum, { cost = 0 }) => sum + cost, 0);
  const isCosted = wasted.every(({ cost }) => cost !== undefined);
  const verdict = [isCosted ? words.wasted({ moves, cost }) : words.strayed({ moves }), partly];
  const next = wasted.find(({ number }) => number === player.place.made + 1);
  return {
    says: [...standing(context), ...verdict, words.choose],
    shows: moveList(context),
    marks: (pen) => next && markMove(question.moves.move(next.number), pen, "bad"),
  };
}
