import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Stack } from "../../../engine/tasks.js";
import { text } from "./text.js";

/** Room is left for this many rows, so that a few dots are not drawn huge. */
const LEAST_ROWS = 7;
/** A square of a longer side is not ruled into cells. */
const RULED_SIDE = 45;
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

function square(side: number, caption: string, shapes: unknown, [x, y]: number[]): TemplateResult {
  const lines = Array.from(
    { length: side <= RULED_SIDE ? side : 0 },
    (_, at) => `M${at} 0v${side}M0 ${at}h${side}`,
  );
  return html`<figure><svg aria-hidden="true" viewBox="0 0 ${side} ${side}">${shapes}
      <rect class="extra" x=${x} y=${y} width="1" height="1"/><path class="cells" d=${lines.join("")}/></svg>
    <figcaption>${caption}</figcaption></figure>`;
}

export function completedSquares({ k, x, y }: Stack): TemplateResult {
  const stairs = `M0 0${"h1v1".repeat(k)}H0z`;
  // Two staircases make a k by k + 1 oblong, and four of those turn about the middle cell.
  const oblong = (turn: number) => svg`<g transform="rotate(${90 * turn} ${x / 2} ${x / 2})">
    <path class="tint-${turn % 2}" d=${stairs}/>
    <path class="tint-${2 + (turn % 2)}" d=${stairs} transform="rotate(180 ${(k + 1) / 2} ${k / 2})"/></g>`;
  const moves = svg`<rect class="tint-0" width=${y} height=${y}/>`;
  return html`<div class="squares">${square(y, text.squares.moves(y), moves, [y - 1, 0])}
    ${square(x, text.squares.triangles(x), [0, 1, 2, 3].map(oblong), [k, k])}</div>`;
}
