// What a person or a page may do to each element. A step takes the element, and `pick`, which chooses
// from a list.

import { source } from "./models.js";

const { lineOf, gridOf, withRules, lineWith } = source.counters;
const RULES = source.core.RULES;

const setting = (choices) => (element, pick) => element.set(pick(choices));
const acting = (choices) => (element, pick) => element.act(pick(choices));
const often = (step, times = 3) => Array(times).fill(step);

const legalSquares = ({ moves, made }) =>
  moves.legalMoves(made).map(({ from, to }) => `${from + 1}-${to + 1}`);

function legalBatches({ moves, made }, { game, amount }) {
  if (!game.setup.bound.playable) return [];
  const discardFor = (way) => (game.setup.kind === "infinite" ? (way + 2) % 4 : undefined);
  const tries = [-2, -1, 0, 1].flatMap((x) =>
    [-1, 0, 2].flatMap((y) => [0, 1, 3].map((way) => [made, x, y, way, discardFor(way)])),
  );
  return tries
    .filter((move) => moves.canMove(...move))
    .map((move) => moves.writeMove(...move, amount === "all" ? undefined : amount));
}

const player = (legal) => [
  ...often((element, pick) => {
    const written = pick(legal(element.place, element.state));
    if (written) element.act({ type: "play", written, helped: pick([false, false, false, true]) });
  }, 8),
  ...often((element, pick) =>
    element.act({
      type: "seek",
      made: pick([0, 1, element.place.made - 1, element.place.made + 1, 1e12]),
    }),
  ),
  // The attributes of a figure that plays by itself do not follow its clock.
  (element) =>
    element.state.game.autoplay || element.act({ type: "tick", made: element.place.made + 2 }),
  ...often(
    acting([
      { type: "watch", kind: "standard" },
      { type: "watch", kind: "standard", made: 3 },
    ]),
    2,
  ),
  ...often(acting([{ type: "stopWatching" }, { type: "otherGame" }])),
  acting([2, 100, 1e6].map((speed) => ({ type: "speed", speed }))),
  setting([
    { moves: null },
    { at: 0 },
    { at: 1 },
    { at: null },
    { solution: "" },
    { solution: null },
    { speed: 4 },
  ]),
  setting([
    { hide: "solution" },
    { hide: "minimum" },
    { hide: null },
    { hide: null },
    { theme: "dark" },
  ]),
];

const counters = [
  ...player(legalSquares),
  (element, pick) => {
    const next = pick(legalSquares(element.place));
    const kind = pick(["finish", "trial"]);
    if (!next || element.state.game.watched) return;
    element.act({
      type: "watch",
      kind,
      written: `${element.made}.${next}`,
      made: element.place.made,
    });
  },
  acting([{ type: "takeOver" }]),
  ...often((element, pick) =>
    element.act({
      type: "turnTo",
      setup: lineOf(pick([1, 2, 3]), pick([2, 3]), element.state.game.setup.rules),
    }),
  ),
  (element, pick) =>
    element.act({ type: "turnTo", setup: withRules(element.state.game.setup, pick(RULES)) }),
  setting([
    { red: 2 },
    { red: 3 },
    { red: 4, blue: 4 },
    { rules: "strict" },
    { rules: null },
    { moves: "SJ" },
    { moves: "S", at: 0 },
  ]),
];

const playsItself = setting([{ autoplay: "" }, { autoplay: null }, { loop: "" }]);

const SUBJECTS = [
  { isEquation: true, question: undefined, d: "61", rhs: 1 },
  { isEquation: true, question: undefined, d: "8", rhs: -7 },
  { isEquation: false, question: "n(n+4) = k(k+1)/2", d: "8", rhs: -7 },
  { isEquation: false, question: undefined, d: "8", rhs: -7 },
];

export const STEPS = {
  board: [
    ...counters,
    playsItself,
    acting(
      [
        lineOf(60, 60, "free"),
        gridOf("3x3", "free"),
        gridOf("3x5", "strict"),
        lineWith("RB.BR", "free"),
        source.counters.drawnOf("RR./.BB", undefined, 2, "free"),
      ].map((setup) => ({ type: "turnTo", setup })),
    ),
    acting([{ type: "picture", on: true }, { type: "zoom", zoom: 20 }, { type: "zoom" }]),
    (element, pick) =>
      !element.attributes.hide && element.act({ type: "shortest", on: pick([true, false]) }),
    setting([
      { position: "RBR.B" },
      { position: "RRR.BBB" },
      { position: null },
      { shape: "3x3" },
      { shape: null },
      { board: "R.x/..B", goal: "B.x/..R" },
      { board: null, goal: null, hop: null },
      { shortest: "" },
    ]),
  ],
  proof: [
    ...counters,
    acting([1, 5].map((argument) => ({ type: "argument", argument }))),
    acting(RULES.map((rules) => ({ type: "rules", rules }))),
  ],
  army: [
    ...player(legalBatches),
    playsItself,
    ...often(acting(["soldiers", "infinite"].map((kind) => ({ type: "kind", kind })))),
    acting([1, 2, 5].map((target) => ({ type: "aim", target }))),
    acting(
      ["0", "2", "1000"].map((n) => ({
        type: "turnTo",
        setup: source.army.setupOf("infinite", n),
      })),
    ),
    acting(
      [
        { weights: true },
        { amount: "all" },
        { amount: "1" },
        { camera: [2] },
        { camera: [4, -3, 1] },
      ].map((more) => ({ type: "set", ...more })),
    ),
    setting([
      { n: 2 },
      { n: null },
      { game: "soldiers" },
      { game: null },
      { column: 2 },
      { column: null },
    ]),
  ],
  lesson: [
    ...often(acting([{ type: "next", steps: 2 }, { type: "next", steps: 2 }, { type: "back" }]), 4),
    acting(
      [
        { stage: 1 },
        { stage: 2 },
        { stage: 9 },
        { stage: 10 },
        { stage: 11 },
        { topic: 3 },
        { size: 2 },
        { size: 3 },
      ].map((to) => ({ type: "go", ...to })),
    ),
    acting(["reveal", "projector"].flatMap((type) => [true, false].map((on) => ({ type, on })))),
    ...often(
      acting([
        { type: "played", game: { moves: "1" }, kept: [] },
        {
          type: "played",
          game: { moves: "2.4", at: "1", helped: "" },
          kept: [{ red: "2", blue: "2", moves: "4" }],
        },
      ]),
    ),
    setting([
      { stage: 1 },
      { stage: 2 },
      { stage: 10, topic: 2 },
      { rules: "free" },
      { hide: "solution" },
      { pupil: "" },
      { pupil: null },
    ]),
  ],
  pell: [
    ...often(acting(source.pell.TABS.map((tab) => ({ tab }))), 2),
    ...often((element, pick) => {
      const plot = [{ terms: 3 }, { terms: 40 }, { scale: "linear" }];
      const own = {
        chains: [...plot, ...SUBJECTS],
        story: [{ step: 3 }, { n: 10 }, { upto: 50 }],
      };
      element.act(
        pick([
          ...own[element.state.tab],
          { selected: 1 },
          { selected: 3 },
          { camera: [2, 0.25, 0.5] },
        ]),
      );
    }, 4),
    setting([
      { terms: 5 },
      { terms: null },
      { step: 2 },
      { step: null },
      { d: 2 },
      { question: "2b(b-1) = t(t-1)" },
      { question: null },
      { d: null, rhs: null, solver: null },
    ]),
  ],
  sums: [
    acting([
      { terms: "5" },
      { terms: "1e100" },
      { modulus: "7" },
      { modulus: undefined },
      { from: 11 },
      { question: "5n² + 14n + 1 = k²" },
      { question: undefined },
    ]),
    setting([{ terms: 40 }, { terms: null }, { from: 31 }, { modulus: "10^9 + 7" }]),
  ],
  table: [
    acting([
      { show: [] },
      { show: ["plot"] },
      { show: ["predictions", "formula"] },
      { sizes: [{ red: 2, blue: 3 }] },
    ]),
    setting([
      { sizes: "1, 2x3" },
      { sizes: null },
      { given: "1" },
      { show: "split plot" },
      { rules: "strict" },
    ]),
  ],
  levels: [
    acting([{ stage: 1 }, { stage: 2 }]),
    setting([
      { sizes: "2, 3x1" },
      { sizes: null },
      { until: "levels" },
      { boards: "r..b, .RRB:2:free" },
      { rules: "forward" },
    ]),
  ],
  class: [
    acting([
      { tab: "chairs" },
      { tab: "hands" },
      { size: 10 },
      { tally: [{ size: 4, guess: 0, hands: 2 }] },
      { type: "projector", on: true },
    ]),
    setting([{ tab: null }, { size: 2 }, { tally: "5:30:2, 5:35:1" }, { rules: "free" }]),
  ],
  worksheet: [
    acting([{ keyless: true }, { keyless: false }, { sizes: [{ red: 2, blue: 3 }] }]),
    setting([
      { sheet: "chairs" },
      { sheet: null },
      { address: "example.org" },
      { sizes: "1, 2" },
      { sizes: null },
      { rules: "free" },
      { rules: null },
    ]),
  ],
};

/** A list of numbers makes a step: the first says which, and the rest are its choices. */
export function take(element, [which, ...choices]) {
  const pick = (list) => list[(choices.shift() ?? 0) % list.length];
  const steps = STEPS[element.name];
  steps[which % steps.length](element, pick);
}
