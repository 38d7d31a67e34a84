// The staircase of moves, folding into a square that lacks one corner. The falling hops swing over on to
// the rising ones, and the slides that were under them swing up the side.

import { svg, type TemplateResult } from "lit-html";
import { between, during, presence } from "../../../drawings/between.js";
import { tile, times } from "./sketch.js";

/** The room above for the swing, as a part of the height. */
const HEADROOM = 0.3;

const block = (kind: string, column: number, row: number, opacity: number) =>
  svg`<g opacity=${opacity}>${tile(kind, column, row)}</g>`;

/** `long` and `short` are the counters on the two sides, and may be fractions. */
export function drawFold(
  long: number,
  short: number,
  progress: number,
  working?: string,
): TemplateResult {
  const swung = during(progress, 0, 0.6);
  const lined = during(progress, 0.5, 0.9);
  const done = during(progress, 0.85, 1);
  const columns = Math.ceil(long);
  const rows = Math.ceil(short);
  const rising = times(columns, (column) => [
    times(Math.min(column + 1, rows), (up) =>
      block("rising", column, short - 1 - up, presence(long, column) * presence(short, up)),
    ),
    block("slide", column, short, presence(long, column)),
  ]);
  const falling = times(rows - 1, (column) =>
    times(rows - 1 - column, (up) =>
      block("falling", column, -1 - up, presence(short - 1, column + up)),
    ),
  );
  const lining = times(rows, (column) => block("slide", column, 0, presence(short, column)));
  const lift = HEADROOM * short * Math.sin(Math.PI * swung);
  const width = long + short + 1;
  const left = -between(0.5, short / 2, lined);
  const top = -HEADROOM * short - 0.3;
  const text = 0.055 * width;
  return svg`<svg class="fold" aria-hidden="true" viewBox="${10 * left} ${10 * top} ${10 * width} ${10 * (short + 1.1 - top + 2 * text)}">
    <g opacity=${done}>${tile("lacking", long, short)}</g> ${rising}
    <g transform="translate(${10 * long} ${10 * short}) rotate(${-90 * lined})">${lining}</g>
    <g transform="translate(${10 * long * (1 - swung)} ${10 * (short * (1 - swung) - lift)}) rotate(${90 * swung})">${falling}</g>
    <text class="working" opacity=${done} x=${5 * (long + 1)} y=${10 * (short + 1 + 1.5 * text)} font-size=${10 * text}>${working}</text></svg>`;
}
