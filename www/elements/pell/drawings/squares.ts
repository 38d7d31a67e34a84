import { html, svg, type TemplateResult } from "lit-html";
import { during } from "../../../drawings/between.js";

/** A square of a longer side is not ruled into cells. */
const RULED_SIDE = 45;
/** By this part of the progress two triangles have made an oblong. */
const PAIRED = 0.3;
/** The rows of what is left over take so many cells under the square. */
const SPARE_ROWS = 4.5;

/** A triangle of `k` rows. Its last step is smaller while `k` is a fraction. */
function stairs(k: number): string {
  const last = k % 1;
  const rules = Array.from(
    { length: 2 * k < RULED_SIDE ? Math.ceil(k) : 0 },
    (_, at) => `M${at} ${at}V${k}M0 ${at}H${at}`,
  );
  return `M0 0${"h1v1".repeat(k)}h${last}v${last}H0z${rules.join("")}`;
}

/** The moves that each of the eight triangles had no room for. */
function spareCells(k: number, leftover: number): unknown {
  const run = (_: unknown, triangle: number) =>
    `M${(triangle % 2) * (k + 1) + 0.5} ${2 * k + 2 + (triangle >> 1)}h${leftover - 0.9}`;
  return leftover > 0
    ? svg`<path class="spare" d=${Array.from({ length: 8 }, run).join("")}/>`
    : undefined;
}

/** Two triangles make a k by k + 1 oblong, and four of those turn into place about the middle cell. */
export function squareOfTriangles(k: number, leftover: number, progress: number): TemplateResult {
  const side = 2 * k + 1;
  const triangle = stairs(k);
  const paired = 180 * during(progress, 0, PAIRED);
  const turned = 270 * during(progress, PAIRED, 1);
  const oblong = (
    turn: number,
  ) => svg`<g transform="rotate(${Math.min(90 * turn, turned)} ${side / 2} ${side / 2})">
    <path class="tint-${2 + (turn % 2)}" d=${triangle} transform="rotate(${paired} ${(k + 1) / 2} ${k / 2})"/>
    <path class="tint-${turn % 2}" d=${triangle}/></g>`;
  // Corners swing out while they turn.
  const room = 0.21 * side * during(Math.min(progress, 1 - progress), 0, 0.1);
  const below = SPARE_ROWS * Math.min(leftover, 1);
  return html`<svg class="square" aria-hidden="true" viewBox="${-room} ${-room} ${side + 2 * room} ${side + 2 * room + below}">
    <rect class="extra" x=${k} y=${k} width="1" height="1"/>${[3, 2, 1, 0].map(oblong)}${spareCells(k, Math.round(leftover))}</svg>`;
}
