import { nothing, svg } from "lit-html";
import { outline } from "../../board/marks.js";
import type { Argument, Moment } from "./argument.js";
import { letter, piece, sketch, tile, times } from "./drawing.js";
import { hopsIn, type Run, runsSoFar } from "./runs.js";
import { text } from "./text.js";

/** Hops to and fro can go on for ever, so a column stops this far above the tallest step. */
const HEADROOM = 3;
/** With more columns than this, a label has room for its number alone. */
const SPELT = 16;

/** A column for each run, over an outline of the standard solution's. */
function staircase({ totals, now, host, numbers }: Moment, runs: Run[]): unknown {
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
      return entry.mover && svg`${tile(kind, column, floor - step)}${numbers ? name : nothing}`;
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
  const plan = host.shows("solution") ? totals.runs.map(planned) : nothing;
  return sketch(host, text.pattern.staircase, columns, floor + 2, [plan, shown.map(played)]);
}

/** The row at the end of each run, with its alternating block shaded. */
function blocks({ host, totals, now }: Moment, runs: Run[]): unknown {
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
  return sketch(host, text.pattern.blocks, size, rows, [empty, runs.map(row)]);
}

export function pattern(moment: Moment): Argument {
  const { totals, now } = moment;
  const runs = runsSoFar(moment);
  const [first, last] = now.alternating;
  return {
    title: text.pattern.title,
    words: text.pattern.words,
    figure: [staircase(moment, runs), blocks(moment, runs)],
    reading: text.pattern.reading(last - first),
    conclusion: text.pattern.conclusion(totals, moment.host.shows("solution")),
    formula: text.pattern.formula,
    marks: outline(first, last, "plain"),
  };
}
