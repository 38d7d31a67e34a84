// A first hint, and a proved answer, each beside the full search that it spares.

import assert from "node:assert/strict";
import { filesIn, gzipped, serve } from "../../scripts/serve.js";
import { launchChromium } from "../support/launch.js";
import { isLegal, laidOut, moved } from "../support/rules.js";
import { watchMemory } from "./memory.js";
import { figure, median, report, verdict } from "./report.js";

const POSITIONS = 20;
/** Random moves from the start, taken in turn. */
const SCRAMBLES = [6, 30, 100, 1000];
const SEARCHABLE = [
  { board: "RRR....BBBBBBBBBBBBBBB", hop: 2, rules: "forward" },
  { board: "RRRRRRRRRRR..BBBBBBBB" },
  { board: "RRRRRRRRRRR.BBBBBBBBBBB", hop: 2 },
  { board: "RRRxx/RRRxx/RR.BB/xxBBB/xxBBB" },
  { board: "RRRRR/RRRR./.BBBB/BBBBB" },
  { board: "RRRRRRRR/RRRx.BBB/xBBBBBBB", goal: "BBBBBBBB/BBRx.RRR/xRRRRRRR" },
];

function scrambles(shape) {
  const board = laidOut({ shape });
  let seed = 34;
  const below = (bound) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % bound;
  };
  return Array.from({ length: POSITIONS }, (_, turn) => {
    let position = board.start;
    for (let move = 0; move < SCRAMBLES[turn % SCRAMBLES.length]; move++) {
      const gap = position.indexOf(".");
      const movers = [...Array(position.length).keys()].filter((from) =>
        isLegal(board, position, from, gap),
      );
      position = moved(position, movers[below(movers.length)], gap);
    }
    return position;
  });
}

/** Runs in a fresh page: one call of the API, once its module has been fetched and compiled. */
async function callInPage([address, name, args]) {
  const api = await import(address);
  await api.analyse({ shape: [3, 3] }, "RRRR.BBBB");
  const start = performance.now();
  const { moves: _, to: __, ...result } = await api[name](...args);
  return { ...result, time: performance.now() - start, megabytes: window.bytes / 1e6 };
}

/** Runs in the page: from the Hint button to the first advice, and to the end of the search for a proof. */
async function timeHint() {
  const board = document.querySelector("swap-board");
  await board.ready;
  const root = board.shadowRoot;
  const until = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 5));
    return performance.now() - start;
  };
  const start = performance.now();
  root.querySelector(".switch button").click();
  const first = await until(() => root.querySelector(".advice .offer"));
  const last = await until(() => !root.querySelector(".advice > .muted"));
  return {
    first,
    proved: /not proved/.test(root.querySelector(".says").textContent) ? Infinity : last,
  };
}

export async function measureHints() {
  const { server, url } = await serve(gzipped(filesIn("dist")));
  const browser = await launchChromium();
  async function inPage(address, work, given) {
    const page = await browser.newPage();
    await page.addInitScript(watchMemory);
    await page.goto(url + address);
    return page.evaluate(work, given).finally(() => page.close());
  }
  const call = (name, ...args) =>
    inPage("package/licences.txt", callInPage, [`${url}package/index.js`, name, args]);

  for (const [shape, lead] of [
    [[3, 3, 3], 20],
    [[5, 5], 5],
  ]) {
    const runs = [];
    for (const position of scrambles(shape)) {
      const ours = await call("analyse", { shape }, position);
      const peer = await call("analyse", { shape }, position, { method: "search" });
      assert.deepEqual([ours.distance, ours.best, ours.exact], [peer.distance, peer.best, true]);
      runs.push({ ours: ours.time, peer: peer.time, megabytes: ours.megabytes });
    }
    const middle = (name) => median(runs.map((run) => run[name]));
    const megabytes = Math.max(...runs.map((run) => run.megabytes));
    report(
      `The first exact hint on the ${shape.join("×")}`,
      "ms",
      ["analyse", middle("ours")],
      ["full search", middle("peer")],
      1 / lead,
    );
    const target = shape.length === 3 ? `; within 50: ${verdict(megabytes <= 50)}` : "";
    console.log(`  ${figure(megabytes)} MB at most${target}`);
  }

  const hints = [];
  for (const position of scrambles([7, 7]))
    hints.push(await inPage(`site/embed.html#view=grid&shape=7x7&position=${position}`, timeHint));
  const slowest = Math.max(...hints.map(({ first }) => first));
  const proved = median(hints.map(({ proved }) => proved));
  console.log("\nThe Hint button on the 7×7, with loading");
  console.log(
    `  the slowest first hint takes ${figure(slowest)} ms; within 1 s: ${verdict(slowest <= 1000)}`,
  );
  console.log(
    `  the proved one takes a median of ${figure(proved)} ms; within 2 s: ${verdict(proved <= 2000)}`,
  );
  console.log(
    `  ${hints.filter(({ proved }) => proved < Infinity).length} of ${POSITIONS} are proved`,
  );

  for (const puzzle of SEARCHABLE) {
    const ours = [];
    const peer = [];
    while (ours.length < 3) {
      ours.push(await call("solve", puzzle, { method: "best" }));
      peer.push(await call("solve", puzzle, { method: "search" }));
    }
    assert.deepEqual([ours[0].length, ours[0].shortest], [peer[0].length, true]);
    const [ourTime, peerTime] = [ours, peer].map((runs) => median(runs.map(({ time }) => time)));
    report(
      Object.values(puzzle).join(" "),
      "ms",
      ["best", ourTime],
      ["full search", peerTime],
      1.5,
    );
  }

  console.log("\nThin grids, by the method best");
  for (const shape of [
    [3, 11],
    [3, 13],
  ]) {
    const { lowerBound, length, time, megabytes } = await call(
      "solve",
      { shape },
      { method: "best" },
    );
    console.log(
      `  ${shape.join("×")}: ${lowerBound} to ${length}, in ${figure(time / 1000)} s and ${figure(megabytes)} MB; at most 2 apart: ${verdict(length - lowerBound <= 2)}`,
    );
  }
  await browser.close();
  server.close();
}
