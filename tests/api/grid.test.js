import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, census, legalMoves, positionAt, solve } from "swapping-counters";
import { grid } from "../support/data.js";
import { replay } from "../support/rules.js";

const sizeOf = (shape) => shape.reduce((size, side) => size * side);

test("every recipe has its length, is strictly legal, and makes no claim", async () => {
  for (const { shape, length } of grid.recipe) {
    const puzzle = { shape, rules: "strict" };
    const found = await solve(puzzle, { method: "recipe" });
    assert.deepEqual(
      [found.length, found.notation.length, found.shortest],
      [length, length, false],
    );
    for (const [move, position] of replay(puzzle, found).entries()) {
      assert.equal(await positionAt(puzzle, move), position);
    }
    assert.ok(found.lowerBound > 0 && found.lowerBound < length);
    if (sizeOf(shape) > 25) assert.deepEqual(await solve(puzzle), found);
  }
});

test("up to 25 squares, the minima and the analyses match the reference", async () => {
  let analysed = 0;
  for (const { shape, rules, minimum } of grid.minima.filter(({ shape }) => sizeOf(shape) <= 25)) {
    const puzzle = { shape, rules };
    const found = await solve(puzzle);
    assert.deepEqual(
      [found.length, found.shortest, found.lowerBound, replay(puzzle, found).length],
      [minimum, true, minimum, minimum + 1],
    );
    const cases = grid.analysis.filter(
      (one) => `${one.shape}` === `${shape}` && one.rules === rules,
    );
    for (const { position, distance, legal, best } of cases) {
      assert.deepEqual(await analyse(puzzle, position), { distance, best, exact: true });
      assert.deepEqual(await legalMoves(puzzle, position), legal);
      analysed++;
    }
  }
  assert.equal(analysed, grid.analysis.length);
  assert.equal((await census({ shape: "3×3" })).reachable, 630);
});

test("past the search limit, a position is still proved won or lost", async () => {
  const puzzle = { shape: [7, 7], rules: "forward" };
  const { distance, best, exact } = await analyse(puzzle, await positionAt(puzzle, 70));
  assert.ok(exact && distance <= 120 - 70 && best.length > 0);
  // The red in the corner is out of line with the gap, and nothing else may move.
  const lost = `R${"B".repeat(23)}.${"R".repeat(23)}B`;
  assert.deepEqual(await analyse(puzzle, lost), { distance: null, best: [], exact: true });
  const bySearch = analyse(puzzle, lost, { method: "search" });
  await assert.rejects(bySearch, { code: "too-large" });
});

test("a shape with one side is a line", async () => {
  assert.deepEqual(await solve({ shape: [7] }), await solve({ red: 3, blue: 3 }));
});
