// The counts and the moves so far.

import { html, nothing, type TemplateResult } from "lit-html";
import { drawInPieces, drawMiniature } from "../../drawings/board/miniature.js";
import { isGrid, isLong } from "../../state/counters.js";
import { countsShown } from "../../state/game.js";
import { grouped } from "../../words/format.js";
import { boardWords } from "../../words/generated/board.js";
import { playerWords } from "../../words/generated/player.js";
import type { CounterPlayer } from "../counters/player.js";

/** In ems: the room that the counts take, and the least that a square of the goal needs. */
const COUNTS_WIDTH = 16;
const GOAL_SQUARE = 0.5;
/** A line with more letters than this may scroll, so a keyboard must be able to reach it. */
const SHORT_NOTATION = 20;

export function goalPicture({ game: { setup }, host, layout }: CounterPlayer): TemplateResult {
  const words = boardWords(host);
  const goal = setup.puzzle.goal();
  const inPieces = () =>
    host.pieces === "counters" ? drawMiniature(goal) : drawInPieces(goal, host.art);
  return html`<span class="goal" role="img" aria-label=${setup.drawn ? words.drawnGoal({ goal }) : words.goalLabel(setup)}>
    ${words.goal} ${layout.miniature?.(goal) ?? inPieces()}</span>`;
}

export function tally(player: CounterPlayer): TemplateResult {
  const { game, host } = player;
  const { moves, made } = player.place;
  const { setup } = game;
  const words = boardWords(host);
  const shown = countsShown(game, host.shown);
  const count = (name: string, value: number) =>
    html`<span>${name} <b>${grouped(host, value)}</b></span> `;
  const room = Math.min(host.size.width / host.size.font - COUNTS_WIDTH, COUNTS_WIDTH);
  return html`<p class="tally">
    ${shown.moves ? count(playerWords(host).moves, made) : nothing}
    ${shown.split && moves.length > 0 ? [count(words.hops, moves.hops(made)), count(words.slides, moves.slides(made))] : nothing}
    ${setup.drawn || setup.size * GOAL_SQUARE <= room || (isGrid(setup) && !isLong(setup) && room > 0) ? goalPicture(player) : nothing}</p>`;
}

export function notation({ game, host, place: { moves, made } }: CounterPlayer): unknown {
  if (isLong(game.setup) || !countsShown(game, host.shown).notation) return nothing;
  const label = boardWords(host).letters;
  const letters = moves.letters(made);
  return html`<div class="listed"><div class="notation" role="group" aria-label=${label} title=${label}
    tabindex=${letters.length > SHORT_NOTATION ? 0 : nothing}><code>${letters}</code></div>
    <small aria-hidden="true">${made > 0 ? boardWords(host).lettersKey : nothing}</small></div>`;
}
