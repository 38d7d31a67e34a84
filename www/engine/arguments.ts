// Turns a caller's values into the text that Rust reads, refusing those of the wrong type.

import { refusal } from "./refusal.js";
import { Count, readCount, readRules } from "./small.js";
import { text } from "./text.js";
import type { Puzzle, Rules } from "./types.js";

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "an array";
  return Object(value) === value ? "an object" : String(value);
}

export function wholeText(name: string, value: unknown): string {
  // A fraction must not reach the parser, where 1.000 could be a thousand.
  if (typeof value === "string" || typeof value === "bigint" || Number.isInteger(value)) {
    return String(value);
  }
  throw refusal(text.notWhole(name, describe(value)));
}

/** For a range that goes past 2^53, where a `number` may already have been rounded. */
export function hugeText(name: string, value: unknown): string {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw refusal(text.notSafe(name, describe(value)));
  }
  return wholeText(name, value);
}

export function plainText(name: string, value: unknown, example: string): string {
  if (typeof value === "string") return value;
  throw refusal(text.notText(name, describe(value), example));
}

export function readPuzzle(puzzle: Puzzle): [red: number, blue: number, rules: Rules] {
  if (typeof puzzle !== "object" || !puzzle) throw refusal(text.notLine(describe(puzzle)));
  if ("shape" in puzzle && puzzle.shape !== undefined) throw refusal(text.notLine(text.grid));
  return [
    readCount(Count.Red, wholeText("Red counters", puzzle.red)),
    readCount(Count.Blue, wholeText("Blue counters", puzzle.blue)),
    readRules(plainText("Rules", puzzle.rules ?? "free", "forward")),
  ];
}
