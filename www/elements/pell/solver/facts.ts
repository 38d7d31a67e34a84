// What is said of a solved equation: the verdict, the selected solution, the unit and the continued fraction.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Abridged, Exploration } from "../../../engine/tasks.js";
import type { Voice } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import { download } from "../../controls/download.js";
import { elidedAndCounted, ends } from "../../controls/number.js";
import { chainName, type PlotData } from "../drawings/data.js";
import { markerInText, styleOf } from "../drawings/marker.js";

/** Groups of three digits at each end of a long number: as many as its ends hold. */
const KEPT = 13;
/** Longer numbers get a line each. */
const SHORT_DIGITS = 12;

export function verdict(
  voice: Voice,
  { d, n, obstacle, fraction, solutions }: Exploration,
): string {
  const [words, count] = [pellWords(voice).solver, solutions.seeds.length];
  if (count > 0)
    return fraction ? words.endless({ count }) : words.finite({ count, isEllipse: d < 0 });
  const causes = { negative: d < 0 && n < 0, remainder: obstacle, fraction, ellipse: d < 0 };
  const [why = ""] = Object.entries(causes).find(([, holds]) => holds) ?? [];
  return words.none({ why, modulus: obstacle ?? 0 });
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
  const [{ whole, terms, period }, words] = [fraction, pellWords(voice).solver];
  const [b, c] = [...terms, ...terms];
  const listed = [...terms, ...(period > terms.length ? ["…"] : [])].join(", ");
  return html`<div class="fraction"><p class="name">${words.fraction}</p>
    <p>${words.expansion({ d, a: whole, b, c, whole: `${whole}`, terms: listed })}</p>
    <p class="muted">${words.period({ length: period })}</p></div>`;
}

function save({ d, n, solutions: { unit, seeds } }: Exploration): void {
  const rows = seeds.map((seed) => [unit ? "seed" : "solution", ...seed]);
  const lines = [["kind", "x", "y"], ...(unit ? [["unit", ...unit]] : []), ...rows];
  const csv = lines.map((line) => `${line.join()}\r\n`);
  download(`pell_${d}_${n}.csv`, new Blob(csv, { type: "text/csv" }));
}

export function selection(
  voice: Voice,
  { points }: Exploration,
  { chains, selected }: PlotData,
): unknown {
  const [point, { solver: words, symbols }] = [points[selected], pellWords(voice)];
  if (!point) return nothing;
  const role = chains === 0 ? "" : selected < chains ? "seed" : "link";
  const heading = html`${markerInText(styleOf(point.chain, chains, point.chain))}
    ${words.heading({ number: selected + 1, role, chain: chainName(point.chain, chains) })}`;
  return html`<div class="detail">${card(voice, heading, [symbols.x, symbols.y], [point.x, point.y])}</div>`;
}

export function workings(voice: Voice, found: Exploration): unknown {
  const [{ unit, seeds }, { solver: words, symbols }] = [found.solutions, pellWords(voice)];
  if (!unit && seeds.length === 0) return nothing;
  const label = words.save({ hasUnit: unit !== undefined, seeds: seeds.length });
  return html`<div class="workings">
    ${unit && html`<div class="unit">${card(voice, words.unit, [symbols.u, symbols.v], unit.map(ends))}</div>`}
    ${continuedFraction(voice, found)} ${button(label, () => save(found), { icon: "save" })}
  </div>`;
}
