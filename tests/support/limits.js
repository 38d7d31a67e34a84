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

export const GOOGOL = 10n ** 100n;
const INVALID = "invalid-input";

/** Calls that are one step past a limit, each with its message, and its code if not `too-large`. */
export const PAST_LIMITS = [
  [
    () => positionAt({ red: 1e6 + 1, blue: 1 }, 0),
    /Red counters: 1,000,001 is too large.*to 1,000,000\./,
  ],
  [() => positionAt({ red: 1, blue: 1e6 + 1 }, 0), /Blue counters: 1,000,001 is too large/],
  [() => positionAt({ red: 0, blue: 1 }, 0), /0 is too small/, INVALID],
  [(options) => solve({ red: 46, blue: 212_765 }, options), /10,000,001 moves/],
  [(options) => census({ red: 13, blue: 14 }, options), /too large to search/],
  [(options) => solve({ shape: [3, 11] }, { ...options, method: "search" }), /too large to search/],
  [(options) => solve({ board: "RRRRRRR.......BBBBBBB" }, options), /too large to search.*best/],
  [(options) => solve({ board: `R${".".repeat(1023)}B` }, options), /1,024 squares/],
  [(options) => solve({ board: "R.B", hop: 4 }, options), /Longest hop: 4 is too large/],
  [(options) => solve({ shape: [73, 137] }, options), /10,000 squares/],
  [(options) => solve({ shape: Array(7).fill(3) }, options), /6 sides/],
  [(options) => solve({ shape: [1, 3] }, options), /too small/, INVALID],
  [(options) => sum(1e8 + 1, options), /to 100,000,000\./],
  [(options) => sum(0, options), /0 is too small.*from 1 to/, INVALID],
  [(options) => sumFacts(GOOGOL + 1n, options), /Number of terms: .* too large/],
  [(options) => sumFacts(5, { ...options, modulus: "10^100 + 1" }), /Modulus: .* too large/],
  [(options) => sumFacts(0, options), /“0” is too small.*from 1 to 10\^100/, INVALID],
  [(options) => sumFacts(5, { ...options, modulus: 0 }), /Modulus: “0” is too small/, INVALID],
  [(options) => reach(GOOGOL + 1n, options), /to 10\^100/],
  [(options) => reach(-1, options), /too small.*from 0 to 10\^100/, INVALID],
  [(options) => terms(2, { ...options, from: 1e6 }), /End at term 1,000,000/],
  [(options) => terms(1, { ...options, from: 1e6 + 1 }), /First term: 1,000,001 is too large/],
  [(options) => terms(100_000, options), /at most [\d,]+ terms/],
  [(options) => pell(1e12 + 1, 1, options), /D: .* too large/],
  [(options) => pell(-1e12 - 1, 1, options), /D: .* too large/],
  [(options) => pell(2, 1e12 + 1, options), /N: .* too large/],
  [(options) => pell(2, -1e12 - 1, options), /N: .* too large/],
  [(options) => pell(0, 1, options), /D: “0” would make it no Pell equation/, INVALID],
  [(options) => pell(2, "0", options), /N: “0” would make it no Pell equation/, INVALID],
  // This one is known only part of the way in, so it may have reported progress.
  [() => pell(1e9 + 9, 6 ** 14), /at least [\d,]+ digits, and an answer may have 10,000,000/],
  [(options) => reachPlan(201, options), /to 200/],
  [(options) => reachPlan(-1, options), /too small/, INVALID],
  [(options) => soldiers(5, options), /No army reaches column 5/, INVALID],
  [(options) => soldiers(0, options), /too small/, INVALID],
  [(options) => sum("5".padStart(1001, "0"), options), /1,000 characters/],
];
