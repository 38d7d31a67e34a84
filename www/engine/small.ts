// Rules, timelines and typed numbers, answered at once on the calling thread. Two modules have these
// same names. The plain one is loaded first, and the small one takes its place on need.

import init, * as plain from "./generated/plain.js";
import type * as small from "./generated/small.js";
import { isMessage } from "./message.js";
import { starter } from "./start.js";

export { Count } from "./generated/plain.js";
export { RULES } from "./generated/rules.js";
export type { Drawing, Move, Outcome, Timeline } from "./generated/small.js";
export type Puzzle = small.Puzzle;

export let Puzzle = plain.Puzzle as unknown as typeof small.Puzzle;
export let [limitOf, readCount, readPellD, readWhole] = [
  plain.limitOf,
  plain.readCount,
  plain.readPellD,
  plain.readWhole,
];

/** This or `loadSmall` must have resolved before anything else here is used. */
export const loadPlain = starter(init, () => import("./generated/plain.wasm"));

/** What was made before this goes on working, as the plain module's. */
export async function loadSmall(): Promise<void> {
  ({ Puzzle, limitOf, readCount, readPellD, readWhole } = await (
    await import("./whole-small.js")
  ).load());
}

/** The plain module's only refusal: ask again after `loadSmall`. */
export const needsSmall = (error: unknown) => isMessage(error) && error.reason === "not_plain";
