import assert from "node:assert/strict";
import { test } from "node:test";
import { Modelled, source } from "../support/models.js";

test("going back shows an answer only if it was showing when its stage was left", () => {
  const [ON, BACK] = [{ type: "go", stage: 8 }, { type: "back" }];
  const after = (...actions) => new Modelled("lesson", "stage=7").act(...actions).state;
  assert.deepEqual([after(ON, BACK).stage, after(ON, BACK).reveal], [7, undefined]);
  assert.equal(after({ type: "reveal", on: true }, ON, BACK).reveal, 0);
  assert.equal(after({ type: "reveal", on: true }, ON, BACK, BACK, BACK).reveal, undefined);
  assert.equal(after(BACK).reveal, undefined);
});

test("sizes may be ranges, however they are typed", () => {
  const read = (sizes) => new Modelled("table", { sizes }).act({});
  for (const sizes of ["1-4", "1 – 4", "1..4", "1 to 4", "4-1", "1-2, 3;4"])
    assert.equal(read(sizes).attributes.sizes, "1,2,3,4", sizes);
  assert.equal(read("1,000, 2x3").attributes.sizes, "1000,2x3");
  const reasons = ["1-1000000", "1x2-3", "0-3"].map(
    (sizes) => new Modelled("table", { sizes }).problems[0].reason,
  );
  assert.deepEqual(reasons, ["size_count", "bad_range", "too_small"]);
});

test("a plot reads `selected` and writes `term`", () => {
  const plot = new Modelled("pell", "selected=4");
  assert.deepEqual([plot.state.selected, plot.act({ selected: 5 }).attributes], [4, { term: "5" }]);
  assert.deepEqual(
    [plot.set({ selected: 6 }).state.selected, plot.set({ term: 7 }).state.selected],
    [6, 7],
  );
});

test("an edit that another tab has written over is made again, and a later clearing is not undone", () => {
  const { Store } = source.store;
  const copies = [new Map(), new Map()];
  const [one, other] = copies.map(
    (items) =>
      new Store(source.work.TABLE, () => ({
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, value) => items.set(key, value),
      })),
  );
  function deliver(from) {
    for (const [key, value] of copies[from]) copies[1 - from].set(key, value);
    [other, one][from].reconcile();
  }
  const add = (red) => (work) => ({ ...work, rows: [...work.rows, { red, blue: 1 }] });
  const reds = () => [one, other].map((store) => store.load().work.rows.map(({ red }) => red));
  one.change(add(1));
  other.change(add(2));
  for (const from of [1, 0, 1]) deliver(from);
  assert.deepEqual(reds(), [
    [2, 1],
    [2, 1],
  ]);
  other.change(() => ({ rows: [] }));
  deliver(1);
  assert.deepEqual(reds(), [[], []]);
});

test("with storage blocked, each edit is kept and is made only once", () => {
  const store = new source.store.Store(source.work.TABLE, () => assert.fail("blocked"));
  let made = 0;
  for (let red = 1; red <= 50; red++) {
    store.change((work) => ({ ...work, rows: [...work.rows, { red, blue: ++made }] }));
    assert.equal(store.peek().rows.length, red);
  }
  assert.equal(made, 50);
});
