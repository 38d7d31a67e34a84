import { html, nothing } from "lit-html";
import type { Waste } from "../../../engine/tasks.js";
import { grouped } from "../../shell/text.js";
import { type Advice, type Context, markMove, prospect } from "./advice.js";
import { text } from "./text.js";

/** A longer game lists only the moves that are marked, and no more of them than this. */
const MOST_LISTED = 48;

function moveList({ host, player, question, review: { wasted } }: Context): unknown {
  const counts = host.shows("count");
  const marked = ({ number, cost }: Waste) => {
    const move = question.moveMade(number);
    const label = host.say(text.chipLabel(move, counts ? number : undefined, cost));
    return html`<button aria-label=${label} title=${label} aria-current=${player.cursor === number - 1}
      @click=${() => player.seek(number - 1)}>${text.chip(move)}${cost ? html`<b>+${grouped(cost)}</b>` : nothing}</button>`;
  };
  const entry = (_: unknown, made: number) => {
    const waste = wasted.find(({ number }) => number === made + 1);
    return waste
      ? marked(waste)
      : html`<span>${question.moveMade(made + 1).hop ? "J" : "S"}</span>`;
  };
  const whole = counts && host.shows("split") && question.cursor <= MOST_LISTED;
  const others = wasted.length - MOST_LISTED;
  return html`<div class="bar move-list" role="group" aria-label=${text.moveList}>
    ${whole ? Array.from({ length: question.cursor }, entry) : wasted.slice(0, MOST_LISTED).map(marked)}
    ${others > 0 ? text.others(others) : nothing}</div>`;
}

function standing(context: Context): Advice["says"] {
  const { host, question, review } = context;
  if (review.distance === 0)
    return [text.solved(host.shows("count") ? question.cursor : undefined)];
  return [review.distance !== undefined && text.winnable, ...prospect(context)];
}

/** Judges a game that is not known to be lost. */
export function waste(context: Context): Advice {
  const { host, player, question, review } = context;
  const { wasted, complete, distance } = review;
  if (question.cursor === 0) {
    return { says: distance === 0 ? [text.nothingLeft] : [text.noMoves, ...prospect(context)] };
  }
  // The moves made, less those wasted, come to the minimum.
  if (!host.shows("minimum") || (player.game.setup.grid && !complete))
    return { says: standing(context) };
  if (wasted.length === 0) {
    const praise = distance === 0 ? text.perfect : text.noWaste;
    return { says: [...standing(context), complete ? praise : text.partly] };
  }
  const cost = wasted.reduce((sum, { cost = 0 }) => sum + cost, 0);
  const verdict = complete
    ? [text.wasted(wasted.length, cost)]
    : [text.strayed(wasted.length), text.partly];
  const next = wasted.find(({ number }) => number === player.cursor + 1);
  return {
    says: [...standing(context), ...verdict, text.choose],
    shows: moveList(context),
    marks: (pen) => next && markMove(question.moveMade(next.number), pen, "bad"),
  };
}
