import type { Entry, Ledger } from "../../engine/tasks.js";
import type { Host } from "../shell/figure.js";

/** The game that a figure follows, and how much of it may be told. */
export interface Moment extends Ledger {
  host: Host;
  red: number;
  blue: number;
  cursor: number;
  /** The entry at the cursor. */
  now: Entry;
  /** Whether counts may be shown. Each of them leads to the minimum, or to its hops and slides. */
  numbers: boolean;
}

/** One argument, as it stands at a moment. */
export interface Argument {
  title: string;
  words: unknown[];
  figure: unknown;
  /** What the figure says now, in numbers. */
  reading: string;
  /** Where the argument ends, for this board and in general. */
  conclusion: string;
  formula?: unknown;
  /** Goes on the board. */
  marks?: unknown;
}
