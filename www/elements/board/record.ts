// The counts and the moves so far.

import { html, nothing, type TemplateResult } from "lit-html";
import { drawStrip } from "../../board/drawing.js";
import type { Host } from "../shell/figure.js";
import { grouped } from "../shell/text.js";
import type { Game } from "./game.js";
import { showsTally } from "./secrets.js";
import { text } from "./text.js";

/** In ems: the room that the counts take, and the least that a square of the goal needs. */
const [COUNTS_WIDTH, GOAL_SQUARE] = [16, 0.5];
/** A line with more letters than this may scroll, so a keyboard must be able to reach it. */
const SHORT_NOTATION = 20;

export function tally(game: Game, host: Host): TemplateResult {
  const { timeline, setup } = game;
  const count = (name: string, value: number) =>
    html`<span>${name} <b>${grouped(value)}</b></span> `;
  const room = Math.min(host.size.width / host.size.font - COUNTS_WIDTH, COUNTS_WIDTH);
  const target =
    () => html`<span class="goal" role="img" aria-label=${host.say(text.goalLabel(setup.red, setup.blue))}>
    ${text.goal} ${(setup.grid?.miniature ?? drawStrip)(game.puzzle.goal())}</span>`;
  return html`<p class="tally">
    ${showsTally("count", game, host) ? count(text.moves, timeline.cursor) : nothing}
    ${showsTally("split", game, host) ? [count(text.hops, timeline.hops), count(text.slides, timeline.slides)] : nothing}
    ${game.size * GOAL_SQUARE <= room || (setup.grid && !game.puzzle.isLong && room > 0) ? target() : nothing}</p>`;
}

/** Both forms give away the count and the split, so either being hidden hides them. */
export function notation(game: Game, host: Host): TemplateResult | typeof nothing {
  const { timeline } = game;
  if (game.puzzle.isLong) return nothing;
  if (!showsTally("count", game, host) || !showsTally("split", game, host)) return nothing;
  const line = (name: string, label: string, moves: string) =>
    html`<span aria-hidden="true">${name}</span><div role="group" aria-label=${label} title=${label}
      tabindex=${moves.length > SHORT_NOTATION ? 0 : nothing}><code>${moves}</code></div>`;
  const lines = [
    line(text.lettersName, text.letters, timeline.letters()),
    line(text.runsName, text.runs, timeline.runs()),
  ];
  return html`<div class="notation">${timeline.cursor > 0 ? lines : html`<p>${text.notationKey}</p>`}</div>`;
}
