// Games and tabs that were left. Links and stored work hold them as text, like
// `red:3_blue:3_moves:3.5;red:4_blue:4_moves:4`.

import { type Attributes, rewritten, type Written } from "./attributes.js";
import type { Kept } from "./history.js";

export type { Kept };

/** The oldest go, so that a link cannot grow without end. */
const MOST_KEPT = 30;

const writeEntry = (entry: Attributes) =>
  Object.entries(entry)
    .map((pair) => pair.join(":"))
    .join("_");

export const writeKept = (kept: Kept) => kept.map(writeEntry).join(";");

export function parseKept(written = ""): Kept {
  const pairsIn = (entry: string) =>
    [...entry.matchAll(/([a-z]+):([^_]*)/g)].map((found) => found.slice(1));
  const entries = written.match(/[^;]+/g) ?? [];
  return entries.slice(-MOST_KEPT).map((entry) => Object.fromEntries(pairsIn(entry)));
}

export function keep(kept: Kept, written: Written): Kept {
  const entry = rewritten({}, written);
  return [...kept.filter((other) => writeEntry(other) !== writeEntry(entry)), entry].slice(
    -MOST_KEPT,
  );
}

/** Whether two sets of attributes have the same values for some names. */
export function agree(names: string[], one: Written, other: Written): boolean {
  const first = rewritten({}, one);
  const second = rewritten({}, other);
  return names.every((name) => first[name] === second[name]);
}

export const without = (kept: Kept, entry?: Attributes) => kept.filter((other) => other !== entry);
