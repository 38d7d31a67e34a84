// What stands under the board: its weight, and the bound on how far it can get.

import { html, nothing, type TemplateResult } from "lit-html";
import { clamp } from "../../drawings/clamp.js";
import { armyWords } from "../../words/generated/army.js";
import { typeset } from "../controls/count.js";
import type { Motion } from "../controls/motion.js";
import { elided, ends, everyDigit } from "../controls/number.js";
import type { Host } from "../shell/figure.js";
import { weight } from "./drawings/numerals.js";
import { reachPlot } from "./drawings/plots.js";
import { sharesOf, weightBar } from "./drawings/weight-bar.js";
import type { ArmyPlayer } from "./player.js";
import { aimOf, type Setup } from "./state.js";

/** In ems, as in army.css. */
const WIDE = 40;

/** The army's total, as a bar and in words. `more` follows those. */
export function totalOf(
  { host, game, place }: ArmyPlayer,
  motion: Motion,
  more?: unknown,
): TemplateResult {
  const found = place.moves.balance(place.made, aimOf(game));
  const total = armyWords(host).total({ total: weight(host, found.total) });
  return html`${weightBar(motion.towards(sharesOf(found)))}<p class="total">${total} ${more}</p>`;
}

export function plotWidth({ size: { width, font } }: Host): number {
  const room = clamp(width, 16 * font, 49.8 * font);
  return width >= WIDE * font ? room / 2 : room;
}

export const plotOf = (host: Host, logs: number[]) =>
  reachPlot(host, logs, plotWidth(host), host.size.font);

export function balance(player: ArmyPlayer, motion: Motion): TemplateResult {
  const { host, game, farthest } = player;
  const { moves, made } = player.place;
  const words = armyWords(host);
  const column = aimOf(game);
  const found = moves.balance(made, column);
  const { start, waste, lost } = found;
  const atStart = Math.abs(start) < 1e-12 ? words.needsAll : words.lostAtStart;
  const verdict =
    lost !== undefined &&
    farthest !== column &&
    (lost ? words.lost({ move: host.shown.moveCount ? lost : 0 }) : atStart);
  const wasted =
    waste === -Infinity ? words.wastedNothing : words.wasted({ weight: weight(host, waste) });
  return html`<div class="balance ${verdict ? "short" : ""}">${totalOf(player, motion, html`${made > 0 ? wasted : nothing} <b aria-live="polite">${verdict || nothing}</b>`)}
    ${host.shown.formulas ? html`<p class="muted">${words.whyWeights}</p>` : nothing}</div>`;
}

/** F(n), what it rests on, its plot, and the bound derived with its numbers. */
export function boundPanel(host: Host, known: Setup["bound"]): TemplateResult {
  const { n, reach, powers } = known;
  const words = armyWords(host);
  const [below, above, most] = [...powers, reach].map((digits) => elided(host, ends(digits), 2));
  const { weigh, add, bound, conclude } = words.steps;
  const steps = [
    weigh,
    add({ n, isShort: n.length <= 6 }),
    bound({ below, above }),
    conclude({ reach: most }),
  ];
  const derivation = html`<div class="derivation"><p><b>${words.derivation}</b></p>
    <ol>${steps.map((step) => html`<li>${step}</li>`)}</ol></div>`;
  return html`<div class="bound"><div><p class="value">${words.value({ n: typeset(host, n), reach: everyDigit(host, reach) })}</p>
      <p>${words.meaning}</p></div>
    ${plotOf(host, known.plot)}
    ${host.shown.formulas ? derivation : nothing}</div>`;
}
