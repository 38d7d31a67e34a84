import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

const load = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url)));

export const line = load("line");
export const grid = load("grid");
export const { boards } = load("boards");
export const reaches = load("reach").reach;
export const pellCases = load("pell").cases;
export const questions = load("questions").cases;
export const released = load("released");
export const sums = load("sums");
export const typedNumbers = load("typed-numbers");

export const sha256 = (text) => createHash("sha256").update(text).digest("hex");
export const largeSum = (count) => sums.large.find(({ terms }) => terms === count);
export const solutionOf = (counters) =>
  line.solutions.find(({ red, blue }) => red === counters && blue === counters);

export const startOf = (red, blue) => `${"R".repeat(red)}.${"B".repeat(blue)}`;
export const goalOf = (red, blue) => `${"B".repeat(blue)}.${"R".repeat(red)}`;

export function puzzleOf(position, rules) {
  const [red, blue] = ["R", "B"].map((colour) => position.split(colour).length - 1);
  return { red, blue, rules };
}

/** Moves a counter into the gap, with no thought for the rules. */
export function shifted(position, from) {
  const squares = [...position];
  squares[position.indexOf(".")] = position[from];
  squares[from] = ".";
  return squares.join("");
}

/** The same fractions on every run. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** The terms by their recurrence, with no closed form. */
export function termByTerm(count) {
  let a = 0n;
  let b = 1n;
  let c = 3n;
  let d = 10n;
  let total = 0n;
  for (let term = 0; term < count; term++) {
    [a, b, c, d] = [b, c, d, 6n * c - a + 4n];
    total += a;
  }
  return String(total);
}
