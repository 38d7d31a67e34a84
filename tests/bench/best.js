import assert from "node:assert/strict";
import { filesIn, gzipped, serve } from "../../scripts/serve.js";
import { grid } from "../support/data.js";
import { launchChromium } from "../support/launch.js";
import { isLegal, laidOut, moved, replay } from "../support/rules.js";
import { watchMemory } from "./memory.js";
import { figure, verdict } from "./report.js";

const SHAPES = [
  [3, 5],
  [5, 5],
  [3, 3, 3],
  [7, 7],
  [9, 9],
  [5, 5, 5],
];
const RULES = ["free", "forward", "strict"];
const SECONDS = 30;
const MEGABYTES = 300;
/** The plain search is stopped at this many positions. */
const PATIENCE = 300_000;

/** Runs in a fresh page. */
async function solveInPage([address, puzzle, method]) {
  const { solve } = await import(address);
  const start = performance.now();
  const { moves, to, ...found } = await solve(puzzle, { method });
  const seconds = (performance.now() - start) / 1000;
  return { ...found, moves: [...moves], to: [...to], seconds, megabytes: window.bytes / 1e6 };
}

/** Breadth first, with a set of strings. If it is stopped, all that it has is a lower bound. */
function plainSearch(puzzle) {
  const board = laidOut(puzzle);
  const start = performance.now();
  const near = [...board.start].map((_, gap) =>
    [...board.start].flatMap((_, from) => {
      const alone = [...board.start].fill("R").with(gap, ".");
      return isLegal({ ...board, rules: "free" }, alone, from, gap) ? [from] : [];
    }),
  );
  const found = new Set([board.start]);
  let level = [board.start];
  let depth = 0;
  for (; !found.has(board.goal) && found.size < PATIENCE; depth++) {
    level = level.flatMap((position) => {
      const gap = position.indexOf(".");
      const next = near[gap]
        .filter((from) => isLegal(board, position, from, gap))
        .map((from) => moved(position, from, gap));
      return next.filter((one) => !found.has(one) && found.add(one));
    });
  }
  const time = `${figure((performance.now() - start) / 1000)} s`;
  return found.has(board.goal) ? `${depth} in ${time}` : `over ${depth}, stopped at ${time}`;
}

const row = (...cells) =>
  console.log(
    `  ${cells.map((cell, place) => `${cell}`.padEnd([16, 8, 12, 9, 9][place] ?? 0)).join("")}`,
  );

export async function measureBest() {
  const { server, url } = await serve(gzipped(filesIn("dist")));
  const browser = await launchChromium();
  async function solved(puzzle, method) {
    const page = await browser.newPage();
    await page.addInitScript(watchMemory);
    await page.goto(`${url}package/licences.txt`);
    const found = await page.evaluate(solveInPage, [`${url}package/index.js`, puzzle, method]);
    await page.close();
    replay(puzzle, found);
    return found;
  }
  async function measure(puzzle, method) {
    const recipe = await solved(puzzle, "recipe");
    const found = await solved(puzzle, method);
    const { length, lowerBound, seconds, megabytes } = found;
    const isMet = length <= recipe.length && seconds <= SECONDS && megabytes <= MEGABYTES;
    const range = found.shortest ? length : `${lowerBound} to ${length}`;
    row(
      `${puzzle.shape.join("×")} ${puzzle.rules}`,
      recipe.length,
      range,
      `${figure(seconds)} s`,
      `${figure(megabytes)} MB`,
      `${verdict(isMet)}; ${plainSearch(puzzle)}`,
    );
    return found;
  }
  const heading = (method) => {
    console.log(
      `\nThe method ${method} in Chromium, with loading; at most ${SECONDS} s and ${MEGABYTES} MB`,
    );
    row("", "recipe", "fewest", "time", "memory", "target; a plain breadth-first search");
  };

  heading("search");
  for (const { shape, rules, minimum } of grid.minima.filter(({ shape }) => shape.length === 3))
    assert.equal((await measure({ shape, rules }, "search")).length, minimum);
  heading("best");
  for (const shape of SHAPES) {
    for (const rules of RULES) {
      const { length, lowerBound } = await measure({ shape, rules }, "best");
      if (`${shape} ${rules}` === "7,7 free")
        console.log(
          `    under 120, with a bound of at least 98: ${verdict(length < 120 && lowerBound >= 98)}`,
        );
    }
  }
  await browser.close();
  server.close();
}
