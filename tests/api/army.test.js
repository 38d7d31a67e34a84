import assert from "node:assert/strict";
import { test } from "node:test";
import { reach, reachPlan, soldiers } from "swapping-counters";
import { reaches } from "../support/data.js";

const apart = ([x, y], [u, v]) => Math.abs(x - u) + Math.abs(y - v);

test("F(n) matches the reference", async () => {
  for (const expected of reaches) assert.equal(await reach(expected.n), expected.reach);
});

test("plans replay legally, and end at F(n)", async () => {
  for (const { n, reach: column } of reaches.filter(({ n }) => n <= 200)) {
    const board = new Map();
    const add = ([x, y], change) => {
      const tokens = (board.get(`${x},${y}`) ?? (x > 0 ? 0n : BigInt(1 - x) ** BigInt(n))) + change;
      assert.ok(tokens >= 0n);
      board.set(`${x},${y}`, tokens);
    };
    for (const { from, discard, to, count } of await reachPlan(n)) {
      assert.deepEqual([apart(from, discard), apart(from, to), typeof count], [1, 1, "string"]);
      add(from, -BigInt(count));
      add(discard, -BigInt(count));
      add(to, BigInt(count));
    }
    assert.equal(board.get(`${column},0`), 1n);
  }
});

test("armies of 2, 4, 8 and 20 end at their columns", async () => {
  for (const [place, size] of [2, 4, 8, 20].entries()) {
    const { army, jumps } = await soldiers(place + 1);
    assert.deepEqual(
      [army.length, jumps.length, jumps.at(-1).to],
      [size, size - 1, [place + 1, 0]],
    );
  }
});
