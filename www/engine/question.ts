// Questions are solved in the numbers module. The others take the answer as the text that it gives.

import { runNumbers, type WorkOptions } from "./numbers.js";
import { isUsual } from "./usual-question.js";

/** The modules know the usual question's, which is undefined here. */
export type Solved = string | undefined;

const MOST_REMEMBERED = 20;
const remembered = new Map<string, string>();

/** Refuses a question that cannot be read. It gives nothing for one that needs a worker. */
export async function solveBriefly(question: string, options?: WorkOptions): Promise<Solved> {
  return remembered.get(question) ?? runNumbers("questionBriefly", [question], options);
}

export async function solveQuestion(question?: string, options?: WorkOptions): Promise<Solved> {
  if (question === undefined || isUsual(question)) return undefined;
  const solved =
    (await solveBriefly(question, options)) ?? (await runNumbers("question", [question], options));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(question, solved);
  return solved;
}

/** Of a term, or of the sum up to it. A refusal never waits for a worker. */
export async function everyDigitOf(
  quantity: "term" | "sum",
  solved: Solved,
  index: string,
  options?: WorkOptions,
): Promise<string> {
  const asked: [Solved, boolean, string] = [solved, quantity === "sum", index];
  const brief = await runNumbers("everyDigitBriefly", asked, options);
  return brief ?? runNumbers("everyDigit", asked, options);
}
