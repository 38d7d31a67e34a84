// The command line's weights, and the checker that shares no code with it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { root } from "../../scripts/run.js";
import { test, WIDER } from "../support/test.js";

const run = (command, ...args) =>
  execFileSync(command, args, { cwd: root, encoding: "utf8", stdio: "pipe" });
const check = (file) => run(process.execPath, "scripts/check-weights.js", file);

function written(shape, rules, ...options) {
  const file = test.info().outputPath(`${shape}-${rules}.json`);
  const asked = [`--shape=${shape}`, `--rules=${rules}`, `--weights=${file}`];
  run("cargo", "run", ...options, "--bin=swapping-counters", "--", "solve", ...asked);
  return file;
}

test("the checker accepts a true proof, and no false one", () => {
  assert.match(check(written("5x5", "strict")), /fewest moves are 47/);
  const file = written("3x5", "free");
  assert.match(check(file), /fewest moves are 20/);
  const proof = JSON.parse(readFileSync(file, "utf8"));
  const [first] = proof.solution;
  for (const [forgery, reason] of [
    [{ mostPerMove: Math.floor(0.9 * proof.mostPerMove) }, /take off too much/],
    [{ solution: [first, 7, ...proof.solution] }, /There is a shorter solution/],
    [{ lines: [{ squares: ["0"], weights: [1e9, 1e9, 0] }] }, /off the board/],
    [{ rules: "Free" }, /rules are unknown/],
    [{ solution: proof.solution.slice(0, -1) }, /does not reach the goal/],
  ]) {
    writeFileSync(file, JSON.stringify({ ...proof, ...forgery }));
    assert.throws(() => check(file), reason);
  }
});

test("the 7 by 7 takes 115 moves, by the checker's own search", WIDER, () => {
  assert.match(
    check(written("7x7", "free", "--release")),
    /at least 114 moves.*fewest moves are 115/s,
  );
});
