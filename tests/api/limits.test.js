import assert from "node:assert/strict";
import { mock, test } from "node:test";
import {
  census,
  pell,
  positionAt,
  reach,
  reachPlan,
  soldiers,
  solve,
  sum,
  sumFacts,
  terms,
} from "swapping-counters";
import { goalOf, largeSum, reaches, sha256, startOf, sums } from "../support/data.js";
import { GOOGOL, PAST_LIMITS } from "../support/limits.js";
import { isWider } from "../support/tier.js";

const reachOf = (n) => reaches.find((known) => known.n === String(n)).reach;
const lengthOf = async (puzzle) => (await solve(puzzle)).moves.length;
const digitsIn = (numbers) => numbers.flat().join("").length;

async function solves(d, n) {
  const { unit, seeds } = await pell(d, n);
  for (const [x, y] of seeds)
    assert.equal(BigInt(x) ** 2n - BigInt(d) * BigInt(y) ** 2n, BigInt(n));
  return { chains: seeds.length, digits: digitsIn([unit ?? [], ...seeds]) };
}

const AT_LIMITS = {
  "counters a side": async () => {
    assert.ok((await positionAt({ red: 1e6, blue: 1 }, 0)) === startOf(1e6, 1));
    assert.ok((await positionAt({ red: 1, blue: 1e6 }, 2_000_001)) === goalOf(1, 1e6));
  },
  "moves listed": async () => assert.equal(await lengthOf({ red: 10, blue: 909_090 }), 1e7),
  "squares searched": async () =>
    assert.equal((await census({ red: 12, blue: 12, rules: "strict" })).minimum, 168),
  grids: async () => {
    assert.equal(await lengthOf({ shape: [99, 101] }), 101 * 49 * 51 + 50 * 52);
    assert.equal(await lengthOf({ shape: Array(6).fill(3) }), (3 * (3 ** 6 - 1)) / 2);
  },
  "terms summed": async () => assert.equal(sha256(await sum(1e8)), largeSum(1e8).sha256),
  "terms described": async () => {
    const { digits, trailing } = sums.facts.find((known) => known.terms === String(GOOGOL));
    const facts = await sumFacts(GOOGOL, { modulus: GOOGOL });
    assert.deepEqual([facts.digits, facts.remainder.slice(-20)], [digits, trailing]);
  },
  "F(n)": async () => {
    for (const n of [0, GOOGOL]) assert.equal(await reach(n), reachOf(n));
    for (const n of [0, 200]) assert.equal(`${(await reachPlan(n)).at(-1).to[0]}`, reachOf(n));
  },
  "terms listed": async () => {
    assert.equal(sha256((await terms(1, { from: 1e6 }))[0].sum), largeSum(1e6).sha256);
    const { message } = await terms(1e6).catch((error) => error);
    const most = Number(/at most ([\d,]+) terms/.exec(message)[1].replaceAll(",", ""));
    const numbers = (await terms(most)).map(({ n, moves, k, x, y, sum }) => [
      n,
      moves,
      k,
      x,
      y,
      sum,
    ]);
    assert.ok(
      digitsIn(numbers) > 0.99e7 && digitsIn(numbers) <= 1e7,
      `${digitsIn(numbers)} digits`,
    );
    await assert.rejects(terms(most + 1), { code: "too-large" });
  },
  "Pell equations": async () => {
    for (const [d, n] of [
      [1e12, 1e12],
      [1e12, -1e12],
      [-1e12, 1e12],
      [2, -1e12],
    ]) {
      assert.ok((await solves(d, n)).chains > 0);
    }
    assert.equal((await solves(-1e12, -1e12)).chains, 0);
  },
  "digits of a Pell equation": async () => {
    const { digits } = await solves(1e9 + 9, 1e12);
    assert.ok(digits > 0.85e7 && digits <= 1e7, `${digits} digits`);
  },
  soldiers: async () => assert.equal((await soldiers(4)).army.length, 20),
  "characters typed": async () => assert.equal(await sum("5".padStart(1000, "0")), "99"),
};

for (const [name, check] of Object.entries(AT_LIMITS)) {
  // BigInt takes seconds to check the Pell answers.
  test(`at the limit: ${name}`, { skip: name.includes("Pell") && !isWider }, check);
}

test("just past each limit, the refusal comes before any work", async () => {
  for (const [call, message, code = "too-large"] of PAST_LIMITS) {
    const onProgress = mock.fn();
    await assert.rejects(call({ onProgress }), { name: "Error", code, message }, String(call));
    assert.equal(onProgress.mock.callCount(), 0, `${call} began its work`);
    assert.equal(await sum(5), "99");
  }
});
