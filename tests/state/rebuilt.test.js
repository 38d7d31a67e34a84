// Laws that every element's state keeps, under any actions.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Modelled, source } from "../support/models.js";
import { STEPS, take } from "../support/steps.js";
import { sized } from "../support/tier.js";

const { allWritten } = source.games;
const step = fc.noBias(fc.array(fc.nat(9999), { minLength: 4, maxLength: 4 }));
const steps = (maxLength) => fc.array(step, { maxLength, size: "max" });
const check = (...property) =>
  fc.assert(fc.property(...property), { seed: 321, numRuns: sized(150, 1000) });

/** A link's game is always a person's. */
const whoeverPlayed = (state) => ({ ...state, game: { ...state.game, isPersons: undefined } });

for (const name of Object.keys(STEPS)) {
  test(`the ${name} rebuilt from its attributes and history does the same as the original, whatever is done next`, () => {
    const links = new Set();
    check(steps(25), steps(10), (earlier, later) => {
      const original = new Modelled(name);
      for (const step of earlier) take(original, step);
      // A bad value is no state, and a lesson's answer is covered again by a reload.
      fc.pre(original.problems.length === 0);
      if (name === "lesson") original.act({ type: "reveal", on: false });
      const rebuilt = original.reloaded();
      assert.deepEqual(whoeverPlayed(original.linked().plain), whoeverPlayed(original.plain));
      for (const step of [undefined, ...later]) {
        if (step) for (const element of [original, rebuilt]) take(element, step);
        assert.deepEqual(
          [rebuilt.attributes, rebuilt.plain],
          [original.attributes, original.plain],
        );
      }
      links.add(JSON.stringify(original.attributes));
    });
    assert.ok(links.size > 10, "The steps did next to nothing.");
  });
}

/** Calls `law` with the state before each action of a person's, the action, and the state after it. */
function forEveryAction(name, law) {
  check(steps(40), (all) => {
    const element = new Modelled(name);
    const { model } = element;
    function update(state, action) {
      const frozen = element.plain;
      const after = model.update(state, action);
      assert.deepEqual(element.plain, frozen, "An update changed the state that it was given.");
      law(state.game, action, after.game);
      return after;
    }
    element.model = { ...model, update };
    for (const step of all) take(element, step);
  });
}

for (const name of ["board", "proof", "army"]) {
  test(`no action on the ${name} loses a person's moves, unless they play others in their place`, () => {
    forEveryAction(name, ({ own, kept, watched }, action, after) => {
      const games = [allWritten(after.own.moves), ...after.kept.map(({ moves }) => moves)];
      const replaces = action.type === "play" && (!watched || watched.kind === "own");
      const mine = replaces ? own.moves.written((watched ?? own).made) : allWritten(own.moves);
      assert.ok(
        games.some((game) => game?.startsWith(mine)),
        `${mine} after ${action.type}`,
      );
      for (const { moves } of kept)
        assert.ok(!moves || games.includes(moves), `${moves} after ${action.type}`);
    });
  });

  test(`on the ${name}, a game is helped just when it holds a move that was shown or hinted`, () => {
    forEveryAction(name, (before, action, after) => {
      if (action.type === "play") {
        const isShown =
          (before.watched ?? before.own).made > 0 && (before.watched || before.helped);
        assert.equal(after.helped, Boolean(action.helped || isShown));
      } else if (after.own.moves === before.own.moves && action.type !== "takeOver") {
        assert.equal(after.helped, before.helped);
      }
    });
  });
}

test("a speed never makes a smaller board's solution end at once, and a zoom goes with its row", () => {
  forEveryAction("board", (before, _, { setup, speed = 2 }) => {
    const [was, is] = [before.setup, setup].map(({ puzzle }) => puzzle.solution().length);
    assert.ok(setup.drawn || is >= was || is / speed >= 1, `${speed} a second for ${is} moves`);
  });
  const board = new Modelled("board", "red=500&blue=500&zoom=40");
  assert.equal(
    board.act({ type: "turnTo", setup: source.counters.lineOf(900, 900, "free") }).attributes.zoom,
    undefined,
  );
});

test("whatever a bad value is, it leaves the view that it was for", () => {
  const views = [
    ["board", "shape", ({ game }) => game.setup.sides.length > 1],
    ["pell", "d", ({ isEquation }) => isEquation],
    ["pell", "step", ({ tab }) => tab === "story"],
    ["army", "n", ({ game }) => game.setup.kind === "infinite"],
  ];
  check(
    fc.oneof(fc.string(), fc.constantFrom("4x4", "0", "1x7", "1e999")),
    fc.constantFrom(...views),
    (text, [name, attribute, isRight]) => {
      const { state, problems } = new Modelled(name, { [attribute]: text });
      assert.ok(problems.length === 0 || isRight(state));
    },
  );
});
