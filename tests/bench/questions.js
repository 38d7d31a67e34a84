import assert from "node:assert/strict";
import { chains, terms } from "swapping-counters";
import { filesIn, gzipped, serve } from "../../scripts/serve.js";
import { launchChromium } from "../support/launch.js";
import { buildGmp, findDecimal } from "./native.js";
import { figure, median, verdict } from "./report.js";
import { inChromium } from "./sums.js";

/** Each count is an odd number of rounds, and gives 4 million digits. */
const SUMS = [
  ["5n^2 + 14n + 1 = k^2", 9_570_002],
  ["n(5n-3)/2 = k^2", 3_800_001],
  ["61n^2 + 1 = k^2", 419_001],
];
const LEAD = 5;
const RUNS = 11;
const MOST_MILLISECONDS = 20;

/** The peers' numbers, from the first two rounds of terms. With n + plus/excess for n, the rule adds nothing. */
async function formOf(question, count) {
  const rule = await chains(question);
  const excess = BigInt(rule.times) - 2n;
  const shift = BigInt(rule.plus);
  const listed = await terms(2 * rule.chains, { question });
  const total = (round) => round.reduce((sum, { n }) => sum + excess * BigInt(n) + shift, 0n);
  const first = total(listed.slice(0, rule.chains));
  const second = total(listed.slice(rule.chains));
  const steps = (count / rule.chains - 1) / 2;
  return [excess, steps, 1, excess + 2n, first, second - first, -BigInt(count) * shift, excess].map(
    String,
  );
}

async function measureLongSums(url) {
  const peers = {
    "GMP, native": buildGmp("gmp_question"),
    "Python's decimal": findDecimal("decimal_question"),
  };
  for (const [question, count] of SUMS) {
    const source = `import("${url}package/index.js").then((api) => (count) => api.sum(count, {question: "${question}"}))`;
    const ours = await inChromium(url, source, count, RUNS);
    const time = median(ours.times);
    console.log(
      `\nEvery digit of ${figure(count)} terms of ${question}\n  sum, in Chromium: ${figure(time)} ms`,
    );
    const form = await formOf(question, count);
    const times = Object.entries(peers).flatMap(([name, peer]) => {
      const result = peer?.(form, RUNS);
      console.log(
        `  ${name}: ${result ? `${figure(median(result.times))} ms` : "skipped: not installed"}`,
      );
      assert.equal(result?.hash ?? ours.hash, ours.hash, `${name} gave other digits`);
      return result ? median(result.times) : [];
    });
    const lead = Math.min(...times) / time;
    if (times.length > 0)
      console.log(
        `  the faster peer takes ${figure(lead)} times as long; at least ${LEAD}: ${verdict(lead >= LEAD)}`,
      );
  }
}

/** Runs in the page. Each question is new, so each call solves it. */
async function timeShortCalls(address) {
  const api = await import(address);
  const timed = async (call) => {
    const times = [];
    for (let gaps = 2; gaps < 23; gaps++) {
      const start = performance.now();
      await call(`n(n + ${2 * gaps})`);
      times.push(performance.now() - start);
    }
    return times;
  };
  return {
    "the first ten terms": await timed((left) =>
      api.terms(10, { question: `${left} = k(3k-1)/2` }),
    ),
    "the facts at 10^100": await timed((left) =>
      api.sumFacts("1e100", { question: `${left} = k(k+1)/2`, modulus: 1_000_000_007 }),
    ),
  };
}

export async function measureQuestions() {
  const { server, url } = await serve(gzipped(filesIn("dist")));
  await measureLongSums(url);
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(`${url}package/licences.txt`);
  console.log("\nA new question, in Chromium");
  for (const [name, times] of Object.entries(
    await page.evaluate(timeShortCalls, `${url}package/index.js`),
  )) {
    const time = median(times);
    console.log(
      `  ${name}: ${figure(time)} ms; under ${MOST_MILLISECONDS}: ${verdict(time < MOST_MILLISECONDS)}`,
    );
  }
  await browser.close();
  server.close();
}
