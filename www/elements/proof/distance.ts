import { nothing, svg } from "lit-html";
import type { Entry } from "../../engine/tasks.js";
import type { Argument, Moment } from "./argument.js";
import { letter, piece, sketch, tile } from "./drawing.js";
import { text } from "./text.js";

/** Each red's square from the left, and then each blue's. */
function squaresOf({ position }: Entry): number[] {
  const holding = (colour: string) =>
    [...position].flatMap((at, square) => (at === colour ? [square] : []));
  return [...holding("R"), ...holding("B")];
}

/** An arch on the track of each counter that has hopped the other colour. */
function hops({ entries, cursor, red }: Moment): unknown {
  const arches = new Set<string>();
  entries.slice(1, cursor + 1).forEach((entry, made) => {
    if (!entry.meeting) return;
    const track = entry.mover === "red" ? entry.meeting[0] : red + entry.meeting[1];
    const [from, to] = [entries[made] ?? entry, entry].map((at) => squaresOf(at)[track] ?? 0);
    arches.add(`M${10 * Math.min(from ?? 0, to ?? 0) + 5} ${10 * track + 7}q10-9 20 0`);
  });
  return svg`<path class="arches" d=${[...arches].join("")}/>`;
}

/** A track for each counter, from where it starts to where it must end. */
function tracks(moment: Moment): unknown {
  const { host, entries, now, red, totals, numbers } = moment;
  const [starts, squares] = [squaresOf(entries[0] ?? now), squaresOf(now)];
  const size = now.position.length;
  const track = (start: number, row: number) => {
    const [colour, journey] =
      row < red ? (["red", totals.journeys[0]] as const) : (["blue", -totals.journeys[1]] as const);
    const square = squares[row] ?? start;
    const span = (kind: string, end: number) =>
      tile(kind, Math.min(start, end), row, Math.abs(end - start) + 1);
    const covered = `${(square - start) * Math.sign(journey)}/${Math.abs(journey)}`;
    return [
      span("planned", start + journey),
      span(`trail ${colour}`, square),
      numbers ? letter("", covered, size + 0.7, row) : nothing,
    ];
  };
  const counters = squares.map((square, row) => piece(row < red ? "R" : "B", square, row));
  return sketch(host, text.distance.tracks, size + 2.4, starts.length, [
    starts.map(track),
    hops(moment),
    counters,
  ]);
}

export function distance(moment: Moment): Argument {
  const { totals, now, cursor, red, blue } = moment;
  return {
    title: text.distance.title,
    words: text.distance.words,
    figure: tracks(moment),
    reading: text.distance.reading(totals, now, cursor),
    conclusion: text.distance.conclusion(totals, red, blue),
    formula: text.distance.formula,
  };
}
