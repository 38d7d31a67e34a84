import { html, type TemplateResult } from "lit-html";
import { button } from "../shell/button.js";
import { text } from "./text.js";

export const PAGE_ROWS = 10;

/** The first and last row of the page that holds `row`, of rows 1 to `rows`. */
export function pageOf(row: number, rows: number): [number, number] {
  const first = Math.floor((Math.min(Math.max(row, 1), rows) - 1) / PAGE_ROWS) * PAGE_ROWS + 1;
  return [first, Math.min(first + PAGE_ROWS - 1, rows)];
}

/** `go` hears a row of the page to turn to, which for the last page is `lastPage`. */
export function pager(
  [first, last]: [number, number],
  rows: number,
  go: (row: number) => void,
  lastPage = rows,
): TemplateResult {
  const back = { bare: true, enabled: first > 1 };
  const on = { bare: true, enabled: last < rows };
  return html`<div class="bar pager" role="group" aria-label=${text.pages}>
    ${button(text.firstPage, () => go(1), { ...back, icon: "first" })}
    ${button(text.previousPage, () => go(Math.max(first - PAGE_ROWS, 1)), { ...back, icon: "back" })}
    <span>${text.range(first, last)}</span>
    ${button(text.nextPage, () => go(last + 1), { ...on, icon: "forward" })}
    ${button(text.lastPage, () => go(lastPage), { ...on, icon: "last" })}
  </div>`;
}
