// The cards under the plot: the selected solution, the unit and the continued fraction.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Abridged, Exploration } from "../../../engine/tasks.js";
import { download } from "../../shared/download.js";
import { elidedAndCounted, ends } from "../../shared/number.js";
import { DOTS } from "../../shared/symbols.js";
import { button } from "../../shell/button.js";
import { markerInText, styleOf } from "../plot/marker.js";
import type { Scene } from "../plot/scene.js";
import { chainName, x, y } from "../text.js";
import { text } from "./text.js";

/** Groups of three digits at each end of a long number: as many as its ends hold. */
const KEPT = 13;
/** Longer numbers get a line each. */
const SHORT_DIGITS = 12;

function card(heading: unknown, names: unknown[], numbers: Abridged[]): TemplateResult {
  const long = numbers.some(({ digits }) => Number(digits) > SHORT_DIGITS);
  const entry = (number: Abridged, place: number) =>
    html`<div><dt>${names[place]}</dt><dd>${elidedAndCounted(number, KEPT)}</dd></div>`;
  return html`<p class="name">${heading}</p><dl class=${long ? "lines" : ""}>${numbers.map(entry)}</dl>`;
}

function continuedFraction({ d, fraction }: Exploration): unknown {
  if (!fraction) return nothing;
  const { whole, terms, period } = fraction;
  const listed = [...terms, ...(period > terms.length ? [DOTS] : [])].join(", ");
  return html`<div class="fraction"><p class="name">${text.fraction}</p>
    <p>${text.root(d)} = ${text.nested([whole, ...terms, ...terms])}
      = [${whole}; <span class="period">${listed}</span>]</p>
    <p class="muted">${text.period(period)}</p></div>`;
}

function save({ d, n, solutions: { unit, seeds } }: Exploration): void {
  const rows = seeds.map((seed) => [unit ? "seed" : "solution", ...seed]);
  const lines = [["kind", "x", "y"], ...(unit ? [["unit", ...unit]] : []), ...rows];
  const csv = lines.map((line) => `${line.join()}\r\n`);
  download(text.fileName(d, n), new Blob(csv, { type: "text/csv" }));
}

export function selection({ points }: Exploration, { chains, selected }: Scene): unknown {
  const point = points[selected];
  if (!point) return nothing;
  const name = chains ? chainName(point.chain, chains) : undefined;
  const heading = html`${markerInText(styleOf(point.chain, chains, point.chain))}
    ${text.heading(selected + 1, name, selected < chains)}`;
  return html`<div class="detail">${card(heading, [x, y], [point.x, point.y])}</div>`;
}

export function workings(found: Exploration): unknown {
  const { unit, seeds } = found.solutions;
  if (!unit && seeds.length === 0) return nothing;
  return html`<div class="workings">
    ${unit && html`<div class="unit">${card(text.unit, text.unitParts, unit.map(ends))}</div>`}
    ${continuedFraction(found)} ${button(text.save(found.solutions), () => save(found), { icon: "save" })}
  </div>`;
}
