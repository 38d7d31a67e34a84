import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, census, legalMoves, movesFrom, positionAt, solve } from "swapping-counters";
import { boards } from "../support/data.js";
import { replay } from "../support/rules.js";

test("every board of the reference has its minimum, its census and its first moves", async () => {
  for (const { board, goal, hop, rules, minimum, shortestSolutions, reachable, first } of boards) {
    const puzzle = { board, goal, hop, rules };
    const counted = await census(puzzle);
    assert.deepEqual(
      [counted.minimum, counted.shortestSolutions, counted.reachable],
      [minimum, shortestSolutions, reachable],
    );
    assert.deepEqual(
      await movesFrom(puzzle, board),
      first.map(([from, to]) => ({ from, to })),
    );
    assert.deepEqual(await legalMoves(puzzle, board), [...new Set(first.map(([from]) => from))]);
    const { distance, exact } = await analyse(puzzle, board);
    assert.deepEqual([distance, exact], [minimum, true]);
    if (minimum === null) {
      await assert.rejects(solve(puzzle), { code: "unsolvable", message: /proved/ });
      continue;
    }
    const found = await solve(puzzle);
    assert.deepEqual([found.length, found.lowerBound, found.shortest], [minimum, minimum, true]);
    assert.ok(found.to instanceof Uint32Array);
    const positions = replay(puzzle, found);
    assert.equal((await positionAt(puzzle, 2)).replaceAll("/", ""), positions[2]);
  }
});

test("a line or a grid that is drawn is the same puzzle", async () => {
  for (const [named, board] of [
    [{ red: 3, blue: 3 }, "RRR.BBB"],
    [{ shape: [3, 3] }, "RRR/R.B/BBB"],
  ]) {
    const counted = await census(named);
    assert.deepEqual(await census({ board }), {
      ...counted,
      shortestSolutions: `${counted.shortestSolutions}`,
    });
    assert.deepEqual(await movesFrom(named, board), await movesFrom({ board }, board));
    replay({ board }, await solve(named));
  }
  assert.equal(await positionAt({ board: "rr_\r\n_bb\r\n" }, 7), "BB./.RR");
});

test("a count of solutions is never rounded", async () => {
  // With one red it is a Fibonacci number.
  let count = 0n;
  let next = 1n;
  for (let place = 0; place < 202; place++) [count, next] = [next, count + next];
  assert.equal((await census({ red: 1, blue: 200 })).shortestSolutions, `${count}`);
});

test("what is wrong with a drawn board is named", async () => {
  for (const [puzzle, message] of [
    [{ board: "RR./BB" }, /^Board: row 2 has a length of 2/],
    [{ board: "R.B", goal: "B.B" }, /^Goal: by row 1 it has other counters/],
    [{ board: ["R.B"] }, /^Board: an array is not text/],
    [{ board: "R.B", hop: 1.5 }, /^Longest hop: 1.5 is not a whole number/],
    [{ red: 2, blue: 2, hop: 2 }, /needs a drawn board/],
  ])
    await assert.rejects(solve(puzzle), { code: "invalid-input", message });
  await assert.rejects(solve({ board: "R..B" }, { method: "recipe" }), /no recipe/);
  await assert.rejects(
    movesFrom({ board: "R./.B" }, "R./xB"),
    /^Error: Position: row 2 has other holes/,
  );
});

test("the start needs no solution, and a board of null is no board", async () => {
  assert.equal(await positionAt({ board: "RB.", rules: "strict" }, 0), "RB.");
  assert.equal((await solve({ red: 2, blue: 2, board: null })).length, 8);
});
