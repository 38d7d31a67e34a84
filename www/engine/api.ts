// The package's public functions. Input is read here or by a quick task, so a refusal never waits
// behind long work.

import { hugeText, plainText, readPuzzle, wholeText } from "./arguments.js";
import { loadChains } from "./chains.js";
import { Count, type Puzzle as Engine, loadCore, readCount } from "./core.js";
import { runNumbers } from "./numbers.js";
import { everyDigitOf, solveQuestion } from "./question.js";
import { runSearch } from "./search.js";
import { timelineOf } from "./solution.js";
import type {
  Analysis,
  Batch,
  Census,
  Chains,
  Drawn,
  DrawnCensus,
  Move,
  PellSolutions,
  Puzzle,
  QuestionOptions,
  Soldiers,
  Solution,
  SumFacts,
  TaskOptions,
  Term,
  WholeNumber,
} from "./types.js";

export type * from "./types.js";

const END_DIGITS = 20;
const LARGEST_D = 1e18;

/** A program may ask millions of times, which is too often to wait for the collector. */
function once<Held extends { free(): void }, T>(held: Held, ask: (held: Held) => T): T {
  try {
    return ask(held);
  } finally {
    held.free();
  }
}

async function withPuzzle<T>(puzzle: Puzzle, ask: (read: Engine) => T): Promise<T> {
  await loadCore();
  return once(readPuzzle(puzzle), ask);
}

/** For work that takes moments, and so runs on the calling thread. */
async function atOnce<Module, T>(
  load: () => Promise<Module>,
  ask: (module: Module) => T,
  options?: TaskOptions,
): Promise<T> {
  const module = await load();
  options?.signal?.throwIfAborted();
  const answer = ask(module);
  options?.onProgress?.(1);
  return answer;
}

const writtenOut = (puzzle: Puzzle) => withPuzzle(puzzle, (read) => read.written);

/**
 * A line's standard solution, which is a shortest one under every rule set. A grid gets a shortest
 * one up to 25 squares, and the recipe past that. A drawn board gets a shortest one. The method
 * `best` is for a board that is too large to search, and gives the shortest that it can find.
 *
 * @example (await solve({ red: 2, blue: 2 })).notation // "SJSJJSJS"
 * @example (await solve({ shape: [3, 3] })).length // 11
 * @example (await solve({ board: ".RRRBBB", hop: 2 })).length // 10
 */
export async function solve(
  puzzle: Puzzle,
  options?: TaskOptions & { method?: "search" | "recipe" | "best" },
): Promise<Solution> {
  const written = await writtenOut(puzzle);
  const given = options?.method;
  const method = given === undefined ? given : plainText("Method", given, "recipe");
  const solver = await runSearch("solverFor", [written, method], { signal: options?.signal });
  return runSearch(solver, [written], options);
}

/**
 * The position after so many moves of the standard solution or the recipe, found with no replay.
 * A drawn board has neither, so it is solved first, by the method `best`.
 *
 * @example await positionAt({ red: 3, blue: 3 }, 2) // "RRBR.BB"
 */
export async function positionAt(puzzle: Puzzle, move: WholeNumber): Promise<string> {
  const typed = wholeText("Move", move);
  const isDrawn = await withPuzzle(puzzle, (read) => read.drawing);
  const found = isDrawn && typed !== "0" && (await solve(puzzle, { method: "best" }));
  return withPuzzle(puzzle, (read) => {
    const solution = found ? timelineOf(read, found) : read.solution();
    return once(solution, () => solution.position(solution.readMoveNumber(typed)));
  });
}

/**
 * Every legal move, by the square that it leaves and then by the one that it fills.
 *
 * @example await movesFrom({ board: "R..B" }, ".R.B") // [{ from: 1, to: 0 }, { from: 1, to: 2 }, { from: 3, to: 2 }]
 */
export function movesFrom(puzzle: Puzzle, position: string): Promise<Move[]> {
  return withPuzzle(puzzle, (read) => {
    const game = read.unplayed(plainText("Position", position, "RR.BB"));
    return once(game, () => game.legalMoves(0)).map(({ from, to }) => ({ from, to }));
  });
}

/**
 * The squares, from 0 and ascending, whose counters can move.
 *
 * @example await legalMoves({ red: 2, blue: 2, rules: "strict" }, "RR.BB") // [1, 3]
 */
export async function legalMoves(puzzle: Puzzle, position: string): Promise<number[]> {
  return [...new Set((await movesFrom(puzzle, position)).map(({ from }) => from))];
}

/**
 * How many moves are left from a position, and every first move that keeps to that.
 *
 * @example await analyse({ red: 2, blue: 2 }, "R.RBB") // { distance: 7, best: [3], exact: true }
 */
export async function analyse(
  puzzle: Puzzle,
  position: string,
  options?: TaskOptions & { method?: "search" },
): Promise<Analysis> {
  const args = await withPuzzle(puzzle, (read): [string, string] => [
    read.written,
    read.readPosition(plainText("Position", position, "RR.BB")),
  ]);
  return runSearch("analyse", [...args, options?.method === "search"], options);
}

/**
 * Counts the positions and the shortest solutions of a board, by search.
 *
 * @example (await census({ red: 2, blue: 2, rules: "strict" })).reachable // 23
 */
export function census(puzzle: Drawn, options?: TaskOptions): Promise<DrawnCensus>;
export function census(puzzle: Puzzle, options?: TaskOptions): Promise<Census>;
export async function census(puzzle: Puzzle, options?: TaskOptions): Promise<Census | DrawnCensus> {
  const [written, isDrawn] = await withPuzzle(
    puzzle,
    (read) => [read.written, read.drawing] as const,
  );
  await runSearch("checkSearchable", [written], { signal: options?.signal });
  const { minimum = null, ...counts } = (await runSearch("survey", [written, false], options))
    .census;
  const count = Number(counts.shortestSolutions);
  if (isDrawn || minimum === null || !Number.isSafeInteger(count)) return { minimum, ...counts };
  return { minimum, ...counts, shortestSolutions: count };
}

function solved(question: unknown, options?: TaskOptions) {
  const text = question == null ? undefined : plainText("Question", question, "n(n+4) = k(k+1)/2");
  return solveQuestion(text, { signal: options?.signal });
}

/**
 * How a question's terms go on, and the Pell equation that it becomes.
 *
 * @example (await chains("5n² + 2n + 1 = k²")).times // "7"
 */
export async function chains(question?: string, options?: TaskOptions): Promise<Chains> {
  const answer = await solved(question, options);
  return atOnce(loadChains, (module) => module.summary(answer), options);
}

/**
 * The values of a question's first letter, starting at term `from` (1 by default). With no
 * question, they are the n for which n(n + 2) is triangular.
 *
 * @example (await terms(3)).map((term) => term.n) // ["1", "3", "10"]
 * @example (await terms(2, { question: "2b(b-1) = t(t-1)" }))[1].k // "4"
 */
export async function terms(
  count: WholeNumber,
  options?: QuestionOptions & { from?: WholeNumber },
): Promise<Term[]> {
  await loadCore();
  const listed = readCount(Count.ListedTerms, wholeText("Number of terms", count));
  const from = readCount(Count.FirstTerm, wholeText("First term", options?.from ?? 1));
  const answer = await solved(options?.question, options);
  const module = await loadChains();
  options?.signal?.throwIfAborted();
  const brief = module.briefTerms(answer, from, listed);
  if (brief) options?.onProgress?.(1);
  return brief ?? runSearch("terms", [answer, from, listed], options);
}

/**
 * Every digit of the sum of the first `count` terms.
 *
 * @example await sum(5) // "99"
 * @example await sum(30, { question: "5n² + 14n + 1 = k²" }) // "5673835352990"
 */
export async function sum(count: WholeNumber, options?: QuestionOptions): Promise<string> {
  await loadCore();
  const summed =
    options?.question == null
      ? `${readCount(Count.SummedTerms, wholeText("Number of terms", count))}`
      : hugeText("Number of terms", count);
  return everyDigitOf("sum", await solved(options?.question, options), summed, options);
}

/**
 * The length and ends of the sum of up to 10^100 terms, and its remainder for a `modulus`.
 *
 * @example (await sumFacts("1e9", { modulus: 1_000_000_007 })).remainder // "999999972"
 */
export async function sumFacts(
  count: WholeNumber,
  options?: QuestionOptions & { modulus?: WholeNumber },
): Promise<SumFacts> {
  const typed = hugeText("Number of terms", count);
  const given = options?.modulus;
  const modulus = given === undefined ? given : hugeText("Modulus", given);
  const answer = await solved(options?.question, options);
  const { sum, remainder } = await atOnce(
    loadChains,
    (module) => module.sumFacts(answer, typed, modulus),
    options,
  );
  const { digits, leading, trailing } = sum;
  const ends = { leading: leading.slice(0, END_DIGITS), trailing: trailing.slice(-END_DIGITS) };
  return { digits, ...ends, ...(remainder && { remainder }) };
}

/**
 * Solves x² − d·y² = n. Multiplying a seed x + y√d by powers of the unit gives its chain, and the
 * chains are all the solutions with x, y ≥ 0.
 *
 * @example (await pell(8, -7)).seeds // [["1", "1"], ["5", "2"]]
 */
export async function pell(
  d: WholeNumber,
  n: WholeNumber,
  options?: TaskOptions,
): Promise<PellSolutions> {
  // Past the limit it is too large, however it may have been rounded.
  const exact = Math.abs(Number(d)) > LARGEST_D ? wholeText : hugeText;
  const typed: [string, string] = [exact("D", d), wholeText("N", n)];
  const { unit = null, seeds } =
    (await runNumbers("pellBriefly", typed, options)) ?? (await runNumbers("pell", typed, options));
  return { unit, seeds };
}

function askArmy(
  name: "reach" | "reachPlan" | "soldiers",
  typed: string,
  options?: TaskOptions,
): Promise<string> {
  async function load() {
    const army = await import("./army.js");
    await army.loadArmy();
    return army;
  }
  return atOnce(load, (army) => army[name](typed), options);
}

/**
 * F(n): the farthest column that a token can reach, with stacks of dⁿ in column d behind the line.
 *
 * @example await reach(11) // "58"
 */
export async function reach(n: WholeNumber, options?: TaskOptions): Promise<string> {
  return askArmy("reach", hugeText("Power n", n), options);
}

/**
 * Moves that take a token to column F(n), in playing order, for n up to 200.
 *
 * @example (await reachPlan(1)).at(-1).to // [6, 0]
 */
export async function reachPlan(n: WholeNumber, options?: TaskOptions): Promise<Batch[]> {
  return JSON.parse(await askArmy("reachPlan", wholeText("Power n", n), options));
}

/**
 * A smallest army of Conway's soldiers that reaches a column from 1 to 4, and its jumps.
 *
 * @example (await soldiers(4)).army.length // 20
 */
export async function soldiers(column: WholeNumber, options?: TaskOptions): Promise<Soldiers> {
  return JSON.parse(await askArmy("soldiers", wholeText("Column", column), options));
}
