// The rules of any board, by coordinates. This shares nothing with the engine.

import assert from "node:assert/strict";
import { startOf } from "./data.js";

/** A grid or a drawn board, as its sides and its two ends without slashes. */
export function laidOut({ shape, board, goal, hop = 1, rules = "free" }) {
  const rows = board?.split("/");
  const sides = shape ?? [rows.length, rows[0].length];
  const half = sides.reduce((size, side) => size * side) >> 1;
  const start = rows?.join("") ?? startOf(half, half);
  const end = goal?.replaceAll("/", "") ?? [...start].reverse().join("");
  return { sides, start, goal: end, hop, rules };
}

export function isLegal({ sides, hop, rules }, position, from, to) {
  const moved = [];
  let stride = 1;
  for (const side of sides.toReversed()) {
    const distance = Math.abs(
      (Math.floor(from / stride) % side) - (Math.floor(to / stride) % side),
    );
    if (distance > 0) moved.push([distance, stride]);
    stride *= side;
  }
  const [distance, step] = moved[0] ?? [];
  const mover = position[from];
  if (moved.length !== 1 || distance > hop + 1 || !"RB".includes(mover) || position[to] !== ".")
    return false;
  if (rules !== "free" && (mover === "R") !== from < to) return false;
  const passed = Array.from(
    { length: distance - 1 },
    (_, count) => position[Math.min(from, to) + (count + 1) * step],
  );
  return passed.every((other) => "RB".includes(other) && (rules !== "strict" || other !== mover));
}

export const moved = (position, from, to) =>
  [...position].with(to, position[from]).with(from, ".").join("");

/** Checks that a solution is legal and ends at the goal, and gives every position. */
export function replay(puzzle, { moves, to }) {
  const board = laidOut(puzzle);
  const positions = [board.start];
  for (const [made, from] of moves.entries()) {
    assert.ok(isLegal(board, positions[made], from, to[made]), `move ${made + 1}`);
    positions.push(moved(positions[made], from, to[made]));
  }
  assert.equal(positions.at(-1), board.goal);
  return positions;
}
