import { nothing, svg } from "lit-html";
import { between } from "../../../drawings/between.js";
import { bracket } from "../../../drawings/board/marks.js";
import type { Argument, Moment } from "./argument.js";
import { type Run, runsSoFar } from "./runs.js";
import { letter, piece, sketch, tile, times } from "./sketch.js";

/** In cells: a row needs room for its brackets. */
const PITCH = 1.25;

/** A row for each pairing, with the gap left out. The pair that made a forced crossing is shaded. */
function wall({ words, totals, red, blue, numbers }: Moment, runs: Run[]): unknown {
  const row = ({ number, last, entries: run }: Run, index: number) => {
    const y = PITCH * index;
    const gap = last.position.indexOf(".");
    const brackets = last.locked.map(
      (square) => `M${10 * (square > gap ? square - 1 : square) + 1} ${10 * y + 7.5}v2.5h18v-2.5`,
    );
    const crossing = run.find(({ forced }) => forced > (run[0]?.forced ?? 0));
    const move = crossing?.last;
    return svg`<g transform="translate(14 0)">${move ? tile("shaded", Math.min(move.from, move.to), y, 2) : nothing}
      ${[...last.position.replace(".", "")].map((colour, x) => piece(colour, x, y))}
      <path class="brackets" d=${brackets.join("")}/></g>${numbers ? letter("", number, 0, y) : nothing}`;
  };
  const rows = Math.max(runs.length, totals.slides + 1);
  const empty = times(rows, (y) =>
    y < runs.length ? nothing : tile("blank", 1.4, PITCH * y, red + blue),
  );
  return sketch(words.slides.wall, red + blue + 1.4, PITCH * rows, [empty, runs.map(row)]);
}

/** On the board. Through a hop each bracket keeps its couple, and on a slide they all give way to others. */
function couples({ entries, made, now, arrival }: Moment): unknown {
  const before = entries[made - 1]?.locked ?? now.locked;
  const brackets = (squares: number[], opacity: number) =>
    svg`<g opacity=${opacity}>${squares.map((square) => bracket(square, square + 1))}</g>`;
  if (arrival === 1) return brackets(now.locked, 1);
  if (!now.hop) return [brackets(before, 1 - arrival), brackets(now.locked, arrival)];
  const order = (squares: number[]) => squares.toSorted((one, other) => one - other);
  return brackets(
    order(now.locked).map((square, couple) =>
      between(order(before)[couple] ?? square, square, arrival),
    ),
    1,
  );
}

export function slides(moment: Moment): Argument {
  const { totals, now, red, blue } = moment;
  const { slides: words } = moment.words;
  const runs = runsSoFar(moment);
  const shift = Math.abs(red - blue);
  return {
    ...words,
    figure: wall(moment, runs),
    reading: words.reading({
      made: now.forced,
      forced: totals.forced,
      slides: runs.at(-1)?.number ?? 0,
    }),
    conclusion: words.conclusion({
      ...totals,
      red,
      otherBlues: blue - 1,
      shift,
      isOdd: shift % 2 === 1,
    }),
    marks: couples(moment),
  };
}
