// What compiled messages need, and the signs that go with numbers.

import type { PiecesName } from "../state/appearance.js";

/** Whom the words are for. */
export interface Voice {
  readonly pieces: PiecesName;
}

export type Count = number | bigint;

// One formatter, because `toLocaleString` makes its own at every call, and these run every frame.
export const grouped: (count: Count) => string = new Intl.NumberFormat("en").format;
export const signed = (value: Count) => grouped(value).replace("-", "−");

const plurals = new Intl.PluralRules("en");
export const plural = (count: Count) => plurals.select(Number(count));

export const shown = (value: unknown) =>
  typeof value === "number" || typeof value === "bigint" ? grouped(value) : value;

/** A paragraph of whichever sentences there are. */
export const sentences = (...parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join(" ");

/** What a message's `piece` is for a letter of a position. */
export const pieceOf = ({ pieces }: Voice, letter: string) =>
  ({ counters: ["red", "blue"], frogs: ["frog", "toad"], checkers: ["red", "black"] })[pieces][
    letter === "R" ? 0 : 1
  ] as string;

/** Makes each set of pieces' messages once. */
export function catalogue<Words>(make: (pieces: PiecesName) => Words): (voice: Voice) => Words {
  const made: Partial<Record<PiecesName, Words>> = {};
  return ({ pieces }) => (made[pieces] ??= make(pieces));
}
