// The hand-ins that a teacher has, as they are stored, and what they add up to.

import { HANDED_IN, type HandIn, isHandIn } from "../../../state/hand-in.js";
import { bySize, distinct, type Size, sameSize } from "../../../state/sizes.js";
import type { Format } from "../../../state/store.js";
import { isText } from "../../../state/work.js";

/** `file` tells apart those with no name. `id` is a time, in the order of arrival. */
export type Received = HandIn & { id: number; file?: string };

export interface Pile {
  handIns: Received[];
  edits?: string[];
}

export const MOST_HAND_INS = 500;

/** Every release must go on reading each version that came before. */
const VERSION = 1;

export const PILE: Format<Pile> = {
  key: "swapping-counters.class",
  empty: { handIns: [] },
  encode: (pile) => JSON.stringify({ version: VERSION, ...pile }),
  decode(stored) {
    try {
      const { version, handIns, edits } = JSON.parse(stored);
      const isWhole = handIns.every((one: Received) => isHandIn(one) && isText(one.file));
      return version === VERSION && isWhole
        ? { handIns, edits: Array.from(edits ?? []) }
        : undefined;
    } catch {
      return undefined;
    }
  },
};

export const nameKey = (name = "") => name.normalize().toLowerCase();

/** `pupil` counts names from 1, and `turn` counts the `turns` that this name has handed in. */
export type Listed = Received & { pupil: number; turn: number; turns: number };

/** In the order that they came, but with those from one name together. */
export function listed(handIns: Received[]): Listed[] {
  const byName = new Map<unknown, Received[]>();
  for (const one of handIns) {
    const key = nameKey(one.name) || one;
    byName.set(key, [...(byName.get(key) ?? []), one]);
  }
  return [...byName.values()].flatMap((theirs, place) =>
    theirs.map((one, turn) => ({ ...one, pupil: place + 1, turn: turn + 1, turns: theirs.length })),
  );
}

export const rowOn = ({ rows }: HandIn, size: Size) => rows.find((row) => sameSize(row, size));

/** Each size that anyone has a number for: equal sides first, and rising. */
export const sizesIn = (handIns: HandIn[]): Size[] =>
  distinct(handIns.flatMap(({ rows }) => rows))
    .map(({ red, blue }) => ({ red, blue }))
    .sort(bySize);

/** How many gave each number of moves on a size. */
export function barsOn(handIns: HandIn[], size: Size) {
  return HANDED_IN.flatMap((series) => {
    const values = handIns.flatMap((one) => rowOn(one, size)?.[series] ?? []);
    return [...new Set(values)].map((value) => ({
      series,
      value,
      count: values.filter((other) => other === value).length,
    }));
  });
}
