import { html, type TemplateResult } from "lit-html";
import type { Voice } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";
import { button } from "./button.js";
import { rangeName } from "./count.js";

export const PAGE_ROWS = 10;

/** The first and last row of the page that holds `row`, of rows 1 to `rows`. */
export function pageOf(row: number, rows: number, length = PAGE_ROWS): [number, number] {
  const first = Math.floor((Math.min(Math.max(row, 1), rows) - 1) / length) * length + 1;
  return [first, Math.min(first + length - 1, rows)];
}

/** `go` hears a row of the page to turn to, which for the last page is `lastPage`. */
export function pager(
  voice: Voice,
  [first, last]: [number, number],
  rows: number,
  go: (row: number) => void,
  lastPage = rows,
  length = PAGE_ROWS,
): TemplateResult {
  const words = controlsWords(voice);
  const back = { bare: true, enabled: first > 1 };
  const on = { bare: true, enabled: last < rows };
  return html`<div class="bar pager" role="group" aria-label=${words.pages}>
    ${button(words.firstPage, () => go(1), { ...back, icon: "first" })}
    ${button(words.previousPage, () => go(Math.max(first - length, 1)), { ...back, icon: "back" })}
    <span>${rangeName(voice, first, last)}</span>
    ${button(words.nextPage, () => go(last + 1), { ...on, icon: "forward" })}
    ${button(words.lastPage, () => go(lastPage), { ...on, icon: "last" })}
  </div>`;
}
