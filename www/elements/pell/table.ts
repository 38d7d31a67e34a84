import { html, nothing, type TemplateResult } from "lit-html";
import type { ChainPoint } from "../../engine/tasks.js";
import { elidedAndCounted, ends } from "../shared/number.js";
import { PAGE_ROWS, pageOf, pager } from "../shared/pager.js";
import { markerInText } from "./marker.js";
import type { PlotState } from "./plot.js";
import { text } from "./text.js";

export type Column = keyof typeof text.symbols;

export interface TableState extends PlotState {
  /** A term on the page that is shown. */
  tableTerm: number;
  turnTo(term: number): void;
}

/** The plot's twin, a page at a time. */
export function table(state: TableState, columns: Column[]): TemplateResult {
  const { chains, selected, select, tableTerm, turnTo } = state;
  const count = chains.points.length - 1;
  const [first, last] = pageOf(tableTerm, count);
  const row = ({ term }: ChainPoint) => {
    const chosen = term.index === selected;
    return html`<tr class=${chosen ? "chosen" : ""} @click=${() => select(term.index)}>
      <th scope="row"><button aria-label=${text.choose(term.index)} aria-pressed=${chosen}>${term.index}</button></th>
      <td>${markerInText(term.chain)} ${term.chain}</td>
      ${columns.map((column) => html`<td>${elidedAndCounted(ends(term[column]), 1)}</td>`)}</tr>`;
  };
  // Term 0 joins the first page.
  const rows = chains.points.slice(first === 1 ? 0 : first, last + 1);
  return html`<div class="twin"><div class="table"><table aria-label=${text.table}>
      <thead><tr><th scope="col">${text.term}</th><th scope="col">${text.chainHeading}</th>
        ${columns.map((column) => html`<th scope="col">${text.symbols[column]}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody></table></div>
    ${count > PAGE_ROWS ? pager([first, last], count, turnTo) : nothing}</div>`;
}
