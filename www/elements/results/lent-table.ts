// What passes between a `<swap-table>` and the lesson or the levels round it.

import type { Desk } from "./desk.js";

/** The outer element sets this as the table's `loan` property. */
export interface Loan {
  desk: Desk;
  /** In the levels, a number that is typed under Fewest moves is only a guess until it is played. */
  countsOnlyWins?: boolean;
  /** The levels' last screen, which is only for handing in. */
  isHandIn?: boolean;
}

export const loanOf = (table: Element) => (table as { loan?: Loan }).loan;

/** For each table, a way to take up whatever is half typed in it. It says whether all was accepted. */
export const draftSubmitters = new WeakMap<Element, () => Promise<boolean>>();
