// What the class found as a whole, with no names.

import { html, nothing } from "lit-html";
import type { FormulaGroup } from "../../../engine/search.js";
import { HANDED_IN, type HandIn } from "../../../state/hand-in.js";
import { type Size, solutionOf } from "../../../state/sizes.js";
import { classWords } from "../../../words/generated/class.js";
import { sizeName } from "../../controls/count.js";
import { chart } from "../chart.js";
import type { ClassHost } from "../sizes.js";
import { seriesNames } from "./naming.js";
import { barsOn, tallied } from "./totals.js";

export interface Grouped {
  formulas: string[];
  groups: FormulaGroup[];
}

export function charts(host: ClassHost, handIns: HandIn[], sizes: Size[]): unknown {
  const all = sizes
    .map((size) => ({ size, bars: barsOn(handIns, size) }))
    .filter(({ bars }) => bars.length > 0);
  const bars = all.flatMap(({ bars }) => bars);
  const most = bars.reduce((most, { count }) => Math.max(most, count), 1);
  const key = HANDED_IN.filter((name) => bars.some(({ series }) => series === name)).map(
    (series) => html`<span class=${series}>${seriesNames(host)[series]}</span>`,
  );
  const one = ({ size, bars }: (typeof all)[0]) =>
    html`<figure>${chart(host, bars, { most, answer: host.state.isRevealed ? solutionOf(size).length : undefined })}
      <figcaption>${sizeName(host, size)}</figcaption></figure>`;
  return html`<p class="key">${key}</p><div class="charts">${all.map(one)}</div>`;
}

export function formulaList(host: ClassHost, { formulas, groups }: Grouped): unknown {
  const words = classWords(host);
  function verdict(truth: FormulaGroup["truth"]): unknown {
    if (!truth) return html`<span class="muted">${words.notAFormula}</span>`;
    if (!host.state.isRevealed) return nothing;
    if (truth.kind === "always") return html`<span class="right">${words.always}</span>`;
    return html`<span class="muted">${truth.kind === "fails" ? words.fails({ size: sizeName(host, truth) }) : words.unproved}</span>`;
  }
  const group = ({ places, truth }: FormulaGroup) =>
    html`<li><b>${words.pupils({ count: places.length })}</b>
      <span>${[...new Set(places.map((place) => formulas[place]))].map((text) => html`<code translate="no">${text}</code> `)} ${verdict(truth)}</span></li>`;
  return html`<ul class="formulas" aria-label=${words.formulas}>${groups.map(group)}</ul>`;
}

export function extrasList(host: ClassHost, handIns: HandIn[]): unknown {
  const words = classWords(host);
  const counts = tallied(handIns.flatMap(({ extras = [] }) => extras.map(({ board }) => board)));
  const entry = ([board, count]: [string, number]) =>
    html`<li><b>${words.solvedBy({ count })}</b> <code translate="no">${board}</code></li>`;
  return counts.size > 0
    ? html`<ul class="extras" aria-label=${words.extras}>${[...counts].map(entry)}</ul>`
    : nothing;
}
