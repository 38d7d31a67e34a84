import type { Entry, ProofFacts } from "../../../engine/search.js";
import type { proofWords } from "../../../words/generated/proof.js";

/** The game that a figure follows, and how much of it may be told. */
export interface Moment extends ProofFacts {
  words: ReturnType<typeof proofWords>;
  red: number;
  blue: number;
  made: number;
  /** The entry after those moves. */
  now: Entry;
  /** How far the last move has got on its way into the figure, from 0 to 1. */
  arrival: number;
  /** Whether counts may be shown, and whether the standard solution may. */
  numbers: boolean;
  solution: boolean;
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
