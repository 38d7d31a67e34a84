import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { filesIn, gzipped, serve } from "../../scripts/serve.js";
import { largeSum } from "../support/data.js";
import { launchChromium } from "../support/launch.js";
import { watchMemory } from "./memory.js";
import { buildGmp, buildNumBigint, peakIn } from "./native.js";
import { closedForm, termByTerm } from "./peers/bigint.js";
import { figure, median, report, verdict } from "./report.js";

/** `leads` is the least that a peer's time may be, over ours. `wasm` is the most memory, in MB. */
const CASES = [
  { count: 1e5, runs: 15, loops: 3, leads: {} },
  { count: 1e6, runs: 15, leads: { bigInt: 2 } },
  { count: 1e7, runs: 5, leads: { bigInt: 5, gmp: 1.8 }, wasm: 64 },
  { count: 1e8, runs: 3, leads: { bigInt: 5, gmp: 2 }, wasm: 600 },
];
const NAMES = {
  ours: "sum, in Chromium",
  bigInt: "Chromium's BigInt",
  gmp: "GMP, native",
  numBigint: "num-bigint, native",
  loop: "term by term, in BigInt",
};

async function rendererPeak(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const files = processInfo.filter((p) => p.type === "renderer").map((p) => `/proc/${p.id}/status`);
  return Math.max(
    ...files.map((file) => peakIn(existsSync(file) ? readFileSync(file, "utf8") : "")),
  );
}

/** Times a function, given as source, in a browser of its own. */
async function inChromium(site, source, count, runs) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addInitScript(watchMemory);
    await page.goto(`${site}package/licences.txt`);
    const sum = await page.evaluateHandle(source);
    const timed = () =>
      sum.evaluate(async (sum, count) => {
        const start = performance.now();
        window.digits = await sum(count);
        return performance.now() - start;
      }, count);
    // Lets the browser finish starting, which takes both cores.
    await page.waitForTimeout(1000);
    const times = [await timed()];
    const peak = await rendererPeak(browser);
    while (times.length < runs) times.push(await timed());
    const [hash, bytes] = await page.evaluate(async () => {
      const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(window.digits));
      return [[...new Uint8Array(hash)], window.bytes];
    });
    return { times, peak, hash: Buffer.from(hash).toString("hex"), wasm: bytes / 1e6 };
  } finally {
    await browser.close();
  }
}

function print({ count, leads, wasm }, results) {
  const ours = median(results.ours.times);
  console.log(`\nEvery digit of the sum of ${figure(count)} terms`);
  for (const [key, result] of Object.entries(results)) {
    const name = `  ${NAMES[key].padEnd(26)}`;
    if (!result) {
      console.log(`${name}skipped: not installed`);
      continue;
    }
    assert.equal(result.hash, largeSum(count).sha256, `${NAMES[key]} gave other digits`);
    const [time, least] = [median(result.times), leads[key]];
    const target = least ? `; at least ${least}: ${verdict(time >= least * ours)}` : "";
    const remark =
      key === "ours"
        ? `${figure(result.times[0])} ms the first time, with loading`
        : `${figure(time / ours)} times as long${target}`;
    const peak = Number.isNaN(result.peak) ? "?" : figure(result.peak);
    console.log(`${name}${figure(time).padStart(9)} ms ${peak.padStart(7)} MB   ${remark}`);
  }
  const target = wasm ? `; at most ${wasm}: ${verdict(results.ours.wasm <= wasm)}` : "";
  console.log(`  WebAssembly memory ${figure(results.ours.wasm)} MB${target}`);
}

export async function measureSums() {
  const [gmp, numBigint] = [buildGmp(), buildNumBigint()];
  const { server, url } = await serve(gzipped(filesIn("dist")));
  const ours = `import("${url}package/index.js").then((api) => api.sum)`;
  const taken = [];
  for (const one of CASES) {
    const { count, runs, loops } = one;
    const slowRuns = count < 1e8 ? runs : 1;
    const results = {
      ours: await inChromium(url, ours, count, runs),
      bigInt: await inChromium(url, `(${closedForm})`, count, slowRuns),
      gmp: gmp?.(count, runs),
      numBigint: numBigint?.(count, slowRuns),
      ...(loops && { loop: await inChromium(url, `(${termByTerm})`, count, loops) }),
    };
    print(one, results);
    taken.push([`${figure(count)} terms`, median(results.ours.times)]);
  }
  server.close();
  for (const place of [2, 3])
    report("Ten times the terms", "ms", taken[place], taken[place - 1], 15);
}
