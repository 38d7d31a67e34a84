import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "swapping-counters";
import { grid } from "../support/data.js";
import { readSource } from "../support/docs.js";
import { replay } from "../support/rules.js";
import { isWider, sized } from "../support/tier.js";

const RULES = ["free", "forward", "strict"];
const cubes = grid.minima.filter(({ shape }) => `${shape}` === "3,3,3");

/** The table in the mathematics: a shape, its recipe, and for each rule set a length or a range. */
const documented = [
  ...readSource("docs/mathematics.md").matchAll(/^\| ([\d×]+) \| (\d+) \| (.*) \|$/gm),
]
  .map(([, name, recipe, cells]) => ({ name, recipe, cells: cells.split(" | ") }))
  .filter(({ cells }) => cells.length === RULES.length);

test("search proves the cube's minimum", async () => {
  for (const { shape, rules, minimum } of sized(cubes.slice(-1), cubes)) {
    const found = await solve({ shape, rules }, { method: "search" });
    assert.deepEqual([found.length, found.lowerBound, found.shortest], [minimum, minimum, true]);
    replay({ shape, rules }, found);
  }
});

test("the documented lengths and bounds are what best finds, and each solution replays", async () => {
  assert.ok(documented.length >= 5);
  for (const { name, recipe, cells } of documented) {
    const shape = name.split("×").map(Number);
    assert.equal((await solve({ shape }, { method: "recipe" })).length, Number(recipe));
    for (const [place, rules] of RULES.entries()) {
      const isQuick = Number(recipe) < 40 || `${name} ${rules}` === "7×7 forward";
      if (!sized(isQuick, true)) continue;
      const found = await solve({ shape, rules }, { method: "best" });
      const { length, lowerBound, shortest } = found;
      assert.equal(
        shortest ? `${length}` : `${lowerBound} to ${length}`,
        cells[place],
        `${name} ${rules}`,
      );
      assert.equal(shortest, length === lowerBound);
      replay({ shape, rules }, found);
    }
  }
});

test("the story's table is the documented one, under the free rules", () => {
  const rows = [
    ...readSource("www/words/en/story-grids.html").matchAll(
      />([\d×]+)<\/a><\/th><td>(\d+)<\/td><td>(.*?)</g,
    ),
  ];
  assert.equal(rows.length, 5);
  for (const [, name, recipe, fewest] of rows) {
    const known = documented.find((row) => row.name === name);
    assert.deepEqual([recipe, fewest.replace(" or ", " to ")], [known.recipe, known.cells[0]]);
  }
});

test("best solves a drawn board that is too large to search, the same way each time", async () => {
  const puzzle = { board: "RRRRR/RRRRR/RRRR./.BBBB/BBBBB/BBBBB", rules: "forward" };
  await assert.rejects(solve(puzzle), { code: "too-large", message: /best/ });
  const heard = [];
  const found = await solve(puzzle, { method: "best", onProgress: (done) => heard.push(done) });
  replay(puzzle, found);
  assert.ok(found.lowerBound <= found.length && heard.length > 2 && heard.at(-1) === 1);
  assert.deepEqual(await solve(puzzle, { method: "best" }), found);
});

test("best proves a large board unsolvable where it can, and can be cancelled", async () => {
  const board = `${"RRRRRRR./".repeat(3)}xxxxxxxx/${".BBBBBBB/".repeat(3)}`;
  await assert.rejects(solve({ board }, { method: "best" }), { code: "unsolvable" });
  const stop = new AbortController();
  const options = { method: "best", signal: stop.signal, onProgress: () => stop.abort("enough") };
  await assert.rejects(solve({ shape: [9, 9] }, options), (reason) => reason === "enough");
});

test("best gives up in bounded memory on a goal that only seems near", {
  skip: !isWider,
}, async () => {
  const room = "RBRRBBxxxx/BRBBRRxxxx/RRBRBBxxxx/BBR.RBxxxx/RBBRBRxxxx/BRRBRBBxxx/";
  const [board, goal] = ["RBxx/xxxxxxxRB", "RRxx/xxxxxxxBB"].map(
    (stairs) => `${room}xxxxxx${stairs}x/xxxxxxxxRB/xxxxxxxxxR`,
  );
  const before = process.memoryUsage.rss();
  let most = before;
  const onProgress = () => {
    most = Math.max(most, process.memoryUsage.rss());
  };
  await assert.rejects(solve({ board, goal }, { method: "best", onProgress }), {
    code: "too-large",
  });
  assert.ok(most - before < 300e6, `${most - before} bytes`);
});
