import { problem, typed } from "../engine/message.js";

/**
 * What each part of `hide` conceals. Some things give away several parts:
 *
 * - `hopsAndSlides`: a game's two numbers, which add up to its count.
 * - `splitColumns`: the table's, beside a count that it always shows.
 * - `notation`: a game's moves as letters.
 * - `proofNumbers`: the running numbers in the proofs, each of which leads to one of the three.
 * - `countedSolution`: a solution in a form whose moves can be counted, such as a strip.
 * - `fewestSplit`: the hops and slides of a shortest solution, as in the proofs' conclusions.
 * - `fewestFormula`: a formula for the fewest moves, and the story that starts from it.
 * - `explanation`: why that formula is right.
 * - `answerKey`: the worksheet's.
 */
const CONCEALS = {
  count: ["moveCount", "hopsAndSlides", "notation", "proofNumbers"],
  split: ["hopsAndSlides", "splitColumns", "notation", "proofNumbers", "fewestSplit", "answerKey"],
  minimum: [
    "fewest",
    "proofNumbers",
    "countedSolution",
    "fewestSplit",
    "fewestFormula",
    "explanation",
    "answerKey",
  ],
  hints: ["coach", "weights"],
  solution: ["solution", "countedSolution", "explanation", "answerKey"],
  formula: ["formulas", "fewestFormula", "explanation", "answerKey"],
  controls: ["settings"],
} as const;

export type Part = keyof typeof CONCEALS;
export type Secret = (typeof CONCEALS)[Part][number];
export type Shown = Readonly<Record<Secret, boolean>>;

export const PARTS = Object.keys(CONCEALS) as Part[];

export function shownWith(hidden: Part[]): Shown {
  const marked = (parts: Part[], isShown: boolean) =>
    parts.flatMap((part) => CONCEALS[part].map((secret) => [secret, isShown]));
  return Object.fromEntries([...marked(PARTS, true), ...marked(hidden, false)]);
}

/** A damaged list is a problem, and errs towards hiding: a cut-off word hides what it could be. */
export function readHidden(list: string, problems: unknown[] = []): Part[] {
  const words: string[] = list.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const unknown = words.find((word) => !Object.hasOwn(CONCEALS, word));
  if (unknown)
    problems.push(problem("unknown_part", { text: typed(unknown), choices: { oneOf: PARTS } }));
  return PARTS.filter((part) => words.some((word) => part.startsWith(word)));
}
