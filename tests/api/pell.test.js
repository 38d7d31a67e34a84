import assert from "node:assert/strict";
import { test } from "node:test";
import { pell } from "swapping-counters";
import { pellCases } from "../support/data.js";

/** Its unit has half a million digits. */
const HARD = [999_999_999_959, 1];

test("units and seeds match the expected ones", async () => {
  for (const { d, n, ...expected } of pellCases) assert.deepEqual(await pell(d, n), expected);
  assert.deepEqual(await pell(8n, "−7"), await pell("2^3", -7));
});

test("a hard equation reports progress, and leaves nothing behind for the next", async () => {
  const first = await pell(13, 27);
  const heard = [];
  const { unit } = await pell(...HARD, { onProgress: (fraction) => heard.push(fraction) });
  const [x, y] = unit.map(BigInt);
  assert.ok(x * x - BigInt(HARD[0]) * y * y === 1n);
  assert.deepEqual([heard, heard.at(-1), heard.length > 10], [heard.toSorted(), 1, true]);
  assert.deepEqual(await pell(13, 27), first);
});

test("it can be stopped", async () => {
  const control = new AbortController();
  const options = { signal: control.signal, onProgress: () => control.abort("enough") };
  await assert.rejects(pell(...HARD, options), (reason) => reason === "enough");
  assert.deepEqual((await pell(2, 1)).unit, ["3", "2"]);
});

test("D goes up to 10^18, and a number that may have been rounded is refused", async () => {
  const { unit } = await pell(410_286_423_278_424, 1);
  const [x, y] = unit.map(BigInt);
  assert.deepEqual([unit[0].length, x * x - 410_286_423_278_424n * y * y], [103_273, 1n]);
  assert.deepEqual((await pell(10n ** 18n - 1n, 1)).unit, ["1000000000", "1"]);
  await assert.rejects(pell(1e18 - 1, 1), { code: "invalid-input" });
  await assert.rejects(pell(1e19, 1), { code: "too-large" });
});
