import assert from "node:assert/strict";
import { test } from "node:test";
import { chains, sum, sumFacts, terms } from "swapping-counters";
import { questions } from "../support/data.js";

test("every reference question has its terms, its rule and its sums", async () => {
  for (const { question, first, ...expected } of questions) {
    const { kind, equation, ...rule } = await chains(question);
    assert.equal(kind, expected.kind, question);
    const listed = await terms(kind === "finite" ? 1000 : first.length, { question });
    assert.deepEqual(
      listed.map(({ n, k }) => [n, k]),
      first,
      question,
    );
    for (const { x, y } of listed)
      assert.equal(BigInt(x) ** 2n - BigInt(equation.d) * BigInt(y) ** 2n, BigInt(equation.rhs));
    if (kind !== "chains") continue;
    const { times, plus, sum40, sum1000, remainder } = expected;
    assert.deepEqual(rule, { chains: expected.chains, times, plus }, question);
    assert.equal(await sum(40, { question }), sum40, question);
    assert.deepEqual(await sumFacts(1000, { question }), sum1000, question);
    const far = await sumFacts("1e50", { question, modulus: 1_000_000_007 });
    assert.equal(far.remainder, remainder, question);
  }
});

test("a long sum has the length, the ends and the remainder that its facts give", async () => {
  const modulus = 999_999_937n;
  for (const [question, count] of [
    ["5n² + 14n + 1 = k²", 400_001],
    ["n(5n-3)/2 = k^2", 200_000],
    ["991n^2 + 1 = k^2", 5_001],
  ]) {
    const digits = await sum(count, { question });
    assert.deepEqual(await sumFacts(count, { question, modulus }), {
      digits: `${digits.length}`,
      leading: digits.slice(0, 20),
      trailing: digits.slice(-20),
      remainder: `${BigInt(digits) % modulus}`,
    });
  }
});

test("terms that end are listed, and a sum of more says how many there are", async () => {
  const question = "n^2 + k^2 = 625";
  assert.equal(await sum(4, { question }), `${7 + 15 + 20 + 24}`);
  assert.deepEqual(await terms(5, { question, from: 5 }), []);
  for (const call of [sum, sumFacts])
    await assert.rejects(call(5, { question }), { code: "invalid-input", message: /only 4/ });
});

test("a question that is not of the kind is refused with its cause", async () => {
  for (const [question, message] of [
    ["n^3 = k^2", /cubic/],
    ["n^2 + nk = k^2", /product/],
    ["n^2 = 4", /has 1/],
    ["a^2 + b^2 = c^2", /has 3/],
    ["n^2 = 2k", /“k” is never squared/],
    ["n^2 + k^2", /no = sign/],
    [7, /Question/],
  ])
    await assert.rejects(chains(question), { code: "invalid-input", message });
});

test("past the limits, a question or a sum is too large", async () => {
  await assert.rejects(chains("10^19 n^2 + 1 = k^2"), { code: "too-large" });
  const question = "61n^2 + 1 = k^2";
  assert.equal((await sumFacts(4_200_000, { question })).digits.length, 8);
  await assert.rejects(sum(4_200_000, { question }), { code: "too-large", message: /40,000,000/ });
});
