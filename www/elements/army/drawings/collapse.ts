// The endless army's weights as lengths. Each column closes up on its middle row, and the columns
// then lie down end to end, as one bar.

import { html, svg, type TemplateResult } from "lit-html";
import { between, during, inItsTurn } from "../../../drawings/between.js";

const WIDTH = 400;
const HEIGHT = 315;
const MIDDLE = 118;
const BAR = { left: 10, y: 274, length: 380, thickness: 16 };
/** Rows that are drawn on each side of the middle one, and the distance between them. */
const ROWS = 3;
const ROW = 33;
/** The columns that are drawn hold this much of the weight, and one more stands for the rest. */
const DRAWN = 0.99;

export interface Collapsing {
  /** Each column's weight, from the line backwards, as a part of the whole. */
  columns: number[];
  /** A row's weight as a part of the next one towards the middle. */
  ratio: number;
  /** The lengths of the whole, and of a weight of 1, as parts of the bar's room. */
  total: number;
  needed: number;
  label: string;
}

/** The middle row, the rows on each side, and one piece beyond each edge for all the rest. */
function rowsOf(ratio: number) {
  const middle = (1 - ratio) / (1 + ratio);
  return Array.from({ length: 2 * ROWS + 3 }, (_, place) => {
    const row = place - ROWS - 1;
    const isRest = Math.abs(row) > ROWS;
    return { row, isRest, share: (middle * ratio ** Math.abs(row)) / (isRest ? 1 - ratio : 1) };
  });
}

export function drawCollapse(
  { columns, ratio, total, needed, label }: Collapsing,
  progress: number,
): TemplateResult {
  let sum = 0;
  const near = columns.filter((share) => {
    sum += share;
    return sum - share < DRAWN;
  });
  const shares = [...near, 1 - near.reduce((all, share) => all + share, 0)];
  const pitch = BAR.length / shares.length;
  const closed = during(progress, 0, 0.4);
  const rows = rowsOf(ratio);
  let laid = 0;
  const drawColumn = (share: number, column: number) => {
    const length = share * total * BAR.length;
    const lain = inItsTurn(during(progress, 0.45, 1), column / shares.length);
    const home = BAR.left + BAR.length - (column + 0.5) * pitch;
    const x = between(home, BAR.left + laid + length / 2, lain);
    const thickness = between(Math.min(0.7 * pitch, BAR.thickness), BAR.thickness, lain);
    let top = -length / 2;
    laid += length;
    const pieces = rows.map(({ row, isRest, share }) => {
      const own = share * length;
      const y = between(row * ROW - own / 2, top, closed);
      top += own;
      return svg`<rect x=${-thickness / 2} y=${y} width=${thickness} height=${own} opacity=${isRest ? closed : 1}/>`;
    });
    const ghost = rows
      .slice(1, -1)
      .map(
        ({ row, share }) =>
          `M${home} ${MIDDLE + row * ROW - (share * length) / 2}v${share * length}`,
      );
    return svg`<path class="ghost" stroke-width=${Math.min(0.7 * pitch, BAR.thickness)} d=${ghost.join("")}/>
      <g class=${column % 2 ? "odd" : "even"} transform="translate(${x} ${between(MIDDLE, BAR.y, lain)}) rotate(${90 * lain})">${pieces}</g>`;
  };
  const squares = shares.flatMap((_, column) =>
    rows
      .slice(1, -1)
      .map(
        ({ row }) =>
          `M${BAR.left + BAR.length - (column + 0.95) * pitch} ${MIDDLE + (row - 0.46) * ROW}h${0.9 * pitch}v${0.92 * ROW}h${-0.9 * pitch}z`,
      ),
  );
  const mark = BAR.left + needed * BAR.length;
  return html`<svg class="collapse" aria-hidden="true" viewBox="0 0 ${WIDTH} ${HEIGHT}"><path class="squares-behind" d=${squares.join("")}/>
    <path class="divide" d="M${BAR.left + BAR.length + 2} ${MIDDLE - (ROWS + 0.5) * ROW}v${(2 * ROWS + 1) * ROW}"/>
    <rect class="room" x=${BAR.left} y=${BAR.y - BAR.thickness / 2} width=${BAR.length} height=${BAR.thickness}/>
    ${shares.map(drawColumn)} <path class="divide" d="M${mark} ${BAR.y - 14}v28"/>
    <text x=${mark - 5} y=${BAR.y - 19}>1</text>
    <text class="total" x=${BAR.left} y=${BAR.y + 32} opacity=${during(progress, 0.9, 1)}>${label}</text></svg>`;
}
