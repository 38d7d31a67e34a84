// Turns a caller's values into the text that Rust reads, refusing those of the wrong type.

import { Count, Puzzle as Engine, readCount } from "./core.js";
import { english } from "./english.js";
import { refusal } from "./refusal.js";
import type { Drawn, Grid, Line, Puzzle } from "./types.js";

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
  throw refusal(english.notWhole(name, describe(value)));
}

/** For a range that goes past 2^53, where a `number` may already have been rounded. */
export function hugeText(name: string, value: unknown): string {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw refusal(english.notSafe(name, describe(value)));
  }
  return wholeText(name, value);
}

export function plainText(name: string, value: unknown, example: string): string {
  if (typeof value === "string") return value;
  throw refusal(english.notText(name, describe(value), example));
}

function shapeText(shape: unknown): string {
  if (typeof shape === "string") return shape;
  if (!Array.isArray(shape)) throw refusal(english.notShape(describe(shape)));
  return Array.from(shape, (side) => wholeText("A side", side)).join("x");
}

export function readPuzzle(puzzle: Puzzle): Engine {
  if (typeof puzzle !== "object" || !puzzle) throw refusal(english.notPuzzle(describe(puzzle)));
  const rules = plainText("Rules", puzzle.rules ?? "free", "forward");
  const { shape, red, blue, board, goal, hop } = puzzle as Partial<Line & Grid & Drawn>;
  const longest = readCount(Count.Hop, wholeText("Longest hop", hop ?? 1));
  if (board != null) {
    const end = goal == null ? undefined : plainText("Goal", goal, "BB..RR");
    return Engine.drawn(plainText("Board", board, "RR..BB"), end, longest, rules);
  }
  if (goal != null || longest > 1) throw refusal(english.needsBoard);
  if (shape !== undefined) return Engine.grid(shapeText(shape), rules);
  const reds = readCount(Count.Red, wholeText("Red counters", red));
  return new Engine(reds, readCount(Count.Blue, wholeText("Blue counters", blue)), rules);
}
