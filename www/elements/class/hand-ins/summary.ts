// What the class found as a whole, with no names.

import { html, nothing } from "lit-html";
import type { FormulaGroup } from "../../../engine/tasks.js";
import { HANDED_IN, type HandIn } from "../../../state/hand-in.js";
import { solutionOf } from "../../../state/sizes.js";
import { classWords } from "../../../words/generated/class.js";
import { tableWords } from "../../../words/generated/table.js";
import { sizeName } from "../../controls/count.js";
import { chart } from "../chart.js";
import type { ClassHost } from "../sizes.js";
import { barsOn, sizesIn } from "./pile.js";

export interface Grouped {
  formulas: string[];
  groups: FormulaGroup[];
}

export function charts(host: ClassHost, handIns: HandIn[]): unknown {
  const all = sizesIn(handIns).map((size) => ({ size, bars: barsOn(handIns, size) }));
  const bars = all.flatMap(({ bars }) => bars);
  const most = bars.reduce((most, { count }) => Math.max(most, count), 1);
  const key = HANDED_IN.filter((name) => bars.some(({ series }) => series === name)).map(
    (series) => html`<span class=${series}>${tableWords(host).columns[series]}</span>`,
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
