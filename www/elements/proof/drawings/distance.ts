import { nothing, svg } from "lit-html";
import type { Entry } from "../../../engine/search.js";
import type { Argument, Moment } from "./argument.js";
import { letter, piece, sketch, tile } from "./sketch.js";

/** Each red's square from the left, and then each blue's. */
function squaresOf({ position }: Entry): number[] {
  const holding = (colour: string) =>
    [...position].flatMap((at, square) => (at === colour ? [square] : []));
  return [...holding("R"), ...holding("B")];
}

/** An arch on the track of each counter that has hopped the other colour. */
function hops({ entries, made, red }: Moment): unknown {
  const arches = new Set<string>();
  entries.slice(1, made + 1).forEach((entry, before) => {
    if (!entry.exchanged) return;
    const track = entry.mover === "red" ? entry.exchanged[0] : red + entry.exchanged[1];
    const [from, to] = [entries[before] ?? entry, entry].map((at) => squaresOf(at)[track] ?? 0);
    arches.add(`M${10 * Math.min(from ?? 0, to ?? 0) + 5} ${10 * track + 7}q10-9 20 0`);
  });
  return svg`<path class="arches" d=${[...arches].join("")}/>`;
}

/** A track for each counter, from where it starts to where it must end. */
function tracks(moment: Moment): unknown {
  const { words, entries, now, red, totals, numbers } = moment;
  const starts = squaresOf(entries[0] ?? now);
  const squares = squaresOf(now);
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
  return sketch(words.distance.tracks, size + 2.4, starts.length, [
    starts.map(track),
    hops(moment),
    counters,
  ]);
}

export function distance(moment: Moment): Argument {
  const { totals, made, red, blue } = moment;
  const { distance: words } = moment.words;
  const { travelled, strict } = moment.now;
  const [redJourney, blueJourney] = totals.journeys;
  return {
    ...words,
    figure: tracks(moment),
    reading: words.reading({
      ...totals,
      travelled,
      moves: made,
      isStrict: strict,
      saved: travelled - made,
    }),
    conclusion: words.conclusion({ ...totals, red, blue, redJourney, blueJourney }),
  };
}
