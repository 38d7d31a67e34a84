import assert from "node:assert/strict";
import { test } from "node:test";
import { sum, sumFacts, terms } from "swapping-counters";
import { sha256, sums, typedNumbers } from "../support/data.js";

test("the first terms and sums match the expected ones", async () => {
  assert.deepEqual(await terms(sums.terms.length), sums.terms);
  assert.deepEqual(await terms(5, { from: "48" }), sums.terms.slice(47, 52));
  for (const term of sums.terms) assert.equal(await sum(term.index), term.sum);
});

test("large sums have every digit right", async () => {
  for (const expected of sums.large.filter((large) => large.terms < 1e8)) {
    assert.equal(sha256(await sum(expected.terms)), expected.sha256);
  }
});

test("facts about sums of any size match the expected ones", async () => {
  for (const { terms, modulus, ...expected } of sums.facts) {
    assert.deepEqual(await sumFacts(terms, { modulus: BigInt(modulus) }), expected);
  }
  for (const { terms, digits, leading, trailing } of sums.large) {
    assert.deepEqual(await sumFacts(terms), { digits: String(digits), leading, trailing });
  }
  for (const { index, sum } of sums.terms) {
    const ends = { leading: sum.slice(0, 20), trailing: sum.slice(-20) };
    const expected = { digits: String(sum.length), ...ends, remainder: String(BigInt(sum) % 6n) };
    assert.deepEqual(await sumFacts(index, { modulus: 6 }), expected);
  }
});

test("a far term solves the equation", async () => {
  const [term] = await terms(1, { from: 20_001 });
  const [x, y, n, k, moves] = ["x", "y", "n", "k", "moves"].map((name) => BigInt(term[name]));
  assert.deepEqual([x * x - 8n * y * y, n * (n + 2n), k * (k + 1n)], [-7n, moves, 2n * moves]);
  assert.equal(BigInt(term.sum) - BigInt(await sum(20_000)), n);
});

test("numbers are read as people type them", async () => {
  for (const { text, value } of typedNumbers.read) {
    if (value > 0 && value <= 1000) assert.equal(await sum(text), await sum(BigInt(value)), text);
    if (value > 0 && BigInt(value) <= 10n ** 100n)
      assert.deepEqual(await sumFacts(text), await sumFacts(value), text);
  }
  for (const { text, code } of typedNumbers.refused) await assert.rejects(sum(text), { code });
});
