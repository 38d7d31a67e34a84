import assert from "node:assert/strict";
import { analyse, census } from "swapping-counters";
import { shifted, startOf } from "../support/data.js";
import { report } from "./report.js";

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** The search that anyone would write first: a set of strings, under the free rules. */
function plainSearch(start) {
  const found = new Set([start]);
  for (const position of found) {
    const gap = position.indexOf(".");
    for (const from of [gap - 2, gap - 1, gap + 1, gap + 2]) {
      if (position[from]) found.add(shifted(position, from));
    }
  }
  return found.size;
}

export async function measureSearch() {
  await census({ red: 1, blue: 1 });
  const [ours, { reachable }] = await timed(() => census({ red: 9, blue: 9 }));
  const [plain, found] = await timed(() => plainSearch(startOf(9, 9)));
  assert.equal(reachable, found);
  report(
    "Every position with 9 a side",
    "ms",
    ["census", ours],
    ["a set of strings, in JavaScript", plain],
  );

  // Both are a wrong move from the start, which is as far from the goal as positions get.
  const puzzle = { red: 12, blue: 12 };
  const start = startOf(12, 12);
  const [first] = await timed(() => analyse(puzzle, shifted(start, 10)));
  const [later] = await timed(() => analyse(puzzle, shifted(start, 14)));
  report(
    "analyse with 12 a side, free rules",
    "ms",
    ["a later position", later],
    ["the first, which searches", first],
  );
}
