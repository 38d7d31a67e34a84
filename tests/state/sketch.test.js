import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../support/data.js";
import { loadSource } from "../support/source.js";

const { drawing } = await loadSource({ drawing: "elements/board/drawn/sketch" });
const { exchanged, painted, sketchOf, trimmed } = drawing;

test("whatever is tapped, the goal keeps the board's holes and counters, and the tapped square is followed", () => {
  const random = seeded(5);
  const pick = (list) => list[Math.floor(random() * list.length)];
  let drawing = { board: "RR..BB", goal: "BB..RR" };
  let ownGoals = 0;
  for (let tap = 0; tap < 3000; tap++) {
    if (tap % 15 === 0) drawing = { board: "RR..BB", goal: "BB..RR" };
    const sketch = sketchOf(drawing.board, drawing.goal);
    const squares = [...sketch.board.keys()];
    const letter = pick("RB.xx");
    const square = pick(squares);
    const used = squares.filter((one) => sketch.board[one] !== "x");
    const exchanges = random() < 0.1;
    drawing = trimmed(
      exchanges ? exchanged(sketch, pick(used), pick(used)) : painted(sketch, square, letter),
    );
    const { board, goal, moved } = drawing;
    assert.equal(goal.replace(/[RB]/g, "."), board.replace(/[RB]/g, "."));
    assert.deepEqual([...goal].sort(), [...board].sort());
    assert.doesNotMatch(board, /^x+\/|\/x+$/);
    if (!exchanges && letter !== "x")
      assert.equal(sketchOf(board, goal).board[moved(square)], letter);
    ownGoals += sketch.hasOwnGoal;
  }
  assert.ok(ownGoals > 300);
});

test("an uneven board with as many of each colour has their exchange for its goal", () => {
  const sketch = sketchOf("R.RB/BxxR", "R.RB/BxxR");
  const { board, goal } = trimmed(painted({ ...sketch, hasOwnGoal: false }, 14, "B"));
  assert.deepEqual([board, goal], ["R.RB/BBxR", "B.BR/RRxB"]);
});
