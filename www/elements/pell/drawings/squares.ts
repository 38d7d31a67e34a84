import { html, svg, type TemplateResult } from "lit-html";
import type { Stack } from "../../../engine/chains.js";

/** A square of a longer side is not ruled into cells. */
const RULED_SIDE = 45;

function square(side: number, caption: string, shapes: unknown, [x, y]: number[]): TemplateResult {
  const lines = Array.from(
    { length: side <= RULED_SIDE ? side : 0 },
    (_, at) => `M${at} 0v${side}M0 ${at}h${side}`,
  );
  return html`<figure><svg aria-hidden="true" viewBox="0 0 ${side} ${side}">${shapes}
      <rect class="extra" x=${x} y=${y} width="1" height="1"/><path class="cells" d=${lines.join("")}/></svg>
    <figcaption>${caption}</figcaption></figure>`;
}

export const squareOfMoves = ({ y }: Stack, caption: string) =>
  square(y, caption, svg`<rect class="tint-0" width=${y} height=${y}/>`, [y - 1, 0]);

export function squareOfTriangles({ k, x }: Stack, caption: string): TemplateResult {
  const stairs = `M0 0${"h1v1".repeat(k)}H0z`;
  // Two staircases make a k by k + 1 oblong, and four of those turn about the middle cell.
  const oblong = (turn: number) => svg`<g transform="rotate(${90 * turn} ${x / 2} ${x / 2})">
    <path class="tint-${turn % 2}" d=${stairs}/>
    <path class="tint-${2 + (turn % 2)}" d=${stairs} transform="rotate(180 ${(k + 1) / 2} ${k / 2})"/></g>`;
  return square(x, caption, [0, 1, 2, 3].map(oblong), [k, k]);
}

/** The moves that each of the eight triangles had no room for, to the scale of their square. */
export function spareCells({ k, x, leftover }: Stack): unknown {
  const run = (_: unknown, triangle: number) =>
    svg`<path d="M${(triangle % 2) * (k + 1) + 0.5} ${1 + (triangle >> 1)}h${leftover - 0.9}"/>`;
  return leftover > 0
    ? html`<svg class="dots" aria-hidden="true" viewBox="0 0 ${x} 4.5"><g class="leftover">${Array.from({ length: 8 }, run)}</g></svg>`
    : undefined;
}
