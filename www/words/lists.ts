import type { Voice } from "./format.js";

/** Our English has no comma before “or”. */
export const either = ({ language: { tag } }: Voice, items: readonly string[]) =>
  new Intl.ListFormat(tag === "en" ? "en-GB" : tag, { type: "disjunction" }).format(items);

/** One after another. */
export const inTurn = ({ language: { tag } }: Voice, items: readonly string[]) =>
  new Intl.ListFormat(tag, { style: "narrow" }).format(items);
