import { html, svg } from "lit-html";
import { drawAxes } from "../../../drawings/plot/axes.js";
import { linearAxis } from "../../../drawings/plot/axis.js";
import type { Voice } from "../../../words/format.js";
import { tableWords } from "../../../words/generated/table.js";

/** The size of text, and the drawing's width and height, in its own units. table.css scales it. */
const EM = 16;
const WIDTH = 340;
const HEIGHT = 310;
const BOX = { left: 3.2 * EM, top: 1.9 * EM, right: WIDTH - EM, bottom: HEIGHT - 4.1 * EM };

const KEY_WIDTH = 104;

const MARKS = {
  prediction: svg`<circle class="predicted" r="7"/>`,
  formula: svg`<path class="calculated" d="M-9 0H9M0-9V9"/>`,
  moves: svg`<circle class="best" r="4.5"/>`,
};
type Series = keyof typeof MARKS;

/** Moves against counters a side, for equal sides. */
export function plot(
  voice: Voice,
  rows: ({ red: number } & Partial<Record<Series, number | string>>)[],
  columns: string[],
): unknown {
  const words = tableWords(voice);
  const pointsOf = (series: Series) =>
    rows
      .map((row) => [row.red, Number(row[series] ?? Number.NaN)] as const)
      .filter(([, y]) => y >= 0 && y < 1e13);
  const series = (Object.keys(MARKS) as Series[]).filter(
    (name) => columns.includes(name) && pointsOf(name).length > 0,
  );
  const all = series.flatMap(pointsOf);
  const most = (axis: 0 | 1, least: number) =>
    Math.log10(1.08 * Math.max(least, ...all.map((point) => point[axis])));
  const x = linearAxis(voice, most(0, 5), [BOX.left, BOX.right], 3.1 * EM);
  const y = linearAxis(voice, most(1, 10), [BOX.bottom, BOX.top], 2.5 * EM);
  const mark = (name: Series, across: number, down: number) =>
    svg`<g transform="translate(${across} ${down})">${MARKS[name]}</g>`;
  const points = (name: Series) =>
    pointsOf(name).map(([n, moves]) =>
      mark(name, x.place(Math.log10(n)), y.place(Math.log10(moves))),
    );
  // It is part of the drawing, so that a saved picture has it.
  const key = (name: Series, place: number) =>
    svg`<g class="key" transform="translate(${10 + KEY_WIDTH * place} ${HEIGHT - 10})">${MARKS[name]}
      <text class="title" x="14" y="5">${words.columns[name]}</text></g>`;
  return html`<svg class="results-plot" role="img" data-name=${words.plotName} aria-label=${words.plot} viewBox="0 0 ${WIDTH} ${HEIGHT}">
    <g font-size=${EM}>${drawAxes(voice, BOX, x, y, EM, [words.axes.across, words.axes.up])}${series.map(key)}<g class="points">${series.map(points)}</g></g></svg>`;
}
