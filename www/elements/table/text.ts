// No example here may be the formula that pupils are looking for.

import type { Trial } from "../../engine/tasks.js";
import type { Size } from "../shared/sizes.js";
import { text as shared } from "../shared/text.js";
import { counted, grouped, quoted } from "../shell/text.js";
import type { Column, Line } from "./lines.js";
import type { Trouble } from "./store.js";

type Failure = Extract<Trial["truth"], { kind: "fails" }>;

const columns: Record<Column, string> = {
  prediction: "Prediction",
  moves: "Fewest moves",
  formula: "Formula",
  difference: "Difference",
  second: "Second difference",
  hops: "Hops",
  slides: "Slides",
};

const brief = (value: string) => (value.length > 16 ? `${value.slice(0, 12)}…` : value);

function gives({ gives }: Failure): string {
  if (gives.kind === "number") return `gives ${brief(gives.text)}`;
  return {
    dividesByZero: "divides by zero",
    root: "has a power that is not a whole number",
    tooLarge: "is too large to work out",
  }[gives.kind];
}

const KEEP =
  "The table still works, but your changes will be gone after a reload. Save them as CSV.";

export const text = {
  columns,
  brief,
  tables: { equal: "Results with equal sides", unequal: "Results with unequal sides" },
  sides: { equal: "Each side", unequal: "Reds, blues" },
  sizeCell: ({ red, blue }: Size) =>
    red === blue ? grouped(red) : `${grouped(red)}, ${grouped(blue)}`,
  cell: (column: Column, size: Size) => `${columns[column]}, ${shared.size(size)}`,
  play: (size: Size) => `Play ${shared.size(size)}`,
  close: "Close the board",
  marks: { same: ["✓", "the same as yours"], different: ["✗", "not the same as yours"] },
  noValue: "nothing",

  show: "Show",
  sections: {
    predictions: "Predictions",
    differences: "Differences",
    split: "Hops and slides",
    plot: "Plot",
    formula: "Formula",
  },
  unknownSection: (word: string) =>
    `Show: ${quoted(word)} is not a part of the table. Use predictions, differences, split, plot or formula.`,

  plotName: "Plot",
  plot: "A plot of the table: moves against the number a side",
  axes: ["a side", "moves"] as [string, string],

  formula: "Your formula",
  test: "Test",
  useN: "Write n for the number a side, as in 3n + 1.",
  useRAndB: "Write r and b for the numbers of reds and blues, as in 3r + b, or n for equal sides.",
  testing: "Testing…",
  onlyEqual: "That is only for equal sides. These boards need a formula with both r and b.",
  nothingToFit: "Your table has no results to compare it with yet.",
  fits: (results: number) => `It fits your table (${counted(results, "result")}).`,
  misfit: (line: Line) =>
    `It does not fit your table: with ${shared.size(line)} it gives ${brief(line.formula ?? "")}, and you have ${line.moves}.`,
  truth(truth: Trial["truth"], unequal: boolean, misfits: boolean): string {
    if (truth.kind === "fails") {
      return `It is not always right. It first fails with ${shared.size(truth)}, where it ${gives(truth)} and the fewest is ${grouped(truth.fewest)}.`;
    }
    const doubt = misfits ? " So look at that result again." : "";
    if (truth.kind === "asFarAs")
      return `It is right up to ${truth.counters} a side, but could not be proved beyond.${doubt}`;
    return `It is always right, for ${unequal ? "any two sides" : "equal sides of any size"}.${doubt}`;
  },

  size: "Another size",
  add: "Add",
  csv: "Save as CSV",
  csvFile: "swapping-counters-results.csv",
  csvSides: ["Red counters", "Blue counters"],
  formulaHeading: (formula: string) => `Formula: ${formula}`,
  clear: "Clear all work",
  cleared: "The table is cleared for the next pupil.",
  undoClear: "Undo clear",
  troubles: {
    blocked: `This browser is blocking storage. ${KEEP}`,
    full: `This browser’s storage is full. ${KEEP}`,
    setAside:
      "Some saved work could not be read. It has been set aside in this browser, and the table has started afresh.",
  } satisfies Record<Trouble, string>,
};
