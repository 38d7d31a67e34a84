import type { Entry } from "../../../engine/search.js";
import type { Moment } from "./argument.js";

/** A slide and the hops after it. Run 0 is the start, and any hops before the first slide. */
export interface Run {
  number: number;
  entries: Entry[];
  /** The latest of them. */
  last: Entry;
}

/** A wandering game is shown by this many more runs than a solution has, and loses its earliest. */
const SPARE = 6;

export function runsSoFar({ entries, made, totals }: Moment): Run[] {
  const runs: Run[] = [];
  for (const entry of entries.slice(0, made + 1)) {
    const run = entry.hop ? runs.at(-1) : undefined;
    if (run) {
      run.entries.push(entry);
      run.last = entry;
    } else {
      runs.push({ number: runs.length, entries: [entry], last: entry });
    }
  }
  return runs.slice(-(totals.slides + 1 + SPARE));
}

export const hopsIn = ({ entries }: Run) => entries.length - 1;
