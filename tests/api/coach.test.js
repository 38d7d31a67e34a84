import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, census, legalMoves, positionAt, solve } from "swapping-counters";
import { goalOf, line, puzzleOf, shifted, startOf } from "../support/data.js";

const mirrored = (position) =>
  [...position]
    .reverse()
    .map((square) => ({ R: "B", B: "R" })[square] ?? square)
    .join("");

test("the census matches the reference", async () => {
  for (const { red, blue, rules, ...counts } of line.census) {
    assert.deepEqual(await census({ red, blue, rules }), counts);
  }
});

test("analysis matches the reference", async () => {
  for (const { position, rules, distance, best } of line.analysis) {
    assert.deepEqual(await analyse(puzzleOf(position, rules), position), {
      distance,
      best,
      exact: true,
    });
  }
});

test("a line is searched if it has few enough arrangements", async () => {
  const { minimum, shortestSolutions } = await census({ red: 12, blue: 12, rules: "forward" });
  assert.deepEqual([minimum, shortestSolutions], [168, 2]);
  // 25 places for the gap, times the ways to choose 4 of 24.
  assert.equal((await census({ red: 4, blue: 20 })).reachable, 25 * 10_626);
  await assert.rejects(census({ red: 13, blue: 14 }), {
    code: "too-large",
    message: /over 300,000,000 arrangements/,
  });
  await assert.rejects(analyse({ red: 2, blue: 2 }, "RRR.B"), { code: "invalid-input" });
});

test("a long search reports progress, can be stopped, and leaves the next its answer", async () => {
  const control = new AbortController();
  const options = { signal: control.signal, onProgress: () => control.abort("enough") };
  const call = analyse({ red: 12, blue: 12 }, shifted(startOf(12, 12), 10), options);
  await assert.rejects(call, (reason) => reason === "enough");
  assert.equal((await analyse({ red: 2, blue: 2 }, "r r _ b b")).distance, 8);
});

test("a long line is exact on the standard solution and its twin", async () => {
  const { moves } = await solve({ red: 40, blue: 17 });
  for (const made of [1, 2, 100, 400, moves.length - 1]) {
    const position = await positionAt({ red: 40, blue: 17 }, made);
    const distance = moves.length - made;
    const from = moves[made];
    assert.deepEqual(await analyse({ red: 40, blue: 17 }, position), {
      distance,
      best: [from],
      exact: true,
    });
    assert.deepEqual(await analyse({ red: 17, blue: 40 }, mirrored(position)), {
      distance,
      best: [57 - from],
      exact: true,
    });
  }
  assert.deepEqual(await analyse({ red: 1e6, blue: 1e6 }, startOf(1e6, 1e6)), {
    distance: 1e12 + 2e6,
    best: [1e6 - 1, 1e6 + 1],
    exact: true,
  });
});

test("a slip from it is proved to cost one move, or to lose", async () => {
  const puzzle = { red: 20, blue: 20 };
  const position = shifted(startOf(20, 20), 18);
  // A slide back joins the standard solution after its first move.
  assert.deepEqual(await analyse(puzzle, position), { distance: 440, best: [19], exact: true });
  assert.deepEqual(await analyse({ ...puzzle, rules: "forward" }, position), {
    distance: null,
    best: [],
    exact: true,
  });
});

test("free hints are not called exact, and still win within their distance", async () => {
  const puzzle = { red: 14, blue: 13 };
  let position = "BRBBRRBBBRRBRB.BRRBBRRRBRBRR";
  const { distance, exact } = await analyse(puzzle, position);
  assert.equal(exact, false);
  for (let left = distance; position !== goalOf(14, 13); left--) {
    const [from] = (await analyse(puzzle, position)).best;
    assert.ok(left > 0 && (await legalMoves(puzzle, position)).includes(from));
    position = shifted(position, from);
  }
});
