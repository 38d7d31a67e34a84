import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { filesIn, gzipped, serve } from "../../scripts/serve.js";
import { launchChromium } from "../support/launch.js";
import { watchMemory } from "./memory.js";
import { buildGmp, findDecimal, peakIn } from "./native.js";
import { closedForm } from "./peers/bigint.js";
import { figure, median, verdict } from "./report.js";

/** `lead` is the least that the faster of GMP and decimal may take, over our time. `most` is in ms. */
const CASES = [
  { count: 1e3, runs: 101, most: 1 },
  { count: 1e4, runs: 101, most: 1 },
  { count: 1e5, runs: 51, lead: 1 },
  { count: 1e6, runs: 15, lead: 1 },
  { count: 1e7, runs: 15, lead: 6 },
  { count: 1e8, runs: 5, lead: 6, isMemoryLevel: true },
];
const NAMES = {
  ours: "sum, in Chromium",
  bigInt: "Chromium's BigInt",
  gmp: "GMP, native",
  decimal: "Python's decimal",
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
export async function inChromium(site, source, count, runs) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addInitScript(watchMemory);
    await page.goto(`${site}package/licences.txt`);
    const sum = await page.evaluateHandle(source);
    const timed = () =>
      sum.evaluate(async (sum, count) => {
        // The page's clock is too coarse for one short call.
        const start = performance.now();
        const calls = window.digits && count < 1e6 ? 20 : 1;
        for (let call = 0; call < calls; call++) window.digits = await sum(count);
        return (performance.now() - start) / calls;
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

function print({ count, lead, most, isMemoryLevel }, results) {
  const ours = median(results.ours.times);
  console.log(`\nEvery digit of the sum of ${figure(count)} terms`);
  for (const [key, result] of Object.entries(results)) {
    const name = `  ${NAMES[key].padEnd(26)}`;
    if (!result) {
      console.log(`${name}skipped: not installed`);
      continue;
    }
    assert.equal(result.hash, results.bigInt.hash, `${NAMES[key]} gave other digits`);
    const time = median(result.times);
    const remark =
      key === "ours"
        ? `${figure(result.times[0])} ms the first time, with loading`
        : `${figure(time / ours)} times as long`;
    const peak = Number.isNaN(result.peak) ? "?" : figure(result.peak);
    console.log(`${name}${figure(time).padStart(9)} ms ${peak.padStart(7)} MB   ${remark}`);
  }
  const { gmp, decimal } = results;
  const { wasm } = results.ours;
  const fastest = Math.min(...[gmp, decimal].map((peer) => (peer ? median(peer.times) : Infinity)));
  if (lead && fastest < Infinity)
    console.log(
      `  the faster native peer takes ${figure(fastest / ours)} times as long; at least ${lead}: ${verdict(fastest >= lead * ours)}`,
    );
  if (most) console.log(`  under ${most} ms: ${verdict(ours < most)}`);
  const target = isMemoryLevel && gmp ? `; at most GMP's: ${verdict(wasm <= gmp.peak)}` : "";
  if (wasm) console.log(`  WebAssembly memory in the worker ${figure(wasm)} MB${target}`);
}

export async function measureSums() {
  const gmp = buildGmp();
  const decimal = findDecimal();
  const { server, url } = await serve(gzipped(filesIn("dist")));
  const ours = `import("${url}package/index.js").then((api) => api.sum)`;
  for (const one of CASES) {
    const { count, runs } = one;
    print(one, {
      ours: await inChromium(url, ours, count, runs),
      bigInt: await inChromium(url, `(${closedForm})`, count, count < 1e7 ? 15 : 1),
      gmp: gmp?.(count, runs),
      decimal: decimal?.(count, runs),
    });
  }
  server.close();
}
