import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { loadSource } from "../support/source.js";

const NAMES = ["red", "blue", "at", "moves", "position", "rules", "hide", "shape"];
const PARTS = {
  attributes: "state/attributes",
  board: "elements/board/state",
  counters: "state/counters",
};
const [plain, small] = await Promise.all(
  ["loadPlain", "loadSmall"].map((load) => loadSource(PARTS, load)),
);

/** What a board makes of some attributes, or nothing if its module asks for the small one. */
function reading(source, attributes) {
  const { needsSmall } = source.small;
  const reader = new source.attributes.Reader(attributes);
  try {
    const state = source.board.model.parse(reader);
    const reasons = reader.problems.map(({ reason }) => reason);
    return reader.problems.some(needsSmall)
      ? undefined
      : [source.board.model.write(state), source.counters.positionOf(state.game), reasons];
  } catch (error) {
    assert.ok(needsSmall(error), error);
    return undefined;
  }
}

test("the plain module reads a board just as the small one does, or else asks for that", () => {
  const oneOf = (values) => fc.constantFrom(...values.split("|"));
  const number = oneOf("1|2|3|4|60|007|+2|0|-1| 3|3.0|1e1|1+1|٣|x||99999999999");
  const attributes = fc.record({
    red: number,
    blue: number,
    at: number,
    moves: oneOf("3|3.5.4|3,5|3.3|~2|~2.4|~1e0|~2500000000|SJ|1S|9|3.x"),
    position: oneOf("RR.BB|r b_b|RRBB|R.X"),
    rules: oneOf("strict|Forward|loose"),
    hide: oneOf("minimum|solution"),
    shape: oneOf("3x3|7|4x4"),
  });
  let [answered, asked] = [0, 0];
  fc.assert(
    fc.property(attributes, fc.shuffledSubarray(NAMES, { maxLength: 4 }), (all, names) => {
      const attributes = Object.fromEntries(names.map((name) => [name, all[name]]));
      const [first, second] = [reading(plain, attributes), reading(small, attributes)];
      assert.ok(second);
      if (first) assert.deepEqual(first, second);
      first ? answered++ : asked++;
    }),
    { seed: 321, numRuns: 1500 },
  );
  assert.ok(answered > 30 && asked > 30, `${answered} and ${asked}`);
});
