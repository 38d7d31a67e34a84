import assert from "node:assert/strict";
import { filesIn, gzipped, serve } from "../../scripts/serve.js";
import { grid } from "../support/data.js";
import { launchChromium } from "../support/launch.js";
import { watchMemory } from "./memory.js";
import { buildCommand } from "./native.js";
import { figure, median, report, verdict } from "./report.js";

const RUNS = 3;

/** Runs in a fresh page, so that it has to search. */
async function solveThenHint([address, rules, position]) {
  const { solve, analyse } = await import(address);
  const puzzle = { shape: [5, 5], rules };
  const start = performance.now();
  const { moves } = await solve(puzzle, { method: "search" });
  const solved = performance.now();
  await analyse(puzzle, position, { method: "search" });
  const hint = performance.now() - solved;
  return { moves: [...moves], search: solved - start, hint, megabytes: window.bytes / 1e6 };
}

export async function measureGrid() {
  const command = buildCommand();
  const { server, url } = await serve(gzipped(filesIn("dist")));
  const browser = await launchChromium();
  for (const rules of ["free", "forward"]) {
    const { position } = grid.analysis.find(
      (one) => `${one.shape}` === "5,5" && one.rules === rules,
    );
    const runs = [];
    while (runs.length < RUNS) {
      const page = await browser.newPage();
      await page.addInitScript(watchMemory);
      await page.goto(`${url}package/licences.txt`);
      const found = await page.evaluate(solveThenHint, [`${url}package/index.js`, rules, position]);
      await page.close();
      const [native, printed] = command(
        "solve",
        "--shape=5x5",
        `--rules=${rules}`,
        "--method=search",
        "--json",
      );
      assert.deepEqual(found.moves, JSON.parse(printed).moves);
      runs.push({ ...found, native });
    }
    const [search, native, hint, megabytes] = ["search", "native", "hint", "megabytes"].map(
      (name) => median(runs.map((run) => run[name])),
    );
    report(
      `Searching the 5×5, ${rules} rules`,
      "ms",
      ["in Chromium, with loading", search],
      ["the same code, native", native],
      2,
    );
    console.log(
      `  WebAssembly memory ${figure(megabytes)} MB; at most 100: ${verdict(megabytes <= 100)}`,
    );
    console.log(`  a later hint ${figure(hint)} ms`);
  }
  await browser.close();
  server.close();
}
