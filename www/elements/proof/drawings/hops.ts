import { nothing, svg } from "lit-html";
import { outline } from "../../../drawings/board/marks.js";
import type { Entry } from "../../../engine/search.js";
import type { Argument, Moment } from "./argument.js";
import { letter, piece, sketch, tile, times } from "./sketch.js";

/** The chart's size in cells, and the most moves that it shows. */
const WIDTH = 8;
const HEIGHT = 5.5;
const MOST_MOVES = 400;
/** In ems. The grid is the main figure, so its cells are larger than usual. */
const GRID_CELL = 4;

/** A row for each red and a column for each blue. A cell is filled once those two have passed. */
function pairs({ words, red, blue, now }: Moment): unknown {
  const [metRed, metBlue] = now.exchanged ?? [];
  const cell = (row: number, column: number) => {
    const latest = row === metRed && column === metBlue ? "latest" : "";
    return tile(
      `${column < (now.passed[row] ?? 0) ? "filled" : "planned"} ${latest}`,
      column + 1,
      row + 1,
    );
  };
  return sketch(
    words.hops.pairs,
    blue + 1,
    red + 1,
    [
      times(blue, (column) => piece("B", column + 1, 0)),
      times(red, (row) => [piece("R", 0, row + 1), times(blue, (column) => cell(row, column))]),
    ],
    GRID_CELL,
  );
}

/** The crossing number against the moves made. */
function descent({ words, entries, made, now, totals, numbers }: Moment): unknown {
  const shown = entries.slice(Math.max(0, made - MOST_MOVES), made + 1);
  const moves = Math.min(Math.max(totals.minimum, entries.length - 1), MOST_MOVES);
  const left = 14;
  const right = 10 * WIDTH - 4;
  const top = 8;
  const bottom = 10 * HEIGHT - 4;
  const x = (move: number) => left + ((right - left) * move) / moves;
  const y = (crossings: number) => bottom - ((bottom - top) * crossings) / totals.pairs;
  const points = shown.map(({ crossings }, move) => `${x(move)},${y(crossings)}`);
  const label = (crossings: number) => letter("", crossings, 0.1, y(crossings) / 10 - 0.5);
  return sketch(words.hops.descent, WIDTH, HEIGHT, [
    svg`<path class="axes" d="M${left} ${top - 3}V${bottom}H${right + 2}"/>
      <polyline class="curve" points=${points.join(" ")}/>
      <circle class="filled" cx=${x(shown.length - 1)} cy=${y(now.crossings)} r="1.8"/>`,
    numbers ? [label(totals.pairs), label(0)] : nothing,
  ]);
}

function lastChange(now: Entry, before?: Entry): string {
  if (!before) return "";
  if (!now.hop) return "slide";
  if (!now.exchanged) return "own";
  return now.crossings < before.crossings ? "filled" : "emptied";
}

export function hops(moment: Moment): Argument {
  const { totals, now, entries, made, red, blue } = moment;
  const { hops: words } = moment.words;
  const ends = now.last ? [now.last.to, ...now.last.over] : [];
  return {
    ...words,
    figure: [pairs(moment), descent(moment)],
    reading: words.reading({ crossings: now.crossings, last: lastChange(now, entries[made - 1]) }),
    conclusion: words.conclusion({ ...totals, red, blue }),
    marks: now.exchanged ? outline(Math.min(...ends), Math.max(...ends), "plain") : nothing,
  };
}
