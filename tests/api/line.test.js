import assert from "node:assert/strict";
import { test } from "node:test";
import { legalMoves, positionAt, solve } from "swapping-counters";
import { goalOf, line, puzzleOf, sha256, shifted, startOf } from "../support/data.js";

test("solutions match the expected moves", async () => {
  for (const { red, blue, moves, notation } of line.solutions) {
    assert.deepEqual(await solve({ red, blue }), {
      length: moves.length,
      moves: Uint32Array.from(moves),
      to: Uint32Array.from([red, ...moves.slice(0, -1)]),
      notation,
      shortest: true,
      lowerBound: moves.length,
    });
  }
});

test("every solution to 12 by 12 replays through the move generator", async () => {
  for (const rules of ["free", "forward", "strict"]) {
    for (let size = 0; size < 144; size++) {
      const puzzle = { red: (size % 12) + 1, blue: Math.floor(size / 12) + 1, rules };
      const { red, blue } = puzzle;
      const { moves } = await solve(puzzle);
      let position = startOf(red, blue);
      for (const [done, from] of moves.entries()) {
        assert.equal(await positionAt(puzzle, done), position);
        assert.ok((await legalMoves(puzzle, position)).includes(from));
        position = shifted(position, from);
      }
      assert.deepEqual([position, moves.length], [goalOf(red, blue), red * blue + red + blue]);
    }
  }
});

test("legal moves match a search", async () => {
  for (const { position, rules, legal } of line.analysis) {
    assert.deepEqual(await legalMoves(puzzleOf(position, rules), position), legal);
  }
});

test("seeking matches the expected positions", async () => {
  for (const { red, blue, move, position, sha256: hash } of line.seek) {
    const found = await positionAt({ red, blue }, move);
    assert.equal(position ? found : sha256(found), position ?? hash);
  }
});

test("the last of 10^12 moves is reached", async () => {
  const end = await positionAt({ red: "1e6", blue: 10n ** 6n }, "10^12 + 2*10^6");
  assert.ok(end === goalOf(1e6, 1e6));
});

test("a position may be typed loosely", async () => {
  assert.deepEqual(await legalMoves({ red: 2, blue: 2, rules: "strict" }, "r r/_\nb b"), [1, 3]);
});
