import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Stack } from "../engine/chains.js";

/** Room is left for this many rows, so that a few dots are not drawn huge. */
const LEAST_ROWS = 7;
const ROW_HEIGHT = 0.87;

/** A row is one dotted line, so that thousands of dots are few shapes. */
export function stackedDots({ k, leftover }: Stack): TemplateResult {
  const run = (row: number, from: number, to: number) =>
    `M${from - (row - 1) / 2} ${ROW_HEIGHT * row}h${to - from - 0.9}`;
  const rows = Array.from({ length: k }, (_, row) => run(row + 1, 0, row + 1));
  const last = svg`<path class="leftover" d=${run(k + 1, 0, leftover)}/>
    <path class="missing" d=${run(k + 1, leftover, k + 1)}/>`;
  const size = Math.max(k + 1, LEAST_ROWS) + 0.5;
  const top = (ROW_HEIGHT * (k + 2 - size)) / 2;
  return html`<svg class="dots ${leftover ? "" : "closed"}" aria-hidden="true"
    viewBox="${-size / 2} ${top} ${size} ${ROW_HEIGHT * size}"><path d=${rows.join("")}/>${leftover ? last : nothing}</svg>`;
}
