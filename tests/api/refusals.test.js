import assert from "node:assert/strict";
import { test } from "node:test";
import {
  legalMoves,
  pell,
  positionAt,
  reach,
  soldiers,
  solve,
  sum,
  sumFacts,
  terms,
} from "swapping-counters";

const three = { red: 3, blue: 3 };

const INVALID = [
  [() => sum("abc"), /“abc” is not a number/],
  [() => sum("1,5"), /“1,5” is not a whole number/],
  [() => sum(1.234), /1\.234 is not a whole number/],
  [() => sum(Number.NaN), /NaN is not a whole number/],
  [() => sum(), /undefined is not a whole number/],
  [() => sum([5]), /an array/],
  [() => reach("2.5"), /not a whole number/],
  [() => soldiers("1e30"), /No army reaches column 5/],
  [() => pell(2), /N: undefined/],
  [() => sumFacts(1e18), /past 2\^53.*bigint or text/],
  [() => sumFacts(5, { modulus: "" }), /Modulus: nothing was entered/],
  [() => terms(1, { from: 0 }), /First term: 0 is too small/],
  [() => solve(null), /null is not a line or a grid/],
  [() => solve({ shape: [4, 5] }), /“4x5” has an even side/],
  [() => solve({ shape: [] }), /Shape: “” is not whole numbers/],
  [() => solve({ shape: 5 }), /5 is not a list of sides/],
  [() => solve({ shape: [3, 3] }, { method: "luck" }), /“luck” is not a method/],
  [() => legalMoves({ shape: [3, 3] }, "RR.BB"), /needs 4 red and 4 blue/],
  [() => solve({ red: 3 }), /Blue counters: undefined/],
  [() => solve({ ...three, rules: "loose" }), /“loose” is not a rule set/],
  [() => positionAt(three, 16), /16.*from 0 to 15/],
  [() => positionAt(three, -1), /from 0 to 15/],
  [() => legalMoves(three, "RRRBBB"), /has no gap/],
  [() => legalMoves(three, "RRX.BBB"), /“X”/],
  [() => legalMoves(three, "RR.BBB"), /has 2 red and 3 blue/],
  [() => legalMoves(three, 7), /7 is not text/],
];

const TOO_LARGE = [
  [() => solve({ red: 1e9, blue: 1 }), /1,000,000,000 is too large.*to 1,000,000\./],
  [() => pell(2e9, 1e12), /at least [\d,]+ digits, and an answer may have 10,000,000/],
  [() => sumFacts("9^9^9"), /too large/],
  [() => sum(10n ** 30n), /too large/],
];

for (const [code, cases] of Object.entries({ "invalid-input": INVALID, "too-large": TOO_LARGE })) {
  test(`${code} names the value and the cause, and the next call works`, async () => {
    for (const [call, message] of cases) {
      await assert.rejects(call(), { name: "Error", code, message });
      assert.equal(await sum(5), "99");
    }
  });
}
