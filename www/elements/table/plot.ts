import { html, nothing, svg } from "lit-html";
import { linearAxis } from "../../plot/axis.js";
import { drawGrid } from "../../plot/grid.js";
import type { Host } from "../shell/figure.js";
import { type Column, isEqual, type Line } from "./lines.js";
import { text } from "./text.js";

/** In ems. */
const [HEIGHT, BESIDE_TABLE, ROOM_FOR_BOTH] = [17, 21, 44];

const MARKS = {
  prediction: svg`<circle class="predicted" r="7"/>`,
  formula: svg`<path class="calculated" d="M-9 0H9M0-9V9"/>`,
  moves: svg`<circle class="best" r="4.5"/>`,
};
type Series = keyof typeof MARKS;

/** Moves against counters a side, for equal sides. */
export function plot(host: Host, lines: Line[], columns: Column[]): unknown {
  const pointsOf = (series: Series) =>
    lines
      .filter(isEqual)
      .map((line) => [line.red, Number(line[series] ?? Number.NaN)] as const)
      .filter(([, y]) => y >= 0 && y < 1e13);
  const series = (Object.keys(MARKS) as Series[]).filter(
    (name) => columns.includes(name) && pointsOf(name).length > 0,
  );
  const all = series.flatMap(pointsOf);
  const em = host.size.font;
  const [width, height] = [
    Math.max(16 * em, host.size.width < ROOM_FOR_BOTH * em ? host.size.width : BESIDE_TABLE * em),
    HEIGHT * em,
  ];
  const box = { left: 3.2 * em, top: 1.9 * em, right: width - em, bottom: height - 2.8 * em };
  const most = (axis: 0 | 1, least: number) =>
    Math.log10(1.08 * Math.max(least, ...all.map((point) => point[axis])));
  const x = linearAxis(
    most(0, 5),
    [box.left, box.right],
    Math.max(3 * em, (box.right - box.left) / 5.5),
  );
  const y = linearAxis(most(1, 10), [box.bottom, box.top], 2.5 * em);
  const mark = (name: Series) =>
    pointsOf(name).map(
      ([n, moves]) =>
        svg`<g transform="translate(${x.place(Math.log10(n))} ${y.place(Math.log10(moves))}) scale(${em / 16})">${MARKS[name]}</g>`,
    );
  const key = (name: Series) =>
    html`<span><svg viewBox="-10 -10 20 20" aria-hidden="true">${MARKS[name]}</svg> ${text.columns[name]}</span>`;
  return html`<figure class="results-plot"><svg role="img" data-name=${text.plotName} aria-label=${text.plot}
    viewBox="0 0 ${width} ${height}" width=${width}>${drawGrid(box, x, y, em, text.axes)}${series.map(mark)}</svg>
    <figcaption>${series.map(key)}${series.length > 0 ? nothing : text.emptyPlot}</figcaption></figure>`;
}
