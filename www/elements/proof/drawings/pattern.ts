import { nothing, svg } from "lit-html";
import { outline } from "../../../drawings/board/marks.js";
import type { Argument, Moment } from "./argument.js";
import { hopsIn, type Run, runsSoFar } from "./runs.js";
import { letter, piece, sketch, tile, times } from "./sketch.js";

/** Hops to and fro can go on for ever, so a column stops this far above the tallest step. */
const HEADROOM = 3;
/** With more columns than this, a label has room for its number alone. */
const SPELT = 16;

/** A column for each run, over an outline of the standard solution's. */
function staircase(
  { totals, now, arrival, words, numbers, solution }: Moment,
  runs: Run[],
): unknown {
  const shown = runs.filter((run) => run.number > 0 || hopsIn(run) > 0);
  const first = shown[0]?.number ?? 1;
  const columns = Math.max(shown.length, totals.slides + 1 - first);
  const usual = Math.max(...totals.runs);
  const floor = Math.min(Math.max(usual, ...shown.map(hopsIn)), usual + HEADROOM);
  const planned = (hops: number, run: number) =>
    run + 1 < first
      ? nothing
      : times(hops + 1, (step) => tile("planned", run + 1 - first, floor - step));
  const played = (run: Run, column: number) => [
    run.entries.slice(0, floor + 1).map((entry, step) => {
      const kind = `${entry.mover} ${entry === now ? "latest" : ""}`;
      const name = letter("light", entry.hop ? "J" : "S", column, floor - step);
      // The latest block drops into its place.
      const drop = entry === now ? 10 * (floor - step + 1) * (1 - arrival ** 2) : 0;
      return (
        entry.mover &&
        svg`<g transform="translate(0 ${-drop})" opacity=${entry === now ? Math.min(4 * arrival, 1) : 1}>${tile(kind, column, floor - step)}${numbers ? name : nothing}</g>`
      );
    }),
    numbers
      ? letter(
          "",
          `${run.number > 0 && columns <= SPELT ? "S" : ""}${hopsIn(run) || ""}`,
          column,
          floor + 1,
        )
      : nothing,
  ];
  const plan = solution ? totals.runs.map(planned) : nothing;
  return sketch(words.pattern.staircase, columns, floor + 2, [plan, shown.map(played)]);
}

/** The row at the end of each run, with its alternating block shaded. */
function blocks({ words, totals, now }: Moment, runs: Run[]): unknown {
  const size = now.position.length;
  const row = (
    {
      last: {
        position,
        alternating: [first, last],
      },
    }: Run,
    y: number,
  ) => [
    tile("shaded", first, y, last - first + 1),
    [...position].map((colour, x) => piece(colour, x, y)),
  ];
  const rows = Math.max(runs.length, totals.slides + 1);
  const empty = times(rows, (y) => tile("blank", 0, y, size));
  return sketch(words.pattern.blocks, size, rows, [empty, runs.map(row)]);
}

export function pattern(moment: Moment): Argument {
  const { totals, now, solution } = moment;
  const { pattern: words } = moment.words;
  const runs = runsSoFar(moment);
  const [first, last] = now.alternating;
  const letters = totals.runs.map((hops) => `S${hops || ""}`).join("");
  return {
    ...words,
    figure: [staircase(moment, runs), blocks(moment, runs)],
    reading: words.reading({ count: last - first }),
    conclusion: words.conclusion({ ...totals, hops: totals.pairs, letters, isSpelt: solution }),
    marks: outline(first, last, "plain"),
  };
}
