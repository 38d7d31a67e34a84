import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { solve, sum, sumFacts, terms } from "swapping-counters";
import { root } from "../../scripts/run.js";
import { sums } from "../support/data.js";

const reason = new Error("No longer wanted");
const isReason = (error) => error === reason;

test("progress rises to 1", async () => {
  const heard = [];
  await sum(100_000, { onProgress: (fraction) => heard.push(fraction) });
  assert.ok(heard.length > 2);
  assert.deepEqual(heard, heard.toSorted());
  assert.equal(heard.at(-1), 1);
});

test("an abort rejects with its reason, before or during the work", async () => {
  await assert.rejects(sum(5, { signal: AbortSignal.abort(reason) }), isReason);
  const control = new AbortController();
  const options = { signal: control.signal, onProgress: () => control.abort(reason) };
  await assert.rejects(sum(1e8, options), isReason);
  assert.equal(await sum(5), "99");
});

test("aborting some calls leaves the others their answers", async () => {
  const control = new AbortController();
  const options = { signal: control.signal, onProgress: () => control.abort(reason) };
  const dropped = Array.from({ length: 6 }, () => assert.rejects(sum(1e8, options), isReason));
  const kept = await Promise.all(sums.terms.map(({ index }) => sum(index)));
  assert.deepEqual(
    kept,
    sums.terms.map((term) => term.sum),
  );
  await Promise.all(dropped);
});

test("a refusal does not wait behind running work", async () => {
  const control = new AbortController();
  const running = Array.from({ length: 8 }, () => sum(1e8, { signal: control.signal }));
  const refused = [solve({ red: 1e6, blue: 1e6 }), terms(1e6), sumFacts("1e101")].map((call) =>
    assert.rejects(call, { code: "too-large" }),
  );
  await Promise.all(refused);
  control.abort(reason);
  await Promise.all(running.map((call) => assert.rejects(call, isReason)));
});

test("a script gets its answer and then ends", () => {
  const script =
    'import { solve, sum, terms } from "swapping-counters"; console.log(await sum(40));';
  const args = ["--input-type=module", "--eval", script];
  const printed = execFileSync(process.execPath, args, { cwd: root, timeout: 60_000 });
  assert.equal(String(printed).trim(), sums.terms[39].sum);
});

test("work that runs out of memory says so, and the next call works", () => {
  const script = `import { pell, solve, sum } from "swapping-counters";
    const said = (call) => call.then(() => "finished", (error) => error.message);
    console.log(await said(solve({ shape: [3, 3, 3] }, { method: "search" })));
    console.log(await said(pell("1000000000000037", 1)));
    for (const terms of [1e8, 1e6]) console.log(await said(sum(terms)));
    console.log(await sum(5));`;
  const args = ["--wasm-max-mem-pages=30", "--input-type=module", "--eval", script];
  const printed = execFileSync(process.execPath, args, { cwd: root, timeout: 60_000 });
  assert.match(String(printed), /^(There is not enough memory.*\n){4}99\n$/);
});
