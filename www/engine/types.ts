import type { Rules } from "./generated/rules.js";

/** A safe `number`, a `bigint`, or text as people type it: `"1,000,000"`, `"1e6"`, `"10^6"`. */
export type WholeNumber = number | bigint | string;

export type { Rules };

export type Puzzle = Line | Grid | Drawn;

export interface Grid {
  /** Odd sides, outermost first, as a list or as text such as `"5x5"`. */
  shape: readonly WholeNumber[] | string;
  /** `free` by default. Forward for red is towards later squares. */
  rules?: Rules;
}

export interface Line {
  red: WholeNumber;
  blue: WholeNumber;
  /**
   * - `free`, the default: either direction, over any counter.
   * - `forward`: red only right and blue only left.
   * - `strict`: forward, and only over the other colour.
   */
  rules?: Rules;
}

export interface Drawn {
  /** Rows of `R`, `B`, `.` for a gap and `x` for no square, joined by `/` or line ends. */
  board: string;
  /** Written the same way. By default it is the board given a half turn. */
  goal?: string;
  /** The most counters that one hop may pass: 1, the default, to 3. */
  hop?: WholeNumber;
  /** `free` by default. Forward for red is right or down. */
  rules?: Rules;
}

/** Squares count from 0 in reading order, holes included. */
export interface Move {
  from: number;
  to: number;
}

export interface Solution {
  length: number;
  /** The square, from 0, that each move leaves. */
  moves: Uint32Array;
  /** The square that each move fills. */
  to: Uint32Array;
  /** `S` for each slide and `J` for each hop. */
  notation: string;
  /** True only where it is proved. */
  shortest: boolean;
  /** It is proved that no solution has fewer moves. It equals `length` just when `shortest`. */
  lowerBound: number;
}

export interface Analysis {
  /** Moves left with best play, or `null` if the goal is out of reach. */
  distance: number | null;
  /** The square that each such first move leaves, ascending. */
  best: number[];
  /** If false, the fields describe a known route, and `distance` is `null` if none is known. */
  exact: boolean;
}

export interface Census {
  minimum: number;
  /** Past 2^53, which needs a line of over 25 squares, this is a decimal string. */
  shortestSolutions: number;
  /** Positions that can be reached from the start. */
  reachable: number;
  /** Of those, the ones from which the goal can be. */
  winnable: number;
  /** Of those, the ones with no legal move, but for the goal. */
  stuck: number;
}

export interface DrawnCensus extends Omit<Census, "minimum" | "shortestSolutions"> {
  /** `null` if the goal is out of reach. */
  minimum: number | null;
  /** A decimal string. */
  shortestSolutions: string;
}

/**
 * One value of a question's first letter, which is called n here whatever it is. Every number but
 * `index` is a decimal string.
 */
export interface Term {
  index: number;
  n: string;
  /** The value of both sides, which may be a fraction such as `"7/2"`. By default it is n(n + 2). */
  moves: string;
  /** The greatest value of the second letter that goes with n. */
  k: string;
  /** Its point on the question's Pell equation. By default x is 2k + 1, and y is n + 1. */
  x: string;
  y: string;
  /** `"A"`, `"B"` and so on, or a number past 26 chains. It is `null` for a term that is on none. */
  chain: string | null;
  /** The sum of n over this term and all before it. */
  sum: string;
}

/** Every number but `chains` is a decimal string. */
export interface Chains {
  /** The terms grow in chains, or are evenly spaced, or end. */
  kind: "chains" | "line" | "finite";
  /** The question becomes x² − d·y² = rhs. */
  equation: { d: string; rhs: string };
  /** The least c for which, after the first few, term i + 2c is `times` × term (i + c) − term i + `plus`. */
  chains?: number;
  times?: string;
  plus?: string;
}

/** A sum, described without its digits. Every field is a decimal string. */
export interface SumFacts {
  /** How many digits it has. */
  digits: string;
  /** Its first 20 digits, or all of them if there are fewer. */
  leading: string;
  /** Its last 20 likewise, which may begin with zeros. */
  trailing: string;
  /** Present if a modulus was given. */
  remainder?: string;
}

/** Each pair is x and y, as decimal strings. */
export interface PellSolutions {
  /** The least solution of x² − d·y² = 1 with y > 0, or `null` if d is negative or a square. */
  unit: [string, string] | null;
  /** The least solution with x, y ≥ 0 of each chain, by rising y. With no unit, all there are. */
  seeds: [string, string][];
}

/** x = 1 is the first column past the line. */
export type Spot = [x: number, y: number];

/** The same move, `count` times over. */
export interface Batch {
  from: Spot;
  discard: Spot;
  to: Spot;
  /** A decimal string. */
  count: string;
}

export interface Soldiers {
  army: Spot[];
  jumps: { from: Spot; to: Spot }[];
}

export interface TaskOptions {
  /** Stops the work. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears the fraction of the work that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export interface QuestionOptions extends TaskOptions {
  /** A quadratic in one letter equal to a quadratic in another. The default is `n(n+2) = k(k+1)/2`. */
  question?: string;
}

/** What a call rejects with when it turns its input down. */
export interface Refusal extends Error {
  code: "invalid-input" | "too-large" | "unsolvable";
}
