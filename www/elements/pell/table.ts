import { html, nothing, type TemplateResult } from "lit-html";
import type { Voice } from "../../words/format.js";
import { pellWords } from "../../words/generated/pell.js";
import { PAGE_ROWS, pageOf, pager } from "../controls/pager.js";
import { chainName, type PlotData } from "./drawings/data.js";
import { markerInText, styleOf } from "./drawings/marker.js";
import type { Plot } from "./plot.js";

export interface Columns {
  /** What a row is called. */
  noun: string;
  headings: unknown[];
  cells(place: number): unknown[];
}

/** The plot's twin, open at the page that has the selection. */
export function table(
  voice: Voice,
  plot: Plot,
  data: PlotData,
  { noun, headings, cells }: Columns,
): TemplateResult {
  const { dots, chains, selected, origin } = data;
  const words = pellWords(voice);
  const turnTo = (number: number) => plot.select(number - origin);
  const count = dots.length - 1 + origin;
  const [first, last] = pageOf(selected + origin, count);
  // Number 0 joins the first page.
  const start = first === 1 ? 0 : first - origin;
  const rows = dots.slice(start, last - origin + 1).map(({ chain }, below) => {
    const place = start + below;
    const number = start + below + origin;
    const style = styleOf(chain, chains, dots[selected]?.chain);
    return html`<tr class=${place === selected ? "chosen" : ""} @click=${() => plot.select(place)}>
        <th scope="row"><button aria-label=${words.row({ noun, number: `${number}` })} aria-pressed=${place === selected}>${number}</button></th>
        ${chains ? html`<td>${markerInText(style)} ${chainName(chain, chains)}</td>` : nothing}
        ${cells(place).map((cell) => html`<td>${cell}</td>`)}</tr>`;
  });
  const all = [noun, ...(chains ? [words.chainHeading] : []), ...headings];
  return html`<div class="twin"><div class="table"><table aria-label=${words.table}>
        <thead><tr>${all.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${rows}</tbody></table></div>
      ${count > PAGE_ROWS ? pager(voice, [first, last], count, turnTo) : nothing}</div>`;
}
