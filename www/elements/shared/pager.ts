import { html, type TemplateResult } from "lit-html";
import { button } from "../shell/button.js";
import { text } from "./text.js";

export const PAGE_ROWS = 10;

/** The first and last row of the page that holds `row`, of rows 1 to `rows`. */
export function pageOf(row: number, rows: number): [number, number] {
  const first = Math.floor((Math.min(Math.max(row, 1), rows) - 1) / PAGE_ROWS) * PAGE_ROWS + 1;
  return [first, Math.min(first + PAGE_ROWS - 1, rows)];
}

export function pager(row: number, rows: number, go: (row: number) => void): TemplateResult {
  const [first, last] = pageOf(row, rows);
  const back = { bare: true, enabled: first > 1 };
  const on = { bare: true, enabled: last < rows };
  return html`<div class="bar pager" role="group" aria-label=${text.pages}>
    ${button(text.firstPage, () => go(1), { ...back, icon: "first" })}
    ${button(text.previousPage, () => go(first - PAGE_ROWS), { ...back, icon: "back" })}
    <span>${text.range(first, last)}</span>
    ${button(text.nextPage, () => go(last + 1), { ...on, icon: "forward" })}
    ${button(text.lastPage, () => go(rows), { ...on, icon: "last" })}
  </div>`;
}
