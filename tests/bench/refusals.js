import { sum } from "swapping-counters";
import { PAST_LIMITS } from "../support/limits.js";
import { median, report } from "./report.js";

async function timed(call) {
  const times = [];
  while (times.length < 5) {
    const start = performance.now();
    await call({}).catch(() => {});
    times.push(performance.now() - start);
  }
  return median(times);
}

export async function measureRefusals() {
  const times = [];
  for (const [call] of PAST_LIMITS) times.push(await timed(call));
  const slowest = [`the slowest of ${times.length}, in Node`, Math.max(...times)];
  report(
    "Refusals just past a limit",
    "ms",
    slowest,
    ["sum(10^7)", await timed(() => sum(1e7))],
    2,
  );
}
