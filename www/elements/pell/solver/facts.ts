// What is said of a solved equation: the verdict, the selected solution, the unit and the continued fraction.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Abridged } from "../../../engine/chains.js";
import type { Exploration } from "../../../engine/numbers.js";
import type { Voice } from "../../../words/format.js";
import { controlsWords } from "../../../words/generated/controls.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import type { LongNumber } from "../../controls/long-number.js";
import { elidedAndCounted, ends } from "../../controls/number.js";
import { type Format, NUMBER_DIGITS } from "../../controls/spreadsheet.js";
import { chainName, type PlotData } from "../drawings/data.js";
import { markerInText, styleOf } from "../drawings/marker.js";
import { firstOfInterest } from "./data.js";

/** Groups of three digits at each end of a long number: as many as its ends hold. */
export const KEPT = 13;
/** More would keep a person waiting for many seconds. */
export const MOST_WHOLE_DIGITS = 1_000_000;
/** Longer numbers get a line each. */
const SHORT_DIGITS = 12;

export function verdict(
  voice: Voice,
  { d, n, obstacle, fraction, solutions }: Exploration,
): string {
  const words = pellWords(voice).solver;
  const count = solutions.seeds.length;
  if (count > 0)
    return fraction ? words.endless({ count }) : words.finite({ count, isEllipse: +d < 0 });
  const causes = { negative: +d < 0 && n < 0, remainder: obstacle, fraction, ellipse: +d < 0 };
  const [why = ""] = Object.entries(causes).find(([, holds]) => holds) ?? [];
  return words.none({ why, modulus: obstacle ?? 0 });
}

export function least(voice: Voice, found: Exploration): unknown {
  const place = firstOfInterest(found);
  const point = found.points[place];
  if (!point) return nothing;
  const [x, y] = [point.x, point.y].map((part) => elidedAndCounted(voice, part, KEPT));
  return html`<p class="least">${pellWords(voice).solver.least({ x, y, isSecond: place > 0 })}</p>`;
}

function card(
  voice: Voice,
  heading: unknown,
  names: unknown[],
  numbers: Abridged[],
): TemplateResult {
  const long = numbers.some(({ digits }) => Number(digits) > SHORT_DIGITS);
  const entry = (number: Abridged, place: number) =>
    html`<div><dt>${names[place]}</dt><dd>${elidedAndCounted(voice, number, KEPT)}</dd></div>`;
  return html`<p class="name">${heading}</p><dl class=${long ? "lines" : ""}>${numbers.map(entry)}</dl>`;
}

function continuedFraction(voice: Voice, { d, fraction }: Exploration): unknown {
  if (!fraction) return nothing;
  const { whole, terms, period } = fraction;
  const words = pellWords(voice).solver;
  const [b, c] = [...terms, ...terms];
  const listed = [...terms, ...(period > terms.length ? ["…"] : [])].join(", ");
  return html`<div class="fraction"><p class="name">${words.fraction}</p>
    <p dir="ltr">${words.expansion({ d: BigInt(d), a: whole, b, c, whole: `${whole}`, terms: listed })}</p>
    <p class="muted">${words.period({ length: period })}</p></div>`;
}

/** Each row names its equation, as the unit solves another. */
export function csvOf({ d, n, solutions: { unit, seeds } }: Exploration): string {
  const equation = (rhs: number) => `x^2 ${+d < 0 ? "+" : "-"} ${d.replace("-", "")}y^2 = ${rhs}`;
  const rows = [
    ["kind", "x", "y", "equation"],
    ...(seeds.length === 0 ? [["no solution", "", "", equation(n)]] : []),
    ...(unit ? [["unit", ...unit, equation(1)]] : []),
    ...seeds.map((seed) => [unit ? "seed" : "solution", ...seed, equation(n)]),
  ];
  return rows.map((row) => `${row.join()}\r\n`).join("");
}

/** `longNumbers` take the place of numbers that are too long to show. */
export function selection(
  voice: Voice,
  { points }: Exploration,
  { chains, selected }: PlotData,
  longNumbers?: LongNumber[],
): unknown {
  const point = points[selected];
  const { solver: words, symbols } = pellWords(voice);
  if (!point) return nothing;
  const role = chains === 0 ? "" : selected < chains ? "seed" : "link";
  const heading = html`${markerInText(styleOf(point.chain, chains, point.chain))}
    ${words.heading({ number: selected + 1, role, chain: chainName(point.chain, chains) })}`;
  const whole = (name: "x" | "y", place: number) =>
    html`<div class="of-${name}"><dt>${symbols[name]}</dt><dd>${longNumbers?.[place]?.render()}</dd></div>`;
  return html`<div class="detail">${
    longNumbers
      ? html`<p class="name">${heading}</p><dl class="lines">${(["x", "y"] as const).map(whole)}</dl>
          ${Number(point.x.digits) > MOST_WHOLE_DIGITS ? html`<p class="muted">${words.endsOnly({ most: MOST_WHOLE_DIGITS })}</p>` : nothing}`
      : card(voice, heading, [symbols.x, symbols.y], [point.x, point.y])
  }</div>`;
}

export function workings(
  voice: Voice,
  found: Exploration,
  save: (format: Format) => void,
): unknown {
  const { unit, seeds } = found.solutions;
  const { solver: words, symbols } = pellWords(voice);
  if (!unit && seeds.length === 0) return nothing;
  const label = words.save({ hasUnit: unit !== undefined, seeds: seeds.length });
  const wouldRound = [unit ?? [], ...seeds].flat().some(({ length }) => length > NUMBER_DIGITS);
  return html`<div class="workings">
    ${unit && html`<div class="unit">${card(voice, words.unit, [symbols.u, symbols.v], unit.map(ends))}</div>`}
    ${continuedFraction(voice, found)} <div class="bar">${button(label, () => save("csv"), { icon: "save" })}
      ${wouldRound ? button(controlsWords(voice).spreadsheet, () => save("xlsx")) : nothing}</div>
  </div>`;
}
