// Long rows in real Chromium, through the same script that a blog embeds.

import { filesIn, gzipped, serve } from "../../scripts/serve.js";
import { launchChromium } from "../support/launch.js";
import { median, report } from "./report.js";

const MILLION = 1_000_000;
const ROUNDS = 5;

/** Runs in the page before its scripts, to find the core module's memory. */
function keepMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.memory = (made.instance ?? made).exports.memory;
    return made;
  };
}

async function withBoard({ browser, url }, attributes, measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(keepMemory);
  await page.goto(`${url}embed.html#${attributes}`);
  await page.locator("swap-board").evaluate((board) => board.ready);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const metric = async (name) =>
    (await devtools.send("Performance.getMetrics")).metrics.find((one) => one.name === name).value;
  const result = await measure(page, metric, devtools);
  await page.close();
  return result;
}

const moveShown = (page) => page.getByLabel("Move shown").inputValue().then(Number);

/** The main thread's time for a frame of playback: script, style, layout and paint. */
async function frameCost(page, metric) {
  const frames = (count) =>
    page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  await frames(100);
  const move = await moveShown(page);
  const before = await metric("TaskDuration");
  await frames(120);
  const milliseconds = (1000 * ((await metric("TaskDuration")) - before)) / 120;
  if ((await moveShown(page)) === move) throw new Error("The board was not playing.");
  return milliseconds;
}

/** Runs in the page: the mean time from a scrub to the finished layout, for each of `moves`. */
async function seekCosts(scrubber, moves) {
  const seek = async (move) => {
    const start = performance.now();
    scrubber.value = move;
    scrubber.dispatchEvent(new Event("input"));
    await Promise.resolve();
    scrubber.getBoundingClientRect();
    const shown = scrubber.getRootNode().querySelector(".tally b").textContent;
    if (shown !== move.toLocaleString("en")) throw new Error(`Sought ${move}, and saw ${shown}.`);
    return performance.now() - start;
  };
  const totals = moves.map(() => 0);
  for (let round = 0; round < 300; round++) {
    for (const [place, move] of moves.entries()) {
      await seek(Math.floor(scrubber.max / 2));
      totals[place] += await seek(move);
    }
  }
  return totals.map((total) => total / 300);
}

/** Kilobytes of script heap and WebAssembly memory after one whole play, and after three more. */
async function memoryHeld(page, metric, devtools) {
  const after = async (plays) => {
    const once = (board) =>
      new Promise((resolve) =>
        board.addEventListener("swap-solved", () => resolve(), { once: true }),
      );
    for (let play = 0; play < plays; play++) await page.locator("swap-board").evaluate(once);
    await devtools.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
    return ((await metric("JSHeapUsedSize")) + wasm) / 1000;
  };
  return [await after(1), await after(3)];
}

export async function measureBoards() {
  const browser = await launchChromium();
  const { server, url } = await serve(gzipped(filesIn("dist/site")));
  const site = { browser, url };
  console.log(`Chromium ${browser.version()}`);
  try {
    for (const [view, zoom] of [
      ["the whole row", 2 * MILLION + 1],
      ["single counters", 15],
    ]) {
      const costs = { [MILLION]: [], 1000: [] };
      for (let round = 0; round < ROUNDS; round++) {
        for (const [side, list] of Object.entries(costs)) {
          list.push(
            await withBoard(site, `red=${side}&blue=${side}&autoplay&zoom=${zoom}`, frameCost),
          );
        }
      }
      report(
        `A frame of playback, showing ${view}`,
        "ms",
        ["1,000,000 a side", median(costs[MILLION])],
        ["1,000 a side", median(costs[1000])],
        2,
      );
    }

    const largest = `red=${MILLION}&blue=${MILLION}`;
    const [last, tenth] = await withBoard(site, `${largest}&at=0`, (page) =>
      page.getByLabel("Move shown").evaluate(seekCosts, [MILLION * (MILLION + 2), 10]),
    );
    report(
      "Seeking, at 1,000,000 a side",
      "ms",
      ["to the last move", last],
      ["to the tenth", tenth],
      2,
    );

    const [early, late] = await withBoard(site, `${largest}&autoplay&loop`, memoryHeld);
    // The margin is for the compiler, whose output is on the same heap.
    report(
      "Memory, at 1,000,000 a side",
      "kB",
      ["after four whole plays", late],
      ["after one", early],
      1.05,
    );
  } finally {
    await browser.close();
    server.close();
  }
}
