import { html } from "lit-html";
import { button } from "../../shell/button.js";
import { type Advice, type Context, caveat, markMove, prospect } from "./advice.js";
import { text } from "./text.js";

export const LAST_STEP = 3;

/** Step 1 is a nudge, 2 the counter and 3 the move. */
export function hint(context: Context, from: number, step: number, more: () => void): Advice {
  const { host, player, question, review } = context;
  const move = question.moveFrom(from);
  const play = () => {
    player.choose(from);
    host.redraw(".switch button");
  };
  const last = step === LAST_STEP;
  const shows = html`<div class="bar">${button(last ? text.playIt : text.more, last ? play : more, { class: "primary" })}</div>`;
  if (last) {
    return {
      says: [text.move(move), ...prospect(context)],
      shows,
      marks: (pen) => markMove(move, pen, "good"),
    };
  }
  const caution = !review.exact && caveat(player);
  if (step === 1) return { says: [text.nudge(move), caution], shows };
  return {
    says: [text.counter(move), caution],
    shows,
    marks: (pen) => pen.outline(from, from, "good"),
  };
}
