import assert from "node:assert/strict";
import { reach } from "swapping-counters";
import { reaches } from "../support/data.js";
import { median, report } from "./report.js";

const N = 1_234_567;

/** Sums dⁿφ⁻ᵈ over its largest term, until the terms no longer count. */
function bySeries(n) {
  const lnPhi = Math.log((1 + Math.sqrt(5)) / 2);
  const peak = n / lnPhi;
  const top = n * Math.log(peak) - n;
  let sum = 0;
  for (let d = 1, term = 0; d < peak || term > 1e-17; d++) {
    term = Math.exp(n * Math.log(d) - d * lnPhi - top);
    sum += term;
  }
  return String(Math.ceil((top + Math.log(sum)) / lnPhi) + 3);
}

async function timed(work, n) {
  const times = [];
  while (times.length < 21) {
    const start = performance.now();
    const found = await work(n);
    times.push(performance.now() - start);
    assert.equal(found, reaches.find((one) => one.n === String(n)).reach);
  }
  return median(times);
}

export async function measureReach() {
  const ours = ["F(1234567), in Node", await timed(reach, N)];
  report(
    "F(n)",
    "ms",
    ours,
    ["the series in doubles, in JavaScript", await timed(bySeries, N)],
    0.1,
  );
  report("F(n) at the limit", "ms", ["F(10^100)", await timed(reach, 10n ** 100n)], ours, 100);
}
