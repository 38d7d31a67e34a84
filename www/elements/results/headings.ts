// The headings in a pupil's file and a class's. They are a format, and are never reworded or translated.

import type { PiecesName } from "../../state/appearance.js";

export const SIDE_HEADINGS: Record<PiecesName, { red: string; blue: string }> = {
  counters: { red: "Red counters", blue: "Blue counters" },
  frogs: { red: "Frogs", blue: "Toads" },
  checkers: { red: "Red checkers", blue: "Black checkers" },
};

export const HEADINGS = {
  prediction: "Prediction",
  moves: "Fewest moves",
  played: "Won in",
  helped: "With help",
  typed: "Typed in",
  formula: "Formula",
  difference: "Difference",
  second: "Second difference",
  hops: "Hops",
  slides: "Slides",
  extras: "Extras",
  file: "File",
  stamp: "Hand-in ID",
  pupil: "Pupil",
  name: "Name",
};
