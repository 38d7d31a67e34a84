import { nothing, svg } from "lit-html";
import { bracket } from "../../board/marks.js";
import type { Argument, Moment } from "./argument.js";
import { letter, piece, sketch, tile, times } from "./drawing.js";
import { type Run, runsSoFar } from "./runs.js";
import { text } from "./text.js";

/** In cells: a row needs room for its brackets. */
const PITCH = 1.25;

/** A row for each pairing, with the gap left out. The pair that made a forced crossing is shaded. */
function wall({ host, totals, entries, red, blue, numbers }: Moment, runs: Run[]): unknown {
  const row = ({ number, last, entries: run }: Run, index: number) => {
    const [y, gap] = [PITCH * index, last.position.indexOf(".")];
    const brackets = last.locked.map(
      (square) => `M${10 * (square > gap ? square - 1 : square) + 1} ${10 * y + 7.5}v2.5h18v-2.5`,
    );
    const crossing = run.find(({ forced }) => forced > (run[0]?.forced ?? 0));
    const gaps =
      crossing &&
      [crossing, entries[entries.indexOf(crossing) - 1] ?? crossing].map(({ position }) =>
        position.indexOf("."),
      );
    return svg`<g transform="translate(14 0)">${gaps ? tile("shaded", Math.min(...gaps), y, 2) : nothing}
      ${[...last.position.replace(".", "")].map((colour, x) => piece(colour, x, y))}
      <path class="brackets" d=${brackets.join("")}/></g>${numbers ? letter("", number, 0, y) : nothing}`;
  };
  const rows = Math.max(runs.length, totals.slides + 1);
  const empty = times(rows, (y) =>
    y < runs.length ? nothing : tile("blank", 1.4, PITCH * y, red + blue),
  );
  return sketch(host, text.slides.wall, red + blue + 1.4, PITCH * rows, [empty, runs.map(row)]);
}

export function slides(moment: Moment): Argument {
  const { totals, now, red, blue } = moment;
  const runs = runsSoFar(moment);
  return {
    title: text.slides.title,
    words: text.slides.words,
    figure: wall(moment, runs),
    reading: text.slides.reading(totals, now, runs.at(-1)?.number ?? 0),
    conclusion: text.slides.conclusion(totals, red, blue),
    formula: text.slides.formula,
    marks: now.locked.map((square) => bracket(square, square + 1)),
  };
}
