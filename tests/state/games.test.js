import assert from "node:assert/strict";
import { test } from "node:test";
import { Modelled, source } from "../support/models.js";

const board = (attributes) => new Modelled("board", attributes);
const line = (side) => ({ type: "turnTo", setup: source.counters.lineOf(side, side, "free") });
const showMe = (made = 0) => ({ type: "watch", kind: "standard", made });
const MY_TURN = { type: "stopWatching" };
const OTHER_GAME = { type: "otherGame" };
const RESET = { type: "seek", made: 0 };
const END = { type: "seek", made: 1e9 };

test("a game comes back after the solution has been taken over, and so does that one", () => {
  const taken = board().play("3 5 4 6 7").act(showMe(15)).play("3").reloaded();
  assert.deepEqual([taken.place.made, taken.state.game.helped], [16, true]);
  assert.deepEqual([taken.act(OTHER_GAME).made, taken.state.game.helped], ["3.5.4.6.7", false]);
  assert.equal(taken.reloaded().act(OTHER_GAME).place.made, 16);
});

test("a game taken over from the solution outlasts a change of size, and is still helped", () => {
  const back = board().act(showMe(2)).play("4").act(line(4)).reloaded().act(line(3));
  assert.deepEqual([back.made, back.act(END).made, back.state.game.helped], ["", "3.5.4", true]);
});

test("undone moves outlast Show me and a reload", () => {
  const back = board().play("5").act(RESET, showMe(4)).reloaded().act(MY_TURN);
  assert.deepEqual([back.made, back.act(END).made], ["", "5"]);
});

test("the coach's finish stays the coach's through a reload", () => {
  const finish = { type: "watch", kind: "finish", written: "1.3.2", made: 1 };
  const reloaded = board("red=1&blue=1").play("1").act(finish, END).reloaded();
  assert.deepEqual([reloaded.made, reloaded.act(MY_TURN, END).made], ["1.3.2", "1"]);
});

test("help is remembered through a reload, until the person starts again alone", () => {
  const helped = board("at=13").play("5").reloaded().play("4");
  assert.deepEqual([helped.place.moves.outcome(15), helped.state.game.helped], ["fewest", true]);
  assert.equal(helped.act(RESET).play("3").state.game.helped, false);
});

test("a speed for a million a side is gone at 3 a side, and one that suits stays", () => {
  const speedAfter = (speed) =>
    board("red=1e6&blue=1e6").act({ type: "speed", speed }, line(3)).attributes.speed;
  assert.deepEqual([1e6, 8].map(speedAfter), [undefined, "8"]);
});

test("a page's own attributes stay when it changes the puzzle, and a person's moves are put away", () => {
  assert.deepEqual(board("at=5").set({ red: 4 }).attributes, { at: "5", red: "4" });
  assert.deepEqual(board("moves=SJ&at=1").set({ moves: "SJS" }).attributes, {
    moves: "SJS",
    at: "1",
  });
  assert.equal(board("moves=SJ").set({ red: 4 }).made, "4.6");
  for (const moves of ["3.5", "3,5", "3 5"])
    assert.equal(board({ moves }).set({ blue: 4 }).made, "3.5", "however they are spelt");
  assert.equal(board("moves=3.5").set({ rules: "strict" }).made, "3.5");
  assert.deepEqual(board().act(showMe(7)).set({ red: 4 }).attributes, { red: "4", blue: "3" });
  const played = board().play("3 5").set({ red: 4 });
  assert.deepEqual([played.made, played.set({ red: 3 }).made], ["", "3.5"]);
});

test("the proofs say that a game is too large, and do not play its moves on another board", () => {
  const proof = new Modelled("proof", "red=13&blue=13&moves=3");
  assert.deepEqual([proof.problems.map(({ reason }) => reason), proof.made], [["large_proof"], ""]);
  const [unread] = new Modelled("proof", "red=x").problems;
  assert.match(unread.message, /from 1 to 12\.$/);
});

test("an army is taken over like a board, on the smallest army's own squares", () => {
  const army = new Modelled("army", "column=2").play("-1,0R").act(showMe(2));
  const next = army.place.moves.written(3);
  const { from, to } = army.place.moves.move(3);
  const way = to[0] > from[0] ? "R" : to[1] > from[1] ? "U" : "D";
  const taken = army.play(`${from}${way}`).reloaded();
  assert.deepEqual(
    [next, taken.place.moves.soldiers, taken.place.moves.farthest(3)],
    ["~2,3", 4, 2],
  );
  assert.equal(taken.act(OTHER_GAME).made, "-1,0R");
});

test("with its solution hidden, an army still takes `at` and `autoplay`", () => {
  const [still, playing] = ["at=19", "autoplay"].map(
    (more) => new Modelled("army", `column=4&hide=solution&${more}`),
  );
  assert.deepEqual(
    [still.place.moves.farthest(still.place.made), still.state.game.watched],
    [4, undefined],
  );
  assert.deepEqual([playing.place.moves.length, playing.state.game.autoplay], [19, { at: 0 }]);
});

test("a page that sets `moves` to what it has just read there changes nothing", () => {
  const finish = { type: "watch", kind: "finish", written: "1.3.2", made: 1 };
  for (const played of [
    board("red=1&blue=1").play("1").act(finish),
    board().act(showMe(2)).play("4"),
  ]) {
    const { attributes, history, plain } = played;
    played.set({ moves: attributes.moves });
    assert.deepEqual(
      [played.attributes, played.history, played.plain],
      [attributes, history, plain],
    );
  }
});
