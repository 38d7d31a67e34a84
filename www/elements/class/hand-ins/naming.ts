// The words for a hand-in's parts, on the screen and in the workbook.

import type { HandIn, Series } from "../../../state/hand-in.js";
import type { Voice } from "../../../words/format.js";
import { classWords } from "../../../words/generated/class.js";
import { tableWords } from "../../../words/generated/table.js";
import type { Arrival } from "./school-class.js";

export const nameOf = (voice: Voice, { name, file }: Arrival) =>
  name ?? (file ? classWords(voice).unnamedFile({ file }) : classWords(voice).unnamed);

export function seriesNames(voice: Voice): Record<Series, string> {
  const { prediction, moves, helped } = tableWords(voice).columns;
  return { prediction, moves, helped, typed: classWords(voice).typed };
}

export const extrasOf = (voice: Voice, { extras = [] }: HandIn) =>
  extras.map(({ board, moves }) =>
    moves === undefined ? board : classWords(voice).extraWon({ board, moves }),
  );
