// Checks a grid's fewest moves from the file that `swapping-counters solve --weights=FILE` writes.
// It shares no code with the solver, and trusts nothing in the file.
//
//     node scripts/check-weights.js FILE

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** @typedef {{squares: number[], weights: (number | null)[]}} Line */
/** @typedef {{from: number, to: number, over?: number}} Way */

/** @type {{sides: number[], rules: string, solution: number[], mostPerMove: number, lines: Line[]}} */
const { sides, rules, solution, mostPerMove, lines } = JSON.parse(
  readFileSync(process.argv[2] ?? "", "utf8"),
);

assert.ok(["free", "forward", "strict"].includes(rules), "The rules are unknown.");
assert.ok(
  sides.every((side) => Number.isInteger(side) && side % 2 === 1),
  "The sides must be odd.",
);

// A position is a string of these digits, one for each square.
const GAP = "0";
const RED = "1";
const BLUE = "2";
const size = sides.reduce((product, side) => product * side);
const start = RED.repeat((size - 1) / 2) + GAP + BLUE.repeat((size - 1) / 2);
const goal = [...start].reverse().join("");

/** @type {Way[][]} For each square, every slide and hop into it. */
const waysInto = Array.from({ length: size }, (_, to) =>
  sides.flatMap((side, axis) => {
    const stride = sides.slice(axis + 1).reduce((product, side) => product * side, 1);
    const place = Math.floor(to / stride) % side;
    return [-2, -1, 1, 2]
      .filter((by) => place + by >= 0 && place + by < side)
      .map((by) => ({
        from: to + by * stride,
        to,
        over: by % 2 ? undefined : to + (by / 2) * stride,
      }));
  }),
);

/** @type {(way: Way, colour?: string, passed?: string) => boolean} */
const isAllowed = ({ from, to }, colour, passed) =>
  (rules === "free" || from < to === (colour === RED)) && (rules !== "strict" || passed !== colour);

/** @type {(position: string, way: Way) => string} */
function after(position, { from, to }) {
  const next = [...position];
  next[to] = next[from] ?? "";
  next[from] = GAP;
  return next.join("");
}

/** @param {string} position */
const legalWays = (position) =>
  (waysInto[position.indexOf(GAP)] ?? []).filter((way) =>
    isAllowed(way, position[way.from], position[way.over ?? -1]),
  );

/** @type {(line: Line, contents: ArrayLike<string | undefined>) => number} A lost filling weighs Infinity. */
function lineWeight({ squares, weights }, contents) {
  const code = squares.reduceRight((code, square) => 3 * code + Number(contents[square]), 0);
  return weights[code] ?? Infinity;
}

/** @param {string} position */
const weigh = (position) => lines.reduce((sum, line) => sum + lineWeight(line, position), 0);

/** @type {(line: Line, way: Way, colour: string) => number} The most that a move takes off one line, however that is filled. */
function mostTakenOff(line, way, colour) {
  // The gap is on `to`, so each other square has red or blue.
  const free = line.squares.filter((square) => square !== way.from && square !== way.to);
  if (free.length === line.squares.length) return 0;
  let most = -Infinity;
  for (let blues = 0; blues < 2 ** free.length; blues++) {
    /** @type {string[]} By square. */
    const contents = [];
    for (const [place, square] of free.entries())
      contents[square] = (blues >> place) & 1 ? BLUE : RED;
    const counts = [RED, BLUE].map(
      (one) => free.filter((square) => contents[square] === one).length + Number(one === colour),
    );
    if (Math.max(...counts) > (size - 1) / 2 || !isAllowed(way, colour, contents[way.over ?? -1]))
      continue;
    const before = lineWeight(line, Object.assign(contents, { [way.from]: colour, [way.to]: GAP }));
    const later = lineWeight(line, Object.assign(contents, { [way.from]: GAP, [way.to]: colour }));
    if (later < Infinity) most = Math.max(most, before - later);
  }
  return most;
}

// 1. The solution is legal, and reaches the goal.
let played = start;
for (const from of solution) {
  const way = legalWays(played).find((way) => way.from === from);
  assert.ok(way, `The solution's move from square ${from} is illegal.`);
  played = after(played, way);
}
assert.equal(played, goal, "The solution does not reach the goal.");

// 2. The goal weighs 0, and no move takes off more than `mostPerMove`. The sums are exact.
const numbers = [
  mostPerMove,
  ...lines.flatMap(({ weights }) => weights.map((weight) => weight ?? 0)),
];
assert.ok(
  mostPerMove > 0 &&
    numbers.every((number) => Number.isInteger(number) && Math.abs(number) < 2 ** 40),
  "The weights must be whole numbers.",
);
assert.ok(
  lines.every(
    ({ squares }) =>
      new Set(squares).size === squares.length &&
      squares.every((square) => Number.isInteger(square) && square in waysInto),
  ),
  "A line has a square twice, or one that is off the board.",
);
assert.equal(weigh(goal), 0, "The goal does not weigh 0.");
for (const way of waysInto.flat())
  for (const colour of [RED, BLUE].filter((colour) => isAllowed(way, colour))) {
    const each = lines.map((line) => mostTakenOff(line, way, colour));
    const takenOff = each.includes(-Infinity) ? 0 : each.reduce((sum, one) => sum + one);
    assert.ok(
      takenOff <= mostPerMove,
      `A move from ${way.from} to ${way.to} may take off too much.`,
    );
  }
console.log(
  `The weights hold, so at least ${Math.ceil(weigh(start) / mostPerMove)} moves are needed.`,
);

// 3. Follow every position that is light enough to be in a shorter game than the solution.
let layer = new Set([start]);
let followed = 0;
for (let left = solution.length - 1; left > 0; left--) {
  const next = [...layer].flatMap((position) =>
    legalWays(position).map((way) => after(position, way)),
  );
  layer = new Set(next.filter((position) => weigh(position) <= (left - 1) * mostPerMove));
  assert.ok(!layer.has(goal), "There is a shorter solution.");
  followed += layer.size;
}
console.log(
  `None of the ${followed} positions that could finish sooner does. On the ${sides.join("x")} with ${rules} rules, the fewest moves are ${solution.length}.`,
);
