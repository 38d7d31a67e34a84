import type { Secret } from "../../../state/hide.js";

export type TopicName =
  | "play"
  | "record"
  | "tabulate"
  | "predict"
  | "differences"
  | "split"
  | "formula"
  | "unequal"
  | "explain"
  | "triangles"
  | "grids"
  | "soldiers";

/** One question, with its figure and its answer. */
export interface Topic {
  name: TopicName;
  /** A suggestion: the lesson has not been tried in a classroom. */
  minutes: number;
  /** What its answer gives away. */
  gives: Secret;
  /** The sizes on offer, and whether the clicker goes through them all before the reveal. */
  sizes?: number[];
  toursSizes?: boolean;
  /** Whether the reveal leaves no size to choose. */
  answersEverySize?: boolean;
}

/** Each stage's topics. */
export const STAGES: Topic[][] = [
  [{ name: "play", minutes: 10, gives: "solution", sizes: [1, 2, 3], toursSizes: true }],
  [{ name: "record", minutes: 5, gives: "solution", sizes: [2, 3] }],
  [{ name: "tabulate", minutes: 5, gives: "fewest" }],
  [{ name: "predict", minutes: 8, gives: "fewest" }],
  [{ name: "differences", minutes: 5, gives: "fewest" }],
  [{ name: "split", minutes: 7, gives: "fewestSplit" }],
  [{ name: "formula", minutes: 10, gives: "fewestFormula" }],
  [{ name: "unequal", minutes: 12, gives: "fewestFormula" }],
  [{ name: "explain", minutes: 10, gives: "explanation", sizes: [2, 3, 4] }],
  [
    {
      name: "triangles",
      minutes: 10,
      gives: "fewest",
      sizes: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
      toursSizes: true,
      answersEverySize: true,
    },
    { name: "grids", minutes: 10, gives: "countedSolution" },
    { name: "soldiers", minutes: 10, gives: "solution" },
  ],
];
